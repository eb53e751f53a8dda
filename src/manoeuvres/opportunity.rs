//! The opportunity attack.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::Creature;
use super::check::Check;
use crate::dice::{D20, Dice};
use crate::error::{Fault, Result};
use crate::read::Int;

/// An opportunity attack as the table reports it: by `hit`, or by `d20` where THAC0 and AC are
/// known.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Copy, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Opportunity {
    pub hit: Option<bool>,
    pub d20: Option<D20>,
    /// Dealt if it hits. Left out, the striker's dice are rolled.
    pub damage: Option<Int<0, 9999>>,
}

/// An opportunity attack that was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Copy)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Strike {
    pub hit: bool,
    pub d20: Option<i32>,
    pub total: Option<i32>,
    pub target: Option<i32>,
    pub damage: Option<i32>,
}

impl Opportunity {
    /// With the damage of the striker's first attack, if it hits and none was given.
    pub(super) fn with_damage(
        self,
        attack: &Check,
        striker: &Creature,
        dice: &mut Dice,
    ) -> Result<Self> {
        let due = self.damage.is_none() && self.strike(attack)?.hit;
        let Some(damage) = striker.damage.as_ref().filter(|_| due) else { return Ok(self) };
        Ok(Self { damage: Some(Int::clamped(damage.attacks()[0].roll(dice)?)), ..self })
    }

    pub(super) fn strike(self, attack: &Check) -> Result<Strike> {
        let d20 = self.d20.map(Int::get);
        let by_the_die = d20.and_then(|face| attack.judge(face)).map(|verdict| verdict.success);
        let hit = self.hit.or(by_the_die).ok_or_else(|| Fault::Missing.at("opportunity.hit"))?;
        Ok(Strike {
            hit,
            d20,
            total: d20.map(|face| face + attack.modifiers.total),
            target: attack.target.as_ref().map(|target| target.total),
            damage: self.damage.filter(|_| hit).map(Int::get),
        })
    }
}
