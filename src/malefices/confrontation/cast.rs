//! Who takes part, their ties, wounds and engagements, and what is kept for the next confrontation.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::fact::MAX_WOUNDS;
use super::{ConfrontationState, Draft, Fact, Phase, Plight, Reason};
use crate::dice::{D20, Seed};
use crate::error::{Fault, Result};
use crate::malefices::Persona;
use crate::read::{Id, Int};
use crate::rulings::{RulingChanges, Rulings};

/// What a confrontation starts from.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ConfrontationSetup {
    pub rulings: Option<RulingChanges>,
    /// Makes the dice repeatable.
    pub seed: Option<Seed>,
    pub cast: Option<Vec<Role>>,
}

/// A member of the cast.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Role {
    pub id: Id,
    pub character: Arc<Persona>,
    /// The face that settled their tie.
    pub tie_break: Option<D20>,
    /// The Constitution lost.
    pub wounds: Option<i32>,
    pub away: Option<bool>,
}

impl ConfrontationState {
    fn admit(&mut self, role: &Role) -> Result<()> {
        let id = || role.id.clone();
        Fact::Joined { id: id(), character: role.character.clone() }.apply_to(self)?;
        if let Some(d20) = role.tie_break {
            Fact::TieSettled { id: id(), d20 }.apply_to(self)?;
        }
        Fact::Wounded { id: id(), wounds: role.wounds.unwrap_or(0), left: None }.apply_to(self)?;
        let actor = self.get_mut(&role.id, "id")?;
        (actor.down, actor.away) = (actor.is_spent(), role.away == Some(true));
        Ok(())
    }
}

pub(super) fn start(setup: &mut ConfrontationSetup) -> Result<ConfrontationState> {
    let rulings = Rulings::new(setup.rulings.as_ref())?;
    setup.rulings = Some(rulings.changes_from(None));
    let mut game = ConfrontationState {
        rulings: rulings.into(),
        cast: Vec::new(),
        sequence: 0,
        phase: Phase::Setup,
        blow: None,
        joined: 0,
    };
    for (index, role) in setup.cast.as_deref().unwrap_or_default().iter().enumerate() {
        game.admit(role).map_err(|error| error.at(&index.to_string()).at("cast"))?;
    }
    Ok(game)
}

pub(super) fn sequel(game: &ConfrontationState) -> ConfrontationSetup {
    let mut cast = Vec::new();
    for actor in &game.cast {
        cast.push(Role {
            id: actor.id.clone(),
            character: actor.character.clone(),
            tie_break: actor.tie_break.map(Int::clamped),
            wounds: (actor.wounds > 0).then_some(actor.wounds),
            away: actor.away.then_some(true),
        });
    }
    let rulings = Some(game.rulings.changes_from(None));
    ConfrontationSetup { rulings, seed: None, cast: Some(cast) }
}

impl Draft {
    pub(super) fn add(
        &mut self,
        id: Option<&Id>,
        character: &Arc<Persona>,
        tie_break: Option<D20>,
    ) -> Result<()> {
        let id = id.map_or_else(|| self.unused_id(), |id| Ok(id.clone()))?;
        self.record(Fact::Joined { id: id.clone(), character: character.clone() })?;
        if let Some(d20) = tie_break {
            self.record(Fact::TieSettled { id: id.clone(), d20 })?;
        }
        self.follow_constitution(&id, false)
    }

    fn unused_id(&self) -> Result<Id> {
        let mut number = self.joined;
        loop {
            number += 1;
            let id = Id::new(&format!("c{number}"))?;
            if self.find(&id).is_none() {
                return Ok(id);
            }
        }
    }

    pub(super) fn edit(&mut self, id: &Id, character: &Arc<Persona>) -> Result<()> {
        let was_spent = self.get(id, "id")?.is_spent();
        self.record(Fact::Edited { id: id.clone(), character: character.clone() })?;
        self.follow_constitution(id, was_spent)
    }

    pub(super) fn remove(&mut self, id: &Id) -> Result<()> {
        let name = self.get(id, "id")?.character.name.clone();
        if self.is_in_blow(id) {
            return Err(Reason::BlowPending.into());
        }
        self.withdraw(id)?;
        self.record(Fact::Left { id: id.clone(), name })
    }

