//! Writes this crate's types as JSON text.
//!
//! It stands in for serde_json's writer because it cannot fail. With no error to pass up after
//! each field, the code that serde derives for a type is a third of the size.

use serde::ser::{self, Serialize};

/// Writes one of this crate's types as JSON text.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let mut writer = Writer::new();
    writer.value(value);
    writer.into_text()
}

/// Every value is followed by a comma, which a closing bracket takes back.
struct Writer {
    /// Filled up to `length`: compiled for size, `Vec::push` would cost a call for each byte.
    bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    fn new() -> Self {
        Self { bytes: vec![0; 512], length: 0 }
    }

    fn into_text(mut self) -> String {
        self.bytes.truncate(self.length - 1);
        // Only whole strings and ASCII were written.
        String::from_utf8(self.bytes).unwrap_or_default()
    }

    fn value<T: Serialize + ?Sized>(&mut self, value: &T) {
        let Ok(()) = value.serialize(self);
    }

    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        match self.bytes.get_mut(self.length) {
            Some(free) => *free = byte,
            None => self.grow(byte),
        }
        self.length += 1;
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, next: u8) {
        self.bytes.resize(self.length + 512, next);
    }

    /// Wasm's block copy takes longer to start than a word takes to copy.
    #[inline(never)]
    fn raw(&mut self, text: &str) {
        for byte in text.as_bytes() {
            self.byte(*byte);
        }
    }

    /// Keys are Rust identifiers, which need no escaping.
    #[inline(never)]
    fn key(&mut self, key: &'static str) {
        self.byte(b'"');
        self.raw(key);
        self.byte(b'"');
        self.byte(b':');
    }

    #[inline(never)]
    fn open(&mut self, bracket: u8) -> &mut Self {
        self.byte(bracket);
        self
    }

    #[inline(never)]
    fn close(&mut self, bracket: u8) {
        match self.bytes.get_mut(self.length - 1) {
            Some(comma @ b',') => *comma = bracket,
            _ => self.byte(bracket),
        }
        self.byte(b',');
    }

    #[inline(never)]
    fn whole(&mut self, number: i64) {
        if number < 0 {
            self.byte(b'-');
        }
        self.digits(number.unsigned_abs());
        self.byte(b',');
    }

    fn digits(&mut self, number: u64) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.byte(b'0' + (number % 10) as u8);
    }

    /// Rust's float formatting would add 9 kB to the download, and JavaScript has its own.
    fn float(&mut self, number: f64) {
        if f64::from(number as i32) == number {
            return self.whole(number as i64);
        }
        #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
        self.raw(&crate::wasm::number_text(number));
        #[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
        self.raw(&number.to_string());
        self.byte(b',');
    }

    #[inline(never)]
    fn string(&mut self, text: &str) {
        self.byte(b'"');
        for byte in text.as_bytes() {
            match byte {
                b'"' => self.raw("\\\""),
                b'\\' => self.raw("\\\\"),
                b'\n' => self.raw("\\n"),
                ..b' ' => {
                    self.raw(if *byte < 0x10 { "\\u000" } else { "\\u001" });
                    self.byte(b"0123456789abcdef"[usize::from(byte % 16)]);
                }
                _ => self.byte(*byte),
            }
        }
        self.byte(b'"');
        self.byte(b',');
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
        serialize_seq(_: Option<usize>) -> Self = out.open(b'[');
        serialize_tuple(_: usize) -> Self = out.open(b'[');
        serialize_map(_: Option<usize>) -> Self = out.open(b'{');
        serialize_struct(_: Name, _: usize) -> Self = out.open(b'{');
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

    methods! { out; end() = out.close(b']'); }
}

impl ser::SerializeTuple for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    methods! { out; end() = out.close(b']'); }
}

/// Only `#[serde(flatten)]` writes a map, so its keys are text.
impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        self.value(key);
        self.length -= 1;
        self.byte(b':');
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    methods! { out; end() = out.close(b'}'); }
}

impl ser::SerializeStruct for &mut Writer {
    type Ok = ();
    type Error = Never;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Written {
        field(self, key, value);
        Ok(())
    }

    methods! { out; end() = out.close(b'}'); }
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
            texts in prop::collection::vec("[\\x00-\\x22,\\\\é😀]{0,6}", 0..60),
            numbers in any::<(i64, i8, Option<bool>)>(),
            chance in (0..=400).prop_map(|faces| f64::from(faces) / 400.0),
        ) {
            let value = (texts, numbers, chance);
            prop_assert_eq!(serde_json::from_str(&to_json(&value)).ok(), Some(value));
        }
    }
}
