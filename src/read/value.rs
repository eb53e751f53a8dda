//! A parsed JSON document. Unlike `serde_json::Value`, it borrows its text and keeps a key that
//! is written twice, so that the second cannot silently win. serde_json's parser would also add
//! 5 kB to the download; the tests hold this one to the same grammar.

use std::borrow::Cow;

use crate::error::{Error, Fault, Result};

/// Far more than any of this crate's types needs, and far less than would overflow the stack.
const MAX_DEPTH: usize = 127;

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
        let mut parser = Parser { json, at: 0 };
        match parser.value(0) {
            Some(value) if parser.token().is_none() => Ok(value),
            _ => Err(parser.error()),
        }
    }
}

/// A method that fails leaves `at` on the byte at fault.
struct Parser<'a> {
    json: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn error(&self) -> Error {
        let (mut line, mut column) = (1, 1);
        for (at, letter) in self.json.char_indices() {
            if at >= self.at {
                return Fault::NotJson { line, column }.into();
            }
            (line, column) = if letter == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        Fault::Truncated.into()
    }

    #[inline(always)]
    fn peek(&self) -> Option<u8> {
        self.json.as_bytes().get(self.at).copied()
    }

    #[inline(always)]
    fn take(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, text: &str) -> Option<()> {
        text.bytes().all(|byte| self.take(byte)).then_some(())
    }

    /// Skips white space, and gives the next byte.
    fn token(&mut self) -> Option<u8> {
        while let b' ' | b'\t' | b'\n' | b'\r' = self.peek()? {
            self.at += 1;
        }
        self.peek()
    }

    fn take_token(&mut self, byte: u8) -> bool {
        self.token();
        self.take(byte)
    }

    fn value(&mut self, depth: usize) -> Option<Value<'a>> {
        match self.token()? {
            b'n' => self.expect("null").map(|()| Value::Null),
            b't' => self.expect("true").map(|()| Value::Bool(true)),
            b'f' => self.expect("false").map(|()| Value::Bool(false)),
            b'"' => self.text().map(Value::Text),
            b'[' if depth < MAX_DEPTH => {
                let mut items = Vec::new();
                while self.has_member(items.is_empty(), b']')? {
                    items.push(self.value(depth + 1)?);
                }
                Some(Value::List(items))
            }
            b'{' if depth < MAX_DEPTH => {
                let mut entries = Vec::with_capacity(4);
                while self.has_member(entries.is_empty(), b'}')? {
                    let key = self.text()?;
                    self.take_token(b':').then_some(())?;
                    entries.push((key, self.value(depth + 1)?));
                }
                Some(Value::Object(entries))
            }
            _ => self.number().map(Value::Number),
        }
    }

    /// Steps past an opening bracket or a comma, or else past the closing bracket.
    fn has_member(&mut self, first: bool, closing: u8) -> Option<bool> {
        self.at += usize::from(first);
        if self.take_token(closing) {
            return Some(false);
        }
        (first || self.take(b',')).then_some(true)
    }

    fn text(&mut self) -> Option<Cow<'a, str>> {
        self.take_token(b'"').then_some(())?;
        let mut unescaped = String::new();
        loop {
            let start = self.at;
            while !matches!(self.peek()?, b'"' | b'\\' | ..b' ') {
                self.at += 1;
            }
            let run = self.json.get(start..self.at)?;
            if self.take(b'"') {
                return Some(if unescaped.is_empty() {
                    run.into()
                } else {
                    (unescaped + run).into()
                });
            }
            unescaped.push_str(run);
            unescaped.push(self.escape()?);
        }
    }

    fn escape(&mut self) -> Option<char> {
        self.expect("\\")?;
        if let Some(index) = b"\"\\/bfnrt".iter().position(|byte| self.take(*byte)) {
            return Some(b"\"\\/\x08\x0c\n\r\t"[index].into());
        }
        let high = self.code_unit()?;
        if !(0xd800..0xdc00).contains(&high) {
            return char::from_u32(high);
        }
        self.expect("\\")?;
        let low = self.code_unit()?.checked_sub(0xdc00).filter(|low| *low < 0x400)?;
        char::from_u32(0x10000 + ((high - 0xd800) << 10) + low)
    }

    fn code_unit(&mut self) -> Option<u32> {
        self.expect("u")?;
        (0..4).try_fold(0, |unit, _| Some(unit * 16 + self.digit(16)?))
    }

    fn digit(&mut self, radix: u32) -> Option<u32> {
        let digit = char::from(self.peek()?).to_digit(radix)?;
        self.at += 1;
        Some(digit)
    }

    /// Appends at least one digit to `number`. Gives how many it appended, and how many more it
    /// had no room for.
    fn digits(&mut self, number: &mut u64) -> Option<(i64, i64)> {
        let (mut kept, mut dropped) = (0, 0);
        while let Some(digit) = self.digit(10) {
            if *number < 10_u64.pow(17) {
                (*number, kept) = (*number * 10 + u64::from(digit), kept + 1);
            } else {
                dropped += 1;
            }
        }
        (kept + dropped > 0).then_some((kept, dropped))
    }

    /// Exact for whole numbers under 2^53, which are all that the readers accept.
    fn number(&mut self) -> Option<f64> {
        let sign = if self.take(b'-') { -1.0 } else { 1.0 };
        let mut mantissa = 0;
        let mut exponent = if self.take(b'0') { 0 } else { self.digits(&mut mantissa)?.1 };
        if self.take(b'.') {
            exponent -= self.digits(&mut mantissa)?.0;
        }
        if self.take(b'e') || self.take(b'E') {
            let negative = !self.take(b'+') && self.take(b'-');
            let mut power = 0;
            self.digits(&mut power)?;
            exponent += if negative { -(power as i64) } else { power as i64 };
        }
        while exponent < 0 && mantissa != 0 && mantissa % 10 == 0 {
            (mantissa, exponent) = (mantissa / 10, exponent + 1);
        }
        // The cap keeps a huge number finite and a tiny one above zero: both are then refused.
        let scale = (0..exponent.abs().min(280)).fold(1.0, |scale, _| scale * 10.0);
        Some(sign * if exponent < 0 { mantissa as f64 / scale } else { mantissa as f64 * scale })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::Value as Theirs;

    use super::Value;
    use crate::Fault;

    fn agree(ours: &Value, theirs: &Theirs) -> bool {
        match (ours, theirs) {
            (Value::Null, Theirs::Null) => true,
            (Value::Bool(ours), Theirs::Bool(theirs)) => ours == theirs,
            (Value::Number(ours), Theirs::Number(theirs)) => {
                theirs.as_f64().is_some_and(|theirs| (ours - theirs).abs() <= theirs.abs() * 1e-14)
            }
            (Value::Text(ours), Theirs::String(theirs)) => ours == theirs,
            (Value::List(ours), Theirs::Array(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| agree(a, b))
            }
            (Value::Object(ours), Theirs::Object(theirs)) => {
                ours.len() == theirs.len()
                    && ours.iter().all(|(key, a)| theirs.get(&**key).is_some_and(|b| agree(a, b)))
            }
            _ => false,
        }
    }

    const SAMPLE: &str = r#" {"list": [0, -12, 1.50, 2e+1, 25E-0, true, false, null, [], {}],
        "text": "é\"\\\/\b\f\n\r\t\u00e9\ud83d\ude00😀", "empty": ""}"#;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn an_edited_document_reads_as_serde_json_reads_it(
            at in 0..SAMPLE.chars().count(),
            removed in 0..3_usize,
            added in "[\\[\\]{},:\"\\\\ \t\n0-1.+\\-udcé]{0,2}",
        ) {
            let (before, after) = (SAMPLE.chars().take(at), SAMPLE.chars().skip(at + removed));
            let json: String = before.chain(added.chars()).chain(after).collect();
            match (Value::parse(&json), serde_json::from_str(&json)) {
                // Such a number is JSON, and is refused later as out of range.
                (_, Err(error)) if error.to_string().starts_with("number out of range") => {}
                (Ok(ours), Ok(theirs)) => prop_assert!(agree(&ours, &theirs), "{json}"),
                (ours, theirs) => prop_assert_eq!(ours.is_ok(), theirs.is_ok(), "{}", json),
            }
        }
    }

    #[test]
    fn a_document_cut_anywhere_is_truncated() {
        for (end, _) in SAMPLE.char_indices() {
            assert_eq!(Value::parse(&SAMPLE[..end]).unwrap_err().fault, Fault::Truncated, "{end}");
        }
    }

    #[test]
    fn a_fault_is_placed_by_line_and_character() {
        let fault = |json: &str| Value::parse(json).unwrap_err().fault.clone();
        assert_eq!(fault("{\n\"é\": 1,}"), Fault::NotJson { line: 2, column: 8 });
        assert_eq!(fault(&"[".repeat(100_000)), Fault::NotJson { line: 1, column: 128 });
    }

    #[test]
    fn whole_numbers_are_exact_and_no_other_becomes_whole() {
        let number = |json| match Value::parse(json) {
            Ok(Value::Number(number)) => number,
            other => panic!("{other:?}"),
        };
        assert_eq!(number("9007199254740991"), 9_007_199_254_740_991.0);
        assert_eq!(number("17.000000000000000000000"), 17.0);
        assert_eq!(number("0.17e2"), 17.0);
        assert_eq!(number("0e99999999999999999999"), 0.0);
        assert!(number("1e99999999999999999999") > 1e100);
        for json in ["17.000000000000004", "16.999999999999996", "5e-324", "1e-9999999999"] {
            assert_ne!(number(json).fract(), 0.0, "{json}");
        }
    }
}
