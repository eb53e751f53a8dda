//! Rounds, turns, and the states that end with them.

use super::state::{Combatant, State};
use super::{Draft, FightFact, FightState, HoldEnd, InitiativeEntry, StateKind};
use crate::error::{Fault, Result, refuse};
use crate::manoeuvres::Reason;
use crate::read::{Id, Int};
use crate::rulings::ChargePenaltyEnds;

impl FightState {
    /// Highest initiative first, then those with none; ties in the order added.
    pub(super) fn order(&self) -> Vec<&Combatant> {
        let mut order: Vec<&Combatant> = Vec::new();
        for combatant in &self.combatants {
            let place = order.partition_point(|other| other.initiative >= combatant.initiative);
            order.insert(place, combatant);
        }
        order
    }

    /// Going by who has had a turn, not by position, lets the order change in mid-round.
    pub(super) fn next_up(&self) -> Option<Id> {
        let waiting = self.order().into_iter().find(|it| !it.had_turn && !it.is(StateKind::Down));
        waiting.map(|combatant| combatant.id.clone())
    }

    pub(super) fn anyone_stands(&self) -> bool {
        self.combatants.iter().any(|combatant| !combatant.is(StateKind::Down))
    }

    /// Whom the active combatant would let go by ending the turn now.
    pub(super) fn hold_at_risk(&self) -> Option<&Combatant> {
        let holder = self.get(&self.turn.as_ref()?.id, "").ok()?;
        let held = self.held_by(&holder.id)?;
        let due = held.state(StateKind::Held)?.round < self.round;
        (due && !holder.is(StateKind::Maintained)).then_some(held)
    }

    /// Whether a state ends now that its owner's turn begins.
    fn ends_with_new_turn(&self, owner: &Combatant, state: &State) -> bool {
        let others_have_played = self.combatants.iter().all(|other| {
            other.id == owner.id || other.is(StateKind::Down) || other.last_turn > state.since
        });
        let by_turns = self.rulings.charge_penalty_ends == ChargePenaltyEnds::NextTurn;
        state.kind == StateKind::HoldingAction || (state.timed && by_turns && others_have_played)
    }

    /// Whether a state ends now that the round is over.
    fn ends_with_this_round(&self, state: &State) -> bool {
        let by_rounds = self.rulings.charge_penalty_ends == ChargePenaltyEnds::EndOfNextRound;
        state.timed && by_rounds && state.round < self.round
    }

    fn expiries(&self, ends: &dyn Fn(&Combatant, &State) -> bool) -> Vec<FightFact> {
        let mut facts = Vec::new();
        for combatant in &self.combatants {
            for state in combatant.states.iter().filter(|state| ends(combatant, state)) {
                facts.push(FightFact::Expired { id: combatant.id.clone(), state: state.kind });
            }
        }
        facts
    }
}

impl Draft {
    pub(super) fn next_turn(&mut self) -> Result<()> {
        let Some(turn) = self.turn.as_ref().filter(|_| self.anyone_stands()) else {
            return refuse(vec![Reason::NobodyLeft]);
        };
        let id = turn.id.clone();
        if self.hold_at_risk().is_some() {
            self.end_hold_of(&id, HoldEnd::Neglected)?;
        }
        self.record(FightFact::TurnEnded { id })
    }

    pub(super) fn begin_turn_if_none(&mut self) -> Result<()> {
        if self.turn.is_some() || !self.anyone_stands() {
            return Ok(());
        }
        if self.next_up().is_none() {
            self.record_all(self.expiries(&|_, state| self.ends_with_this_round(state)))?;
            self.record(FightFact::RoundBegan { round: self.round + 1 })?;
        }
        let Some(id) = self.next_up() else { return Ok(()) };
        self.record(FightFact::TurnBegan { id: id.clone() })?;
        self.record_all(
            self.expiries(&|it, state| it.id == id && self.ends_with_new_turn(it, state)),
        )
    }

    pub(super) fn set_initiative(&mut self, entries: &[InitiativeEntry]) -> Result<()> {
        for (index, InitiativeEntry { id, initiative }) in entries.iter().enumerate() {
            let key = format!("entries.{index}.id");
            if entries[..index].iter().any(|earlier| earlier.id == *id) {
                return Err(Fault::Duplicate.about(id).at(&key));
            }
            let initiative = initiative.map(Int::get);
            if self.get(id, &key)?.initiative != initiative {
                self.record(FightFact::InitiativeSet { id: id.clone(), initiative })?;
            }
        }
        self.reconsider_turn()
    }

    /// Initiative is rolled as a round begins, so until someone acts the first turn is provisional.
    pub(super) fn reconsider_turn(&mut self) -> Result<()> {
        match self.turn.as_ref().map(|turn| turn.id.clone()) {
            Some(id)
                if !self.round_under_way && self.next_up().is_some_and(|first| first != id) =>
            {
                self.record(FightFact::TurnWithdrawn { id })
            }
            _ => Ok(()),
        }
    }
}
