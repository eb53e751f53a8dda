//! Seeded dice against an independent PCG32. `tests/node/dice.test.mjs` checks the same in wasm.

use boutoir::Dice;
use boutoir::manoeuvres::fight::Fight;
use serde_json::{Value, json};

use crate::notation::{read, test_data};

fn rolled(fight: &mut Fight) -> Value {
    let rush = json!({ "type": "attempt", "manoeuvre": "bullRush", "actor": "a", "opponent": "b" });
    json!(fight.run(&read(&rush).unwrap()).unwrap())["d20"].take()
}

fn duel(seed: &Value) -> Fight {
    let party = ["a", "b"].map(|id| json!({ "id": id, "character": { "cma": 0, "cmd": 10 } }));
    Fight::new(read(&json!({ "seed": seed, "party": party })).unwrap()).unwrap()
}

#[test]
fn a_seed_gives_the_pinned_faces() {
    for case in test_data("fixtures/seeded-dice.json").as_array().unwrap() {
        let mut fight = duel(&case["seed"]);
        assert_eq!((0..24).map(|_| rolled(&mut fight)).collect::<Value>(), case["d20ByCommand"]);
        let mut dice = Dice::seeded(read(&case["seed"]).unwrap(), 49_999);
        let faces = [3, 6, 20, 100, 250].map(|sides| dice.roll(sides).unwrap());
        assert_eq!(json!(faces), case["lastCommand"]);
    }
}

#[test]
fn undoing_or_reopening_does_not_shift_a_seeded_fight() {
    let case = &test_data("fixtures/seeded-dice.json")[0];
    let mut fight = duel(&case["seed"]);
    rolled(&mut fight);
    rolled(&mut fight);
    fight.undo().unwrap();
    assert_eq!(rolled(&mut fight), case["d20ByCommand"][1]);
    assert_eq!(rolled(&mut Fight::open(&fight.save()).unwrap()), case["d20ByCommand"][2]);
}

#[test]
fn the_first_roll_of_each_command_is_fair() {
    let mut counts = [0.0_f64; 20];
    for step in 0..20_000 {
        counts[Dice::seeded(7.into(), step).roll(20).unwrap() as usize - 1] += 1.0;
    }
    let chi_squared: f64 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    // With 19 degrees of freedom, a fair die passes 43.8 once in a thousand.
    assert!(chi_squared < 43.8, "{counts:?}");
}

#[test]
fn unseeded_dice_show_every_face_and_no_other() {
    let faces = (0..2000).map(|_| Dice::default().roll(20).unwrap());
    assert!(faces.collect::<std::collections::BTreeSet<_>>().into_iter().eq(1..=20));
}
