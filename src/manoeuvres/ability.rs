//! STR and DEX.

use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Fault, Result};
use crate::read::{Node, Value, as_typed, numbers, text::trim};
use crate::rulings::Rulings;

/// A value as the player wrote it, kept so that a form or a save gives it back unchanged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Written {
    Number(i32),
    Text(Box<str>),
}

/// An ability score from 1 to 25. Exceptional strength, such as `18/76`, counts as 18.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number | string"))]
#[serde(transparent)]
pub struct Score {
    written: Written,
    #[serde(skip)]
    score: i32,
}

impl Score {
    /// Checks the range.
    pub fn new(score: i32) -> Result<Self> {
        numbers::within(score.into(), 1, 25)
            .map(|_| Self { written: Written::Number(score), score })
    }

    fn typed(typed: Node) -> Result<Self> {
        if matches!(typed.value, Value::Text(_))
            && let Some((score, percentile)) = typed.text()?.split_once(['/', '('])
        {
            let exceptional = Self::exceptional(typed.text()?, score, percentile);
            return exceptional.ok_or_else(|| typed.fault(Fault::NotANumber));
        }
        Self::new(numbers::read_within(typed, 1, 25)?)
    }

    fn exceptional(text: &str, score: &str, percentile: &str) -> Option<Self> {
        let score = numbers::digits(trim(score))?;
        let percentile = numbers::digits(trim(percentile.trim_end_matches([')', '%', ' '])))?;
        // Some sheets print "(00)" after every score. Anything else could be "current/normal".
        let fits = if score == 18 { percentile <= 100 } else { percentile == 0 };
        let written = Written::Text(text.into());
        (fits && (1..=25).contains(&score) && text.len() <= 24)
            .then_some(Self { written, score: score as i32 })
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, Self::typed)
    }
}

/// One of the figures that a sheet adds up: a whole number, or a score such as `18/76`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Addend(i32);

impl<'de> Deserialize<'de> for Addend {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| {
            let score = Score::typed(typed).map(|score| score.score);
            score.or_else(|_| numbers::read_within(typed, -9999, 9999)).map(Self)
        })
    }
}

/// The total of a figure that a sheet keeps in several parts.
pub fn add_up(parts: &[Addend]) -> i32 {
    parts.iter().fold(0, |total, part| total.saturating_add(part.0))
}

/// An ability, known by its score or directly by its bonus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ability {
    Score(i32),
    Bonus(i32),
}

impl From<&Score> for Ability {
    fn from(score: &Score) -> Self {
        Self::Score(score.score)
    }
}

impl Ability {
    pub(super) fn bonus(self, rulings: &Rulings) -> i32 {
        match self {
            Self::Score(score) => rulings.ability_bonuses[score as usize - 1],
            Self::Bonus(bonus) => bonus,
        }
    }
}
