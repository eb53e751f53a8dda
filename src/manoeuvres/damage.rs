//! Damage dice, as sheets print them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::dice::Dice;
use crate::error::{Error, Fault, Limited, Result};
use crate::read::numbers::{digits, is_minus, ranged};
use crate::read::text::trim;
use crate::read::{Value, as_typed};

const MAX_CHARACTERS: usize = 100;
const MAX_ATTACKS: usize = 12;
const MAX_DICE: i64 = 50;
const MAX_SIDES: i64 = 100;
const MAX_BONUS: i64 = 999;
/// The dice that a printed range stands for. The d2 and the d3 are only a last resort.
const REAL_DICE: [i64; 6] = [4, 6, 8, 10, 12, 20];

/// The damage of one attack or of several: `"1d8+1"`, `"2-8"`, `"1-3/1-3/1-6"`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string | number"))]
#[serde(transparent)]
pub struct Damage {
    written: Box<str>,
    #[serde(skip)]
    attacks: Vec<DiceRoll>,
}

/// So many dice, plus a figure. A fixed amount has no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct DiceRoll {
    pub count: i32,
    pub sides: i32,
    pub plus: i32,
}

impl Damage {
    /// The dice of each attack, in order. There is one at least.
    pub fn attacks(&self) -> &[DiceRoll] {
        &self.attacks
    }
}

impl FromStr for Damage {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = trim(text);
        if text.is_empty() {
            return Err(Fault::Empty.into());
        } else if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(Fault::Limit { of: Limited::Characters, limit: MAX_CHARACTERS }.about(text));
        }
        let mut attacks = Vec::new();
        for part in text.split('/') {
            let (times, dice) = repeated(part);
            let roll: DiceRoll =
                dice.parse().map_err(|error: Error| error.fault.clone().about(text))?;
            if attacks.len().saturating_add(times) > MAX_ATTACKS {
                return Err(Fault::Limit { of: Limited::Items, limit: MAX_ATTACKS }.about(text));
            }
            attacks.extend(std::iter::repeat_n(roll, times));
        }
        Ok(Self { written: text.into(), attacks })
    }
}

impl<'de> Deserialize<'de> for Damage {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| match typed.value {
            Value::Number(_) => typed.shown().parse(),
            _ => typed.text()?.parse(),
        })
    }
}

/// `"2 × 1d4"` and `"1-4 (×2)"` are two attacks. A bare `"1d4×2"` could be a doubled roll, and is left whole.
fn repeated(part: &str) -> (usize, &str) {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let count =
        |text| digits(trim(text)).filter(|count| *count > 0).map(|it| it.min(1000) as usize);
    let before = part.split_once(TIMES).and_then(|(times, dice)| Some((count(times)?, dice)));
    let after = || {
        let (dice, times) = trim(part).strip_suffix(')')?.split_once('(')?;
        Some((count(trim(times).strip_prefix(TIMES)?)?, dice))
    };
    before.or_else(after).unwrap_or((1, part))
}

impl FromStr for DiceRoll {
    type Err = Error;

    /// Reads `"1d8+1"`, `"d6"`, `"2-8"`, `"1-6+2"` and `"3"`.
    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            let [count, sides, plus] = figures(text).ok_or(Fault::NotDice)?;
            ranged(count, 0, MAX_DICE)?;
            ranged(sides, count.min(1), MAX_SIDES)?;
            ranged(plus, -MAX_BONUS, MAX_BONUS)?;
            Ok(Self { count: count as i32, sides: sides as i32, plus: plus as i32 })
        };
        read().map_err(|fault: Fault| fault.about(trim(text)))
    }
}

/// The count, the sides and the figure added.
fn figures(text: &str) -> Option<[i64; 3]> {
    let number = |text: &str| digits(trim(text)).map(|number| number.min(1_000_000));
    let is_sign = |sign| sign == '+' || is_minus(sign);
    let modifiers = |mut rest: &str| {
        let mut sum = 0;
        while let Some(sign) = rest.chars().next() {
            let (figure, after) = split_before(&rest[sign.len_utf8()..], is_sign);
            sum += number(figure)? * if sign == '+' { 1 } else { -1 };
            rest = after;
        }
        Some(sum)
    };
    let (first, rest) = split_before(trim(text), is_sign);
    if let Some((count, sides)) = first.split_once(['d', 'D']) {
        let count = if trim(count).is_empty() { 1 } else { number(count).filter(|it| *it > 0)? };
        return Some([count, number(sides)?, modifiers(rest)?]);
    }
    let least = number(first)?;
    let Some(rest) = rest.strip_prefix(is_minus) else {
        return rest.is_empty().then_some([0, 0, least]);
    };
    let (most, rest) = split_before(rest, is_sign);
    let [count, sides, plus] = range(least, number(most).filter(|most| *most > least)?);
    Some([count, sides, plus + modifiers(rest)?])
}

fn split_before(text: &str, is_mark: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_mark).unwrap_or(text.len()))
}

/// The dice that a table would pick up for a range: 2-8 is 2d4, 2-7 is 1d6+1 and 3-9 is 2d4+1.
fn range(least: i64, most: i64) -> [i64; 3] {
    let with = |count: i64| [count, (most - least) / count + 1, least - count];
    let fits =
        |count: &i64, dice: &[i64]| (most - least) % count == 0 && dice.contains(&with(*count)[1]);
    let counts = || 1..=least.clamp(1, MAX_DICE);
    let plain = Some(least).filter(|count| *count > 0 && fits(count, &REAL_DICE));
    let count = plain
        .or_else(|| counts().find(|count| fits(count, &REAL_DICE)))
        .or_else(|| counts().find(|count| fits(count, &[2, 3])).filter(|count| *count < 3));
    with(count.unwrap_or(1))
}

impl fmt::Display for DiceRoll {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { count: 0, plus, .. } => write!(out, "{plus}"),
            Self { count, sides, plus: 0 } => write!(out, "{count}d{sides}"),
            Self { count, sides, plus } => write!(out, "{count}d{sides}{plus:+}"),
        }
    }
}

impl DiceRoll {
    /// The total of a throw, which is 1 at least.
    pub fn roll(self, dice: &mut Dice) -> Result<i32> {
        let mut total = self.plus;
        for _ in 0..self.count {
            total += dice.roll(self.sides)?;
        }
        Ok(total.max(1))
    }
}
