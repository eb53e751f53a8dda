//! Who is in the fight, and the party that is kept from one fight to the next.

use std::sync::Arc;

use macro_rules_attribute::macro_rules_derive;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::VariantNames;

use super::naming::RollCall;
use super::state::Combatant;
use super::{Add, Draft, FightFact, FightState, Note, StateKind};
use crate::dice::Seed;
use crate::error::{At, Fault, Result};
use crate::journal::Game;
use crate::manoeuvres::{Character, Creature, HitPoints};
use crate::read::{Id, Int};
use crate::rulings::{RulingChanges, Rulings};
use crate::shapes::Listed;

/// The party is remembered between fights; foes are not.
#[macro_rules_derive(Listed)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Side {
    Party,
    Foes,
}

/// What a fight starts from.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FightSetup {
    pub rulings: Option<RulingChanges>,
    /// Makes the dice repeatable.
    pub seed: Option<Seed>,
    pub party: Option<Vec<Member>>,
    /// The members who start out of the fight, whatever their hit points.
    pub down: Option<Vec<Id>>,
    /// How many ids earlier fights made up, so that none is given again.
    pub joined: Option<Int<0, 1_000_000>>,
}

/// A member of the party.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Member {
    pub id: Id,
    pub character: Arc<Character>,
    /// The hit points left, if not the character's `hp`.
    pub hp: Option<HitPoints>,
    /// Sits this fight out.
    pub away: Option<bool>,
}

impl Member {
    fn of(combatant: &Combatant) -> Self {
        let Combatant { id, character, hp, .. } = combatant;
        let hp = hp.map(Int::clamped).filter(|hp| Some(*hp) != character.hp);
        Self { id: id.clone(), character: character.clone(), hp, away: None }
    }

    fn arrival(&self, initiative: Option<i32>) -> Vec<FightFact> {
        let Self { id, character, hp, .. } = self;
        let mut facts = arrival(id, character, Side::Party, initiative, *hp);
        facts.extend(hp.map(|_| FightFact::HitPointsSet { id: id.clone(), hp: *hp, damage: None }));
        facts
    }
}

/// `prone` describes a moment, so it moves from the sheet to the states.
fn without_prone(character: &Arc<Character>) -> Arc<Character> {
    Character { prone: None, ..Character::clone(character) }.into()
}

fn arrival(
    id: &Id,
    character: &Arc<Character>,
    side: Side,
    initiative: Option<i32>,
    hp: Option<HitPoints>,
) -> Vec<FightFact> {
    let joined =
        FightFact::Joined { id: id.clone(), character: without_prone(character), side, initiative };
    let mut facts = vec![joined];
    let down = hp.or(character.hp).is_some_and(|hp| hp.get() <= 0);
    for (applies, state) in
        [(character.prone == Some(true), StateKind::Prone), (down, StateKind::Down)]
    {
        if applies {
            facts.push(FightFact::Gained { id: id.clone(), state, other: None, timed: None });
        }
    }
    facts
}

pub(super) fn start(setup: &mut FightSetup) -> Result<FightState> {
    let rulings = Rulings::new(setup.rulings.as_ref())?;
    setup.rulings = Some(rulings.changes_from(None));
    let mut fight = FightState {
        rulings: rulings.into(),
        combatants: Vec::new(),
        bench: Vec::new(),
        round: 1,
        turns: Vec::new(),
        round_under_way: false,
        turn_used: false,
        side_initiative: [None; 2],
        sides_played: [false; 2],
        settled_round: 0,
        lapsed_notes: Vec::new(),
        last_note: 0,
        offer: None,
        clock: 0,
        roll_call: RollCall::default(),
    };
    let party = setup.party.as_deref().unwrap_or_default();
    for (index, member) in party.iter().enumerate() {
        let joined = member.arrival(None).iter().try_for_each(|fact| fight.apply(fact));
        joined.map_err(|error| error.at(&index.to_string()).at("party"))?;
    }
    // A party file is edited by hand, and may have lost one of these.
    for id in setup.down.iter().flatten().filter(|id| party.iter().any(|member| member.id == **id))
    {
        fight.apply(&FightFact::Gained {
            id: id.clone(),
            state: StateKind::Down,
            other: None,
            timed: None,
        })?;
    }
    for member in party.iter().filter(|member| member.away == Some(true)) {
        fight.apply(&FightFact::Left { id: member.id.clone(), name: None, kept: true })?;
    }
    fight.roll_call.joined = fight.roll_call.joined.max(setup.joined.map_or(0, Int::get));
    if let Some(first) = fight.next_up().filter(|_| !fight.lacks_initiative()) {
        fight.apply(&FightFact::TurnBegan { id: first.id.clone() })?;
    }
    Ok(fight)
}

