//! What a caller asks for: a manoeuvre, who tries it on whom, and the circumstances.

use macro_rules_attribute::apply;

use super::{Bonus, Character, Opportunity};
use crate::dice::D20;
use crate::read::{Fields, Int, Read, Record};
use crate::shapes::{output, record, words};

#[apply(words)]
pub enum Manoeuvre {
    Charge,
    BullRush,
    ChargingBullRush,
    Grapple,
    Trip,
    Maintain,
    Escape,
    Reverse,
}

impl Manoeuvre {
    /// The five that start from no hold.
    pub const OPENINGS: [Self; 5] =
        [Self::Charge, Self::BullRush, Self::ChargingBullRush, Self::Grapple, Self::Trip];
}

/// A skill rolled in place of CMA.
#[apply(words)]
pub enum Skill {
    EscapeArtist,
}

/// A starting distance, in feet.
pub type Distance = Int<0, 10_000>;

/// A number of helping allies.
pub type Allies = Int<0, 100>;

/// One attempt. `Who` is a character, or an id in a fight.
#[apply(output)]
pub struct Attempt<Who = Character> {
    pub manoeuvre: Manoeuvre,
    /// Whoever rolls.
    pub actor: Who,
    pub opponent: Who,
    #[serde(flatten)]
    pub circumstances: Circumstances,
}

impl<Who: Read> Record for Attempt<Who> {
    const KEYS: &[&str] = &["manoeuvre", "actor", "opponent"];
    const SHARED_KEYS: &[&str] = Circumstances::KEYS;

    fn from_fields(fields: &mut Fields) -> Self {
        Self {
            manoeuvre: fields.take(),
            actor: fields.take(),
            opponent: fields.take(),
            circumstances: Circumstances::from_fields(fields),
        }
    }
}

/// The die and the circumstances. One that does not concern the manoeuvre has no effect.
#[apply(record)]
#[derive(Default)]
pub struct Circumstances {
    /// The face; left out, it is rolled.
    pub d20: Option<D20>,
    pub bonus: Option<Bonus>,
    pub flanking: Option<bool>,
    pub allies: Option<Allies>,
    /// The opportunity attack or counter-charge; left out, none was taken.
    pub opportunity: Option<Opportunity>,
    /// The starting distance; left out, the least allowed.
    pub distance: Option<Distance>,
    pub hasted: Option<bool>,
    pub mounted: Option<bool>,
    /// The held one is pinned. A fight knows this itself.
    pub pinned: Option<bool>,
    pub skill: Option<Skill>,
    /// The defender holds an action, or has seen the charge and not yet attacked.
    pub expects_charge: Option<bool>,
    /// A charge's damage with STR and magic, but without the charge.
    pub damage_roll: Option<Int<0, 9999>>,
    /// The player's word on whether a charge hits, which overrides the sum.
    pub hit: Option<bool>,
    /// Waives what the rules forbid, for the GM.
    pub r#override: Option<bool>,
}

/// A circumstance that is worth asking about.
#[apply(words)]
pub enum Circumstance {
    Bonus,
    Flanking,
    Allies,
    Distance,
    Hasted,
    Mounted,
    Skill,
    ExpectsCharge,
}
