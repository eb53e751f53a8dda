//! A fight as a screen or a program reads it.

use std::sync::Arc;

use macro_rules_attribute::macro_rules_derive;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::state::Combatant;
use super::{FightState, Member, Offer, Side, StateKind};
use crate::error::Result;
use crate::manoeuvres::scores::Wields;
use crate::manoeuvres::{Character, Sum};
use crate::read::Id;
use crate::rulings::Rulings;
use crate::shapes::DeserializeByType;

/// A state that bears on what a combatant can do, or on the rolls by and against them.
#[skip_serializing_none]
#[macro_rules_derive(DeserializeByType)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Condition {
    Down {},
    Prone {},
    Held {
        by: Id,
    },
    Pinned {},
    Tied {},
    /// `dexAcUnknown`: they lose their DEX bonus to AC, but their sheet does not say how much.
    Holding {
        target: Id,
        dex_ac_unknown: Option<bool>,
    },
    Helping {
        ally: Id,
    },
    /// With no `by`, flanked for anyone. The held are flanked without it being listed.
    Flanked {
        by: Option<Id>,
    },
    Charged {},
    HoldingAction {},
    RoundLost {},
}

/// A combatant's conditions, and the sums of their modifiers. Negative is always worse.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub conditions: Vec<Condition>,
    pub ac: i32,
    /// On every d20.
    pub d20: i32,
    /// On attacks, besides `d20`.
    pub to_hit: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CombatantView {
    pub id: Id,
    pub character: Arc<Character>,
    pub side: Side,
    pub initiative: Option<i32>,
    /// The hit points left.
    pub hp: Option<i32>,
    /// `null` when the sheet lacks a field that it needs.
    pub cma: Option<Sum>,
    pub cmd: Option<Sum>,
    pub status: Status,
    /// Every state that `setState` can clear.
    pub states: Vec<StateKind>,
    pub can_make_opportunity_attack: bool,
    pub had_turn: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FightView {
    pub round: i32,
    /// Whether anyone has acted or ended a turn yet.
    pub started: bool,
    pub active: Option<Id>,
    /// In turn order.
    pub combatants: Vec<CombatantView>,
    /// Party members who sit this fight out.
    pub reserve: Vec<Member>,
    pub offer: Option<Offer>,
    /// The offer must be answered before anything else.
    pub awaits_answer: bool,
    /// Whom the active combatant lets go by ending the turn now.
    pub hold_at_risk: Option<Id>,
}

impl FightState {
    /// The rulings in force.
    pub fn rulings(&self) -> &Rulings {
        &self.rulings
    }

    /// One combatant's conditions and modifiers.
    pub fn status(&self, id: &str) -> Result<Status> {
        self.get(id, "id").map(|combatant| self.status_of(combatant))
    }

    /// The whole fight.
    pub fn view(&self) -> FightView {
        FightView {
            round: self.round,
            started: self.round > 1 || self.round_under_way,
            active: self.turn.as_ref().map(|turn| turn.id.clone()),
            combatants: self.order().into_iter().map(|it| self.view_of(it)).collect(),
            reserve: self.reserve.clone(),
            offer: self.offer.clone(),
            awaits_answer: self.awaits_answer(),
            hold_at_risk: self.hold_at_risk().map(|held| held.id.clone()),
        }
    }

    fn view_of(&self, combatant: &Combatant) -> CombatantView {
        CombatantView {
            id: combatant.id.clone(),
            character: combatant.character.clone(),
            side: combatant.side,
            initiative: combatant.initiative,
            hp: combatant.hp,
            cma: combatant.creature.cma(Wields::ClassAbility, &self.rulings).ok(),
            cmd: combatant.creature.cmd(&self.rulings).ok(),
            status: self.status_of(combatant),
            states: StateKind::ALL.iter().copied().filter(|kind| combatant.is(*kind)).collect(),
            can_make_opportunity_attack: self
                .figure(combatant)
                .stance
                .can_make_opportunity_attack(),
            had_turn: combatant.had_turn,
        }
    }

    fn status_of(&self, combatant: &Combatant) -> Status {
        let mut conditions = Vec::new();
        if let Some(held) = self.held_by(&combatant.id) {
            let dex_ac_unknown = self.figure(combatant).loses_unknown_ac().then_some(true);
            conditions.push(Condition::Holding { target: held.id.clone(), dex_ac_unknown });
        }
        for state in StateKind::ALL.iter().filter_map(|kind| combatant.state(*kind)) {
            conditions.push(match (state.kind, state.other.clone()) {
                (StateKind::Down, _) => Condition::Down {},
                (StateKind::Prone, _) => Condition::Prone {},
                (StateKind::Held, Some(by)) => Condition::Held { by },
                (StateKind::Pinned, _) => Condition::Pinned {},
                (StateKind::Tied, _) => Condition::Tied {},
                (StateKind::Helping, Some(ally)) => Condition::Helping { ally },
                (StateKind::Flanked, by) => Condition::Flanked { by },
                (StateKind::Charged, _) => Condition::Charged {},
                (StateKind::HoldingAction, _) => Condition::HoldingAction {},
                (StateKind::RoundLost, _) => Condition::RoundLost {},
                _ => continue,
            });
        }
        let figure = self.figure(combatant);
        Status {
            conditions,
            ac: figure.ac_changes(&self.rulings).total,
            d20: figure.stance.on_every_d20().total,
            to_hit: figure.stance.to_hit().total,
        }
    }
}
