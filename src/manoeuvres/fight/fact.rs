//! What has happened in a fight, and how each fact changes its state.

use std::sync::Arc;

use macro_rules_attribute::macro_rules_derive;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::VariantNames;

use super::state::{Combatant, State, Turn};
use super::{FightState, Member, Offer, Side};
use crate::error::{At, Fault, Limited, Result};
use crate::journal::MAX_COMBATANTS;
use crate::manoeuvres::{
    Character, ChoiceKind, Creature, Effect, HitPoints, Manoeuvre, Resolution, Strike,
};
use crate::read::{Id, Int, Name};
use crate::rulings::RulingChanges;
use crate::shapes::{DeserializeByType, Listed};

/// A lasting state.
#[macro_rules_derive(Listed)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum StateKind {
    Prone,
    Held,
    Pinned,
    Tied,
    /// Helps an ally in a grapple.
    Helping,
    Flanked,
    /// Has a charge's AC penalty.
    Charged,
    HoldingAction,
    Down,
    /// Until the round ends, like the three below.
    HasAttacked,
    OpportunitySpent,
    RoundLost,
    /// Took or maintained a hold.
    Maintained,
}

impl StateKind {
    fn ends_with_the_round(self) -> bool {
        matches!(
            self,
            Self::HasAttacked | Self::OpportunitySpent | Self::RoundLost | Self::Maintained
        )
    }
}

/// Why a hold ended.
#[macro_rules_derive(Listed)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum HoldEnd {
    /// An escape, or a failed maintain.
    Broken,
    Released,
    /// The holder's turn ended with no try at maintaining.
    Neglected,
    Pushed,
    /// One of the two went down or left, or the GM ended it.
    Cleared,
}

#[skip_serializing_none]
#[macro_rules_derive(DeserializeByType)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FightFact {
    Joined {
        id: Id,
        character: Arc<Character>,
        side: Side,
        initiative: Option<i32>,
    },
    Edited {
        id: Id,
        character: Arc<Character>,
        side: Side,
    },
    /// `name` is for the log, which outlives them. If `kept`, they are sitting out.
    Left {
        id: Id,
        name: Option<Name>,
        kept: bool,
    },
    RulingsChanged {
        rulings: Arc<RulingChanges>,
    },
    InitiativeSet {
        id: Id,
        initiative: Option<i32>,
    },
    RoundBegan {
        round: i32,
    },
    TurnBegan {
        id: Id,
    },
    TurnEnded {
        id: Id,
    },
    /// New initiatives put someone else first, before anyone had acted.
    TurnWithdrawn {
        id: Id,
    },
    Attempted {
        manoeuvre: Manoeuvre,
        actor: Id,
        opponent: Id,
        overruled: Option<bool>,
        result: Arc<Resolution>,
    },
    Chose {
        choice: ChoiceKind,
        actor: Id,
        opponent: Id,
        effects: Vec<Effect>,
        d3: Option<i32>,
        result: Option<Arc<Resolution>>,
    },
    StoodUp {
        id: Id,
        by: Option<Id>,
        opportunity: Option<Strike>,
    },
    Offered(Offer),
    OfferClosed {},
    Gained {
        id: Id,
        state: StateKind,
        other: Option<Id>,
        timed: Option<bool>,
    },
    Lost {
        id: Id,
        state: StateKind,
    },
    /// Its time ran out.
    Expired {
        id: Id,
        state: StateKind,
    },
    HoldEnded {
        holder: Id,
        held: Id,
        cause: HoldEnd,
    },
    HitPointsSet {
        id: Id,
        hp: Option<HitPoints>,
        /// What brought it about, for the log; negative for healing.
        damage: Option<i32>,
    },
}

/// An edited file can hold facts that no command would have made.
fn ensure(fits: bool) -> Result<()> {
    if fits { Ok(()) } else { Err(Fault::Damaged.into()) }
}

