//! Turns JSON, as people and programs really write it, into checked types.

mod encoding;
mod fields;
mod node;
pub(crate) mod numbers;
pub(crate) mod text;
mod value;

pub use encoding::decode;
pub use fields::{Fields, Keys};
pub use node::{Node, Origin};
pub use numbers::Int;
pub use text::{Id, Name};
pub use value::Value;

use crate::error::{At, Expected, Fault, Limited, Result};
pub(crate) use crate::write::to_json;

/// The most items that a list may hold, a save's steps aside.
const MAX_ITEMS: usize = 5_000;

/// Reads any public input type from JSON text.
///
/// ```
/// use boutoir::manoeuvres::Character;
///
/// let error = boutoir::from_json::<Character>(r#"{ "str": 17.5 }"#).unwrap_err();
/// assert_eq!(error.to_string(), r#"str: "17.5" is not a whole number"#);
/// ```
pub fn from_json<T: Read>(json: &str) -> Result<T> {
    T::read(Node::new(&Value::parse(json)?, Origin::Program))
}

/// A type that can be read from a JSON value.
pub trait Read: Sized {
    /// Whether a field of this type may be left out, in which case it is the stand-in.
    const OPTIONAL: bool = false;

    /// Reads and checks a value.
    fn read(node: Node) -> Result<Self>;

    /// Any value, to fill a field that could not be read: see [`Fields`].
    fn stand_in() -> Self;

    /// Whether writing leaves the field out.
    fn is_absent(&self) -> bool {
        false
    }
}

/// A type read from the keys of an object, which it may share with another record.
pub trait Record: Sized {
    /// Its own keys.
    const KEYS: &[&str];
    /// The keys of a record that it holds, and that has no object of its own.
    const SHARED_KEYS: &[&str] = &[];

    /// Takes its fields, in the order of the keys.
    fn from_fields(fields: &mut Fields) -> Self;
}

impl<T: Record> Read for T {
    fn read(node: Node) -> Result<Self> {
        let mut fields = Fields::of(node, &[T::KEYS, T::SHARED_KEYS]);
        let record = T::from_fields(&mut fields);
        fields.finish(record)
    }

    fn stand_in() -> Self {
        T::from_fields(&mut Fields::none())
    }
}

impl<T: Read> Read for Option<T> {
    const OPTIONAL: bool = true;

    fn read(node: Node) -> Result<Self> {
        T::read(node).map(Some)
    }

    fn stand_in() -> Self {
        None
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Read> Read for std::sync::Arc<T> {
    fn read(node: Node) -> Result<Self> {
        T::read(node).map(Self::new)
    }

    fn stand_in() -> Self {
        Self::new(T::stand_in())
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(node: Node) -> Result<Self> {
        let items = node.items()?;
        if items.len() > MAX_ITEMS {
            return Err(Fault::Limit { of: Limited::Items, limit: MAX_ITEMS }.into());
        }
        let mut list = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            list.push(T::read(node.child(item)).map_err(|error| error.at(&index.to_string()))?);
        }
        Ok(list)
    }

    fn stand_in() -> Self {
        Self::new()
    }
}

impl Read for bool {
    fn read(node: Node) -> Result<Self> {
        let word = match (node.value, node.origin) {
            (Value::Bool(flag), _) => return Ok(*flag),
            (_, Origin::Person) => text::fold(&node.shown()),
            (_, Origin::Program) => String::new(),
        };
        if text::lists("true yes y oui o vrai on 1", &word) {
            Ok(true)
        } else if text::lists("false no n non faux off 0", &word) {
            Ok(false)
        } else {
            Err(node.wrong_type(Expected::Boolean))
        }
    }

    fn stand_in() -> Self {
        false
    }
}

/// Reads an optional argument that has a name of its own in error paths.
pub fn named_argument<T: Read>(json: Option<&str>, name: &str) -> Result<Option<T>> {
    json.map(from_json).transpose().at(name)
}
