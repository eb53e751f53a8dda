//! A save cut into its keys and steps, each still text. Each is parsed when its turn comes, so junk
//! is refused at its first piece, and what comes before a break is not lost.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Error, Expected, Fault, Limited, Result};
use crate::journal::MAX_COMMANDS;
use crate::read::{Value, not_json, text};

/// Far more than a save has, so one of these is bound to be refused.
const MAX_KEYS: usize = 64;
/// The most values in a set-up or a step: more than the longest list in each of 250 sheets.
const MAX_VALUES: usize = 1_300_000;

/// As much of a save as is JSON of the right shape.
pub(super) struct Outline<'a> {
    json: &'a str,
    /// The key of the steps has no text here.
    keys: Vec<(String, Option<&'a str>)>,
    pub steps: Vec<&'a str>,
    /// Where the text stops being JSON.
    pub broken: Option<Error>,
    /// Set if reading stopped at sound JSON. Past a limit, an earlier check tells the cause better.
    pub misshapen: Option<Error>,
}

impl<'a> Outline<'a> {
    pub fn of(json: &'a str) -> Self {
        let mut outline =
            Self { json, keys: Vec::new(), steps: Vec::new(), broken: None, misshapen: None };
        let mut input = serde_json::Deserializer::from_str(json);
        match input.deserialize_map(&mut outline).and_then(|()| input.end()) {
            Ok(()) => {}
            Err(error) if error.is_data() => {
                outline.misshapen = Some(Fault::WrongType { expected: Expected::List }.at("steps"));
            }
            Err(error) => outline.broken = Some(too_deep(json).unwrap_or_else(|| not_json(error))),
        }
        outline
    }

    /// The save as an object with no steps, in which only the keys that are `wanted` have a value.
    pub fn envelope(&self, wanted: &[&str]) -> Result<Value<'_>> {
        let mut entries = Vec::new();
        for (key, piece) in &self.keys {
            let is_first = !entries.iter().any(|(other, _)| other == key.as_str());
            let value = match piece {
                Some(piece) if is_first && wanted.contains(&text::fold(key).as_str()) => {
                    self.parse(piece).map_err(|error| in_piece(error, key))?
                }
                _ => Value::List(Vec::new()),
            };
            entries.push((std::borrow::Cow::from(key.as_str()), value));
        }
        Ok(Value::Object(entries))
    }

    pub fn parse(&self, piece: &'a str) -> Result<Value<'a>> {
        let opens_value = |byte: &u8| matches!(byte, b',' | b'[' | b'{');
        if piece.len() > MAX_VALUES && piece.bytes().filter(opens_value).nth(MAX_VALUES).is_some() {
            return Err(Fault::Limit { of: Limited::Items, limit: MAX_VALUES }.into());
        }
        Value::parse(piece).map_err(|error| self.in_file(piece, error))
    }

    /// Counts the line and the column from the start of the file.
    fn in_file(&self, piece: &str, error: Error) -> Error {
        let Fault::NotJson { line, column } = error.fault else { return error };
        let before = &self.json.as_bytes()[..piece.as_ptr().addr() - self.json.as_ptr().addr()];
        let lines = before.iter().filter(|byte| **byte == b'\n').count();
        let indent = before.iter().rev().take_while(|byte| line == 1 && **byte != b'\n').count();
        Fault::NotJson { line: line + lines, column: column + indent }.into()
    }
}

/// Cutting sets no limit to nesting, so it would take brackets without end for a save cut short.
fn too_deep(json: &str) -> Option<Error> {
    let error = Value::parse(json.get(..1_000).unwrap_or(json)).err()?;
    matches!(error.fault, Fault::NotJson { .. }).then_some(error)
}

/// Places an error at a key, unless it has a line and a column.
pub(super) fn in_piece(error: Error, key: &str) -> Error {
    if matches!(error.fault, Fault::NotJson { .. }) { error } else { error.at(key) }
}

impl<'a> Visitor<'a> for &mut Outline<'a> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a save")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut save: A) -> std::result::Result<(), A::Error> {
        while let Some(key) = save.next_key::<String>()? {
            if self.keys.len() == MAX_KEYS {
                return Err(de::Error::custom("too many keys"));
            } else if text::fold(&key) == "steps" {
                self.keys.push((key, None));
                save.next_value_seed(&mut *self)?;
            } else {
                self.keys.push((key, Some(save.next_value::<&RawValue>()?.get())));
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut steps: A) -> std::result::Result<(), A::Error> {
        while let Some(step) = steps.next_element::<&RawValue>()? {
            self.steps.push(step.get());
            if self.steps.len() > MAX_COMMANDS {
                return Err(de::Error::custom("too many steps"));
            }
        }
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for &mut Outline<'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, steps: D) -> std::result::Result<(), D::Error> {
        steps.deserialize_seq(self)
    }
}
