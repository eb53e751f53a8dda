//! The stated limits: all of each can be used, saved and reopened, and one more is refused.

use boutoir::manoeuvres::Character;
use boutoir::manoeuvres::fight::{Fight, FightCommand, FightSetup};
use boutoir::{Fault, Limited, Shared, from_json};
use serde_json::json;

use crate::invariants::reopens_the_same;
use crate::notation::read;

fn add(count: usize) -> FightCommand {
    read(&json!({ "type": "add", "character": { "cma": 1, "cmd": 11 }, "count": count })).unwrap()
}

#[test]
fn a_fight_holds_250_combatants() {
    let mut fight = Fight::new(FightSetup::default()).unwrap();
    fight.run(&add(249)).unwrap();
    let error = fight.run(&add(2)).unwrap_err();
    assert_eq!(error.fault, Fault::Limit { of: Limited::Combatants, limit: 250 });
    assert_eq!(fight.state().view().combatants.len(), 249);
    fight.run(&add(1)).unwrap();
    assert_eq!(fight.state().view().combatants.len(), 250);
    reopens_the_same(&fight);
}

#[test]
fn a_fight_holds_50_000_commands() {
    let mut fight = Fight::new(FightSetup::default()).unwrap();
    fight.run(&add(2)).unwrap();
    let next = FightCommand::NextTurn {};
    for _ in 1..50_000 {
        fight.run(&next).unwrap();
    }
    let limit = Fault::Limit { of: Limited::Commands, limit: 50_000 };
    assert_eq!(fight.run(&next).unwrap_err().fault, limit);
    let mut reopened = Fight::open(&fight.save()).unwrap();
    assert_eq!(reopened.state().view().round, 25_000);
    reopened.undo().unwrap();
    reopened.run(&next).unwrap();
    assert_eq!(reopened.state(), fight.state());
}

#[test]
fn a_fight_stops_short_of_a_save_that_would_not_open() {
    let mut fight = Fight::new(FightSetup::default()).unwrap();
    fight.run(&add(1)).unwrap();
    let bulky = json!({ "feats": vec!["grapple"; 5000] });
    let edit = read(&json!({ "type": "edit", "id": "c1", "character": bulky })).unwrap();
    let error = (0..1000).find_map(|_| fight.run(&edit).err()).unwrap();
    assert_eq!(error.fault, Fault::Limit { of: Limited::Bytes, limit: 32_000_000 });
    assert!((31_900_000..=32_000_000).contains(&fight.save().len()));
}

#[test]
fn oversized_text_is_refused_before_it_is_read() {
    let error = Fight::open(&"{".repeat(32_000_001)).err().unwrap();
    assert_eq!(error.fault, Fault::Limit { of: Limited::Bytes, limit: 32_000_000 });
    let error = Shared::find(&"x".repeat(20_001)).unwrap_err();
    assert_eq!(error.fault, Fault::Limit { of: Limited::Characters, limit: 20_000 });
}

#[test]
fn a_name_holds_100_characters() {
    let named = |length| read::<Character>(&json!({ "name": "🐉".repeat(length) }));
    assert_eq!(named(100).unwrap().name.unwrap().chars().count(), 100);
    for length in [101, 10_000] {
        let error = named(length).unwrap_err();
        assert_eq!(error.fault, Fault::Limit { of: Limited::Characters, limit: 100 });
        assert!(error.to_string().chars().count() < 120, "{error}");
    }
}

#[test]
fn deep_nesting_is_an_error_and_not_a_stack_overflow() {
    let deep = format!("{{\"name\":{}", "[".repeat(100_000));
    assert!(from_json::<Character>(&deep).is_err());
    assert!(Fight::open(&deep).is_err());
}
