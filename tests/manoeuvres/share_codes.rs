//! Share codes, as they arrive through links, mail and phones.

use boutoir::{Fault, Shared};
use serde_json::json;

use crate::notation::read;

/// A version 1 code, made by following `docs/saves.md`. Every later release must read it.
const CODE: &str = "boutoir~1~eyJjaGFyYWN0ZXIiOnsibmFtZSI6Ilpvw6kiLCJjbWEiOjl9LCJydWxpbmdzIjp7ImZsYW5rQm9udXMiOjF9fQ~0522";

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
    assert_eq!(fault(&CODE.replace("~1~", "~2~")), Fault::Newer { latest: 1 });
    assert!(matches!(fault("https://example.org/#other"), Fault::Foreign { .. }));
}

#[test]
fn only_sound_contents_are_shared_and_default_rulings_are_left_out() {
    let code = |contents| read::<Shared>(&contents).unwrap().code();
    let error = code(json!({ "character": { "str": 12, "strBonus": 1 } })).unwrap_err();
    assert_eq!(error.path, "character.strBonus");
    assert_eq!(code(json!({ "rulings": { "flankBonus": 2 } })), code(json!({ "rulings": {} })));
}
