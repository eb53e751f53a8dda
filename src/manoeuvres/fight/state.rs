//! A fight as it stands.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{FightCommand, Member, Side, StateKind};
use crate::error::{Fault, Result};
use crate::manoeuvres::stance::{Figure, Stance};
use crate::manoeuvres::{Character, Choice, ChoiceKind, Creature, Manoeuvre, Who};
use crate::read::Id;
use crate::rulings::Rulings;

/// The fold of a fight's facts.
#[derive(Clone, Debug, PartialEq)]
pub struct FightState {
    pub(super) rulings: Arc<Rulings>,
    /// In the order added, which settles ties.
    pub(super) combatants: Vec<Combatant>,
    /// Party members who sit this fight out.
    pub(super) reserve: Vec<Member>,
    pub(super) round: i32,
    pub(super) turn: Option<Turn>,
    /// Once true, new initiatives no longer change whose turn it is.
    pub(super) round_under_way: bool,
    pub(super) offer: Option<Offer>,
    /// How many facts have been applied: it dates turns and states.
    pub(super) clock: u32,
    /// How many have ever joined, so that a made-up id is never used twice.
    pub(super) joined: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Combatant {
    pub id: Id,
    pub character: Arc<Character>,
    pub creature: Arc<Creature>,
    pub side: Side,
    pub initiative: Option<i32>,
    pub hp: Option<i32>,
    /// One of each kind at most.
    pub states: Vec<State>,
    pub had_turn: bool,
    /// When their last finished turn began, or when they joined.
    pub last_turn: u32,
}

/// A lasting state. A hold is stored on the held one alone, so its two sides cannot disagree.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub kind: StateKind,
    pub other: Option<Id>,
    /// It ends as a charge's penalty does.
    pub timed: bool,
    pub since: u32,
    pub round: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Turn {
    pub id: Id,
    pub began: u32,
    /// What ended as the turn began, and comes back if new initiatives withdraw the turn.
    pub expired: Vec<State>,
}

/// The choices that the last roll left open.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Offer {
    pub manoeuvre: Manoeuvre,
    pub actor: Id,
    pub opponent: Id,
    pub choices: Vec<Choice>,
}

impl Offer {
    pub(super) fn has(&self, kind: ChoiceKind) -> bool {
        self.choices.iter().any(|choice| choice.r#type == kind)
    }

    pub(super) fn involves(&self, id: &Id) -> bool {
        self.actor == *id || self.opponent == *id
    }

    pub(super) fn id(&self, who: Who) -> &Id {
        if who == Who::Actor { &self.actor } else { &self.opponent }
    }
}

impl Combatant {
    pub fn state(&self, kind: StateKind) -> Option<&State> {
        self.states.iter().find(|state| state.kind == kind)
    }

    pub fn is(&self, kind: StateKind) -> bool {
        self.state(kind).is_some()
    }

    /// Whom a state of this kind links them to.
    pub fn other(&self, kind: StateKind) -> Option<&Id> {
        self.state(kind)?.other.as_ref()
    }

    pub fn clear(&mut self, kind: StateKind) -> Option<State> {
        let index = self.states.iter().position(|state| state.kind == kind)?;
        Some(self.states.remove(index))
    }
}

impl FightState {
    pub(super) fn index(&self, id: &str) -> Result<usize> {
        let index = self.combatants.iter().position(|combatant| *combatant.id == *id);
        index.ok_or_else(|| Fault::UnknownId.about(id))
    }

    /// `key` names the field that gave the id.
    pub(super) fn get(&self, id: &str, key: &str) -> Result<&Combatant> {
        Ok(&self.combatants[self.index(id).map_err(|error| error.at(key))?])
    }

    pub(super) fn get_mut(&mut self, id: &str) -> Result<&mut Combatant> {
        let index = self.index(id).map_err(|error| error.at("id"))?;
        Ok(&mut self.combatants[index])
    }

    /// Those whom a state of this kind links to `id`.
    pub(super) fn linked_to(&self, id: &Id, kind: StateKind) -> Vec<&Combatant> {
        self.combatants.iter().filter(|other| other.other(kind) == Some(id)).collect()
    }

    pub(super) fn held_by(&self, holder: &Id) -> Option<&Combatant> {
        self.linked_to(holder, StateKind::Held).pop()
    }

    pub(super) fn is_in_hold(&self, combatant: &Combatant) -> bool {
        combatant.is(StateKind::Held) || self.held_by(&combatant.id).is_some()
    }

    pub(super) fn figure<'a>(&self, combatant: &'a Combatant) -> Figure<'a> {
        let stance = Stance {
            prone: combatant.is(StateKind::Prone),
            held: combatant.is(StateKind::Held),
            pinned: combatant.is(StateKind::Pinned),
            tied: combatant.is(StateKind::Tied),
            holding: self.held_by(&combatant.id).is_some(),
            charged: combatant.is(StateKind::Charged),
            down: combatant.is(StateKind::Down),
            round_lost: combatant.is(StateKind::RoundLost),
            opportunity_spent: combatant.is(StateKind::OpportunitySpent),
            hp: combatant.hp,
        };
        Figure { creature: &combatant.creature, stance }
    }

    /// Block or sidestep must be answered; any other choice may lapse.
    pub(super) fn awaits_answer(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.has(ChoiceKind::Block))
    }

    pub(super) fn can_answer_with(&self, command: &FightCommand) -> bool {
        match command {
            FightCommand::Choose(_) => true,
            FightCommand::Remove { id, .. } => self.offer.iter().any(|offer| offer.involves(id)),
            _ => false,
        }
    }
}
