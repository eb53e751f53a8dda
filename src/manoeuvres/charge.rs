//! The charge, and the counter-charge.

use serde::{Deserialize, Serialize};

use super::reason::Reasons;
use super::situation::Situation;
use super::stance::CHARGE_AC;
use super::{Creature, Effect, Manoeuvre, Reason, Weapon, WeaponKind, Who};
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

/// Nothing for a manoeuvre with no run.
pub(super) fn bonus(Situation { how, manoeuvre, .. }: &Situation) -> i32 {
    let long_run = how.distance.is_some_and(|distance| distance.get() >= LONG_RUN_START);
    match manoeuvre.runs() {
        true if long_run || how.hasted == Some(true) || how.mounted == Some(true) => 3,
        true => 2,
        false => 0,
    }
}

/// What the run adds to an attack's damage.
pub(super) fn damage(situation: &Situation) -> Option<ChargeDamage> {
    let polearm = has_polearm(situation.actor.creature);
    (situation.manoeuvre == Manoeuvre::Charge)
        .then(|| ChargeDamage { bonus: bonus(situation), polearm })
}

impl ChargeDamage {
    pub(super) fn added_to(self, roll: i32) -> i32 {
        let total = roll + self.bonus;
        if self.polearm { (total * 3 + 1) / 2 } else { total }
    }
}

/// Whether the defender's weapon allows a counter-charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Counter {
    Armed,
    Unarmed,
    /// It pierces, but a sheet lacks the reach to compare.
    ReachUnknown,
}

/// `None` for another manoeuvre, and for a defender who could not strike anyway.
pub(super) fn counter(situation: &Situation) -> Option<Counter> {
    let able = situation.opponent.stance.can_make_opportunity_attack();
    (able && situation.manoeuvre == Manoeuvre::Charge).then(|| {
        match is_armed_to_counter(situation) {
            Ok(true) => Counter::Armed,
            Ok(false) => Counter::Unarmed,
            Err(_) => Counter::ReachUnknown,
        }
    })
}

fn is_armed_to_counter(situation: &Situation) -> Result<bool> {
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
    // A fight takes partial sheets, and leaves an unknown reach to the table.
    let armed = || {
        is_armed_to_counter(situation)
            .or_else(|lack| situation.in_fight.then_some(true).ok_or(lack))
    };
    Ok(situation.how.expects_charge == Some(true) && armed()?)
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
