//! Any bytes as a save of either game. One that opens must be safe to show, to play and to undo.

#![no_main]

use boutoir::from_json;
use boutoir::journal::{Game, Journal};
use boutoir::malefices::confrontation::Confrontation;
use boutoir::manoeuvres::fight::{Fight, FightCommand};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Value, json};

fuzz_target!(|bytes: &[u8]| {
    if let Ok(fight) = Fight::open_bytes(bytes) {
        exercise(fight, |fight| {
            let view = fight.state().view();
            let ids = view.combatants.iter().take(4).map(|it| &it.id);
            let actions = ids.flat_map(|id| fight.state().actions(id, Some(id)).unwrap());
            actions.map(|action| action.command).chain([FightCommand::NextTurn {}]).collect()
        });
    }
    if let Ok(confrontation) = Confrontation::open_bytes(bytes) {
        exercise(confrontation, |confrontation| {
            let task = confrontation.state().view().cue.map_or("begin", |cue| cue.task.word());
            let commands = [
                json!({ "type": task }),
                json!({ "type": task, "level": "critical" }),
                json!({ "type": "trade", "accept": true }),
                json!({ "type": "force", "kind": "back" }),
                json!({ "type": "repeat" }),
                json!({ "type": "drop" }),
            ];
            commands.iter().flat_map(|command| from_json(&command.to_string())).collect()
        });
    }
});

fn exercise<G: Game + PartialEq>(
    mut game: Journal<G>,
    commands: fn(&Journal<G>) -> Vec<G::Command>,
) {
    let reopened = Journal::<G>::open(&game.save()).unwrap();
    assert!(reopened.state() == game.state());
    game.sequel().unwrap();
    for command in commands(&game) {
        let mut played = game.clone();
        let _ = played.run(&command);
        commands(&played);
    }
    for _ in 0..8 {
        game.undo().unwrap();
        commands(&game);
    }
}

// Changing bytes seldom leaves JSON, so most mutations edit the document instead.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let edited =
        edit(&data[..size], seed).filter(|text| !seed.is_multiple_of(4) && text.len() <= max_size);
    let Some(text) = edited else { return fuzzer_mutate(data, size, max_size) };
    data[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
});

/// Cuts the history short, drops or copies a fact, or gives a fact a field of another.
fn edit(bytes: &[u8], seed: u32) -> Option<String> {
    let mut dice = boutoir::Dice::seeded(seed.into(), 0);
    let mut below = |count: usize| dice.roll(count as i32).unwrap() as usize - 1;
    let mut save: Value = serde_json::from_slice(bytes).ok()?;
    *save.get_mut("undone")? = 0.into();
    let steps = save.get_mut("steps")?.as_array_mut()?;
    let facts: Vec<_> = steps.iter().filter_map(Value::as_array).flatten().cloned().collect();
    let donor = facts.get(below(facts.len()))?;
    let at = below(steps.len());
    let step = steps[at].as_array_mut().filter(|step| !step.is_empty())?;
    let index = below(step.len());
    match below(4) {
        0 => steps.truncate(at + 1),
        1 => drop(step.remove(index)),
        2 => step.insert(index + 1, donor.clone()),
        _ => {
            let (fact, donor) = (step[index].as_object_mut()?, donor.as_object()?);
            let key = fact.keys().nth(below(fact.len()))?.clone();
            fact[&key] = donor.values().nth(below(donor.len()))?.clone();
        }
    }
    Some(save.to_string())
}
