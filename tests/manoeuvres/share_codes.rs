//! Share codes, as they arrive through links, mail and phones.

use boutoir::{Fault, Shared};
use serde_json::json;

use crate::notation::read;

/// A version 1 code, made by following `docs/saves.md`. Every later release must read it.
const CODE: &str = "boutoir~1~eyJjaGFyYWN0ZXIiOnsibmFtZSI6Ilpvw6kiLCJjbWEiOjl9LCJydWxpbmdzIjp7ImZsYW5rQm9udXMiOjF9fQ~0522";

/// Made by the first release, which took a range for hit dice.
const MISLEADING: &str = "boutoir~1~eyJjaGFyYWN0ZXIiOnsiY2xhc3MiOiJtb25zdGVyIiwibGV2ZWwiOiIxLTYiLCJkZXgiOiIxOC8xMiJ9fQ~4156";

fn contents() -> Shared {
    read(&json!({ "character": { "name": "Zoé", "cma": 9 }, "rulings": { "flankBonus": 1 } }))
        .unwrap()
}

fn fault(text: &str) -> Fault {
    Shared::find(text).unwrap_err().fault.clone()
}

#[test]
fn a_code_is_written_as_documented() {
    assert_eq!(contents().code().unwrap(), CODE);
}

#[test]
fn a_code_is_found_however_it_was_passed_on() {
    let (start, end) = CODE.split_at(40);
    for message in [
        CODE.to_owned(),
        format!("file:///C:/Mes jeux/boutoir/index.html#{CODE}"),
        format!("file:///C:/BOUTOIR~1/index.html#{CODE}"),
        format!("Voilà « {CODE} », à jeudi 20h !"),
        format!("{start}\r\n  {end}\r\n"),
        format!("> {start}\n> {end}"),
        format!("{start}\u{200b}\u{ad}{end}"),
        format!("`{CODE}`"),
        format!("{CODE} Boutoir ~ Paul"),
        format!("{CODE} (boutoir~1~ is how they start)"),
        format!("{} {CODE}", "é".repeat(15_000)),
        CODE.replace('~', "%7E"),
        CODE.replacen('b', "B", 1),
    ] {
        assert_eq!(Shared::find(&message), Ok(contents()), "{message}");
    }
}

#[test]
fn any_one_wrong_character_is_noticed() {
    for at in "boutoir~1~".len()..CODE.len() {
        for wrong in ["A", "z", "0", "-"].into_iter().filter(|wrong| CODE[at..=at] != **wrong) {
            let code = format!("{}{wrong}{}", &CODE[..at], &CODE[at + 1..]);
            assert!(matches!(fault(&code), Fault::Damaged | Fault::Truncated), "{code}");
        }
    }
}

#[test]
fn a_bad_code_says_why() {
    for end in "boutoir~".len()..CODE.len() {
        assert_eq!(fault(&CODE[..end]), Fault::Truncated, "{end}");
    }
    assert_eq!(fault(&CODE.to_lowercase()), Fault::Damaged);
    assert_eq!(fault(&CODE.replace("~1~", "~0~")), Fault::Damaged);
    assert_eq!(fault(&CODE.replace("~1~", "~3~")), Fault::Newer { latest: 2 });
    assert!(matches!(fault("https://example.org/#other"), Fault::Foreign { .. }));
}

#[test]
fn only_sound_contents_are_shared_and_default_rulings_are_left_out() {
    let code = |contents| read::<Shared>(&contents).unwrap().code();
    let error = code(json!({ "character": { "str": 12, "strBonus": 1 } })).unwrap_err();
    assert_eq!(error.path, "character.strBonus");
    assert_eq!(code(json!({ "rulings": { "flankBonus": 2 } })), code(json!({ "rulings": {} })));
}

#[test]
fn a_code_has_the_oldest_version_that_can_hold_it() {
    let version = |contents| read::<Shared>(&contents).unwrap().code().unwrap()[8..9].to_owned();
    for old in [
        json!({ "character": { "class": "nain guerrier", "level": "5th", "str": "18/76 (+2)" } }),
        json!({ "character": { "class": "monster", "level": "4+1", "size": "E", "ac": "6 (10)" } }),
        json!({ "rulings": { "ac": "ascending", "attackTable": "none" } }),
    ] {
        assert_eq!(version(old.clone()), "1", "{old}");
    }
    for new in [
        json!({ "character": { "damage": "1d8" } }),
        json!({ "character": { "class": "dwarf" } }),
        json!({ "character": { "class": "4th level fighter" } }),
        json!({ "character": { "class": "monster", "level": "3+1*" } }),
        json!({ "character": { "class": "monster 8+1-2" } }),
        json!({ "character": { "ac": "7 [12]" } }),
        json!({ "rulings": { "attackTable": "first" } }),
    ] {
        let shared: Shared = read(&new).unwrap();
        assert_eq!(version(new.clone()), "2", "{new}");
        assert_eq!(Shared::find(&shared.code().unwrap()), Ok(shared));
    }
}

#[test]
fn an_old_code_with_a_value_now_refused_opens_and_is_not_passed_on() {
    let shared = Shared::find(MISLEADING).unwrap();
    assert_eq!(
        json!(shared.character),
        json!({ "class": "monster", "level": "1-6", "dex": "18/12" })
    );
    assert_eq!(shared.code().unwrap_err().path, "character.level");
}
