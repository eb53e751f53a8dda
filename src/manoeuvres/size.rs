//! Sizes, and what a difference in size does.

use macro_rules_attribute::apply;

use crate::rulings::Rulings;
use crate::shapes::typed_words;

/// A creature's size. "G" is Large in French and Gargantuan in English, so it is ambiguous.
#[apply(typed_words)]
pub enum Size {
    #[typed_as = "f i infime"]
    Fine,
    #[typed_as = "d dim min minuscule"]
    Diminutive,
    #[typed_as = "t tp trespetit trespetite"]
    Tiny,
    #[typed_as = "s sm p petit petite"]
    Small,
    #[typed_as = "m med moy moyen moyenne mansized"]
    Medium,
    #[typed_as = "l lg g grand grande"]
    Large,
    #[typed_as = "h tg tresgrand tresgrande enorme"]
    Huge,
    #[typed_as = "g garg gig gigantesque gargantuesque"]
    Gargantuan,
    #[typed_as = "c col colossale"]
    Colossal,
}

impl Size {
    /// The modifier to this attacker's check against that defender.
    pub(super) fn against(self, defender: Self, rulings: &Rulings) -> i32 {
        rulings.size_values[self as usize] - rulings.size_values[defender as usize]
    }
}
