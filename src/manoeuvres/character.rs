//! A character as a sheet gives it.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use serde_with::skip_serializing_none;

use super::{Classes, Damage, Levels, Score, Size};
use crate::error::{Error, Result};
use crate::read::{Int, Name, as_typed, text::meaning};

/// A modifier to a roll or a score.
pub type Bonus = Int<-100, 100>;

/// Hit points, which may fall below zero.
pub type HitPoints = Int<-9999, 9999>;

/// A character or a monster. A call requires only the fields that it uses.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Character {
    pub name: Option<Name>,
    pub class: Option<Classes>,
    pub level: Option<Levels>,
    pub str: Option<Score>,
    /// In place of `str`.
    pub str_bonus: Option<Bonus>,
    pub dex: Option<Score>,
    /// In place of `dex`.
    pub dex_bonus: Option<Bonus>,
    /// Given outright, and used as it is.
    pub cma: Option<Int<-100, 200>>,
    /// Given outright, and used as it is.
    pub cmd: Option<Int<-100, 200>>,
    /// Added to a CMA that is worked out.
    pub cma_bonus: Option<Bonus>,
    /// Added to a CMD that is worked out.
    pub cmd_bonus: Option<Bonus>,
    /// Medium if left out.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::typescript::Typed<Size>>"))]
    pub size: Option<Size>,
    /// 2 if left out.
    pub legs: Option<Int<0, 100>>,
    /// True if left out.
    pub humanoid: Option<bool>,
    /// 2 if left out.
    pub free_hands: Option<Int<0, 100>>,
    pub shield: Option<Shield>,
    pub feats: Option<Vec<Feat>>,
    pub escape_artist: Option<Bonus>,
    pub acrobatics: Option<Bonus>,
    pub weapon: Option<Weapon>,
    /// Used when AC is descending.
    pub thac0: Option<Bonus>,
    /// Used when AC is ascending.
    pub attack_bonus: Option<Bonus>,
    pub ac: Option<Bonus>,
    /// As on the sheet: -2 is nimble when AC is descending.
    pub dex_ac_bonus: Option<Bonus>,
    pub hp: Option<HitPoints>,
    pub prone: Option<bool>,
    /// With STR and magic, as the sheet prints it.
    pub damage: Option<Damage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Shield {
    None,
    Buckler,
    Shield,
}

impl FromStr for Shield {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        meaning(
            text,
            &[
                (Self::None, "none", "no non aucun sans false"),
                (Self::Buckler, "buckler", "smallbuckler targe bocle rondache"),
                (Self::Shield, "shield", "bouclier ecu pavois yes oui true"),
            ],
        )
    }
}

impl<'de> Deserialize<'de> for Shield {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| typed.text()?.parse())
    }
}

/// A feat that spares a manoeuvre its opportunity attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Feat {
    Grapple,
    Trip,
}

impl FromStr for Feat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        meaning(
            text,
            &[
                (Self::Grapple, "grapple", "improvedgrapple lutte sciencedelalutte"),
                (Self::Trip, "trip", "improvedtrip crocenjambe scienceducrocenjambe"),
            ],
        )
    }
}

impl<'de> Deserialize<'de> for Feat {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| typed.text()?.parse())
    }
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Copy)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Weapon {
    pub kind: WeaponKind,
    /// In feet. Needed only to compare a piercing weapon with a charger's.
    pub reach: Option<Int<0, 100>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum WeaponKind {
    ThrustingPolearm,
    Piercing,
    Other,
}

impl FromStr for WeaponKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        meaning(
            text,
            &[
                (
                    Self::ThrustingPolearm,
                    "thrustingPolearm",
                    "pike pique halberd hallebarde lance armedhastdestoc",
                ),
                (Self::Piercing, "piercing", "percante perforante armepercante"),
                (Self::Other, "other", "autre"),
            ],
        )
    }
}

impl<'de> Deserialize<'de> for WeaponKind {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| typed.text()?.parse())
    }
}
