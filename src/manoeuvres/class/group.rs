//! The five lines of the scores table, and the classes that each stands for.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Error, Result};
use crate::read::as_typed;
use crate::read::text::{fold, lists, meaning};

/// The classes that share a line of the scores table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Group {
    Fighter,
    Thief,
    Caster,
    Monk,
    Monster,
}

impl FromStr for Group {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(text)
    }
}

impl Group {
    pub(in crate::manoeuvres) fn named(text: &str) -> Result<Self> {
        const THIEVES: &str = "a burglar cambrioleur";
        const CASTERS: &str = "w abjurer conjurer diviner enchanter enchantress invoker evoker \
            necromancer transmuter elementalist witch warlock shaman witchdoctor abjurateur \
            abjuratrice conjurateur conjuratrice devin devineresse enchanteur enchanteresse \
            invocateur invocatrice evocateur evocatrice necromancien necromancienne necromant \
            necromante transmutateur transmutatrice elementaliste entropiste chaman chamane";
        Self::named_in_version_1(text).or_else(|error| match fold(text) {
            word if lists(CASTERS, &word) => Ok(Self::Caster),
            word if lists(THIEVES, &word) => Ok(Self::Thief),
            word if lists("fightingman antipaladin", &word) => Ok(Self::Fighter),
            _ => Err(error),
        })
    }

    /// These lists are frozen: they tell which share codes every release can read.
    pub(in crate::manoeuvres) fn named_in_version_1(text: &str) -> Result<Self> {
        meaning(
            text,
            &[
                (
                    Self::Fighter,
                    "fighter",
                    "f ft ftr fig war warrior g gu gue guer guerrier guerriere combattant combattante \
        p pal paladin paladine r rgr ran ranger rodeur rodeuse bar barb barbarian barbare \
        cav cavalier cavaliere chevalier chevaliere knight",
                ),
                (
                    Self::Thief,
                    "thief",
                    "t th thf thi rogue v vo vol voleur voleuse roublard roublarde acrobat acrobate \
        thiefacrobat voleuracrobate voleuseacrobate ass asn assassin assassine bar brd bard barde",
                ),
                (
                    Self::Caster,
                    "caster",
                    "m mu mag mage magicuser magician magicien magicienne wiz wizard spellcaster \
        lanceurdesorts lanceusedesorts i ill illu illusionist illusionniste c cl cle clr cleric \
        clerc clergesse d dr drd dru druid druide druidesse p pr priest priestess pretre pretresse \
        sor sorcerer sorceress sorcier sorciere ensorceleur ensorceleuse",
                ),
                (Self::Monk, "monk", "m mo mon mk mnk moi moine moniale moinesse"),
                (Self::Monster, "monster", "m mo mon monstre creature"),
            ],
        )
    }
}

impl<'de> Deserialize<'de> for Group {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| typed.text()?.parse())
    }
}

impl Group {
    /// What a level is worth in CMA and CMD.
    pub(in crate::manoeuvres) fn level_term(self, level: i32) -> i32 {
        match self {
            Self::Fighter | Self::Thief | Self::Monster => level,
            Self::Caster => level / 2,
            Self::Monk => level + (level + 3) / 4,
        }
    }
}
