//! What a combatant may do now, why not the rest, and what each is worth.

use serde::Serialize;

use super::{FightCommand, FightState, StandUp, StateKind};
use crate::error::{Fault, Result, refuse};
use crate::manoeuvres::hold_odds::look_ahead;
use crate::manoeuvres::reason::Reasons;
use crate::manoeuvres::{
    Advice, Answer, Attempt, ChoiceKind, Circumstances, Hold, HoldOdds, Manoeuvre, Matchup, Odds,
    Preview, Reason, Skill, grapple,
};
use crate::read::{Id, Int};

/// A command that can be played as it stands, if it has no `reasons`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Action {
    pub command: FightCommand,
    pub reasons: Vec<Reason>,
}

/// The lowest face that hits someone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ToHit {
    pub id: Id,
    pub needs: i32,
}

fn attempt(
    manoeuvre: Manoeuvre,
    actor: &Id,
    opponent: &Id,
    circumstances: Circumstances,
) -> Attempt<Id> {
    Attempt { manoeuvre, actor: actor.clone(), opponent: opponent.clone(), circumstances }
}

impl FightState {
    /// All that is known of a command's roll before it is made. The roll of `standUp` is the
    /// opportunity attack of `by`.
    pub fn preview(&self, command: &FightCommand) -> Result<Preview> {
        let answer = match command {
            FightCommand::Attempt(attempt) => return self.situation(attempt)?.lenient_preview(),
            FightCommand::Choose(answer) => answer,
            FightCommand::StandUp(StandUp { id, by, .. }) => {
                let striker =
                    self.get(by.as_ref().ok_or_else(|| Fault::Missing.at("by"))?, "by")?;
                return Ok(Preview::of_check(self.attack_check(striker, self.get(id, "id")?)));
            }
            _ => {
                return Err(
                    Fault::UnknownWord { known: vec!["attempt", "choose", "standUp"] }.at("type")
                );
            }
        };
        let offer = self.offer_of(answer.choice)?;
        match answer.choice {
            ChoiceKind::Reverse => {
                self.situation(&offer.attempt(Manoeuvre::Reverse, answer))?.lenient_preview()
            }
            ChoiceKind::Acrobatics => {
                let situation = self.situation(&offer.attempt(offer.manoeuvre, answer))?;
                situation.acrobatics_check(answer.bonus).map(Preview::of_check)
            }
            _ => Err(Fault::UnknownWord { known: vec!["acrobatics", "reverse"] }.at("choice")),
        }
    }

    /// The five manoeuvres side by side, under the fight's states and rulings.
    pub fn advise(&self, matchup: &Matchup<Id>) -> Result<Vec<Advice>> {
        let mut rows = Vec::new();
        for manoeuvre in Manoeuvre::OPENINGS {
            let how = Circumstances { distance: matchup.distance, ..Circumstances::default() };
            let situation =
                self.situation(&attempt(manoeuvre, &matchup.actor, &matchup.opponent, how))?;
            rows.push(situation.lenient_preview()?.advice(manoeuvre));
        }
        Ok(rows)
    }

    /// How long a hold between two combatants would last from now, with their states and helpers.
    pub fn hold_odds(&self, hold: &Hold<Id>) -> Result<HoldOdds> {
        let [holder, held] = [self.get(&hold.holder, "holder")?, self.get(&hold.held, "held")?];
        if holder.id == held.id {
            refuse(vec![Reason::SameCombatant])?;
        }
        let allies = [
            hold.holder_allies.or(Some(self.allies(&holder.id, &held.id))),
            hold.held_allies.or(Some(self.allies(&held.id, &holder.id))),
        ];
        look_ahead(
            [self.figure(holder), self.figure(held)],
            allies,
            hold.rounds.get(),
            &self.rulings,
        )
    }

