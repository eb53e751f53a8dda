//! Runs `tests/examples/attempts`: the rules that need no fight.

use boutoir::manoeuvres::{
    advise, hold_odds, inspect, odds, preview, resolve, resolve_blind, scores,
};
use boutoir::{Dice, Result, RulingChanges, Rulings};
use serde_json::{Value, json};

use crate::notation::{character, differences, outcome, read, run_folder, set};

#[test]
fn every_example_holds() {
    run_folder("attempts", run);
}

#[test]
fn the_presets_are_the_published_tables() {
    let presets = json!(boutoir::rulings::Presets::default());
    let halves = (1..=25).map(|score: i32| (score - 10).div_euclid(2));
    assert_eq!(presets["d20Abilities"], json!({ "abilityBonuses": Vec::from_iter(halves) }));
    let sizes = json!({ "sizeValues": [-8, -4, -2, -1, 0, 1, 2, 4, 8], "sizeLimit": 1 });
    assert_eq!(presets["pathfinderSizes"], sizes);
}

fn run(example: &Value) -> Vec<String> {
    let function = example["call"].as_str().unwrap();
    let mut base = character(&example["with"]);
    for role in ["actor", "opponent", "holder", "held"] {
        if let Some(given) = base.get_mut(role) {
            *given = character(given);
        }
    }
    let mut faults = Vec::new();
    for case in example["cases"].as_array().unwrap() {
        assert!(case["then"].as_object().is_some_and(|then| !then.is_empty()), "{case}");
        for input in inputs(&base, &case["if"]) {
            let actual = call(function, input.clone()).unwrap_or_else(|e| outcome(Err::<(), _>(e)));
            let found = differences(&actual, &case["then"]);
            faults.extend(found.iter().map(|fault| format!("{fault}\n  for {input}")));
        }
    }
    faults
}

/// The base with a case's changes: one input for each value of an `anyOf`.
fn inputs(base: &Value, changes: &Value) -> Vec<Value> {
    let mut inputs = vec![base.clone()];
    for (path, value) in changes.as_object().into_iter().flatten() {
        let values = value["anyOf"].as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
        for input in std::mem::take(&mut inputs) {
            for value in &values {
                let mut changed = input.clone();
                set(&mut changed, path, value);
                inputs.push(changed);
            }
        }
    }
    inputs
}

fn call(function: &str, mut input: Value) -> Result<Value> {
    let changes = input.as_object_mut().unwrap().remove("rulings");
    let changes: Option<RulingChanges> = changes.as_ref().map(read).transpose()?;
    let rulings = &Rulings::new(changes.as_ref())?;
    Ok(match function {
        "scores" => json!(scores(&read(&input)?, rulings)?),
        "inspect" => json!(inspect(&input.to_string(), rulings)?),
        "resolve" => json!(resolve(&read(&input)?, rulings, &mut Dice::default())?),
        "resolveBlind" => json!(resolve_blind(&read(&input)?, rulings, &mut Dice::default())?),
        "odds" => json!(odds(&read(&input)?, rulings)?),
        "preview" => json!(preview(&read(&input)?, rulings)?),
        "holdOdds" => json!(hold_odds(&read(&input)?, rulings)?),
        "advise" => {
            let rows = advise(&read(&input)?, rulings)?;
            rows.iter().map(|row| (row.manoeuvre.word(), json!(row))).collect()
        }
        _ => panic!("no such call: {function}"),
    })
}
