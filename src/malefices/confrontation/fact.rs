//! What has happened in a confrontation, and how each fact changes its state.

use std::sync::Arc;

use macro_rules_attribute::macro_rules_derive;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::VariantNames;

use super::state::{Actor, Part};
use super::{
    ConfrontationState, Declared, Deed, Description, ForcedMove, Phase, Progress, SpecialAction,
};
use crate::dice::D20;
use crate::error::{At, Fault, Limited, Result};
use crate::malefices::{DeedKind, Level, Persona, Verdict, order::check_headcount};
use crate::read::{Id, Name, numbers::within};
use crate::rulings::RulingChanges;
use crate::shapes::{DeserializeByType, Listed};

/// The most actions in one declaration, even for a GM who overrules the budget.
const MAX_ACTIONS: usize = 6;

/// A lasting state.
#[macro_rules_derive(Listed)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Plight {
    /// Out of action.
    Down,
    /// Has left the scene, and is remembered.
    Away,
    /// On the ground until they move. A reminder: the house rule gives it no modifier.
    Fallen,
    /// Has a shot prepared for this sequence.
    Prepared,
    /// Has a shot prepared for the next one.
    Preparing,
}

/// Why something declared did not happen.
#[macro_rules_derive(Listed)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum DropCause {
    Chosen,
    /// Given up for a special action.
    GivenUp,
    /// A defence that no attack called for.
    Unused,
    /// Its owner, or the one to be moved, is out.
    Out,
}

/// A tested attack that waits for its draw, or else for its trade.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Blow {
    pub id: Id,
    pub kind: DeedKind,
    pub target: Id,
    pub level: Level,
    /// Empty once the victim is known.
    pub among: Vec<Id>,
}

/// `id` is who does it, and `action` an index into their declaration.
#[skip_serializing_none]
#[macro_rules_derive(DeserializeByType)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ConfrontationFact {
    Joined {
        id: Id,
        character: Arc<Persona>,
    },
    Edited {
        id: Id,
        character: Arc<Persona>,
    },
    /// `name` is for the log, which outlives them.
    Left {
        id: Id,
        name: Option<Name>,
    },
    TieSettled {
        id: Id,
        d20: D20,
    },
    Promoted {
        id: Id,
    },
    StateSet {
        id: Id,
        state: Plight,
        on: bool,
    },
    Engaged {
        id: Id,
        other: Id,
    },
    Disengaged {
        id: Id,
        other: Option<Id>,
    },
    /// `wounds` is all the Constitution lost so far, and `left` what remains.
    Wounded {
        id: Id,
        wounds: i32,
        left: Option<i32>,
    },
    RulingsChanged {
        rulings: Arc<RulingChanges>,
    },
    /// The GM overruled the rules for the next fact.
    Overruled {},
    PhaseBegan {
        sequence: i32,
        phase: Phase,
    },
    Declared {
        id: Id,
        actions: Vec<Deed>,
    },
    Announced {
        id: Id,
        special: Option<SpecialAction>,
    },
    Performed {
        id: Id,
        special: SpecialAction,
        test: Option<Verdict>,
    },
    SpecialDropped {
        id: Id,
        cause: DropCause,
    },
    /// With no `action`, the defence was undeclared. `attack` is the index of the attacker's action.
    Defended {
        id: Id,
        kind: DeedKind,
        action: Option<i32>,
        attacker: Id,
        attack: i32,
        test: Verdict,
    },
    Attacked {
        id: Id,
        kind: DeedKind,
        action: i32,
        target: Id,
        prepared: bool,
        test: Verdict,
    },
    Moved {
        id: Id,
        action: i32,
    },
    Redirected {
        id: Id,
        action: i32,
        target: Id,
    },
    Dropped {
        id: Id,
        kind: DeedKind,
        action: i32,
        cause: DropCause,
    },
    Offered(Blow),
    Drawn {
        among: Vec<Id>,
        roll: i32,
        victim: Id,
    },
    DrawDeclined {},
    /// `damage` is absent when the sheet has no figures for the weapon.
    Hit {
        id: Id,
        target: Id,
        level: Level,
        damage: Option<i32>,
        traded: bool,
    },
    Forced {
        id: Id,
        target: Id,
        kind: ForcedMove,
        text: Option<Description>,
    },
    ForceDropped {
        id: Id,
        target: Id,
        cause: DropCause,
    },
}

