//! A fight as a screen or a program reads it.

use std::sync::Arc;

use macro_rules_attribute::macro_rules_derive;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::state::{Combatant, Part};
use super::{FightState, Member, Offer, Side, StateKind};
use crate::error::{Problem, Result};
use crate::manoeuvres::scores::Wields;
use crate::manoeuvres::{Character, Manoeuvre, Sum};
use crate::read::{Id, Int, Name};
use crate::rulings::{InitiativeRolled, Rulings};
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
    /// `lastRound` is the round in which it ends.
    Note {
        key: i32,
        text: Name,
        ac: Option<i32>,
        to_hit: Option<i32>,
        last_round: Option<i32>,
    },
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
    /// Values from an old save that are refused today, and may have been misread.
    pub problems: Vec<Problem>,
    pub sheet_ac: Option<i32>,
    /// Their AC as the sheet would print it now.
    pub current_ac: Option<i32>,
    /// They stand, or were felled in a simultaneous round that they have yet to act in.
    pub can_act: bool,
    /// How many of their attacks are still to make in this round; an escape or a hold takes all.
    pub attacks_left: usize,
    /// The tied one just ahead, whom `promote` would swap them with.
    pub tied_with: Option<Id>,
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
    /// Every such hold of the turn, as holder and held.
    pub holds_at_risk: Vec<[Id; 2]>,
    /// The offer was won by maintaining a hold, and would be a pity to let lapse.
    pub offer_at_risk: bool,
    /// All whose turn it is.
    pub acting: Vec<Id>,
    /// Who plays after this turn; `null` if that waits for a new initiative.
    pub next: Option<Id>,
    /// Ending this turn ends the round.
    pub ends_round: bool,
    /// Nobody has the turn until initiative is set, rolled, or kept by `nextTurn`.
    pub awaits_initiative: bool,
    /// `null` unless initiative is by side.
    pub sides: Option<SidesView>,
    /// The sides that have members, all of them down.
    pub sides_out: Vec<Side>,
}

/// Initiative by side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SidesView {
    pub party: Option<i32>,
    pub foes: Option<i32>,
    pub active: Option<Side>,
    /// They are tied.
    pub simultaneous: bool,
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
        let order = self.order();
        let holds_at_risk = self.holds_at_risk();
        let waiting = order.iter().find(|it| self.waits(it) && self.turn_of(&it.id).is_none());
        let keeps_order = self.rulings.initiative_rolled == InitiativeRolled::Once;
        let opener = order.iter().find(|it| keeps_order && !it.is(StateKind::Down));
        let [party, foes] = self.side_initiative;
        FightView {
            round: self.round,
            started: self.round > 1 || self.round_under_way,
            active: self.turns.first().map(|turn| turn.id.clone()),
            combatants: (0..order.len()).map(|place| self.view_of(&order, place)).collect(),
            reserve: self.reserve().collect(),
            offer: self.offer.clone(),
            awaits_answer: self.awaits_answer(),
            hold_at_risk: holds_at_risk.first().map(|[_, held]| held.clone()),
            holds_at_risk,
            offer_at_risk: self.offer.iter().any(|offer| offer.manoeuvre == Manoeuvre::Maintain),
            acting: self.turns.iter().map(|turn| turn.id.clone()).collect(),
            next: waiting.or(opener).filter(|_| !self.turns.is_empty()).map(|it| it.id.clone()),
            ends_round: waiting.is_none() && !self.turns.is_empty(),
            awaits_initiative: self.awaits_initiative() && self.anyone_can_act(),
            sides: self.is_by_side().then(|| SidesView {
                party,
                foes,
                active: self.turns.first().map(|turn| turn.side),
                simultaneous: self.is_simultaneous(),
            }),
            sides_out: Side::ALL.iter().copied().filter(|side| self.is_out(*side)).collect(),
        }
    }

    fn is_out(&self, side: Side) -> bool {
        let mut members = self.combatants.iter().filter(|it| it.side == side).peekable();
        members.peek().is_some() && members.all(|it| it.is(StateKind::Down))
    }

    /// Those who are down.
    pub fn fallen(&self) -> Vec<&Id> {
        self.combatants.iter().filter(|it| it.is(StateKind::Down)).map(|it| &it.id).collect()
    }

    fn view_of(&self, order: &[&Combatant], place: usize) -> CombatantView {
        let combatant = order[place];
        let Part { had_turn, attacks, tried_escape, .. } = combatant.part;
        let spent = tried_escape || (attacks == 0 && combatant.is(StateKind::HasAttacked));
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
            had_turn,
            problems: combatant
                .character
                .misleading()
                .iter()
                .map(|it| Problem::clone(it))
                .collect(),
            sheet_ac: combatant.creature.ac(&self.rulings),
            current_ac: self.figure(combatant).ac(&self.rulings),
            can_act: self.can_act(combatant),
            attacks_left: if spent {
                0
            } else {
                combatant.attacks_a_round().saturating_sub(attacks)
            },
            tied_with: self.tied_ahead(order, place).map(|ahead| ahead.id.clone()),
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
        conditions.extend(combatant.notes.iter().map(|kept| Condition::Note {
            key: kept.note.key,
            text: kept.note.text.clone(),
            ac: kept.note.ac.map(Int::get),
            to_hit: kept.note.to_hit.map(Int::get),
            last_round: kept.last_round(),
        }));
        let figure = self.figure(combatant);
        Status {
            conditions,
            ac: figure.ac_changes(&self.rulings).total,
            d20: figure.stance.on_every_d20().total,
            to_hit: figure.stance.to_hit().total,
        }
    }
}
