//! Who speaks and who acts, in which order.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::error::{Fault, Limited, Result};
use crate::journal::MAX_COMBATANTS;
use crate::read::{Id, Int};

pub(super) type Initiative = Int<-100, 100>;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Entrant {
    pub id: Id,
    pub initiative: Initiative,
    /// Prepared a shot in the sequence before.
    pub prepared_shot: Option<bool>,
}

/// The order of each part of a sequence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SequenceOrder {
    /// Phase I.
    pub declare: Vec<Id>,
    /// Phase II, as special actions are announced.
    pub announce: Vec<Id>,
    /// Phase II, as they are resolved.
    pub special: Vec<Id>,
    /// Phase III. Whoever has a shot prepared is there twice.
    pub act: Vec<Acting>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Acting {
    pub id: Id,
    /// This turn is the prepared shot alone.
    pub prepared: bool,
}

/// Orders a sequence. Of two who are tied, the earlier in the list acts first.
pub fn order(entrants: &[Entrant]) -> Result<SequenceOrder> {
    check_headcount(entrants.len())?;
    let mut falling: Vec<&Entrant> = Vec::new();
    for (index, entrant) in entrants.iter().enumerate() {
        if falling.iter().any(|other| other.id == entrant.id) {
            return Err(Fault::Duplicate.about(&entrant.id).at("id").at(&index.to_string()));
        }
        let place =
            falling.partition_point(|other| other.initiative.get() >= entrant.initiative.get());
        falling.insert(place, entrant);
    }
    let (mut special, mut act) = (Vec::new(), Vec::new());
    for Entrant { id, prepared_shot, .. } in &falling {
        if *prepared_shot == Some(true) {
            act.insert(act.len() - special.len(), Acting { id: id.clone(), prepared: true });
        }
        act.push(Acting { id: id.clone(), prepared: false });
        special.push(id.clone());
    }
    let mut declare = special.clone();
    declare.reverse();
    Ok(SequenceOrder { announce: declare.clone(), declare, special, act })
}

pub(super) fn check_headcount(count: usize) -> Result<()> {
    if count > MAX_COMBATANTS {
        return Err(Fault::Limit { of: Limited::Combatants, limit: MAX_COMBATANTS }.into());
    }
    Ok(())
}
