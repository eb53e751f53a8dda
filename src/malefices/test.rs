//! A d20 test. The house rule leaves the dice to the rulebook: all but the undeclared defence's
//! penalty follows a community implementation, and is not checked against the book.

use macro_rules_attribute::apply;

use crate::dice::{D20, Dice};
use crate::error::Result;
use crate::read::Int;
use crate::rulings::Rulings;
use crate::shapes::{record, words};

/// What a parry or a dodge loses for not having been declared.
pub(super) const UNDECLARED_DEFENCE: i32 = -4;

/// The highest face that succeeds, or a change to it.
pub type Threshold = Int<-100, 100>;

/// How well a test went.
#[apply(words)]
pub enum Level {
    Critical,
    /// A "réussite particulière".
    Special,
    Normal,
    Failure,
    /// A critical failure.
    Fumble,
}

impl Level {
    /// Whether it is any of the three successes.
    pub fn succeeds(self) -> bool {
        !matches!(self, Self::Failure | Self::Fumble)
    }

    /// What a defence of this level does to the attacker's threshold.
    pub(super) fn shift(self, rulings: &Rulings) -> i32 {
        let shifts = &rulings.defence_shifts;
        match self {
            Self::Critical => shifts.critical,
            Self::Special => shifts.special,
            Self::Normal => shifts.normal,
            Self::Failure => shifts.failure,
            Self::Fumble => shifts.fumble,
        }
    }
}

#[apply(record)]
pub struct Test {
    pub threshold: Threshold,
    /// Left out, it is rolled.
    pub d20: Option<D20>,
    /// Circumstances, added to the threshold.
    pub bonus: Option<Threshold>,
    /// This test is a parry or a dodge that was not declared.
    pub undeclared_defence: Option<bool>,
    /// The level that the opponent's defence reached.
    pub defence: Option<Level>,
}

/// How a test went. A level taken straight from the book has no figures.
#[apply(record)]
#[derive(Copy)]
pub struct Verdict {
    /// With every modifier in it.
    pub threshold: Option<i32>,
    pub level: Level,
    pub d20: Option<i32>,
}

/// Makes a test.
pub fn test(test: &Test, rulings: &Rulings, dice: &mut Dice) -> Result<Verdict> {
    let threshold = test.threshold.get()
        + test.bonus.map_or(0, Int::get)
        + if test.undeclared_defence == Some(true) { UNDECLARED_DEFENCE } else { 0 }
        + test.defence.map_or(0, |defence| defence.shift(rulings));
    let d20 = dice.face(test.d20)?;
    let level = match d20 {
        1 => Level::Critical,
        20 => Level::Fumble,
        _ if d20 <= threshold.div_euclid(3) => Level::Special,
        _ if d20 <= threshold => Level::Normal,
        _ => Level::Failure,
    };
    Ok(Verdict { threshold: Some(threshold), level, d20: Some(d20) })
}