impl FightFact {
    pub(super) fn apply_to(&self, fight: &mut FightState) -> Result<()> {
        fight.clock += 1;
        match self {
            Self::Joined { id, character, side, initiative } => {
                fight.join(id, character, *side, *initiative)?;
            }
            Self::Edited { id, character, side } => {
                let combatant = fight.get_mut(id)?;
                combatant.creature = Creature::new(character).at("character")?.into();
                (combatant.character, combatant.side) = (character.clone(), *side);
            }
            Self::Left { id, kept, .. } => fight.leave(id, *kept)?,
            Self::RulingsChanged { rulings } => {
                fight.rulings = fight.rulings.with(rulings).at("rulings")?.into();
            }
            Self::InitiativeSet { id, initiative } => fight.get_mut(id)?.initiative = *initiative,
            Self::RoundBegan { round } => {
                ensure(*round == fight.round + 1 && fight.turn.is_none())?;
                (fight.round, fight.round_under_way) = (*round, false);
                for combatant in &mut fight.combatants {
                    combatant.had_turn = false;
                    combatant.states.retain(|state| !state.kind.ends_with_the_round());
                }
            }
            Self::TurnBegan { id } => {
                ensure(!fight.get(id, "id")?.had_turn && fight.turn.is_none())?;
                fight.turn = Some(Turn { id: id.clone(), began: fight.clock, expired: Vec::new() });
            }
            Self::TurnEnded { id } => {
                let began = fight.take_turn(id)?.began;
                let combatant = fight.get_mut(id)?;
                (combatant.had_turn, combatant.last_turn) = (true, began);
                fight.round_under_way = true;
            }
            Self::TurnWithdrawn { id } => {
                for state in fight.take_turn(id)?.expired {
                    let still_applies =
                        fight.stands(id) && state.other.iter().all(|by| fight.stands(by));
                    let combatant = fight.get_mut(id)?;
                    if still_applies && !combatant.is(state.kind) {
                        combatant.states.push(state);
                    }
                }
            }
            Self::Attempted { actor, opponent, .. } | Self::Chose { actor, opponent, .. } => {
                fight.check_pair(actor, opponent)?;
                fight.round_under_way = true;
            }
            Self::StoodUp { id, .. } => {
                fight.get_mut(id)?.clear(StateKind::Prone);
                fight.round_under_way = true;
            }
            Self::Offered(offer) => {
                fight.check_pair(&offer.actor, &offer.opponent)?;
                fight.offer = Some(offer.clone());
            }
            Self::OfferClosed {} => fight.offer = None,
            Self::Gained { id, state, other, timed } => {
                fight.gain(id, *state, other.as_ref(), *timed == Some(true))?;
            }
            Self::Lost { id, state } => {
                ensure(*state != StateKind::Held)?;
                fight.get_mut(id)?.clear(*state);
            }
            Self::Expired { id, state } => {
                ensure(matches!(
                    state,
                    StateKind::Charged | StateKind::Flanked | StateKind::HoldingAction
                ))?;
                let expired = fight.get_mut(id)?.clear(*state);
                if let Some(turn) = fight.turn.as_mut().filter(|turn| turn.id == *id) {
                    turn.expired.extend(expired);
                }
            }
            Self::HoldEnded { holder, held, .. } => {
                let held = fight.get_mut(held)?;
                ensure(held.other(StateKind::Held) == Some(holder))?;
                held.clear(StateKind::Held);
                held.clear(StateKind::Pinned);
            }
            Self::HitPointsSet { id, hp, .. } => fight.get_mut(id)?.hp = hp.map(Int::get),
        }
        Ok(())
    }
}

impl FightState {
    fn stands(&self, id: &Id) -> bool {
        self.get(id, "id").is_ok_and(|combatant| !combatant.is(StateKind::Down))
    }

    fn check_pair(&self, actor: &Id, opponent: &Id) -> Result<()> {
        self.get(actor, "actor")?;
        self.get(opponent, "opponent")?;
        ensure(actor != opponent)
    }

    fn take_turn(&mut self, id: &Id) -> Result<Turn> {
        self.turn.take().filter(|turn| turn.id == *id).ok_or_else(|| Fault::Damaged.into())
    }

    fn join(
        &mut self,
        id: &Id,
        character: &Arc<Character>,
        side: Side,
        initiative: Option<i32>,
    ) -> Result<()> {
        if self.index(id).is_ok() {
            return Err(Fault::Duplicate.about(id).at("id"));
        }
        self.reserve.retain(|member| member.id != *id);
        if self.combatants.len() + self.reserve.len() >= MAX_COMBATANTS {
            return Err(Fault::Limit { of: Limited::Combatants, limit: MAX_COMBATANTS }.into());
        }
        self.joined += 1;
        self.combatants.push(Combatant {
            id: id.clone(),
            character: character.clone(),
            creature: Creature::new(character).at("character")?.into(),
            side,
            initiative,
            hp: character.hp.map(Int::get),
            states: Vec::new(),
            had_turn: false,
            last_turn: self.clock,
        });
        Ok(())
    }

    fn leave(&mut self, id: &Id, kept: bool) -> Result<()> {
        if let Some(index) = self.reserve.iter().position(|member| member.id == *id) {
            self.reserve.remove(index);
            return ensure(!kept);
        }
        let leaver = self.combatants.remove(self.index(id).at("id")?);
        let mut states = self.combatants.iter().flat_map(|combatant| &combatant.states);
        ensure(!states.any(|state| state.other.as_ref() == Some(id)))?;
        ensure(!self.offer.iter().any(|offer| offer.involves(id)))?;
        self.turn.take_if(|turn| turn.id == *id);
        if kept {
            self.reserve.push(Member { away: Some(true), ..Member::of(&leaver) });
        }
        Ok(())
    }

    fn gain(&mut self, id: &Id, kind: StateKind, other: Option<&Id>, timed: bool) -> Result<()> {
        let combatant = self.get(id, "id")?;
        let linked = other.map(|other| self.get(other, "other")).transpose()?;
        ensure(match (kind, linked) {
            _ if other == Some(id) => false,
            _ if timed && !matches!(kind, StateKind::Charged | StateKind::Flanked) => false,
            (StateKind::Held, Some(holder)) => {
                !self.is_in_hold(combatant) && !self.is_in_hold(holder)
            }
            (StateKind::Flanked, _) | (StateKind::Helping, Some(_)) => true,
            (StateKind::Held | StateKind::Helping, None) | (_, Some(_)) => false,
            (StateKind::Pinned, None) => combatant.is(StateKind::Held),
            (_, None) => true,
        })?;
        let state =
            State { kind, other: other.cloned(), timed, since: self.clock, round: self.round };
        let combatant = self.get_mut(id)?;
        combatant.clear(kind);
        combatant.states.push(state);
        Ok(())
    }
}
