//! A band of like creatures, each with hit points of its own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::command::Initiative;
use super::{Add, Draft, Side};
use crate::error::{At, Result};
use crate::manoeuvres::hit_points::BandHitPoints;
use crate::manoeuvres::{Character, Creature, HitPoints};
use crate::read::{Id, Int};

/// As `add`, with hit points for each.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Muster {
    pub id: Option<Id>,
    pub character: Arc<Character>,
    pub side: Option<Side>,
    pub initiative: Option<Initiative>,
    /// Left out, as many as `hitPoints` lists.
    pub count: Option<Int<1, 250>>,
    /// Left out, the character's `hp`; without that, a monster's are rolled from its hit dice.
    pub hit_points: Option<BandHitPoints>,
}

impl Draft {
    pub(super) fn muster(&mut self, muster: &Muster) -> Result<()> {
        let Muster { id, character, side, initiative, count, hit_points } = muster.clone();
        let creature = Creature::new(&character).at("character")?;
        let count = count.map(Int::get);
        let each: Vec<Option<i32>> = match hit_points {
            Some(written) => {
                let each = written.each(count, &mut self.dice).at("hitPoints")?;
                each.into_iter().map(Some).collect()
            }
            None => {
                let mut one = |_| match (character.hp, creature.hit_dice) {
                    (None, Some(hit_dice)) => hit_dice.roll(&mut self.dice).map(Some),
                    (hp, _) => Ok(hp.map(Int::get)),
                };
                (0..count.unwrap_or(1)).map(&mut one).collect::<Result<_>>()?
            }
        };
        let band = Add { id, character, side, initiative, count: None };
        for hp in &each {
            let (id, name) = self.next_of(&band, each.len() > 1)?;
            let hp = hp.map(HitPoints::clamped);
            let character = Character { name, hp, ..Character::clone(&band.character) }.into();
            self.add(&Add { id: Some(id), character, ..band })?;
        }
        Ok(())
    }
}
