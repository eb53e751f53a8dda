//! Dice. A face typed from a real die and a rolled one take the same path.

use std::cell::RefCell;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Fault, Result};
use crate::read::{Int, as_typed, numbers::read_long};

/// A face of a twenty-sided die.
pub type D20 = Int<1, 20>;

/// What makes rolls repeatable: a whole number that JavaScript holds exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Seed(i64);

impl From<u32> for Seed {
    fn from(seed: u32) -> Self {
        Self(seed.into())
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        as_typed(input, |typed| read_long(typed, 0, (1 << 53) - 1).map(Self))
    }
}

/// Rolls the faces that nobody typed. The default dice are unpredictable.
#[derive(Clone, Debug, Default)]
pub struct Dice {
    seeded: Option<Pcg32>,
}

thread_local! {
    static UNSEEDED: RefCell<Option<Pcg32>> = const { RefCell::new(None) };
}

impl Dice {
    /// Repeatable dice, the same on every platform. Each `step` of a game has its own stretch of
    /// the sequence, so that undoing or reopening the game does not shift later rolls.
    pub fn seeded(seed: Seed, step: usize) -> Self {
        let mut generator = Pcg32::seed_from_u64(seed.0.unsigned_abs());
        generator.advance(step as u64 * 1_000_003);
        Self { seeded: Some(generator) }
    }

    /// Rolls a die whose faces run from 1 to `sides`.
    pub fn roll(&mut self, sides: i32) -> Result<i32> {
        if let Some(generator) = &mut self.seeded {
            return Ok(fair_face(generator, sides));
        }
        UNSEEDED.with_borrow_mut(|shared| {
            let generator = match shared {
                Some(generator) => generator,
                None => {
                    let mut seed = [0; 16];
                    getrandom::fill(&mut seed).map_err(|_| Fault::NoRandomness)?;
                    shared.insert(Pcg32::from_seed(seed))
                }
            };
            Ok(fair_face(generator, sides))
        })
    }

    /// The face of a real die if there is one, else a roll.
    pub fn face<const SIDES: i32>(&mut self, real: Option<Int<1, SIDES>>) -> Result<i32> {
        real.map_or_else(|| self.roll(SIDES), |face| Ok(face.get()))
    }
}

/// Rejection sampling of our own, because rand's range sampling changes between its versions.
fn fair_face(generator: &mut Pcg32, sides: i32) -> i32 {
    let sides = sides.unsigned_abs().max(1);
    loop {
        let draw = generator.next_u32();
        if draw < u32::MAX - u32::MAX % sides {
            return (draw % sides + 1) as i32;
        }
    }
}