impl ConfrontationFact {
    pub(super) fn apply_to(&self, game: &mut ConfrontationState) -> Result<()> {
        match self {
            Self::Joined { id, character } => game.join(id, character)?,
            Self::Edited { id, character } => {
                let initiative = character.initiative().at("character")?;
                let place = game.index(id, "id")?;
                game.cast[place].character = character.clone();
                if game.cast[place].initiative != initiative {
                    game.reseat(place, initiative, None);
                }
            }
            Self::Left { id, .. } => {
                fits(!game.is_in_blow(id))?;
                game.unlink(id, None)?;
                game.cast.remove(game.index(id, "id")?);
            }
            Self::TieSettled { id, d20 } => {
                let place = game.index(id, "id")?;
                game.reseat(place, game.cast[place].initiative, Some(d20.get()));
            }
            Self::Promoted { id } => {
                let place = game.index(id, "id")?;
                fits(game.is_tied_with_previous(place))?;
                // The faces stay in place, so that a later arrival still finds its own.
                if let [ahead, behind] = &mut game.cast[place - 1..=place] {
                    std::mem::swap(&mut ahead.tie_break, &mut behind.tie_break);
                    std::mem::swap(ahead, behind);
                }
            }
            Self::StateSet { id, state, on } => {
                let actor = game.get_mut(id, "id")?;
                *match state {
                    Plight::Down => &mut actor.down,
                    Plight::Away => &mut actor.away,
                    Plight::Fallen => &mut actor.fallen,
                    Plight::Prepared => &mut actor.prepared,
                    Plight::Preparing => &mut actor.part.preparing,
                } = *on;
            }
            Self::Engaged { id, other } => {
                fits(id != other && !game.get(id, "id")?.engaged.contains(other))?;
                game.get_mut(other, "other")?.engaged.push(id.clone());
                game.get_mut(id, "id")?.engaged.push(other.clone());
            }
            Self::Disengaged { id, other } => game.unlink(id, other.as_ref())?,
            Self::Wounded { id, wounds, .. } => {
                within((*wounds).into(), 0, MAX_WOUNDS.into()).at("wounds")?;
                game.get_mut(id, "id")?.wounds = *wounds;
            }
            Self::RulingsChanged { rulings } => {
                game.rulings = game.rulings.with(rulings).at("rulings")?.into();
            }
            Self::Overruled {} | Self::Drawn { .. } => {}
            Self::PhaseBegan { sequence, phase } => game.enter(*sequence, *phase)?,
            Self::Declared { id, actions } => game.get_mut(id, "id")?.part.declare(actions)?,
            Self::Announced { id, special } => {
                let part = &mut game.get_mut(id, "id")?.part;
                fits(!part.announced)?;
                part.announced = true;
                part.special.clone_from(special);
            }
            Self::Performed { id, .. } => {
                game.get_mut(id, "id")?.part.end_special(Progress::Resolved)?
            }
            Self::SpecialDropped { id, .. } => {
                game.get_mut(id, "id")?.part.end_special(Progress::Dropped)?
            }
            Self::Defended { id, action, attacker, attack, test, .. } => {
                game.index(id, "id")?;
                game.pending(attacker, *attack)?.defence = Some(test.level);
                if let Some(action) = action {
                    game.pending(id, *action)?.progress = Progress::Resolved;
                }
            }
            Self::Attacked { id, action, prepared, .. } => {
                game.pending(id, *action)?.progress = Progress::Resolved;
                game.get_mut(id, "id")?.prepared &= !prepared;
            }
            Self::Moved { id, action } => game.pending(id, *action)?.progress = Progress::Resolved,
            Self::Redirected { id, action, target } => {
                let attack = game.pending(id, *action)?;
                fits(attack.kind.is_attack())?;
                (attack.target, attack.defence) = (Some(target.clone()), None);
            }
            Self::Dropped { id, action, .. } => {
                game.pending(id, *action)?.progress = Progress::Dropped;
            }
            Self::Offered(blow) => {
                game.index(&blow.id, "id")?;
                game.index(&blow.target, "target")?;
                check_headcount(blow.among.len())?;
                for id in &blow.among {
                    game.index(id, "among")?;
                }
                game.blow = Some(blow.clone());
            }
            Self::DrawDeclined {} => game.blow = None,
            Self::Hit { id, target, traded, .. } => {
                game.index(target, "target")?;
                let forces = &mut game.get_mut(id, "id")?.part.forces;
                if *traded {
                    fits(forces.len() < MAX_ACTIONS)?;
                    forces.push(target.clone());
                }
                game.blow = None;
            }
            Self::Forced { id, target, .. } | Self::ForceDropped { id, target, .. } => {
                let forces = &mut game.get_mut(id, "id")?.part.forces;
                forces.remove(forces.iter().position(|owed| owed == target).ok_or(Fault::Damaged)?);
            }
        }
        Ok(())
    }
}

