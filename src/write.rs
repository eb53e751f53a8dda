//! Writes this crate's types as JSON text.
//!
//! It stands in for serde_json's writer because it cannot fail. With no error to pass up after
//! each field, the code that serde derives for a type is a third of the size.

use std::fmt::{self, Write};

use serde::ser::{self, Serialize};

/// Writes one of this crate's types as JSON text.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let mut writer = Writer::new();
    writer.value(value);
    writer.text.pop();
    writer.text
}

/// Every value is followed by a comma, which a closing bracket takes back.
struct Writer {
    text: String,
}

impl Writer {
    fn new() -> Self {
        Self { text: String::with_capacity(256) }
    }

    fn value<T: Serialize + ?Sized>(&mut self, value: &T) {
        let Ok(()) = value.serialize(self);
    }

    #[inline(never)]
    fn raw(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Keys are Rust identifiers, which need no escaping.
    #[inline(never)]
    fn key(&mut self, key: &'static str) {
        self.raw("\"");
        self.raw(key);
        self.raw("\":");
    }

    #[inline(never)]
    fn open_object(&mut self) -> &mut Self {
        self.raw("{");
        self
    }

    #[inline(never)]
    fn close(&mut self, bracket_and_comma: &str) {
        if self.text.as_bytes().last() == Some(&b',') {
            self.text.pop();
        }
        self.raw(bracket_and_comma);
    }

    #[inline(never)]
    fn close_object(&mut self) {
        self.close("},");
    }

    #[inline(never)]
    fn whole(&mut self, number: i64) {
        match u8::try_from(number) {
            Ok(digit @ 0..10) => self.text.push(char::from(b'0' + digit)),
            _ => self.shown(&number),
        }
        self.raw(",");
    }

    /// Rust's float formatting would add 9 kB to the download, and JavaScript has its own.
    fn float(&mut self, number: f64) {
        #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
        let number = crate::wasm::number_text(number);
        self.shown(&number);
        self.raw(",");
    }

    fn shown(&mut self, value: &dyn fmt::Display) {
        // Writing to a string never fails.
        let _ = write!(self.text, "{value}");
    }

    #[inline(never)]
    fn string(&mut self, text: &str) {
        self.raw("\"");
        if text.bytes().all(|byte| byte >= b' ' && byte != b'"' && byte != b'\\') {
            self.raw(text);
        } else {
            text.chars().for_each(|letter| self.escaped(letter));
        }
        self.raw("\",");
    }

    fn escaped(&mut self, letter: char) {
        match letter {
            '"' => self.raw("\\\""),
            '\\' => self.raw("\\\\"),
            '\n' => self.raw("\\n"),
            ..' ' => {
                self.raw(if letter < '\x10' { "\\u000" } else { "\\u001" });
                self.text.push(b"0123456789abcdef"[letter as usize % 16].into());
            }
            _ => self.text.push(letter),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("no type of this crate fails to serialise")
    }
}

type Written<T = ()> = Result<T, Never>;

/// Serde asks for a method for each kind of value, and most differ only by their arguments.
macro_rules! methods {
    ($writer:ident; $(
        $name:ident $(<$value:ident>)? ($($argument:tt: $type:ty),*) $(-> $next:ty)? = $body:expr;
    )*) => {$(
        #[inline(always)]
        fn $name$(<$value: Serialize + ?Sized>)?(self, $($argument: $type),*) -> Written$(<$next>)? {
            let $writer = self;
            Ok($body)
        }
    )*};
}

type Name = &'static str;

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = ser::Impossible<(), Never>;
    type SerializeTupleVariant = ser::Impossible<(), Never>;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = ser::Impossible<(), Never>;

    methods! { out;
        serialize_bool(flag: bool) = out.raw(if flag { "true," } else { "false," });
        serialize_i8(number: i8) = out.whole(number.into());
        serialize_i16(number: i16) = out.whole(number.into());
        serialize_i32(number: i32) = out.whole(number.into());
        serialize_i64(number: i64) = out.whole(number);
        serialize_u8(number: u8) = out.whole(number.into());
        serialize_u16(number: u16) = out.whole(number.into());
        serialize_u32(number: u32) = out.whole(number.into());
        serialize_u64(number: u64) = out.whole(number.try_into().unwrap_or(i64::MAX));
        serialize_f32(number: f32) = out.float(number.into());
        serialize_f64(number: f64) = out.float(number);
        serialize_char(letter: char) = out.string(letter.encode_utf8(&mut [0; 4]));
        serialize_str(text: &str) = out.string(text);
        serialize_bytes(bytes: &[u8]) = out.value(bytes);
        serialize_none() = out.raw("null,");
        serialize_some<T>(value: &T) = out.value(value);
        serialize_unit() = out.raw("null,");
        serialize_unit_struct(_: Name) = out.raw("null,");
        serialize_unit_variant(_: Name, _: u32, word: Name) = out.string(word);
        serialize_newtype_struct<T>(_: Name, value: &T) = out.value(value);
        serialize_seq(_: Option<usize>) -> Self = { out.raw("["); out };
        serialize_tuple(_: usize) -> Self = { out.raw("["); out };
        serialize_map(_: Option<usize>) -> Self = out.open_object();
        serialize_struct(_: Name, _: usize) -> Self = out.open_object();
    }

    // The shapes of `shapes.rs` never come to these.
    methods! { _out;
        serialize_newtype_variant<T>(_: Name, _: u32, _: Name, _: &T) = unused()?;
        serialize_tuple_struct(_: Name, _: usize) -> Self::SerializeTupleStruct = unused()?;
        serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize) -> Self::SerializeTupleVariant
            = unused()?;
        serialize_struct_variant(_: Name, _: u32, _: Name, _: usize) -> Self::SerializeStructVariant
            = unused()?;
    }
}

fn unused<T>() -> Written<T> {
    unreachable!("no type of this crate has this shape")
}

impl ser::SerializeSeq for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    methods! { out; end() = out.close("],"); }
}

impl ser::SerializeTuple for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    methods! { out; end() = out.close("],"); }
}

/// Only `#[serde(flatten)]` writes a map, so its keys are text.
impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        self.value(key);
        self.close(":");
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    methods! { out; end() = out.close_object(); }
}

impl ser::SerializeStruct for &mut Writer {
    type Ok = ();
    type Error = Never;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Written {
        field(self, key, value);
        Ok(())
    }

    methods! { out; end() = out.close_object(); }
}

#[inline(never)]
fn field<T: Serialize + ?Sized>(writer: &mut Writer, key: Name, value: &T) {
    writer.key(key);
    writer.value(value);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::to_json;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn serde_json_reads_back_what_is_written(
            texts in prop::collection::vec("[\\x00-\\x22,\\\\é😀]{0,6}", 0..3),
            numbers in any::<(i64, i8, Option<bool>)>(),
            chance in (0..=400).prop_map(|faces| f64::from(faces) / 400.0),
        ) {
            let value = (texts, numbers, chance);
            prop_assert_eq!(serde_json::from_str(&to_json(&value)).ok(), Some(value));
        }
    }
}
