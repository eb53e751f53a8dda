//! Standing up, and the opportunity attack that it provokes.

use super::state::Combatant;
use super::{Draft, FightFact, FightReply, FightState, StandUp, StateKind};
use crate::dice::Dice;
use crate::error::{Fault, Result, refuse};
use crate::manoeuvres::reason::Reasons;
use crate::manoeuvres::{Effect, Reason, Strike, Who};

impl FightState {
    pub(super) fn against_standing(&self, combatant: &Combatant) -> Reasons {
        let mut reasons = Reasons::default();
        reasons.add(!combatant.is(StateKind::Prone), Reason::NotProne);
        reasons.add(combatant.is(StateKind::Held), Reason::Held);
        reasons.add(combatant.is(StateKind::Tied), Reason::Tied);
        reasons.add(!self.can_act(combatant), Reason::Down);
        reasons.add(combatant.is(StateKind::RoundLost), Reason::RoundLost);
        reasons
    }

    /// Checks that they may stand, and plays the opportunity attack, which finds them still prone.
    pub(super) fn strike_at_one_standing(
        &self,
        standing: &StandUp,
        dice: &mut Dice,
    ) -> Result<Option<Strike>> {
        let riser = self.get(&standing.id, "id")?;
        let mut reasons = self.against_standing(riser);
        let striker = standing.by.as_ref().map(|by| self.get(by, "by")).transpose()?;
        let Some(opportunity) = standing.opportunity else {
            return reasons.enforce(standing.r#override).map(|_| None);
        };
        let striker = striker.ok_or_else(|| Fault::Missing.at("by"))?;
        if striker.id == riser.id {
            refuse(vec![Reason::SameCombatant])?;
        }
        let able = self.figure(striker).stance.can_make_opportunity_attack();
        reasons.add(!able, Reason::NoOpportunity);
        reasons.enforce(standing.r#override)?;
        let check = self.attack_check(striker, riser);
        opportunity.with_damage(&check, &striker.creature, dice)?.strike(&check).map(Some)
    }
}

impl Draft {
    pub(super) fn stand_up(&mut self, standing: &StandUp) -> Result<FightReply> {
        let StandUp { id, by, .. } = standing;
        let strike = self.throw(|fight, dice| fight.strike_at_one_standing(standing, dice))?;
        let by = by.clone().filter(|_| strike.is_some());
        self.record(FightFact::StoodUp { id: id.clone(), by: by.clone(), opportunity: strike })?;
        if let Some(by) = by {
            self.gain(&by, StateKind::OpportunitySpent)?;
        }
        let mut effects = Vec::new();
        if let Some(amount) = strike.and_then(|strike| strike.damage) {
            effects.push(Effect::Damage { who: Who::Actor, amount });
            self.damage(id, amount)?;
        }
        Ok(FightReply::Done { provokes: true, effects, choices: Vec::new() })
    }
}
