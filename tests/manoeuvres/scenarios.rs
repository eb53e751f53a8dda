//! Runs `tests/examples/fights`.

use boutoir::manoeuvres::Manoeuvre;
use boutoir::manoeuvres::fight::Fight;
use serde_json::{Value, json};

use crate::invariants;
use crate::notation::{character, differences, outcome, read, run_folder};

#[test]
fn every_scenario_holds() {
    run_folder("fights", run);
}

fn run(scenario: &Value) -> Vec<String> {
    let setup = json!({ "rulings": scenario.get("rulings").unwrap_or(&json!({})) });
    let mut fight = Fight::new(read(&setup).unwrap()).unwrap();
    for id in scenario["cast"].as_str().unwrap().split_terminator(", ") {
        let add = json!({ "type": "add", "id": id, "character": character(&id.into()) });
        fight.run(&read(&add).unwrap()).unwrap();
    }
    let steps = scenario["steps"].as_array().unwrap();
    assert!(steps.iter().any(|step| step.get("then").is_some()), "nothing checked in {scenario}");
    for (index, step) in steps.iter().enumerate() {
        let mut actual = json!({});
        for order in step["do"].as_str().unwrap().split(", ") {
            assert!(actual.get("error").is_none(), "{step}: {actual}");
            actual = outcome(play(&mut fight, order, step));
        }
        describe(&fight, &mut actual);
        let faults = differences(&actual, &step["then"]);
        if !faults.is_empty() {
            return vec![format!("step {}, {}: {}", index + 1, step["do"], faults.join("; "))];
        }
        invariants::nothing_dangles(&fight);
    }
    invariants::reopens_the_same(&fight);
    Vec::new()
}

fn play(fight: &mut Fight, order: &str, step: &Value) -> boutoir::Result<Value> {
    let mut fields = step.clone();
    fields.as_object_mut().unwrap().retain(|key, _| key != "do" && key != "then");
    if let Some(given) = fields.get_mut("character") {
        *given = character(given);
    }
    let words: Vec<_> = order.split(' ').collect();
    let state = fight.state();
    Ok(match words[..] {
        ["undo"] => json!({ "moved": fight.undo()? }),
        ["redo"] => json!({ "moved": fight.redo()? }),
        ["sequel"] => fight.sequel().map(|next| *fight = next).map(|()| json!({}))?,
        ["toHit", id] => {
            let needs =
                state.to_hit(id)?.into_iter().map(|it| (it.id.to_string(), json!(it.needs)));
            json!({ "faces": Value::from_iter(needs) })
        }
        ["holdOdds"] => json!(state.hold_odds(&read(&fields)?)?),
        ["preview", ..] => json!(state.preview(&read(&command(&words[1..], fields))?)?),
        ["actions", id] => {
            let actions = state.actions(id, None)?;
            let allowed = actions.iter().filter(|action| action.reasons.is_empty());
            json!({ "allowed": allowed.map(|it| summary(&json!(it.command))).collect::<Vec<_>>() })
        }
        _ => json!(fight.run(&read(&command(&words, fields))?)?),
    })
}

fn command(words: &[&str], mut fields: Value) -> Value {
    let named = match *words {
        [actor, manoeuvre, opponent] if Manoeuvre::WORDS.contains(&manoeuvre) => {
            json!({ "type": "attempt", "actor": actor, "manoeuvre": manoeuvre, "opponent": opponent })
        }
        ["sides", party, foes] => {
            json!({ "type": "setSideInitiative", "party": party, "foes": foes })
        }
        ["choose", choice] => json!({ "type": "choose", "choice": choice }),
        ["set", id, state] => json!({ "type": "setState", "id": id, "state": state }),
        ["set", id, state, other] => {
            json!({ "type": "setState", "id": id, "state": state, "other": other })
        }
        ["clear", id, state] => {
            json!({ "type": "setState", "id": id, "state": state, "on": false })
        }
        ["initiative", id, initiative] => {
            json!({ "type": "setInitiative", "entries": [{ "id": id, "initiative": initiative }] })
        }
        [kind, id] => json!({ "type": kind, "id": id }),
        [kind] => json!({ "type": kind }),
        _ => panic!("cannot read {words:?}"),
    };
    fields.as_object_mut().unwrap().extend(named.as_object().unwrap().clone());
    fields
}

fn summary(command: &Value) -> String {
    let keys: &[&str] = match command["type"].as_str() {
        Some("attempt") => &["manoeuvre", "opponent", "skill"],
        _ => &["type", "id", "choice"],
    };
    keys.iter().filter_map(|key| command[key].as_str()).collect::<Vec<_>>().join(" ")
}

/// Adds the fight's view to a reply, with each combatant and their status under their id.
pub fn describe(fight: &Fight, reply: &mut Value) {
    let view = fight.state().view();
    let mut add = |fields: Value| {
        reply.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    };
    add(json!(view));
    add(json!({ "order": view.combatants.iter().map(|it| &it.id).collect::<Vec<_>>() }));
    for combatant in &view.combatants {
        let mut fields = json!(combatant.status);
        fields.as_object_mut().unwrap().extend(json!(combatant).as_object().unwrap().clone());
        add(json!({ &*combatant.id: fields }));
    }
}
