//! Free notes on a combatant, such as a spell, and when they end.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::fold::ensure;
use super::state::Turn;
use super::{Draft, FightFact, FightState, Side};
use crate::error::{Fault, Limited, Result};
use crate::manoeuvres::Bonus;
use crate::read::{Id, Int, Name};

/// The most notes on one combatant.
const MAX_NOTES: usize = 20;

pub type Rounds = Int<1, 1000>;

/// Puts a note on a combatant. A negative figure is worse.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AddNote {
    pub id: Id,
    pub text: Name,
    /// Left out, it lasts until it is removed.
    pub rounds: Option<Rounds>,
    pub ac: Option<Bonus>,
    pub to_hit: Option<Bonus>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Note {
    /// Never given twice in a fight.
    pub key: i32,
    pub text: Name,
    pub rounds: Option<Rounds>,
    pub ac: Option<Bonus>,
    pub to_hit: Option<Bonus>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct KeptNote {
    pub note: Note,
    /// The round in which it was set.
    round: i32,
    turn: SetIn,
}

/// The turn whose coming round counts a note down.
#[derive(Clone, Debug, PartialEq)]
enum SetIn {
    /// The round had no turn yet, so it is the first to begin.
    TheFirst,
    TurnOf(Id, Side),
    /// That turn is gone, and was the round's last.
    RoundEnd,
}

impl SetIn {
    fn of(turn: Option<&Turn>) -> Self {
        turn.map_or(Self::TheFirst, |turn| Self::TurnOf(turn.id.clone(), turn.side))
    }
}

impl KeptNote {
    /// The round in which it ends.
    pub fn last_round(&self) -> Option<i32> {
        Some(self.round + self.note.rounds?.get())
    }
}

impl FightState {
    fn all_notes(&mut self) -> impl Iterator<Item = &mut KeptNote> {
        self.combatants.iter_mut().chain(&mut self.bench).flat_map(|bearer| &mut bearer.notes)
    }

    pub(super) fn add_note(&mut self, id: &Id, note: &Note) -> Result<()> {
        let kept =
            KeptNote { note: note.clone(), round: self.round, turn: SetIn::of(self.turns.first()) };
        self.last_note = self.last_note.max(note.key);
        let notes = &mut self.get_mut(id)?.notes;
        if notes.len() >= MAX_NOTES {
            return Err(Fault::Limit { of: Limited::Items, limit: MAX_NOTES }.at("text"));
        }
        ensure(notes.iter().all(|other| other.note.key != note.key))?;
        notes.push(kept);
        Ok(())
    }

    pub(super) fn end_note(&mut self, id: &Id, key: i32, expired: bool) -> Result<()> {
        let notes = &mut self.get_mut(id)?.notes;
        let place = notes.iter().position(|kept| kept.note.key == key).ok_or(Fault::Damaged)?;
        let ended = notes.remove(place);
        if expired && !self.turns.is_empty() {
            self.lapsed_notes.push((id.clone(), ended));
        }
        Ok(())
    }

    pub(super) fn place_early_notes(&mut self) {
        let turn = SetIn::of(self.turns.first());
        self.all_notes()
            .filter(|kept| kept.turn == SetIn::TheFirst)
            .for_each(|kept| kept.turn = turn.clone());
    }

    /// A withdrawn turn never was: what it ended is back, and what was set in it awaits the real one.
    pub(super) fn take_back_notes(&mut self, withdrawn: &Turn) {
        let (round, by_side) = (self.round, self.is_by_side());
        for kept in self.all_notes().filter(|kept| kept.round == round) {
            if matches!(&kept.turn, SetIn::TurnOf(id, side) if *id == withdrawn.id || (by_side && *side == withdrawn.side))
            {
                kept.turn = SetIn::TheFirst;
            }
        }
        for (id, kept) in std::mem::take(&mut self.lapsed_notes) {
            if let Ok(bearer) = self.get_mut(&id) {
                bearer.notes.push(kept);
            }
        }
    }

    /// A leaver's place in the round goes to the one who follows.
    pub(super) fn pass_on_notes(&mut self, leaver: &Id) {
        if self.is_by_side() {
            return;
        }
        let follower = self.order().into_iter().skip_while(|it| it.id != *leaver).nth(1);
        let place = follower.map_or(SetIn::RoundEnd, |it| SetIn::TurnOf(it.id.clone(), it.side));
        for kept in self.all_notes() {
            if matches!(&kept.turn, SetIn::TurnOf(id, _) if id == leaver) {
                kept.turn = place.clone();
            }
        }
    }

    /// The turn of one who is down comes round when it is passed over.
    pub(super) fn notes_ending_with_new_turn(&self) -> Vec<FightFact> {
        let Some(turn) = self.turns.first() else { return Vec::new() };
        let order = self.order();
        let passed_over = |id: &Id| {
            order.iter().take_while(|it| it.id != turn.id).any(|it| it.id == *id && !self.waits(it))
        };
        self.notes_ending(&|kept| match &kept.turn {
            SetIn::TurnOf(_, side) if self.is_by_side() => {
                *side == turn.side || *side == self.first_side()
            }
            SetIn::TurnOf(id, _) => *id == turn.id || passed_over(id),
            SetIn::TheFirst | SetIn::RoundEnd => false,
        })
    }

    pub(super) fn notes_ending_with_the_round(&self) -> Vec<FightFact> {
        self.notes_ending(&|_| true)
    }

    fn notes_ending(&self, has_come_round: &dyn Fn(&KeptNote) -> bool) -> Vec<FightFact> {
        let mut facts = Vec::new();
        for bearer in &self.combatants {
            for kept in &bearer.notes {
                if kept.last_round().is_some_and(|last| last <= self.round) && has_come_round(kept)
                {
                    facts.push(kept.note.ended(&bearer.id, true));
                }
            }
        }
        facts
    }
}

impl Note {
    fn ended(&self, id: &Id, expired: bool) -> FightFact {
        FightFact::NoteEnded { id: id.clone(), note: self.key, text: self.text.clone(), expired }
    }
}

impl Draft {
    pub(super) fn note(&mut self, added: &AddNote) -> Result<()> {
        let AddNote { id, text, rounds, ac, to_hit } = added.clone();
        let note = Note { key: self.last_note + 1, text, rounds, ac, to_hit };
        self.record(FightFact::Noted { id, note })
    }

    pub(super) fn remove_note(&mut self, id: &Id, key: i32) -> Result<()> {
        let kept = self.get(id, "id")?.notes.iter().find(|kept| kept.note.key == key);
        let kept = kept.ok_or_else(|| Fault::UnknownId.about(&key.to_string()).at("note"))?;
        self.record(kept.note.ended(id, false))
    }
}
