//! Damage and healing.

use super::{Draft, FightFact, StateKind};
use crate::error::{Fault, Result};
use crate::read::{Id, Int};

impl Draft {
    pub(super) fn damage_by_hand(&mut self, id: &Id, amount: i32) -> Result<()> {
        let combatant = self.get(id, "id")?;
        let (left, full) = combatant
            .hp
            .zip(combatant.character.hp)
            .ok_or_else(|| Fault::Missing.at("character.hp"))?;
        let wounds = (full.get() - left).max(0);
        self.damage(id, amount.max(-wounds))
    }

    /// Without hit points on the sheet, damage is only logged.
    pub(super) fn damage(&mut self, id: &Id, amount: i32) -> Result<()> {
        match self.get(id, "id")?.hp {
            Some(hp) => self.set_hp(id, Some(hp - amount), Some(amount)),
            None => Ok(()),
        }
    }

    pub(super) fn set_hp(&mut self, id: &Id, hp: Option<i32>, damage: Option<i32>) -> Result<()> {
        let is_spent = |hp: Option<i32>| hp.is_some_and(|hp| hp <= 0);
        let was_spent = is_spent(self.get(id, "id")?.hp);
        self.record(FightFact::HitPointsSet { id: id.clone(), hp: hp.map(Int::clamped), damage })?;
        match (was_spent, is_spent(hp)) {
            (false, true) => self.put_down(id),
            (true, false) => self.lose(id, StateKind::Down),
            _ => Ok(()),
        }
    }
}
