//! The charge, and the counter-charge.

use serde::{Deserialize, Serialize};

use super::check::{Check, Verdict};
use super::outcome::Consequences;
use super::reason::Reasons;
use super::situation::Situation;
use super::stance::CHARGE_AC;
use super::{Creature, Effect, Manoeuvre, Reason, TermId, Weapon, WeaponKind, Who, attack};
use crate::error::{Fault, Result};
use crate::read::Int;

const LONG_RUN_START: i32 = 50;

/// Damage is the roll plus `bonus`; with a `polearm`, that total times 1.5, rounded up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Copy)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ChargeDamage {
    pub bonus: i32,
    pub polearm: bool,
}

pub(super) const EXPOSED: Effect = Effect::Ac { who: Who::Actor, value: CHARGE_AC };

/// The least starting distance, and the one from which the run gives its best bonus.
pub(super) fn distances(manoeuvre: Manoeuvre) -> [i32; 2] {
    [if manoeuvre == Manoeuvre::Charge { 30 } else { 20 }, LONG_RUN_START]
}

/// For both kinds of charge.
pub(super) fn forbid(situation: &Situation, reasons: &mut Reasons) {
    let [needs, _] = distances(situation.manoeuvre);
    let distance = situation.how.distance.map_or(needs, Int::get);
    reasons.add(distance < needs, Reason::TooClose { distance, needs });
    reasons.add(situation.actor.stance.prone, Reason::Prone);
}

pub(super) fn bonus(Situation { how, .. }: &Situation) -> i32 {
    let long_run = how.distance.is_some_and(|distance| distance.get() >= LONG_RUN_START);
    if long_run || how.hasted == Some(true) || how.mounted == Some(true) { 3 } else { 2 }
}

pub(super) fn check(situation: &Situation) -> Check {
    let Situation { actor, opponent, rulings, .. } = *situation;
    let ac_changes = opponent.ac_changes(rulings);
    let mut check = attack::check(actor, opponent, &ac_changes, situation.is_flanking(), rulings);
    check.modifiers.add(TermId::Charge, bonus(situation));
    check
}

pub(super) fn damage(situation: &Situation) -> ChargeDamage {
    ChargeDamage { bonus: bonus(situation), polearm: has_polearm(situation.actor.creature) }
}

pub(super) fn follow(situation: &Situation, verdict: Verdict, out: &mut Consequences) {
    if let Some(roll) = situation.how.damage_roll.filter(|_| verdict.success) {
        let ChargeDamage { bonus, polearm } = damage(situation);
        let total = roll.get() + bonus;
        let amount = if polearm { (total * 3 + 1) / 2 } else { total };
        out.effects.push(Effect::Damage { who: Who::Opponent, amount });
    }
    out.effects.push(EXPOSED);
}

/// Whether the defender's weapon allows a counter-charge.
pub(super) fn is_armed_to_counter(situation: &Situation) -> Result<bool> {
    let reach = |weapon: Weapon, path| weapon.reach.ok_or_else(|| Fault::Missing.at(path));
    let Some(weapon) = situation.opponent.creature.weapon else { return Ok(false) };
    Ok(match (weapon.kind, situation.actor.creature.weapon) {
        (WeaponKind::Other, _) => false,
        (WeaponKind::Piercing, Some(chargers)) => {
            reach(weapon, "opponent.weapon.reach")?.get()
                >= reach(chargers, "actor.weapon.reach")?.get()
        }
        _ => true,
    })
}

pub(super) fn provokes(situation: &Situation) -> Result<bool> {
    Ok(situation.how.expects_charge == Some(true) && is_armed_to_counter(situation)?)
}

/// Whether a counter-charge that hits ends the charge.
pub(super) fn is_stopped_by_a_hit(situation: &Situation) -> bool {
    situation.manoeuvre == Manoeuvre::Charge && has_polearm(situation.opponent.creature)
}

pub(super) const STOPPED: [Effect; 3] =
    [Effect::RoundLost { who: Who::Actor }, Effect::RoundLost { who: Who::Opponent }, EXPOSED];

fn has_polearm(creature: &Creature) -> bool {
    creature.weapon.is_some_and(|weapon| weapon.kind == WeaponKind::ThrustingPolearm)
}
