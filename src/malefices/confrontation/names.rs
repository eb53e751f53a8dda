//! Ids that are never given twice, and names that tell people apart.

use std::sync::Arc;

use super::{ConfrontationState, state::Actor};
use crate::error::Result;
use crate::malefices::Persona;
use crate::read::{Id, Int, numbers::digits};

/// The number in a made-up id.
pub(super) type IdNumber = Int<0, 1_000_000_000>;

impl ConfrontationState {
    pub(super) fn unused_id(&self) -> Result<Id> {
        let mut number = self.joined.max(self.retired_ids as usize);
        loop {
            number += 1;
            let id = Id::new(&format!("c{number}"))?;
            if self.find(&id).is_none() {
                return Ok(id);
            }
        }
    }

    /// Keeps the id of someone who leaves from ever being made up again.
    pub(super) fn retire(&mut self, id: &Id) {
        let number = id.strip_prefix('c').and_then(digits);
        if let Some(Ok(number)) = number.and_then(|it| it.try_into().ok()).map(IdNumber::new) {
            self.retired_ids = self.retired_ids.max(number.get());
        }
    }

    /// So that a second wave goes on from "Apache 3". A plain "Apache" counts as the first.
    pub(super) fn highest_numbered(&self, stem: &str) -> i64 {
        let number = |character: &Arc<Persona>| match character.name.as_ref()?.strip_prefix(stem)? {
            "" => Some(1),
            rest => digits(rest.strip_prefix(' ')?).filter(|number| *number < 1_000_000),
        };
        self.cast
            .iter()
            .map(|actor| &actor.character)
            .chain(&self.departed)
            .filter_map(number)
            .max()
            .unwrap_or(0)
    }

    /// Namesakes are numbered by id, which no change of order or sequel alters.
    pub(super) fn distinct_name(&self, actor: &Actor) -> Option<String> {
        let name = actor.character.name.as_ref()?;
        let comes_before = |other: &&Actor| {
            other.character.name.as_ref() == Some(name)
                && (other.id.len(), &*other.id) < (actor.id.len(), &*actor.id)
        };
        Some(match self.cast.iter().filter(comes_before).count() {
            0 => name.to_string(),
            earlier => format!("{} ({})", &**name, earlier + 1),
        })
    }
}
