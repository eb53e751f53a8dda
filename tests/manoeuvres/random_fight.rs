//! Plays a fight from arbitrary bytes, and checks the engine's promises at every step.

use boutoir::manoeuvres::fight::{Fight, FightCommand, FightReply, FightState, StateKind};
use boutoir::manoeuvres::{ChoiceKind, Resolution};
use boutoir::{Fault, from_json};
use serde_json::{Value, json};

use crate::invariants::{nothing_dangles, reopens_the_same};
use crate::picks::Picks;

const IDS: [&str; 5] = ["a", "b", "c", "d", "e"];

pub fn terms_sum(result: &Resolution) {
    let sum = |terms: &[boutoir::manoeuvres::Term]| terms.iter().map(|it| it.value).sum::<i32>();
    assert_eq!(result.total, result.d20.map(|face| face + sum(&result.terms)));
    assert!(result.target.is_none_or(|target| target == sum(&result.target_terms)));
    assert_eq!(
        result.margin,
        result.total.zip(result.target).map(|(total, target)| total - target)
    );
}

/// `opening` picks the rulings and four characters; each of `steps` picks one thing to do.
pub fn play<'a>(opening: &[u8], steps: impl Iterator<Item = &'a [u8]>) -> Fight {
    let picks = &mut Picks(opening);
    let party = IDS[..4].iter().map(|id| json!({ "id": id, "character": picks.character() }));
    let party: Vec<_> = party.collect();
    let setup = json!({ "party": party, "seed": picks.below(256), "rulings": picks.rulings() });
    let mut fight = Fight::new(from_json(&setup.to_string()).unwrap()).unwrap();
    // The state after each command in the history, for undo and redo to be held to.
    let mut history = vec![fight.state().clone()];
    for step in steps {
        let picks = &mut Picks(step);
        match picks.below(16) {
            0..=7 => listed_action(&mut fight, picks, &mut history),
            8..=13 => {
                let command = from_json(&any_command(picks).to_string()).unwrap();
                let _ = run(&mut fight, &command, &mut history);
            }
            14 => drop(fight.undo().unwrap()),
            _ => drop(fight.redo().unwrap()),
        }
        assert_eq!(fight.state(), &history[fight.position().0]);
        nothing_dangles(&fight);
    }
    reopens_the_same(&fight);
    nothing_dangles(&fight.sequel().unwrap());
    let mut rewound = fight.clone();
    while rewound.undo().unwrap() {
        assert_eq!(rewound.state(), &history[rewound.position().0]);
    }
    fight
}

fn run(
    fight: &mut Fight,
    command: &FightCommand,
    history: &mut Vec<FightState>,
) -> boutoir::Result<()> {
    let before = fight.position();
    let preview = fight.state().preview(command);
    let reply = fight.run(command).inspect_err(|error| {
        assert_ne!(error.fault, Fault::Damaged, "{command:?} made facts that do not fit");
        assert_eq!(fight.position(), before);
    })?;
    if let FightReply::Rolled(result) = reply {
        terms_sum(&result);
        let preview = preview.unwrap();
        assert_eq!(preview.modifiers.terms, result.terms);
        assert_eq!(preview.target.map(|target| target.total), result.target);
    }
    history.truncate(before.0 + 1);
    history.push(fight.state().clone());
    Ok(())
}

/// An action listed with no reason against it is accepted, and any other is not.
fn listed_action(fight: &mut Fight, picks: &mut Picks, history: &mut Vec<FightState>) {
    let view = fight.state().view();
    let chooser = view.offer.as_ref().map(|offer| match view.awaits_answer {
        true => &*offer.opponent,
        false => &*offer.actor,
    });
    let [id, opponent] = [chooser.unwrap_or(picks.one_of(&IDS)), picks.one_of(&IDS)];
    let Ok(mut actions) = fight.state().actions(id, Some(opponent)) else { return };
    if picks.below(4) < 3 {
        actions.retain(|action| action.reasons.is_empty());
    }
    assert!(!(view.awaits_answer && actions.is_empty()), "a dead end");
    if !actions.is_empty() {
        let action = picks.one_of(&actions);
        let result = run(fight, &action.command, history);
        assert_eq!(result.is_ok(), action.reasons.is_empty(), "{action:?}: {result:?}");
    }
}

fn any_command(picks: &mut Picks) -> Value {
    let [id, other] = [picks.one_of(&IDS), picks.one_of(&IDS)];
    let (command, options) = match picks.below(25) {
        0..=6 => return json!({ "type": "nextTurn" }),
        7 | 8 => {
            let mut attempt = picks.attempt(id.into(), other.into());
            attempt["type"] = "attempt".into();
            (attempt, json!({ "d20": [1, 20], "hit": [true, false], "override": [true] }))
        }
        9 => (
            json!({ "type": "choose", "choice": picks.one_of(ChoiceKind::WORDS) }),
            json!({ "d20": [1, 20], "d3": [3], "bonus": [2], "floor": [true] }),
        ),
        10 | 11 => (
            json!({ "type": "setState", "id": id, "state": picks.one_of(StateKind::WORDS) }),
            json!({ "on": [false, true] }),
        ),
        12 | 13 => {
            let state = picks.one_of(&["held", "helping", "flanked"]);
            return json!({ "type": "setState", "id": id, "state": state, "other": other });
        }
        14 => {
            let entry = json!({ "id": id, "initiative": picks.number(0, 3) });
            return json!({ "type": "setInitiative", "entries": [entry] });
        }
        15 => return json!({ "type": "damage", "id": id, "amount": picks.number(-8, 8) }),
        16 => {
            let partial = picks.one_of(&[json!({ "cmd": 12 }), json!({ "cma": 3, "hp": 0 })]);
            let character = if picks.below(3) == 2 { partial } else { picks.character() };
            let kind = picks.one_of(&["add", "edit"]);
            (
                json!({ "type": kind, "id": id, "character": character }),
                json!({ "side": ["party", "foes"] }),
            )
        }
        17 => {
            return json!({ "type": picks.one_of(&["remove", "recall", "release", "tie"]), "id": id });
        }
        18 => (
            json!({ "type": "standUp", "id": id, "by": other }),
            json!({ "opportunity": [{ "hit": true, "damage": 5 }], "override": [true] }),
        ),
        19 => return json!({ "type": "rollInitiative" }),
        20 => return json!({ "type": "promote", "id": id }),
        21 => (
            json!({ "type": "note", "id": id, "text": "Bless" }),
            json!({ "rounds": [1, 2], "ac": [-1], "toHit": [1] }),
        ),
        22 => return json!({ "type": "removeNote", "id": id, "note": picks.number(1, 3) }),
        23 => {
            let hit = |id| json!({ "type": "damage", "id": id, "amount": 4 });
            return json!({ "type": "batch", "commands": [hit(id), hit(other)] });
        }
        _ => return json!({ "type": "setRulings", "rulings": picks.rulings() }),
    };
    picks.sometimes(2, command, &options)
}
