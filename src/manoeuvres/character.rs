//! A character as a sheet gives it.

use macro_rules_attribute::apply;

use super::{Classes, Levels, Score, Size};
use crate::read::{Int, Name};
use crate::shapes::{record, typed_words};

/// A modifier to a roll or a score.
pub type Bonus = Int<-100, 100>;

/// Hit points, which may fall below zero.
pub type HitPoints = Int<-9999, 9999>;

/// A character or a monster. A call requires only the fields that it uses.
#[apply(record)]
#[derive(Default)]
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
}

#[apply(typed_words)]
pub enum Shield {
    #[typed_as = "no non aucun sans false"]
    None,
    #[typed_as = "smallbuckler targe bocle rondache"]
    Buckler,
    #[typed_as = "bouclier ecu pavois yes oui true"]
    Shield,
}

/// A feat that spares a manoeuvre its opportunity attack.
#[apply(typed_words)]
pub enum Feat {
    #[typed_as = "improvedgrapple lutte sciencedelalutte"]
    Grapple,
    #[typed_as = "improvedtrip crocenjambe scienceducrocenjambe"]
    Trip,
}

#[apply(record)]
#[derive(Copy)]
pub struct Weapon {
    pub kind: WeaponKind,
    /// In feet. Needed only to compare a piercing weapon with a charger's.
    pub reach: Option<Int<0, 100>>,
}

#[apply(typed_words)]
pub enum WeaponKind {
    #[typed_as = "pike pique halberd hallebarde lance armedhastdestoc"]
    ThrustingPolearm,
    #[typed_as = "percante perforante armepercante"]
    Piercing,
    #[typed_as = "autre"]
    Other,
}
