//! A character as a sheet gives it.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use serde_with::skip_serializing_none;

use super::typed::{in_feet, is_letter, paired};
use super::{Classes, Damage, Levels, Score, Size};
use crate::error::{At, Error, Fault, Result};
use crate::read::{Int, Name, as_typed, text::meaning};
use crate::rulings::{AcOrder, Rulings};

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
    #[serde(default, deserialize_with = "paired::thac0")]
    pub thac0: Option<Bonus>,
    /// Used when AC is ascending.
    pub attack_bonus: Option<Bonus>,
    #[serde(default, deserialize_with = "paired::ac")]
    pub ac: Option<Bonus>,
    /// As on the sheet: -2 is nimble when AC is descending.
    pub dex_ac_bonus: Option<Bonus>,
    pub hp: Option<HitPoints>,
    pub prone: Option<bool>,
    /// With STR and magic, as the sheet prints it.
    pub damage: Option<Damage>,
}

impl Character {
    /// The values that look like a number and mean another. Old saves and codes hold some, so they
    /// are read, and refused only where a character is given anew.
    pub(crate) fn misleading(&self) -> Vec<Error> {
        let score = |score: &Option<Score>, key, instead| match score {
            Some(score) => score.check(instead, key == "str").at(key),
            None => Ok(()),
        };
        let is_monster = self.class.as_ref().is_some_and(Classes::is_monster);
        let range = |written: Option<&str>, key| match written.filter(|_| is_monster) {
            Some(written) => Err(Fault::Range.about(written).at(key)),
            None => Ok(()),
        };
        let checks = [
            range(self.class.as_ref().and_then(Classes::range), "class"),
            range(self.level.as_ref().and_then(Levels::range), "level"),
            score(&self.str, "str", "strBonus"),
            score(&self.dex, "dex", "dexBonus"),
        ];
        checks.into_iter().filter_map(Result::err).collect()
    }

    /// With one figure where two were given, as in `7 [12]`: the one that the table uses.
    pub(super) fn settled(mut self, rulings: &Rulings) -> Self {
        if rulings.ac == AcOrder::Ascending {
            self.ac = self.ac.map(|ac| ac.twin().unwrap_or(ac));
            self.attack_bonus = self.attack_bonus.or(self.thac0.and_then(Bonus::twin));
        }
        let alone = |figure: Bonus| figure.with_twin(None);
        Self { ac: self.ac.map(alone), thac0: self.thac0.map(alone), ..self }
    }

    /// Whether version 1 of the share codes can hold it.
    pub(crate) fn fits_version_1(&self) -> bool {
        self.damage.is_none()
            && [self.ac, self.thac0].iter().flatten().all(|figure| figure.twin().is_none())
            && self.class.as_ref().is_none_or(Classes::fits_version_1)
            && self.level.as_ref().is_none_or(Levels::fits_version_1)
    }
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
    #[serde(default, deserialize_with = "in_feet")]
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
        Self::named(text).or_else(|error| {
            // "Awl pike +1", "Pique (1d6)".
            let words = text.split(|letter| !is_letter(letter)).take(20);
            let mut kinds = words.filter_map(|word| Self::named(word).ok());
            let first = kinds.next().ok_or(error)?;
            let meanings = vec!["thrustingPolearm", "piercing", "other"];
            let agree = kinds.all(|kind| kind == first);
            agree.then_some(first).ok_or_else(|| Fault::Ambiguous { meanings }.about(text))
        })
    }
}

impl WeaponKind {
    fn named(text: &str) -> Result<Self> {
        meaning(
            text,
            &[
                (
                    Self::ThrustingPolearm,
                    "thrustingPolearm",
                    "pike pique halberd hallebarde lance armedhastdestoc",
                ),
                (Self::Piercing, "piercing", "percante perforante armepercante"),
                (
                    Self::Other,
                    "other",
                    "autre sword longsword shortsword broadsword epee axe battleaxe \
                    hache mace masse hammer warhammer marteau flail fleau club gourdin staff \
                    quarterstaff baton bow longbow shortbow arc crossbow arbalete sling fronde \
                    scimitar cimeterre",
                ),
            ],
        )
    }
}

impl<'de> Deserialize<'de> for WeaponKind {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| typed.text()?.parse())
    }
}
