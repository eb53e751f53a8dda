//! The fields of an object, as a record reads them.

use super::{Node, Origin, Read, Value};
use crate::error::{At, Error, Fault, Result};

const TAG: &str = "type";

/// The keys that a record takes: its own, then those of a record that it shares its object with.
pub type Keys = [&'static [&'static str]; 2];

/// Hands out an object's values in the order of a record's keys.
///
/// The first error is kept until `finish`, and stand-ins fill the record meanwhile. Returning at
/// each field instead would take clean-up code for each, which swells the download.
#[derive(Debug)]
pub struct Fields<'a> {
    keys: Keys,
    /// The values given, each with the index of its key.
    given: Vec<(usize, Node<'a>)>,
    /// A bit for each key given, which spares searching for the many that are not.
    seen: u64,
    taken: usize,
    error: Option<Error>,
}

impl<'a> Fields<'a> {
    /// Checks that an object has no unknown or repeated key.
    pub(crate) fn of(node: Node<'a>, keys: &Keys) -> Self {
        Self::checked(node, keys, &[])
    }

    /// Which of the known types an object has, and the fields of that type.
    pub(crate) fn of_variant(
        node: Node<'a>,
        types: &[&'static str],
        keys: &[Keys],
    ) -> (usize, Self) {
        match node.peek(TAG).and_then(|tag| tag.word(types).at(TAG)) {
            Ok(index) => (index, Self::checked(node, &keys[index], &[TAG])),
            Err(error) => (0, Self { error: Some(error), ..Self::none() }),
        }
    }

    /// The fields of a stand-in.
    pub(crate) fn none() -> Self {
        Self { keys: [&[], &[]], given: Vec::new(), seen: 0, taken: 0, error: None }
    }

    fn checked(node: Node<'a>, keys: &Keys, tag: &'static [&'static str]) -> Self {
        let mut fields = Self { keys: *keys, ..Self::none() };
        fields.error = fields.collect(node, tag).err();
        fields
    }

    fn collect(&mut self, node: Node<'a>, tag: &'static [&'static str]) -> Result<()> {
        let entries = node.entries()?;
        self.given.reserve_exact(entries.len().min(32));
        for (name, value) in entries {
            let (mut first, mut found) = (0, None);
            for keys in [self.keys[0], self.keys[1], tag] {
                if let Some(at) = node.position(name, keys) {
                    found = Some((first + at, keys[at]));
                    break;
                }
                first += keys.len();
            }
            let Some((index, key)) = found else {
                return Err(Fault::UnknownKey { known: self.keys.concat() }.at(name));
            };
            if self.given(index).is_some() {
                return Err(Fault::Duplicate.at(key));
            }
            self.seen |= 1 << (index % 64);
            self.given.push((index, node.child(value)));
        }
        Ok(())
    }

    /// Reads the field of the next key.
    #[inline(never)]
    pub fn take<T: Read>(&mut self) -> T {
        if let Some(node) = self.advance(T::OPTIONAL) {
            match T::read(node) {
                Ok(value) => return value,
                Err(error) => self.fail(error),
            }
        }
        T::stand_in()
    }

    /// The record that was read, unless any of its fields was at fault.
    pub(crate) fn finish<T>(self, record: T) -> Result<T> {
        match self.into_error() {
            None => Ok(record),
            Some(error) => Err(error),
        }
    }

    #[inline(never)]
    fn into_error(self) -> Option<Error> {
        self.error
    }

    #[inline(always)]
    fn given(&self, index: usize) -> Option<Node<'a>> {
        if self.seen >> (index % 64) & 1 == 0 {
            return None;
        }
        self.given.iter().find(|(given, _)| *given == index).map(|(_, node)| *node)
    }

    fn advance(&mut self, optional: bool) -> Option<Node<'a>> {
        if self.error.is_some() {
            return None;
        }
        self.taken += 1;
        if let Some(node) = self.given(self.taken - 1)
            && !(node.origin == Origin::Person && matches!(node.value, Value::Null))
        {
            return Some(node);
        }
        if !optional {
            self.fail(Fault::Missing.into());
        }
        None
    }

    /// Places an error at the field just taken.
    fn fail(&mut self, error: Error) {
        let ([own, shared], index) = (self.keys, self.taken - 1);
        let key = own.get(index).or_else(|| shared.get(index - own.len()));
        self.error = Some(error.at(key.unwrap_or(&"")));
    }
}
