//! Thresholds worked out from Aptitudes physiques and Habileté. Like the d20 test, this follows a
//! community implementation, and is not checked against the rulebook.

use serde::Serialize;

use super::{DeedKind, Persona};

/// Aptitudes physiques loses a point for each point of Constitution under this.
const SOUND_CONSTITUTION: i32 = 9;

/// The figures that a test can be made against.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Attributes {
    /// With the wound penalty in it.
    pub physique: i32,
    pub skill: i32,
    /// Of those two, rounded down.
    pub mean: i32,
    /// 0 or less.
    pub wound_penalty: i32,
}

impl Attributes {
    /// Nothing for a sheet that gives its Initiative in their place.
    pub(super) fn of(character: &Persona, wounds: i32) -> Option<Self> {
        let left = character.constitution.map(|full| full.get() - wounds);
        let wound_penalty = left.map_or(0, |left| (left - SOUND_CONSTITUTION).min(0));
        let (physique, skill) = (character.physique?.get() + wound_penalty, character.skill?.get());
        Some(Self { physique, skill, mean: (physique + skill).div_euclid(2), wound_penalty })
    }

    /// We know of no formula for a defence.
    pub(super) fn threshold(self, kind: DeedKind) -> Option<i32> {
        match kind {
            DeedKind::Unarmed | DeedKind::Blade => Some(self.mean),
            DeedKind::Shot => Some(self.skill),
            DeedKind::Parry | DeedKind::Dodge | DeedKind::Move => None,
        }
    }

    /// The part of the wound penalty that bears on that threshold's attributes.
    pub(super) fn penalty_on(self, kind: DeedKind) -> i32 {
        if kind == DeedKind::Shot { 0 } else { self.wound_penalty }
    }
}
