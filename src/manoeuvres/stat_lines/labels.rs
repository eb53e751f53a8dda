//! The labels of stat lines, in English and French.

use crate::manoeuvres::Language;
use crate::manoeuvres::typed::{Kind, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Name,
    Count,
    Class,
    Level,
    /// "Second class": seen, and left to the GM.
    OtherClass,
    /// A class with its level, which needs no label: "F3", "5th level fighter".
    Vocation,
    HitDice,
    HitPoints,
    Ac,
    AscendingAc,
    Thac0,
    AttackBonus,
    Attacks,
    Damage,
    Size,
    Str,
    Dex,
    /// The other four abilities. They show that a lone "D" is DEX.
    Ability,
    /// Its value may name classes and letters that are not the creature's: "Save As F3".
    Opaque,
    /// Of no use to a fight, but it ends the value before it.
    Other,
}

impl Label {
    /// How much it shows that there is a creature. Two make one.
    pub fn weight(self) -> usize {
        match self {
            Self::HitDice | Self::Vocation => 2,
            Self::Name | Self::Count | Self::OtherClass | Self::Attacks => 0,
            Self::Ability | Self::Opaque | Self::Other => 0,
            _ => 1,
        }
    }

    pub fn is_ability(self) -> bool {
        matches!(self, Self::Str | Self::Dex | Self::Ability)
    }
}

/// Each label's folded words: in English, in French, and in both.
const LABELS: &[(Label, [&str; 3])] = &[
    (Label::Name, ["name", "nom", ""]),
    (Label::Count, ["qty quantity count", "qte quantite effectif", ""]),
    (Label::Class, ["class", "classe", "classes profession"]),
    (Label::OtherClass, ["secondclass dualclass", "secondeclasse deuxiemeclasse", ""]),
    (Label::Level, ["level lvl lv", "niveau niv nv", ""]),
    (Label::HitDice, ["hd hitdice hitdie", "dv desdevie dedevie", ""]),
    (Label::HitPoints, ["hp hps htk hitpoints hits", "pv pdv pointsdevie ptsdevie", ""]),
    (Label::Ac, ["ac dac armorclass armourclass", "ca classedarmure classearmure", ""]),
    (Label::AscendingAc, ["aac ascendingac", "caa caascendante", ""]),
    (Label::Thac0, ["", "tac0 taco", "thac0 thaco thacø"]),
    (Label::AttackBonus, ["ab bab bhb attackbonus atkbonus", "ba bba bonusdattaque", ""]),
    (
        Label::Attacks,
        [
            "atk atks attack attacks noofattacks numberofattacks #attacks noatt noattacks",
            "attaque attaques nbdattaques nbredattaques nombredattaques attaquesparround",
            "#at #att at att #a",
        ],
    ),
    (
        Label::Damage,
        [
            "dmg dam dg damage damageattack damageperattack dmgat",
            "deg degat degats degatsattaque degatsparattaque dom dommage dommages dommagesattaque",
            "",
        ],
    ),
    (Label::Size, ["sz size", "ta taille", ""]),
    (Label::Str, ["str strength", "for fo force", ""]),
    (Label::Dex, ["dexterity", "dexterite", "dex dx"]),
    (
        Label::Ability,
        [
            "wis wisdom charisma chr",
            "sag sagesse charisme",
            "int intelligence con co cn constitution cha ch",
        ],
    ),
    (
        Label::Opaque,
        [
            "save saves saveas savesas sv st savingthrow savingthrows spells sa sd sq special \
             specialattack specialattacks specialdefense specialdefenses specialdefences \
             specialabilities treasure treasuretype tt hoardclass",
            "js jp jds sauvegarde sauvegardes jetdesauvegarde jetsdesauvegarde jetdeprotection sorts \
             attaquesspeciales attaquespeciale defensesspeciales defensespeciale tresor \
             typedetresor classedetresor",
            "",
        ],
    ),
    (
        Label::Other,
        [
            "mv move movement speed ml morale alignment aln xp xpv xpvalue exp clxp levelxp \
             levelxpvalue challengelevel challengelevelxp frequency na noappearing numberappearing \
             noenc noencountered numberencountered %inlair lairprobability mr magicresistance \
             psionicability psionics attackdefensemodes climateterrain organization activitycycle \
             diet abilities secondlevel",
            "vd mvt mouvement deplacement vitesse moral alignement px valeurenpx valeurenxp niveaupx \
             niveauvaleurenpx frequence nombre nombrerencontre nbrencontre rm resistancealamagie \
             resistancemagique climatterrain organisation cycledactivite regime regimealimentaire \
             caracteristiques",
            "al race init initiative",
        ],
    ),
];

/// A label found at the start of some tokens.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub label: Label,
    pub language: Option<Language>,
    /// In tokens.
    pub length: usize,
}

/// The labels, sorted by their first byte so that most words are passed over at once.
pub(super) struct Lexicon(Vec<Vec<(&'static str, Label, Option<Language>)>>);

impl Lexicon {
    pub fn new() -> Self {
        let mut by_initial = vec![Vec::new(); 256];
        for (label, lists) in LABELS {
            for (list, language) in lists.iter().zip([Some(Language::En), Some(Language::Fr), None])
            {
                for word in list.split(' ').filter(|word| !word.is_empty()) {
                    by_initial[usize::from(word.as_bytes()[0])].push((word, *label, language));
                }
            }
        }
        Self(by_initial)
    }

    /// The longest label that these tokens start with.
    pub fn find(&self, tokens: &[Token]) -> Option<Found> {
        let first = tokens.first()?;
        let known = &self.0[usize::from(first.folded.bytes().next()?)];
        let (mut joined, mut found) = (String::new(), None);
        for (index, token) in tokens.iter().take(12).enumerate() {
            if token.folded.is_empty() || token.is_mark("/") {
                continue;
            }
            // Apart, letters spell no label: the "D V" of a row of abilities.
            let is_letter = |token: &Token| token.kind == Kind::Word && token.text.len() == 1;
            if index > 0 && !token.glued && is_letter(token) && is_letter(&tokens[index - 1]) {
                break;
            }
            joined += &token.folded;
            let mut candidates =
                known.iter().filter(|(word, ..)| word.starts_with(&joined)).peekable();
            if candidates.peek().is_none() {
                break;
            }
            if let Some((_, label, language)) = candidates.find(|(word, ..)| *word == joined) {
                found = Some(Found { label: *label, language: *language, length: index + 1 });
            }
        }
        found
    }
}
