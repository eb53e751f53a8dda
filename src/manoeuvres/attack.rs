//! Ordinary attacks, as far as manoeuvres need them: the charge's, and opportunity attacks.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::check::Check;
use super::stance::Figure;
use super::{Sum, TermId};
use crate::dice::D20;
use crate::error::{Fault, Result};
use crate::read::Int;
use crate::rulings::{AcOrder, Rulings};

/// An opportunity attack as the table reports it: by `hit`, or by `d20` where THAC0 and AC are
/// known.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Copy, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Opportunity {
    pub hit: Option<bool>,
    pub d20: Option<D20>,
    /// Dealt if it hits.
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

/// An attack roll. `ac_changes` are the defender's, negative being worse.
pub(super) fn check(
    attacker: Figure,
    defender: Figure,
    ac_changes: &Sum,
    flanking: bool,
    rulings: &Rulings,
) -> Check {
    let mut modifiers = Sum::default();
    let mut target = match rulings.ac {
        AcOrder::Descending => attacker
            .creature
            .thac0
            .zip(defender.creature.ac)
            .map(|(thac0, ac)| Sum::default().with(TermId::Thac0, thac0).with(TermId::Ac, -ac)),
        AcOrder::Ascending => attacker.creature.attack_bonus.and_then(|bonus| {
            modifiers.add(TermId::AttackBonus, bonus);
            Some(Sum::default().with(TermId::Ac, defender.creature.ac?))
        }),
    };
    if let Some(target) = &mut target {
        target.extend(ac_changes);
    }
    modifiers.extend(&attacker.stance.on_every_d20());
    modifiers.extend(&to_hit(attacker, flanking, rulings));
    Check { modifiers, target, natural_only: false }
}

/// The to-hit modifiers that come from conditions.
pub(super) fn to_hit(attacker: Figure, flanking: bool, rulings: &Rulings) -> Sum {
    let mut sum = attacker.stance.to_hit();
    sum.add(TermId::Flanking, if flanking { rulings.flank_bonus } else { 0 });
    sum
}

impl Opportunity {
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
