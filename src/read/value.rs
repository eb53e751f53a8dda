//! A parsed JSON document. Unlike `serde_json::Value`, it borrows its text and keeps a key that
//! is written twice, so that the second cannot silently win.

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::error::{Fault, Result};

/// Any JSON value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Object(Vec<(Cow<'a, str>, Value<'a>)>),
}

impl<'a> Value<'a> {
    /// Parses JSON text.
    pub fn parse(json: &'a str) -> Result<Self> {
        serde_json::from_str(json).map_err(|error| match error.is_eof() {
            true => Fault::Truncated.into(),
            false => Fault::NotJson { line: error.line(), column: error.column() }.into(),
        })
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

type Visited<'a, E> = std::result::Result<Value<'a>, E>;

impl<'a> Visitor<'a> for AnyValue {
    type Value = Value<'a>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Visited<'a, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Visited<'a, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Visited<'a, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Visited<'a, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Visited<'a, E> {
        Ok(Value::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Visited<'a, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Visited<'a, E> {
        Ok(Value::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Visited<'a, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Value::List(list))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Visited<'a, A::Error> {
        let mut object = Vec::new();
        while let Some((Value::Text(key), value)) = entries.next_entry()? {
            object.push((key, value));
        }
        Ok(Value::Object(object))
    }
}
