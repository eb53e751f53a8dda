//! Attempts and choices in a fight: feeding its states into the rules, and their effects back.

use super::state::Combatant;
use super::{Draft, FightFact, FightReply, FightState, HoldEnd, Offer, StateKind};
use crate::error::{Fault, Result};
use crate::manoeuvres::attempt::Allies;
use crate::manoeuvres::check::Check;
use crate::manoeuvres::outcome::Consequences;
use crate::manoeuvres::reason::Reasons;
use crate::manoeuvres::situation::Situation;
use crate::manoeuvres::{
    Answer, Attempt, ChoiceKind, Circumstances, Effect, FaceOutcome, Manoeuvre, Reason, attack,
};
use crate::read::{Id, Int};

/// The held and the tied are flanked for every attacker but their holder.
fn flanks(attacker: &Combatant, defender: &Combatant) -> bool {
    let restrained = defender.is(StateKind::Held) || defender.is(StateKind::Tied);
    let flanked = defender.state(StateKind::Flanked);
    (restrained && defender.other(StateKind::Held) != Some(&attacker.id))
        || flanked.is_some_and(|state| state.other.as_ref().is_none_or(|by| *by == attacker.id))
}

impl Offer {
    /// The attempt that an answer continues.
    pub(super) fn attempt(&self, manoeuvre: Manoeuvre, answer: &Answer) -> Attempt<Id> {
        let circumstances =
            Circumstances { d20: answer.d20, bonus: answer.bonus, ..Default::default() };
        Attempt {
            manoeuvre,
            actor: self.actor.clone(),
            opponent: self.opponent.clone(),
            circumstances,
        }
    }
}

impl FightState {
    /// How many help `id`. Nobody helps against themselves.
    pub(super) fn allies(&self, id: &Id, against: &Id) -> Allies {
        let helpers = self.linked_to(id, StateKind::Helping);
        Int::clamped(helpers.iter().filter(|helper| helper.id != *against).count() as i32)
    }

    /// Those who helped in a hold that was just escaped stay only for a reversal.
    fn has_lost_helpers(&self, attempt: &Attempt<Id>) -> bool {
        let mut escapes = self.offer.iter().filter(|offer| offer.manoeuvre == Manoeuvre::Escape);
        escapes.any(|offer| offer.involves(&attempt.actor)) && !self.reverses_an_escape(attempt)
    }

    fn reverses_an_escape(&self, attempt: &Attempt<Id>) -> bool {
        attempt.manoeuvre == Manoeuvre::Reverse
            && self.offer.as_ref().is_some_and(|offer| {
                (offer.manoeuvre, &offer.actor, &offer.opponent)
                    == (Manoeuvre::Escape, &attempt.actor, &attempt.opponent)
            })
    }

    /// The attempt, with every circumstance that the fight knows and the caller left out.
    pub(super) fn situation(&self, attempt: &Attempt<Id>) -> Result<Situation<'_>> {
        let actor = self.get(&attempt.actor, "actor")?;
        let opponent = self.get(&attempt.opponent, "opponent")?;
        let mut figures = [self.acting_figure(actor), self.figure(opponent)];
        let mut how = attempt.circumstances.clone();
        how.flanking.get_or_insert(flanks(actor, opponent));
        how.allies.get_or_insert(match self.has_lost_helpers(attempt) {
            true => Int::clamped(0),
            false => self.allies(&actor.id, &opponent.id),
        });
        how.expects_charge.get_or_insert(
            opponent.is(StateKind::HoldingAction) || !opponent.is(StateKind::HasAttacked),
        );
        if actor.attacks_a_round() > 1 {
            let next = actor.part.attacks % actor.attacks_a_round() + 1;
            how.attack_number.get_or_insert(Int::clamped(next as i32));
        }
        let mut forbidden = Reasons::default();
        forbidden.add(actor.id == opponent.id, Reason::SameCombatant);
        forbidden.add(self.awaits_answer(), Reason::ChoicePending);
        let held = match attempt.manoeuvre {
            Manoeuvre::Maintain => {
                let holds = opponent.other(StateKind::Held) == Some(&actor.id);
                forbidden.add(!holds, Reason::NotHolding);
                forbidden.add(holds && actor.is(StateKind::Maintained), Reason::AlreadyMaintained);
                Some(&mut figures[1])
            }
            Manoeuvre::Escape => {
                forbidden.add(actor.other(StateKind::Held) != Some(&opponent.id), Reason::NotHeld);
                Some(&mut figures[0])
            }
            Manoeuvre::Reverse => {
                forbidden.add(!self.reverses_an_escape(attempt), Reason::NothingToReverse);
                None
            }
            _ => None,
        };
        if let Some((held, pinned)) = held.zip(how.pinned) {
            held.stance.pinned = pinned;
        }
        Ok(Situation {
            actor_flanked: flanks(opponent, actor),
            forbidden: forbidden.0,
            in_fight: true,
            ..Situation::new(attempt.manoeuvre, figures, how, &self.rulings)
        })
    }

    pub(super) fn offer_of(&self, choice: ChoiceKind) -> Result<&Offer> {
        let offer = self.offer.as_ref().filter(|offer| offer.has(choice));
        offer.ok_or_else(|| Fault::Refused { reasons: vec![Reason::NotOffered.into()] }.into())
    }

    /// An ordinary attack, as things stand.
    pub(super) fn attack_check(&self, attacker: &Combatant, defender: &Combatant) -> Check {
        let flanking = flanks(attacker, defender);
        let ac_changes = self.figure(defender).ac_changes(&self.rulings);
        attack::roll(
            self.figure(attacker),
            defender.creature.ac(&self.rulings),
            &ac_changes,
            flanking,
            &self.rulings,
        )
    }
}

