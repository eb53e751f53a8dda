//! Turns arbitrary bytes into calls that are mostly well formed, for proptest and the fuzzer alike.

use serde_json::{Value, json};

/// Each byte settles one decision. Zero, which is also what follows the last byte, is the plainest.
pub struct Picks<'a>(pub &'a [u8]);

impl Picks<'_> {
    pub fn below(&mut self, count: usize) -> usize {
        self.0.split_off_first().map_or(0, |byte| usize::from(*byte) % count)
    }

    pub fn number(&mut self, min: i64, max: i64) -> i64 {
        min + self.below((max - min + 1) as usize) as i64
    }

    pub fn one_of<T: Clone>(&mut self, values: &[T]) -> T {
        values[self.below(values.len())].clone()
    }

    /// Adds each of `options` to `object`, one time in `odds`, with one of its listed values.
    pub fn sometimes(&mut self, odds: usize, mut object: Value, options: &Value) -> Value {
        for (key, values) in options.as_object().unwrap() {
            if self.below(odds) == odds - 1 {
                object[key] = self.one_of(values.as_array().unwrap());
            }
        }
        object
    }
}

/// Sheets, rulings and attempts for the manoeuvres.
impl Picks<'_> {
    pub fn character(&mut self) -> Value {
        let sheet = json!({
            "class": self.one_of(&["fighter", "thief", "mage", "monk", "monster"]),
            "level": self.number(0, 12), "str": self.number(1, 25), "dex": self.number(1, 25),
        });
        let sheet = self.sometimes(
            2,
            sheet,
            &json!({
                "thac0": [20, 11], "attackBonus": [0, 7], "ac": [10, 4, -3, 17], "hp": [3, 12],
                "damage": ["1d8+1", "1-3/1-3/1-6"], "escapeArtist": [0, 9], "acrobatics": [2, 12], "dexAcBonus": [-2, 1],
                "weapon": [
                    { "kind": "thrustingPolearm", "reach": 10 },
                    { "kind": "piercing", "reach": 5 },
                    { "kind": "other", "reach": 3 },
                ],
            }),
        );
        self.sometimes(6, sheet, &json!({
            "size": ["fine", "small", "large", "huge"], "legs": [0, 4, 8], "humanoid": [false],
            "freeHands": [0, 1], "shield": ["buckler", "shield"], "feats": [["grapple"], ["trip"]],
            "prone": [true], "name": ["Orc", "Éloïse \"<b>\" \\ 🐉"],
        }))
    }

    pub fn rulings(&mut self) -> Value {
        self.sometimes(
            4,
            json!({}),
            &json!({
                "casterAbility": ["best"], "sizeLimit": [0, 8], "pushDistance": ["perFive"],
                "sizeValues": [[-8, -4, -2, -1, 0, 1, 2, 4, 8]], "knockDown": ["always"],
                "opportunityHit": ["penalty"], "acLowersCmd": [true], "toHitOnCma": [false],
                "flankBonus": [0, 4], "heldPenaltyOnEscape": [false], "ac": ["ascending"],
                "initiativeBy": ["side", "combatant"], "initiativeOrder": ["lowestFirst"],
                "initiativeRolled": ["everyRound", "once"], "initiativeDie": [2],
                "chargePenaltyEnds": ["endOfNextRound", "nextTurn"],
            }),
        )
    }

    /// An attempt with no d20.
    pub fn attempt(&mut self, actor: Value, opponent: Value) -> Value {
        let manoeuvre = self.one_of(boutoir::manoeuvres::Manoeuvre::WORDS);
        let attempt = json!({ "manoeuvre": manoeuvre, "actor": actor, "opponent": opponent });
        self.sometimes(5, attempt, &json!({
            "bonus": [-100, -3, 4, 100], "flanking": [true, false], "allies": [1, 5],
            "distance": [10, 20, 30, 50], "hasted": [true], "pinned": [true],
            "skill": ["escapeArtist"], "expectsCharge": [true], "damageRoll": [0, 7],
            "override": [true],
            "opportunity": [{ "hit": false }, { "hit": true, "damage": 4 }, { "d20": 14, "damage": 2 }],
        }))
    }
}
