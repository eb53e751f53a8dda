//! What holds for any input. Seeded, so that a failure repeats; `PROPTEST_CASES` runs more.

use boutoir::manoeuvres::fight::{Fight, FightCommand, FightSetup};
use boutoir::manoeuvres::{Attempt, Resolution, inspect, resolve, scores};
use boutoir::{D20, Dice, Rulings, Shared, from_json};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::notation::{read, set};
use crate::picks::Picks;
use crate::random_fight::{play, terms_sum};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn bytes(count: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), count)
}

pub fn any_rulings(picks: &mut Picks) -> Rulings {
    Rulings::new(Some(&read(&picks.rulings()).unwrap())).unwrap()
}

pub fn any_attempt(picks: &mut Picks) -> Value {
    let (actor, opponent) = (picks.character(), picks.character());
    picks.attempt(actor, opponent)
}

/// The attempt resolved with each face, from 1 to 20.
pub fn on_every_face(attempt: &Attempt, rulings: &Rulings) -> boutoir::Result<Vec<Resolution>> {
    let mut attempt = attempt.clone();
    let faces = (1..=20).map(|face| {
        attempt.circumstances.d20 = Some(D20::new(face)?);
        resolve(&attempt, rulings, &mut Dice::default())
    });
    faces.collect()
}

fn junk() -> impl Strategy<Value = Value> {
    let typed = "([0-9]{1,3}|[-+−/(),.%½ ]|FT|mage|monstre|niv|é|\u{200b}){0,8}";
    let leaf = prop_oneof![
        typed.prop_map(Value::from),
        any::<String>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        prop::sample::select(vec![-9999, -100, 0, 1, 25, 100, 200, 9999]).prop_map(Value::from),
        prop::option::of(any::<bool>()).prop_map(Value::from),
    ];
    prop_oneof![8 => leaf.clone(), 1 => vec(leaf, 0..3).prop_map(Value::from)]
}

const FIELDS: &[&str] = &[
    "actor.class",
    "actor.level",
    "actor.str",
    "opponent.class",
    "opponent.level",
    "opponent.dex",
    "actor.cma",
    "opponent.cmd",
    "actor.size",
    "opponent.legs",
    "actor.name",
    "actor.feats",
    "actor.hp",
    "manoeuvre",
    "d20",
    "bonus",
    "allies",
    "distance",
    "damageRoll",
    "opportunity",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn terms_sum_and_a_higher_face_never_does_worse(bytes in bytes(160)) {
        let picks = &mut Picks(&bytes);
        let attempt: Attempt = read(&any_attempt(picks)).unwrap();
        let rulings = any_rulings(picks);
        let scores = scores(&attempt.actor, &rulings).unwrap();
        for sum in [scores.cma, scores.cmd] {
            prop_assert_eq!(sum.total, sum.terms.iter().map(|term| term.value).sum::<i32>());
        }
        if let Ok(results) = on_every_face(&attempt, &rulings) {
            results.iter().for_each(terms_sum);
            prop_assert!(results.is_sorted_by_key(|result| result.success));
            prop_assert!(!results[0].success);
            prop_assert!(results[19].success || results[19].stopped);
        }
    }

    #[test]
    fn any_value_in_any_field_is_read_or_named(
        bytes in bytes(160), field in prop::sample::select(FIELDS), value in junk(),
    ) {
        let mut attempt = any_attempt(&mut Picks(&bytes));
        set(&mut attempt, field, &value);
        match read::<Attempt>(&attempt) {
            Ok(attempt) => resolve(&attempt, &Rulings::default(), &mut Dice::default()).iter().for_each(terms_sum),
            Err(error) => prop_assert!(error.path.starts_with(field), "{error}"),
        }
        let form = inspect(&attempt["actor"].to_string(), &Rulings::default()).unwrap();
        prop_assert_eq!(form.character.is_some(), form.problems.is_empty());
    }

    #[test]
    fn arbitrary_bytes_are_refused_without_a_panic(bytes in vec(any::<u8>(), 0..60)) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(Fight::open_bytes(&bytes).is_err());
        prop_assert!(from_json::<FightCommand>(&text).is_err());
        let code = format!("boutoir~1~{text}");
        prop_assert!(Shared::find(&code).is_err());
    }

    #[test]
    fn a_shared_character_comes_back_the_same(bytes in bytes(60)) {
        let shared: Shared = read(&json!({ "character": Picks(&bytes).character() })).unwrap();
        prop_assert_eq!(Shared::find(&shared.code().unwrap()).unwrap(), shared);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// `play` checks that listed actions are accepted, that a refusal changes nothing, that holds
    /// are symmetric, that undo is exact, and that save then open is identity.
    #[test]
    fn a_random_fight_keeps_its_promises(opening in bytes(240), steps in vec(bytes(48), 0..200)) {
        play(&opening, steps.iter().map(Vec::as_slice));
    }

    #[test]
    fn whatever_the_initiatives_everyone_has_one_turn_a_round(bytes in bytes(120)) {
        let picks = &mut Picks(&bytes);
        let mut fight = Fight::new(FightSetup::default()).unwrap();
        let mut run = |command: Value| {
            fight.run(&read(&command).unwrap()).unwrap();
            fight.state().view()
        };
        run(json!({ "type": "add", "id": "orc", "character": {}, "count": 4 }));
        let ids = ["orc-1", "orc-2", "orc-3", "orc-4"];
        for round in 1..=5 {
            let mut turns = ids.map(|_| {
                let entry = json!({ "id": picks.one_of(&ids), "initiative": picks.number(1, 3) });
                let view = run(json!({ "type": "setInitiative", "entries": [entry] }));
                run(json!({ "type": "nextTurn" }));
                (view.round, view.active.unwrap().to_string())
            });
            turns.sort();
            prop_assert_eq!(turns, ids.map(|id| (round, id.to_owned())));
        }
    }
}
