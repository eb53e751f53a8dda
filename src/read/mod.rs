//! Turns JSON, as people and programs really write it, into checked types.

mod bridge;
mod deserializer;
mod encoding;
mod node;
pub(crate) mod numbers;
pub(crate) mod text;
mod value;

pub(crate) use bridge::{Variants, as_typed, by_type, raise};
pub(crate) use deserializer::MAX_ITEMS;
pub use encoding::decode;
pub use node::{Node, Origin};
pub use numbers::Int;
pub use text::{Id, Name};
pub use value::Value;
pub(crate) use value::not_json;

use serde::de::DeserializeOwned;

use crate::error::{At, Result};
#[cfg(feature = "wasm")]
pub(crate) use crate::wasm::to_json;
use deserializer::Place;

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

/// Any type that serde reads.
pub trait Read: DeserializeOwned {
    /// Reads and checks a value.
    fn read(node: Node) -> Result<Self> {
        Self::deserialize(Place::of(node))
    }
}

impl<T: DeserializeOwned> Read for T {}

/// Writes one of this crate's types as JSON text.
#[cfg(not(feature = "wasm"))]
pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("only a map whose keys are not text can fail")
}

/// Reads an optional argument that has a name of its own in error paths.
pub fn named_argument<T: Read>(json: Option<&str>, name: &str) -> Result<Option<T>> {
    json.map(from_json).transpose().at(name)
}
