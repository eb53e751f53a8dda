//! Bands that join with hit points of their own, and characters kept with a value now refused.

use boutoir::manoeuvres::fight::{Fight, FightSetup};
use boutoir::{Fault, Result};
use serde_json::{Value, json};

use crate::notation::{read, test_file};

/// The names and the hit points of a band that joins an empty fight.
fn muster(mut command: Value) -> Result<Vec<(String, Option<i32>)>> {
    let mut fight = Fight::new(read::<FightSetup>(&json!({ "seed": 7 }))?)?;
    command["type"] = "muster".into();
    fight.run(&read(&command)?)?;
    assert_eq!(fight.position(), (1, 0), "a band is one step");
    let view = Fight::open(&fight.save())?.state().view();
    let name = |name: Option<&str>| name.unwrap_or_default().to_owned();
    Ok(view.combatants.iter().map(|it| (name(it.character.name.as_deref()), it.hp)).collect())
}

fn hit_points(character: Value, count: Option<i32>, given: Option<Value>) -> Result<Vec<i32>> {
    let mut command = json!({ "character": character, "count": count, "hitPoints": given });
    command.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    Ok(muster(command)?.into_iter().filter_map(|(_, hp)| hp).collect())
}

#[test]
fn each_has_a_number_and_its_own_hit_points() {
    let band = muster(json!({ "character": { "name": "Orc" }, "hitPoints": "7, 6, 5" })).unwrap();
    let expected = [("Orc 1", 7), ("Orc 2", 6), ("Orc 3", 5)];
    assert_eq!(band, expected.map(|(name, hp)| (name.to_owned(), Some(hp))));
}

#[test]
fn hit_points_are_taken_as_they_are_typed() {
    for (count, given, expected) in [
        (Some(3), json!(9), &[9, 9, 9][..]),
        (Some(2), json!("9 each"), &[9, 9]),
        (None, json!([7, "6"]), &[7, 6]),
        (None, json!("7,6,5,"), &[7, 6, 5]),
        (None, json!("7 6 5"), &[7, 6, 5]),
        (Some(4), json!("7, 3x4"), &[7, 4, 4, 4]),
        (None, json!("−2"), &[-2]),
    ] {
        assert_eq!(hit_points(json!({ "hp": 1 }), count, Some(given)).unwrap(), expected);
    }
    let fault = |count, given| hit_points(json!({}), count, Some(given)).unwrap_err().fault.clone();
    assert_eq!(fault(Some(4), json!("7, 6, 5")), Fault::WrongCount { count: 4 });
    for given in ["lots", "7, x", "3x4", "7, 6 orcs", "7.5", "7, 99999"] {
        assert_eq!(fault(None, json!(given)), Fault::NotANumber, "{given}");
    }
}

#[test]
fn dice_and_hit_dice_are_rolled_for_each() {
    let extremes = |level: &str, given: Option<&str>| {
        let monster = json!({ "class": "monster", "level": level });
        let each = hit_points(monster, Some(250), given.map(Value::from)).unwrap();
        assert_eq!(each.len(), 250);
        (*each.iter().min().unwrap(), *each.iter().max().unwrap())
    };
    assert_eq!(extremes("1", None), (1, 8));
    assert_eq!(extremes("1+1", None), (2, 9));
    assert_eq!(extremes("1-1", None), (1, 7));
    assert_eq!(extremes("1/2", None), (1, 4));
    assert_eq!(extremes("1+1-2", None), (2, 10));
    assert_eq!(extremes("9", Some("2d4")), (2, 8));
    assert_eq!(extremes("9", Some("2-7")), (2, 7));
}

#[test]
fn only_a_monster_with_no_hit_points_is_rolled_for() {
    let monster = json!({ "class": "monster", "level": 9, "hp": 3 });
    assert_eq!(hit_points(monster, Some(2), None).unwrap(), [3, 3]);
    assert_eq!(hit_points(json!({ "class": "fighter", "level": 9 }), None, None).unwrap(), [0; 0]);
}

/// The first release wrote this save, with hit dice of "1-6" and a DEX of "18/12".
#[test]
fn an_old_save_with_values_now_refused_opens_and_says_so() {
    let opened = Fight::open(&test_file("fixtures/fight-v1-misleading.json")).unwrap();
    let mut fight = Fight::open(&opened.save()).unwrap();
    let view = json!(fight.state().view());
    let flagged = |id: &str| {
        let found =
            view["combatants"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap();
        (found["cmd"]["total"].clone(), found["problems"][0]["path"].clone())
    };
    assert_eq!(flagged("ana"), (json!(24), json!("dex")));
    assert_eq!(flagged("rat"), (json!(11), json!("level")));
    assert_eq!(json!(fight.sequel().unwrap().state().view())["combatants"][0]["id"], "ana");

    let mut run =
        |command: Value| fight.run(&read(&command).unwrap()).map_err(|it| it.path.clone());
    let rat = |level| json!({ "class": "monster", "level": level, "hp": 3 });
    for command in ["add", "muster"] {
        let refused = run(json!({ "type": command, "character": rat("1-6") }));
        assert_eq!(refused.unwrap_err(), "character.level");
    }
    let edit = |level| json!({ "type": "edit", "id": "rat", "character": rat(level) });
    assert_eq!(run(edit("1-6")).unwrap_err(), "character.level");
    run(edit("1/2")).unwrap();
}