pub(super) fn sequel(fight: &FightState) -> FightSetup {
    let present = || fight.combatants.iter().filter(|combatant| combatant.side == Side::Party);
    let marked_out = |it: &&Combatant| it.is(StateKind::Down) && it.hp.is_none_or(|hp| hp > 0);
    let down: Vec<_> =
        present().chain(&fight.bench).filter(marked_out).map(|it| it.id.clone()).collect();
    FightSetup {
        rulings: Some(fight.rulings.changes_from(None)),
        seed: None,
        party: Some(present().map(Member::of).chain(fight.reserve()).collect()),
        down: (!down.is_empty()).then_some(down),
        joined: Some(fight.roll_call.joined).filter(|joined| *joined > 0).map(Int::clamped),
    }
}

impl FightState {
    pub(super) fn reserve(&self) -> impl Iterator<Item = Member> {
        self.bench.iter().map(|benched| Member { away: Some(true), ..Member::of(benched) })
    }
}

impl Draft {
    pub(super) fn add(&mut self, add: &Add) -> Result<()> {
        let count = add.count.map_or(1, Int::get);
        for _ in 0..count {
            let (id, name) = self.next_of(add, count > 1)?;
            if self.is_taken(&id) {
                return Err(Fault::Duplicate.about(&id).at("id"));
            }
            Creature::new(&add.character).at("character")?;
            let character = Character { name, ..Character::clone(&add.character) }.into();
            let (side, initiative) = (add.side.unwrap_or(Side::Foes), add.initiative.map(Int::get));
            self.record_all(arrival(&id, &character, side, initiative, None))?;
        }
        self.reconsider_turn()
    }

    /// They come back as they left, less what has ended since.
    pub(super) fn recall(&mut self, id: &Id) -> Result<()> {
        let benched = self.bench.iter().find(|benched| benched.id == *id);
        let benched = benched.ok_or_else(|| Fault::UnknownId.about(id).at("id"))?.clone();
        self.record_all(Member::of(&benched).arrival(benched.initiative))?;
        for state in benched.states.iter().filter(|state| state.other.is_none() && !state.timed) {
            self.gain(id, state.kind)?;
        }
        for kept in &benched.notes {
            let left = kept.last_round().map(|last| last - self.round);
            if left.is_none_or(|left| left > 0) {
                let note = Note { rounds: left.map(Int::clamped), ..kept.note.clone() };
                self.record(FightFact::Noted { id: id.clone(), note })?;
            }
        }
        if benched.part.had_turn {
            self.record(FightFact::TurnSpent { id: id.clone() })?;
        }
        self.reconsider_turn()
    }

    pub(super) fn edit(
        &mut self,
        id: &Id,
        character: &Arc<Character>,
        side: Option<Side>,
    ) -> Result<()> {
        let before = self.get(id, "id")?;
        Creature::new(character).at("character")?;
        let wounds = before.character.hp.zip(before.hp).map_or(0, |(full, left)| full.get() - left);
        let hp_changes = before.character.hp != character.hp;
        let side = side.unwrap_or(before.side);
        self.record(FightFact::Edited {
            id: id.clone(),
            character: without_prone(character),
            side,
        })?;
        match character.prone {
            Some(true) => self.gain(id, StateKind::Prone)?,
            Some(false) => self.lose(id, StateKind::Prone)?,
            None => {}
        }
        if hp_changes {
            self.set_hp(id, character.hp.map(|full| full.get() - wounds), None)?;
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, id: &Id, forget: bool) -> Result<()> {
        if let Some(member) = self.bench.iter().find(|member| member.id == *id && forget) {
            let name = member.character.name.clone();
            return self.record(FightFact::Left { id: id.clone(), name, kept: false });
        }
        let leaver = self.get(id, "id")?;
        let (name, kept) = (leaver.character.name.clone(), leaver.side == Side::Party && !forget);
        self.cut_links(id)?;
        self.record(FightFact::Left { id: id.clone(), name, kept })
    }
}
