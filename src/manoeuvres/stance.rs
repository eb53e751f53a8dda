//! What a combatant's lasting states do to rolls and to AC.

use super::{Creature, Sum, TermId};
use crate::rulings::{AcOrder, Rulings};

/// How much worse a charge leaves the charger's AC.
pub(super) const CHARGE_AC: i32 = -2;

/// The lasting states that the rules look at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Stance {
    pub prone: bool,
    pub held: bool,
    pub pinned: bool,
    pub tied: bool,
    pub holding: bool,
    pub charged: bool,
    pub down: bool,
    pub round_lost: bool,
    pub opportunity_spent: bool,
    pub hp: Option<i32>,
}

/// A creature, in the state that it is in.
#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    pub creature: &'a Creature,
    pub stance: Stance,
}

impl Stance {
    pub fn is_restrained(self) -> bool {
        self.held || self.tied
    }

    /// The modifier to every d20. A pin replaces the hold's penalty; it does not add to it.
    pub fn on_every_d20(self) -> Sum {
        let mut sum = Sum::default();
        if self.pinned || self.tied {
            sum.add(TermId::Pinned, -4);
        } else if self.held {
            sum.add(TermId::Held, -2);
        }
        sum
    }

    /// The modifier to attacks, besides the one on every d20.
    pub fn to_hit(self) -> Sum {
        let mut sum = Sum::default();
        sum.add(TermId::Prone, if self.prone { -4 } else { 0 });
        sum
    }

    pub fn can_make_opportunity_attack(self) -> bool {
        !(self.is_restrained() || self.down || self.round_lost || self.opportunity_spent)
    }
}

impl Figure<'_> {
    /// A holder loses their DEX bonus to AC, but their sheet may not say how much that is.
    pub fn loses_unknown_ac(self) -> bool {
        self.stance.holding && self.creature.dex_ac_bonus.is_none()
    }

    /// The changes to AC. Negative is worse, whichever way AC runs.
    pub fn ac_changes(self, rulings: &Rulings) -> Sum {
        // Being held, pinned or prone costs as much AC as it costs on rolls.
        let mut sum = self.stance.on_every_d20();
        sum.extend(&self.stance.to_hit());
        sum.add(TermId::Charged, if self.stance.charged { CHARGE_AC } else { 0 });
        if let Some(bonus) = self.creature.dex_ac_bonus.filter(|_| self.stance.holding) {
            let benefit = if rulings.ac == AcOrder::Descending { -bonus } else { bonus };
            sum.add(TermId::DexterityLost, -benefit.max(0));
        }
        sum
    }
}
