//! Sizes, and what a difference in size does.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Error, Result};
use crate::read::{as_typed, text::meaning};
use crate::rulings::Rulings;

/// A creature's size. "G" is Large in French and Gargantuan in English, so it is ambiguous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Size {
    Fine,
    Diminutive,
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
    Gargantuan,
    Colossal,
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        meaning(
            text,
            &[
                (Self::Fine, "fine", "f i infime"),
                (Self::Diminutive, "diminutive", "d dim min minuscule"),
                (Self::Tiny, "tiny", "t tp trespetit trespetite"),
                (Self::Small, "small", "s sm p petit petite"),
                (Self::Medium, "medium", "m med moy moyen moyenne mansized"),
                (Self::Large, "large", "l lg g grand grande"),
                (Self::Huge, "huge", "h tg tresgrand tresgrande enorme"),
                (Self::Gargantuan, "gargantuan", "g garg gig gigantesque gargantuesque"),
                (Self::Colossal, "colossal", "c col colossale"),
            ],
        )
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| typed.text()?.parse())
    }
}

impl Size {
    /// The modifier to this attacker's check against that defender.
    pub(super) fn against(self, defender: Self, rulings: &Rulings) -> i32 {
        rulings.size_values[self as usize] - rulings.size_values[defender as usize]
    }
}
