//! The attack roll: d20 against AC. A charge is one at the end of a run, and so is an opportunity
//! attack.

use super::check::{Check, Verdict};
use super::outcome::Consequences;
use super::situation::Situation;
use super::stance::Figure;
use super::{DiceRoll, Effect, Sum, TermId, Who, charge};
use crate::error::{At, Result};
use crate::read::{Int, numbers::within};
use crate::rulings::{AcOrder, Rulings};

pub(super) fn check(situation: &Situation) -> Check {
    let Situation { actor, opponent, rulings, .. } = *situation;
    let ac = if situation.blind { Some(0) } else { opponent.creature.ac(situation.rulings) };
    let mut check =
        roll(actor, ac, &opponent.ac_changes(rulings), situation.is_flanking(), rulings);
    check.modifiers.add(TermId::Charge, charge::bonus(situation));
    check
}

pub(super) fn follow(situation: &Situation, verdict: Verdict, out: &mut Consequences) {
    if let Some(roll) = situation.how.damage_roll.filter(|_| verdict.success) {
        out.effects
            .push(Effect::Damage { who: Who::Opponent, amount: dealt(situation, roll.get()) });
    }
    out.effects.extend(situation.manoeuvre.runs().then_some(charge::EXPOSED));
}

/// What a hit deals for this roll.
pub(super) fn dealt(situation: &Situation, roll: i32) -> i32 {
    charge::damage(situation).map_or(roll, |charge| charge.added_to(roll)).max(1)
}

/// The dice of this attack, if the actor's sheet has them.
pub(super) fn dice(situation: &Situation) -> Result<Option<DiceRoll>> {
    let damage = situation.actor.creature.damage.as_ref();
    let Some(damage) = damage.filter(|_| situation.manoeuvre.is_attack_roll()) else {
        return Ok(None);
    };
    let number = situation.how.attack_number.map_or(1, Int::get);
    within(number.into(), 1, damage.attacks().len() as i64).at("attackNumber")?;
    Ok(Some(damage.attacks()[number as usize - 1]))
}

/// `ac` and `ac_changes` are the defender's, a negative change being worse.
pub(super) fn roll(
    attacker: Figure,
    ac: Option<i32>,
    ac_changes: &Sum,
    flanking: bool,
    rulings: &Rulings,
) -> Check {
    let mut modifiers = Sum::default();
    let mut target = match rulings.ac {
        AcOrder::Descending => attacker
            .creature
            .thac0(rulings)
            .zip(ac)
            .map(|(thac0, ac)| Sum::default().with(TermId::Thac0, thac0).with(TermId::Ac, -ac)),
        AcOrder::Ascending => attacker.creature.attack_bonus(rulings).and_then(|bonus| {
            modifiers.add(TermId::AttackBonus, bonus);
            Some(Sum::default().with(TermId::Ac, ac?))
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
