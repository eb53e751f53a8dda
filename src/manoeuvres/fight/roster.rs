//! Who is in the fight, their hit points, and the party that is kept from one fight to the next.

use std::sync::Arc;

use macro_rules_attribute::macro_rules_derive;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::VariantNames;

use super::state::Combatant;
use super::{Add, Draft, FightFact, FightState, StateKind};
use crate::dice::Seed;
use crate::error::{Fault, Result};
use crate::journal::Game;
use crate::manoeuvres::{Character, HitPoints};
use crate::read::{Id, Int, Name, numbers::digits};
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
    pub(super) fn of(combatant: &Combatant) -> Self {
        let Combatant { id, character, hp, .. } = combatant;
        let hp = hp.map(Int::clamped).filter(|hp| Some(*hp) != character.hp);
        Self { id: id.clone(), character: character.clone(), hp, away: None }
    }

    fn arrival(&self) -> Vec<FightFact> {
        let Self { id, character, hp, .. } = self;
        let mut facts = arrival(id, character, Side::Party, None, *hp);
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
        reserve: Vec::new(),
        round: 1,
        turn: None,
        round_under_way: false,
        offer: None,
        clock: 0,
        joined: 0,
    };
    let party = setup.party.as_deref().unwrap_or_default();
    for (index, member) in party.iter().enumerate() {
        let joined = member.arrival().iter().try_for_each(|fact| fight.apply(fact));
        joined.map_err(|error| error.at(&index.to_string()).at("party"))?;
    }
    for member in party.iter().filter(|member| member.away == Some(true)) {
        fight.apply(&FightFact::Left { id: member.id.clone(), name: None, kept: true })?;
    }
    if let Some(id) = fight.next_up() {
        fight.apply(&FightFact::TurnBegan { id })?;
    }
    Ok(fight)
}

pub(super) fn sequel(fight: &FightState) -> FightSetup {
    let present = fight.combatants.iter().filter(|combatant| combatant.side == Side::Party);
    let party = present.map(Member::of).chain(fight.reserve.iter().cloned()).collect();
    FightSetup { rulings: Some(fight.rulings.changes_from(None)), seed: None, party: Some(party) }
}

impl Draft {
    pub(super) fn add(&mut self, add: &Add) -> Result<()> {
        let count = add.count.map_or(1, Int::get);
        let before = self.highest_numbered(add);
        for number in before + 1..=before + i64::from(count) {
            let id = match &add.id {
                Some(id) if count == 1 => id.clone(),
                Some(id) => {
                    Id::new(&format!("{}-{number}", &**id)).map_err(|error| error.at("id"))?
                }
                None => self.unused_id()?,
            };
            if self.is_taken(&id) {
                return Err(Fault::Duplicate.about(&id).at("id"));
            }
            let mut character = add.character.clone();
            if let Some(name) = add.character.name.as_ref().filter(|_| count > 1) {
                let name = Name::new(&format!("{} {number}", &**name));
                Arc::make_mut(&mut character).name =
                    Some(name.map_err(|e| e.at("character.name"))?);
            }
            let (side, initiative) = (add.side.unwrap_or(Side::Foes), add.initiative.map(Int::get));
            self.record_all(arrival(&id, &character, side, initiative, None))?;
        }
        self.reconsider_turn()
    }

    /// So that a second wave of orcs goes on from "Orc 6".
    fn highest_numbered(&self, add: &Add) -> i64 {
        let number = |text: Option<&str>, stem: Option<&str>, mark: char| {
            digits(text?.strip_prefix(stem?)?.strip_prefix(mark)?).filter(|it| *it < 1_000_000)
        };
        let numbers = self.combatants.iter().map(|other| {
            let by_name =
                number(other.character.name.as_deref(), add.character.name.as_deref(), ' ');
            by_name.max(number(Some(&other.id), add.id.as_deref(), '-'))
        });
        numbers.max().flatten().unwrap_or(0)
    }

    fn is_taken(&self, id: &Id) -> bool {
        self.index(id).is_ok() || self.reserve.iter().any(|member| member.id == *id)
    }

    fn unused_id(&self) -> Result<Id> {
        let mut number = self.joined;
        loop {
            number += 1;
            let id = Id::new(&format!("c{number}"))?;
            if !self.is_taken(&id) {
                return Ok(id);
            }
        }
    }

    pub(super) fn recall(&mut self, id: &Id) -> Result<()> {
        let member = self.reserve.iter().find(|member| member.id == *id);
        let facts = member.ok_or_else(|| Fault::UnknownId.about(id).at("id"))?.arrival();
        self.record_all(facts)?;
        self.reconsider_turn()
    }

    pub(super) fn edit(
        &mut self,
        id: &Id,
        character: &Arc<Character>,
        side: Option<Side>,
    ) -> Result<()> {
        let before = self.get(id, "id")?;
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
        if let Some(member) = self.reserve.iter().find(|member| member.id == *id && forget) {
            let name = member.character.name.clone();
            return self.record(FightFact::Left { id: id.clone(), name, kept: false });
        }
        let leaver = self.get(id, "id")?;
        let (name, kept) = (leaver.character.name.clone(), leaver.side == Side::Party && !forget);
        self.cut_links(id)?;
        self.record(FightFact::Left { id: id.clone(), name, kept })
    }

    pub(super) fn damage_by_hand(&mut self, id: &Id, amount: i32) -> Result<()> {
        let combatant = self.get(id, "id")?;
        let (left, full) = combatant
            .hp
            .zip(combatant.character.hp)
            .ok_or_else(|| Fault::Missing.at("character.hp"))?;
        let wounds = (full.get() - left).max(0);
        self.damage(id, amount.max(-wounds))
    }

    /// Without hit points on the sheet, damage is only logged.
    pub(super) fn damage(&mut self, id: &Id, amount: i32) -> Result<()> {
        match self.get(id, "id")?.hp {
            Some(hp) => self.set_hp(id, Some(hp - amount), Some(amount)),
            None => Ok(()),
        }
    }

    fn set_hp(&mut self, id: &Id, hp: Option<i32>, damage: Option<i32>) -> Result<()> {
        let is_spent = |hp: Option<i32>| hp.is_some_and(|hp| hp <= 0);
        let was_spent = is_spent(self.get(id, "id")?.hp);
        self.record(FightFact::HitPointsSet { id: id.clone(), hp: hp.map(Int::clamped), damage })?;
        match (was_spent, is_spent(hp)) {
            (false, true) => self.put_down(id),
            (true, false) => self.lose(id, StateKind::Down),
            _ => Ok(()),
        }
    }
}
