//! All that a screen draws.

use std::sync::Arc;

use serde::Serialize;

use super::state::Actor;
use super::{ConfrontationState, Cue, Declared, Phase, Plight, Progress, SpecialAction};
use crate::malefices::{Camp, Persona};
use crate::read::Id;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ConfrontationView {
    /// 0 until it begins.
    pub sequence: i32,
    pub phase: Phase,
    /// Whether this phase goes from the lowest Initiative up.
    pub rising: bool,
    /// Null before it begins, and with nobody left.
    pub cue: Option<Cue>,
    /// The turns left in this phase, in order.
    pub queue: Vec<Id>,
    /// In falling order.
    pub cast: Vec<RoleView>,
    /// Those who are neither down nor away: any of them can attack or engage another.
    pub present: Vec<Id>,
    pub melees: Vec<Vec<Id>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoleView {
    pub id: Id,
    pub character: Arc<Persona>,
    pub side: Camp,
    pub initiative: i32,
    /// Whether `promote` is accepted: they are tied with the one just ahead.
    pub promotable: bool,
    /// How many actions they have in a sequence.
    pub budget: usize,
    /// What is left of it.
    pub constitution: Option<i32>,
    pub states: Vec<Plight>,
    pub engaged: Vec<Id>,
    /// Whether they can still declare in this sequence, be it out of turn.
    pub may_declare: bool,
    pub declared: bool,
    pub actions: Vec<Declared>,
    pub special: Option<SpecialAction>,
    pub special_progress: Progress,
    /// Whom they will move in phase IV.
    pub forces: Vec<Id>,
}

impl ConfrontationState {
    /// All that a screen draws.
    pub fn view(&self) -> ConfrontationView {
        let (mut queue, mut cast, mut melees) = (Vec::new(), Vec::new(), Vec::<Vec<Id>>::new());
        let mut present = Vec::new();
        for turn in self.turns() {
            queue.push(turn.actor.id.clone());
        }
        for (place, actor) in self.cast.iter().enumerate() {
            if !actor.engaged.is_empty() && !melees.iter().any(|melee| melee.contains(&actor.id)) {
                melees.push(self.melee_of(&actor.id));
            }
            if actor.is_in() {
                present.push(actor.id.clone());
            }
            let mut states = Plight::ALL.to_vec();
            states.retain(|state| actor.has(*state));
            cast.push(RoleView {
                id: actor.id.clone(),
                character: actor.character.clone(),
                side: actor.character.side(),
                initiative: actor.initiative,
                promotable: self.is_tied_with_previous(place),
                budget: actor.character.actions(),
                constitution: actor.constitution(),
                states,
                engaged: actor.engaged.clone(),
                may_declare: self.may_declare(actor),
                declared: actor.part.declared,
                actions: actor.part.actions.clone(),
                special: actor.part.special.clone(),
                special_progress: actor.part.special_progress,
                forces: actor.part.forces.clone(),
            });
        }
        let (sequence, phase) = (self.sequence, self.phase);
        let rising = matches!(phase, Phase::Declarations | Phase::Announcements);
        ConfrontationView { sequence, phase, rising, cue: self.cue(), queue, cast, present, melees }
    }

    pub(super) fn may_declare(&self, actor: &Actor) -> bool {
        let is_open = !matches!(self.phase, Phase::Setup | Phase::ExtraMoves);
        is_open && actor.is_in() && !actor.part.declared
    }
}