/// Far past any Constitution, and far from overflow.
pub(super) const MAX_WOUNDS: i32 = 10_000;

fn fits(fits: bool) -> Result<()> {
    if fits { Ok(()) } else { Err(Fault::Damaged.into()) }
}

impl Part {
    fn end_special(&mut self, progress: Progress) -> Result<()> {
        fits(self.has_special_pending())?;
        self.special_progress = progress;
        Ok(())
    }

    fn declare(&mut self, deeds: &[Deed]) -> Result<()> {
        fits(!self.declared)?;
        check_deeds(deeds)?;
        self.declared = true;
        for Deed { kind, target } in deeds {
            let (kind, target) = (*kind, target.clone());
            self.actions.push(Declared {
                kind,
                target,
                progress: Progress::Pending,
                defence: None,
            });
        }
        Ok(())
    }
}

pub(super) fn check_deeds(deeds: &[Deed]) -> Result<()> {
    if deeds.len() > MAX_ACTIONS {
        return Err(Fault::Limit { of: Limited::Items, limit: MAX_ACTIONS }.at("actions"));
    }
    for (index, deed) in deeds.iter().enumerate() {
        let fault = match (deed.kind.is_attack(), &deed.target) {
            (true, None) => Fault::Missing,
            (false, Some(_)) => Fault::Conflict { with: deed.kind.word() },
            _ => continue,
        };
        return Err(fault.at("target").at(&index.to_string()).at("actions"));
    }
    Ok(())
}

impl ConfrontationState {
    pub(super) fn is_in_blow(&self, id: &Id) -> bool {
        let holds = |blow: &Blow| blow.id == *id || blow.target == *id || blow.among.contains(id);
        self.blow.as_ref().is_some_and(holds)
    }

    fn join(&mut self, id: &Id, character: &Arc<Persona>) -> Result<()> {
        check_headcount(self.cast.len() + 1)?;
        if self.find(id).is_some() {
            return Err(Fault::Duplicate.about(id).at("id"));
        }
        self.joined += 1;
        self.seat(Actor {
            id: id.clone(),
            character: character.clone(),
            initiative: character.initiative().at("character")?,
            tie_break: None,
            wounds: 0,
            down: false,
            away: false,
            fallen: false,
            prepared: false,
            engaged: Vec::new(),
            part: Part::default(),
            previous: Vec::new(),
        });
        Ok(())
    }

    fn reseat(&mut self, place: usize, initiative: i32, tie_break: Option<i32>) {
        let mut actor = self.cast.remove(place);
        (actor.initiative, actor.tie_break) = (initiative, tie_break);
        self.seat(actor);
    }

    fn unlink(&mut self, id: &Id, only: Option<&Id>) -> Result<()> {
        self.index(id, "id")?;
        let is_meant = |other: &Id| only.is_none_or(|only| only == other);
        for Actor { id: own, engaged, .. } in &mut self.cast {
            engaged.retain(|other| !(own == id && is_meant(other) || other == id && is_meant(own)));
        }
        Ok(())
    }

    fn pending(&mut self, id: &Id, action: i32) -> Result<&mut Declared> {
        let action = self.get_mut(id, "id")?.part.actions.get_mut(action as usize);
        let pending = action.filter(|action| action.progress == Progress::Pending);
        pending.ok_or_else(|| Fault::Damaged.at("action"))
    }

    /// The sequence and the phase that come next.
    pub(super) fn next_phase(&self) -> (i32, Phase) {
        match self.phase {
            Phase::Setup | Phase::ExtraMoves => (self.sequence + 1, Phase::Declarations),
            phase => (self.sequence, Phase::ALL[phase as usize + 1]),
        }
    }

    fn enter(&mut self, sequence: i32, phase: Phase) -> Result<()> {
        fits((sequence, phase) == self.next_phase())?;
        if self.phase == Phase::ExtraMoves {
            for actor in &mut self.cast {
                let part = std::mem::take(&mut actor.part);
                actor.prepared = part.preparing;
                actor.previous.clear();
                for action in &part.actions {
                    actor.previous.push(Deed { kind: action.kind, target: action.target.clone() });
                }
            }
        }
        (self.sequence, self.phase) = (sequence, phase);
        Ok(())
    }
}