impl Draft {
    /// `told` is the GM's word, which counts only where the target is unknown.
    pub(super) fn attempt(
        &mut self,
        attempt: &Attempt<Id>,
        told: Option<FaceOutcome>,
    ) -> Result<FightReply> {
        let Attempt { manoeuvre, actor, opponent, .. } = attempt.clone();
        let (overruled, result) = self.throw(|fight, dice| -> Result<_> {
            let situation = fight.situation(attempt)?;
            let overruled = situation.reasons()?.enforce(situation.how.r#override)?;
            let result = match told.filter(|_| situation.lacks_target()) {
                Some(outcome) => situation.resolve_as_told(outcome, dice),
                None => situation.resolve(dice),
            };
            Ok((overruled, result?))
        })?;

        self.close_offer(self.reverses_an_escape(attempt))?;
        self.record(FightFact::Attempted {
            manoeuvre,
            actor: actor.clone(),
            opponent: opponent.clone(),
            overruled: overruled.then_some(true),
            result: result.clone().into(),
        })?;
        self.gain(&actor, StateKind::HasAttacked)?;
        self.lose(&actor, StateKind::HoldingAction)?;
        self.lose(&actor, StateKind::Helping)?;
        if result.opportunity.is_some() {
            self.gain(&opponent, StateKind::OpportunitySpent)?;
        }
        let grips =
            matches!(manoeuvre, Manoeuvre::Grapple | Manoeuvre::Reverse | Manoeuvre::Maintain);
        if grips && result.success {
            self.gain(&actor, StateKind::Maintained)?;
        }
        let offer = Offer { manoeuvre, actor, opponent, choices: result.choices.clone() };
        self.bring_about(&result.effects, &offer)?;
        if (grips || manoeuvre == Manoeuvre::Escape) && self.offer.is_none() {
            self.dismiss_idle_helpers(&offer.actor)?;
            self.dismiss_idle_helpers(&offer.opponent)?;
        }
        Ok(FightReply::Rolled(result))
    }

    pub(super) fn choose(
        &mut self,
        answer: &Answer,
        told: Option<FaceOutcome>,
    ) -> Result<FightReply> {
        let offer = self.offer_of(answer.choice)?.clone();
        if answer.choice == ChoiceKind::Reverse {
            return self.attempt(&offer.attempt(Manoeuvre::Reverse, answer), told);
        }
        let played = self.throw(|fight, dice| {
            let situation = fight.situation(&offer.attempt(offer.manoeuvre, answer))?;
            situation.play(answer, told.filter(|_| situation.lacks_target()), dice)
        })?;
        let Consequences { effects, choices } = played.consequences;
        self.close_offer(false)?;
        self.record(FightFact::Chose {
            choice: answer.choice,
            actor: offer.actor.clone(),
            opponent: offer.opponent.clone(),
            effects: effects.clone(),
            d3: played.d3,
            result: played.acrobatics.clone().map(Into::into),
        })?;
        self.bring_about(&effects, &Offer { choices: choices.clone(), ..offer })?;
        Ok(match played.acrobatics {
            Some(result) => FightReply::Rolled(result),
            None => FightReply::Done { provokes: false, effects, choices },
        })
    }

    /// Turns effects into states, then opens the offer if it has choices.
    fn bring_about(&mut self, effects: &[Effect], offer: &Offer) -> Result<()> {
        for effect in effects {
            match *effect {
                Effect::Push { who, .. } => self.lose(offer.id(who), StateKind::Helping),
                Effect::HoldBroken { who } => self.end_hold_of(offer.id(who), HoldEnd::Pushed),
                Effect::Prone { who } => self.gain(offer.id(who), StateKind::Prone),
                Effect::StaysUp { who } => self.lose(offer.id(who), StateKind::Prone),
                Effect::Held { .. } => self.start_hold(&offer.actor, &offer.opponent),
                Effect::Pinned { who } => self.gain(offer.id(who), StateKind::Pinned),
                Effect::Freed { who } => {
                    self.break_hold_of(offer.id(who), HoldEnd::Broken).map(drop)
                }
                Effect::Ac { who, .. } => self.gain_timed(offer.id(who), StateKind::Charged, None),
                Effect::Flanked { who } => {
                    self.gain_timed(offer.id(who), StateKind::Flanked, Some(&offer.opponent))
                }
                Effect::RoundLost { who } => self.gain(offer.id(who), StateKind::RoundLost),
                Effect::Damage { who, amount } => self.damage(offer.id(who), amount),
                Effect::Dragged { .. } | Effect::Overshoots { .. } => Ok(()),
            }?;
        }
        // One who is down may have rolled in a simultaneous round, or by the GM's leave.
        let mut both_stand = true;
        for id in [&offer.actor, &offer.opponent] {
            if self.get(id, "id")?.is(StateKind::Down) {
                both_stand = false;
                self.put_down(id)?;
            }
        }
        if offer.choices.is_empty() || !both_stand {
            return Ok(());
        }
        self.record(FightFact::Offered(offer.clone()))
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
}