    /// What a combatant could do: open choices, what their hold allows, standing up, and each
    /// manoeuvre against `opponent`, or against everyone if none is named.
    pub fn actions(&self, id: &str, opponent: Option<&str>) -> Result<Vec<Action>> {
        let actor = self.get(id, "id")?;
        let id = &actor.id;
        let mut actions = self.choices_of(id)?;
        let mut attempts = Vec::new();
        let mut others = Vec::new();
        if let Some(held) = self.held_by(id) {
            attempts.push(attempt(Manoeuvre::Maintain, id, &held.id, Circumstances::default()));
            others.push((FightCommand::Release { id: id.clone() }, Reasons::default()));
            if !held.is(StateKind::Tied) {
                let mut reasons = Reasons::default();
                reasons.add(!held.is(StateKind::Pinned), Reason::NotPinned);
                others.push((FightCommand::Tie { id: held.id.clone() }, reasons));
            }
        }
        if let Some(holder) = actor.other(StateKind::Held) {
            attempts.push(attempt(Manoeuvre::Escape, id, holder, Circumstances::default()));
            if actor.creature.escape_artist.is_some() {
                let how = Circumstances { skill: Some(Skill::EscapeArtist), ..Default::default() };
                attempts.push(attempt(Manoeuvre::Escape, id, holder, how));
            }
        }
        if actor.is(StateKind::Prone) {
            let standing =
                StandUp { id: id.clone(), by: None, opportunity: None, r#override: None };
            others.push((FightCommand::StandUp(standing), self.against_standing(actor)));
        }
        let opponent = opponent.map(|opponent| self.get(opponent, "opponent")).transpose()?;
        for other in self.combatants.iter().filter(|other| other.id != *id) {
            if opponent.is_none_or(|opponent| opponent.id == other.id) {
                let opening =
                    |manoeuvre| attempt(manoeuvre, id, &other.id, Circumstances::default());
                attempts.extend(Manoeuvre::OPENINGS.map(opening));
            }
        }
        for attempt in attempts {
            self.list_attempt(attempt, &mut actions)?;
        }
        for (command, mut reasons) in others {
            reasons.add(self.awaits_answer(), Reason::ChoicePending);
            actions.push(Action { command, reasons: reasons.0 });
        }
        Ok(actions)
    }

    /// The face that an ordinary attack needs against each of the others who stand, where THAC0 and
    /// AC are known.
    pub fn to_hit(&self, id: &str) -> Result<Vec<ToHit>> {
        let attacker = self.get(id, "id")?;
        let targets =
            self.combatants.iter().filter(|it| it.id != attacker.id && !it.is(StateKind::Down));
        let needs = |target| {
            let check = self.attack_check(attacker, target);
            Some(ToHit { id: target.id.clone(), needs: Odds::of(&|face| check.judge(face)).needs? })
        };
        Ok(targets.filter_map(needs).collect())
    }

    /// A charge whose figures are unknown is listed twice: as a hit, and as a miss.
    fn list_attempt(&self, mut attempt: Attempt<Id>, actions: &mut Vec<Action>) -> Result<()> {
        let Preview { reasons, target, .. } = self.situation(&attempt)?.lenient_preview()?;
        let needs_word = target.is_none() && reasons.is_empty();
        for hit in if needs_word { &[Some(true), Some(false)][..] } else { &[None] } {
            attempt.circumstances.hit = *hit;
            actions.push(Action {
                command: FightCommand::Attempt(attempt.clone()),
                reasons: reasons.clone(),
            });
        }
        Ok(())
    }

    fn choices_of(&self, id: &Id) -> Result<Vec<Action>> {
        let mut actions = Vec::new();
        let Some(offer) = &self.offer else { return Ok(actions) };
        for choice in offer.choices.iter().filter(|choice| offer.id(choice.who) == id) {
            let mut answer = Answer::from(choice.r#type);
            let situation = self.situation(&offer.attempt(offer.manoeuvre, &answer))?;
            let incomplete = match answer.choice {
                ChoiceKind::Acrobatics => {
                    answer.bonus =
                        situation.actor.creature.acrobatics.is_none().then(|| Int::clamped(0));
                    situation.acrobatics_check(answer.bonus).err()
                }
                ChoiceKind::Damage => grapple::damage(&situation, 1).err(),
                _ => None,
            };
            let reverses = answer.choice == ChoiceKind::Reverse;
            let command = FightCommand::Choose(answer);
            let mut reasons = if reverses { self.preview(&command)?.reasons } else { Vec::new() };
            reasons.extend(incomplete.map(|error| Reason::Incomplete { path: error.path.clone() }));
            actions.push(Action { command, reasons });
        }
        Ok(actions)
    }
}
