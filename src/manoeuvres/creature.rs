//! A character whose fields agree with each other, with the defaults filled in.

use super::ability::Ability;
use super::class::Group;
use super::hit_dice::HitDice;
use super::{Bonus, Character, Damage, Feat, Score, Shield, Size, Weapon};
use crate::error::{Fault, Result};
use crate::read::Int;
use crate::rulings::{AcOrder, Rulings};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Creature {
    pub(super) groups: Vec<Group>,
    /// One for each group, or none when unknown.
    pub(super) levels: Vec<i32>,
    strength: Option<Ability>,
    dexterity: Option<Ability>,
    pub(super) cma: Option<i32>,
    pub(super) cmd: Option<i32>,
    pub(super) cma_bonus: i32,
    pub(super) cmd_bonus: i32,
    pub(super) size: Size,
    pub(super) legs: i32,
    pub(super) humanoid: bool,
    pub(super) free_hands: i32,
    pub(super) shield: Shield,
    pub(super) grapple_feat: bool,
    pub(super) trip_feat: bool,
    pub(super) escape_artist: Option<i32>,
    pub(super) acrobatics: Option<i32>,
    pub(super) weapon: Option<Weapon>,
    pub(super) hit_dice: Option<HitDice>,
    thac0: Option<Bonus>,
    attack_bonus: Option<i32>,
    /// The first figure of `7 [12]`. The method of this name gives the one that a table uses.
    ac: Option<i32>,
    upward_ac: Option<i32>,
    pub(super) dex_ac_bonus: Option<i32>,
    pub(super) damage: Option<Damage>,
}

impl Creature {
    pub(crate) fn new(sheet: &Character) -> Result<Self> {
        match sheet.misleading().into_iter().next() {
            Some(error) => Err(error),
            None => Self::restored(sheet),
        }
    }

    /// A character that was stored, whose [misleading](Character::misleading) values are read as
    /// they were then.
    pub(crate) fn restored(sheet: &Character) -> Result<Self> {
        for (given, key, other_given, with) in [
            (sheet.str_bonus.is_some(), "strBonus", sheet.str.is_some(), "str"),
            (sheet.dex_bonus.is_some(), "dexBonus", sheet.dex.is_some(), "dex"),
            (sheet.cma_bonus.is_some(), "cmaBonus", sheet.cma.is_some(), "cma"),
            (sheet.cmd_bonus.is_some(), "cmdBonus", sheet.cmd.is_some(), "cmd"),
        ] {
            if given && other_given {
                return Err(Fault::Conflict { with }.at(key));
            }
        }
        let (groups, levels) = match &sheet.class {
            Some(classes) => (classes.groups().to_vec(), classes.levels(sheet.level.as_ref())?),
            None => Default::default(),
        };
        let has_feat = |feat| sheet.feats.iter().flatten().any(|known| *known == feat);
        Ok(Self {
            groups,
            levels,
            strength: ability(sheet.str.as_ref(), sheet.str_bonus),
            dexterity: ability(sheet.dex.as_ref(), sheet.dex_bonus),
            cma: sheet.cma.map(Int::get),
            cmd: sheet.cmd.map(Int::get),
            cma_bonus: sheet.cma_bonus.map_or(0, Int::get),
            cmd_bonus: sheet.cmd_bonus.map_or(0, Int::get),
            size: sheet.size.unwrap_or(Size::Medium),
            legs: sheet.legs.map_or(2, Int::get),
            humanoid: sheet.humanoid.unwrap_or(true),
            free_hands: sheet.free_hands.map_or(2, Int::get),
            shield: sheet.shield.unwrap_or(Shield::None),
            grapple_feat: has_feat(Feat::Grapple),
            trip_feat: has_feat(Feat::Trip),
            escape_artist: sheet.escape_artist.map(Int::get),
            acrobatics: sheet.acrobatics.map(Int::get),
            weapon: sheet.weapon,
            hit_dice: sheet.class.as_ref().and_then(|class| class.hit_dice(sheet.level.as_ref())),
            thac0: sheet.thac0,
            attack_bonus: sheet.attack_bonus.map(Int::get),
            ac: sheet.ac.map(Int::get),
            upward_ac: sheet.ac.and_then(Bonus::twin).map(Int::get),
            dex_ac_bonus: sheet.dex_ac_bonus.map(Int::get),
            damage: sheet.damage.clone(),
        })
    }

    pub(super) fn strength_bonus(&self, rulings: &Rulings) -> Result<i32> {
        self.bonus(self.strength, rulings).ok_or_else(|| Fault::Missing.at("str"))
    }

    pub(super) fn dexterity_bonus(&self, rulings: &Rulings) -> Result<i32> {
        self.bonus(self.dexterity, rulings).ok_or_else(|| Fault::Missing.at("dex"))
    }

    /// A monster has bonuses of 0 unless given, and so has a creature known only by its CMA.
    fn bonus(&self, ability: Option<Ability>, rulings: &Rulings) -> Option<i32> {
        let monster = match self.groups.as_slice() {
            [] => self.cma.is_some(),
            groups => groups.iter().all(|group| *group == Group::Monster),
        };
        ability.map(|ability| ability.bonus(rulings)).or(monster.then_some(0))
    }

    pub(super) fn ac(&self, rulings: &Rulings) -> Option<i32> {
        self.upward_ac.filter(|_| rulings.ac == AcOrder::Ascending).or(self.ac)
    }

    /// As on the sheet, or else by a monster's hit dice if the table has an attack table.
    pub(super) fn thac0(&self, rulings: &Rulings) -> Option<i32> {
        self.thac0.map(Int::get).or_else(|| self.hit_dice?.thac0(rulings.attack_table))
    }

    /// The same, for a table that counts AC upward.
    pub(super) fn attack_bonus(&self, rulings: &Rulings) -> Option<i32> {
        let given = self.attack_bonus.or(self.thac0.and_then(Bonus::twin).map(Int::get));
        given.or_else(|| {
            let by_table = self.hit_dice?.thac0(rulings.attack_table)?;
            Some(turned_over(self.thac0.map_or(by_table, Int::get)))
        })
    }

    /// What DEX is worth on AC, as a sheet would print it.
    pub(super) fn dexterity_on_ac(&self, rulings: &Rulings) -> Option<i32> {
        self.dexterity?.on_ac(rulings)
    }

    pub(super) fn is_monk(&self) -> bool {
        self.groups.contains(&Group::Monk)
    }

    pub(super) fn has_shield(&self) -> bool {
        self.shield != Shield::None
    }
}

/// An AC counted the other way, or a THAC0 as an attack bonus and back. AC 10 is 10 both ways.
pub(super) fn turned_over(figure: i32) -> i32 {
    20 - figure
}

fn ability(score: Option<&Score>, bonus: Option<Bonus>) -> Option<Ability> {
    score.map(Ability::from).or(bonus.map(|bonus| Ability::Bonus(bonus.get())))
}