    /// Each of those tied rolls once, and rolls again on a face that another of them holds.
    pub(super) fn settle_ties(&mut self) -> Result<()> {
        while let Some(place) = (0..self.cast.len()).find(|place| {
            self.cast[*place].tie_break.is_none()
                && (self.is_tied_with_previous(*place) || self.is_tied_with_previous(place + 1))
        }) {
            let mut taken = [false; 20];
            for rival in &self.cast {
                if let Some(face) = rival.tie_break
                    && rival.initiative == self.cast[place].initiative
                {
                    taken[face as usize - 1] = true;
                }
            }
            let mut face = self.dice.roll(20)?;
            while taken[face as usize - 1] && taken.contains(&false) {
                face = self.dice.roll(20)?;
            }
            let id = self.cast[place].id.clone();
            self.record(Fact::TieSettled { id, d20: Int::clamped(face) })?;
        }
        Ok(())
    }

    pub(super) fn promote(&mut self, id: &Id) -> Result<()> {
        if !self.is_tied_with_previous(self.index(id, "id")?) {
            return Err(Reason::NotTied.into());
        }
        self.record(Fact::Promoted { id: id.clone() })
    }

    pub(super) fn set_state(&mut self, id: &Id, state: Plight, on: bool) -> Result<()> {
        if self.get(id, "id")?.has(state) == on {
            return Ok(());
        }
        self.record(Fact::StateSet { id: id.clone(), state, on })?;
        match state {
            Plight::Down | Plight::Away if on => self.withdraw(id),
            _ => Ok(()),
        }
    }

    /// Ends all that someone who is out had under way.
    fn withdraw(&mut self, id: &Id) -> Result<()> {
        self.disengage(id, None)?;
        self.set_state(id, Plight::Prepared, false)?;
        self.set_state(id, Plight::Preparing, false)?;
        self.drop_all(self.index(id, "id")?)
    }

    pub(super) fn engage(&mut self, id: &Id, other: &Id) -> Result<()> {
        self.index(other, "other")?;
        let actor = self.get(id, "id")?;
        let reason =
            if actor.is_in() { self.against_target(id, other) } else { Some(Reason::ActorOut) };
        match reason {
            Some(reason) => Err(reason.into()),
            None if actor.engaged.contains(other) => Ok(()),
            None => self.record(Fact::Engaged { id: id.clone(), other: other.clone() }),
        }
    }

    pub(super) fn disengage(&mut self, id: &Id, other: Option<&Id>) -> Result<()> {
        other.map(|other| self.index(other, "other")).transpose()?;
        let engaged = &self.get(id, "id")?.engaged;
        if other.map_or(engaged.is_empty(), |other| !engaged.contains(other)) {
            return Ok(());
        }
        self.record(Fact::Disengaged { id: id.clone(), other: other.cloned() })
    }

    pub(super) fn damage_by_hand(&mut self, id: &Id, amount: i32) -> Result<()> {
        let constitution = self.get(id, "id")?.constitution();
        constitution.ok_or_else(|| Fault::Missing.at("character.constitution"))?;
        self.damage(id, amount)
    }

    /// Without a Constitution on the sheet, damage is only logged.
    pub(super) fn damage(&mut self, id: &Id, amount: i32) -> Result<()> {
        let actor = self.get(id, "id")?;
        let Some(full) = actor.character.constitution else { return Ok(()) };
        let (was_spent, wounds) = (actor.is_spent(), (actor.wounds + amount).clamp(0, MAX_WOUNDS));
        self.record(Fact::Wounded { id: id.clone(), wounds, left: Some(full.get() - wounds) })?;
        self.follow_constitution(id, was_spent)
    }

    fn follow_constitution(&mut self, id: &Id, was_spent: bool) -> Result<()> {
        let is_spent = self.get(id, "id")?.is_spent();
        if is_spent == was_spent { Ok(()) } else { self.set_state(id, Plight::Down, is_spent) }
    }
}
