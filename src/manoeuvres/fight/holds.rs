//! Setting and clearing states, so that no hold, helper or flanker is left dangling.

use super::{Draft, FightFact, HoldEnd, SetState, StateKind};
use crate::error::{Fault, Result, refuse};
use crate::manoeuvres::{Manoeuvre, Reason};
use crate::read::Id;

impl Draft {
    pub(super) fn gain(&mut self, id: &Id, state: StateKind) -> Result<()> {
        if self.get(id, "id")?.is(state) {
            return Ok(());
        }
        self.record(FightFact::Gained { id: id.clone(), state, other: None, timed: None })
    }

    /// Starts, or starts again, a state that lasts as a charge's penalty does.
    pub(super) fn gain_timed(
        &mut self,
        id: &Id,
        state: StateKind,
        other: Option<&Id>,
    ) -> Result<()> {
        self.record(FightFact::Gained {
            id: id.clone(),
            state,
            other: other.cloned(),
            timed: Some(true),
        })
    }

    fn link(&mut self, id: &Id, state: StateKind, other: Option<&Id>) -> Result<()> {
        self.record(FightFact::Gained { id: id.clone(), state, other: other.cloned(), timed: None })
    }

    pub(super) fn lose(&mut self, id: &Id, state: StateKind) -> Result<()> {
        if !self.get(id, "id")?.is(state) {
            return Ok(());
        }
        self.record(FightFact::Lost { id: id.clone(), state })
    }

    /// Clears, on everyone, the state of this kind that links them to `id`.
    pub(super) fn unlink(&mut self, id: &Id, state: StateKind) -> Result<()> {
        let linked = self.linked_to(id, state).into_iter();
        self.record_all(
            linked.map(|other| FightFact::Lost { id: other.id.clone(), state }).collect(),
        )
    }

    /// A creature is in one hold at most, so an overruled grab ends any other.
    pub(super) fn start_hold(&mut self, holder: &Id, held: &Id) -> Result<()> {
        for id in [holder, held] {
            self.end_hold_of(id, HoldEnd::Cleared)?;
            self.lose(id, StateKind::Helping)?;
        }
        self.link(held, StateKind::Held, Some(holder))
    }

    /// Ends the hold that `id` is in, on either side, and sends the helpers away.
    pub(super) fn end_hold_of(&mut self, id: &Id, cause: HoldEnd) -> Result<()> {
        for member in self.break_hold_of(id, cause)?.iter().flatten() {
            self.unlink(member, StateKind::Helping)?;
        }
        Ok(())
    }

    /// Ends the hold but keeps the helpers, who count on a reversal. Returns the two who were in it.
    pub(super) fn break_hold_of(&mut self, id: &Id, cause: HoldEnd) -> Result<Option<[Id; 2]>> {
        let held = self.held_by(id).map_or_else(|| self.get(id, "id"), Ok)?;
        let Some(holder) = held.other(StateKind::Held) else { return Ok(None) };
        let (holder, held) = (holder.clone(), held.id.clone());
        self.record(FightFact::HoldEnded { holder: holder.clone(), held: held.clone(), cause })?;
        Ok(Some([holder, held]))
    }

    /// Withdraws the choices on offer. After an escape, the helpers stay only for a reversal.
    pub(super) fn close_offer(&mut self, reversing: bool) -> Result<()> {
        let Some(offer) = self.offer.clone() else { return Ok(()) };
        self.record(FightFact::OfferClosed {})?;
        if offer.manoeuvre == Manoeuvre::Escape && !reversing {
            self.unlink(&offer.actor, StateKind::Helping)?;
            self.unlink(&offer.opponent, StateKind::Helping)?;
        }
        Ok(())
    }

    /// Frees everyone from someone who goes down or leaves.
    pub(super) fn cut_links(&mut self, id: &Id) -> Result<()> {
        self.end_hold_of(id, HoldEnd::Cleared)?;
        self.lose(id, StateKind::Helping)?;
        self.unlink(id, StateKind::Helping)?;
        self.unlink(id, StateKind::Flanked)
    }

    pub(super) fn put_down(&mut self, id: &Id) -> Result<()> {
        self.gain(id, StateKind::Down)?;
        for state in [StateKind::HoldingAction, StateKind::Charged, StateKind::Flanked] {
            self.lose(id, state)?;
        }
        self.cut_links(id)
    }

    pub(super) fn release(&mut self, id: &Id) -> Result<()> {
        if self.held_by(&self.get(id, "id")?.id).is_none() {
            return refuse(vec![Reason::NotHolding]);
        }
        self.end_hold_of(id, HoldEnd::Released)
    }

    pub(super) fn tie(&mut self, id: &Id) -> Result<()> {
        if !self.get(id, "id")?.is(StateKind::Pinned) {
            return refuse(vec![Reason::NotPinned]);
        }
        self.gain(id, StateKind::Tied)
    }

    pub(super) fn set_state(&mut self, SetState { id, state, on, other }: &SetState) -> Result<()> {
        let combatant = self.get(id, "id")?;
        if *on == Some(false) {
            return match state {
                StateKind::Held if combatant.is(*state) => self.end_hold_of(id, HoldEnd::Cleared),
                _ => self.lose(id, *state),
            };
        }
        let mut reasons = Vec::new();
        if let Some(other) = other {
            reasons.extend((other == id).then_some(Reason::SameCombatant));
            reasons.extend(combatant.is(StateKind::Down).then_some(Reason::Down));
            reasons.extend(
                self.get(other, "other")?.is(StateKind::Down).then_some(Reason::OpponentDown),
            );
        }
        match state {
            StateKind::Pinned if !combatant.is(StateKind::Held) => reasons.push(Reason::NotHeld),
            StateKind::Helping if combatant.is(StateKind::Held) => reasons.push(Reason::Held),
            StateKind::Helping if combatant.is(StateKind::Tied) => reasons.push(Reason::Tied),
            StateKind::Helping if self.is_in_hold(combatant) => reasons.push(Reason::Holding),
            _ => {}
        }
        refuse(reasons)?;
        match (state, other) {
            (StateKind::Held, Some(holder)) => self.start_hold(holder, id),
            (StateKind::Flanked, _) | (StateKind::Helping, Some(_)) => {
                self.link(id, *state, other.as_ref())
            }
            (StateKind::Held | StateKind::Helping, None) => Err(Fault::Missing.at("other")),
            (_, Some(_)) => Err(Fault::Conflict { with: "state" }.at("other")),
            (StateKind::Charged, None) => self.gain_timed(id, *state, None),
            (StateKind::Down, None) => self.put_down(id),
            (StateKind::Tied, None) => {
                if self.held_by(id).is_some() {
                    self.end_hold_of(id, HoldEnd::Cleared)?;
                }
                self.lose(id, StateKind::Helping)?;
                self.gain(id, *state)
            }
            (_, None) => self.gain(id, *state),
        }
    }
}
