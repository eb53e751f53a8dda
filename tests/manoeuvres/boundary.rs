//! What a Rust caller gets from serde, with this crate's reader or another.

use boutoir::manoeuvres::fight::FightCommand;
use boutoir::manoeuvres::{Character, Manoeuvre};
use boutoir::{Fault, from_json};

const GRAB: &str = r#"{"type":"attempt","manoeuvre":"grapple","actor":"a","opponent":"b","opportunity":{"hit":true}}"#;

#[test]
fn plain_serde_json_reads_what_it_writes() {
    let command: FightCommand = serde_json::from_str(GRAB).unwrap();
    assert_eq!(command, from_json(GRAB).unwrap());
    assert_eq!(serde_json::to_string(&command).unwrap(), GRAB);
    let refused = serde_json::from_str::<Character>(r#"{ "str": 26 }"#).unwrap_err();
    assert!(refused.to_string().contains("expected 1 to 25"), "{refused}");
}

#[test]
fn a_fault_keeps_its_path_inside_a_tagged_enum() {
    for (from, to, path) in [
        ("true", "3", "opportunity.hit"),
        (r#""hit""#, r#""hti""#, "opportunity.hti"),
        (r#""actor":"a""#, r#""actor":"a","actor":"c""#, "actor"),
        (r#""attempt""#, r#""try""#, "type"),
    ] {
        assert_eq!(from_json::<FightCommand>(&GRAB.replace(from, to)).unwrap_err().path, path);
    }
}

#[test]
fn broken_json_is_placed_and_cut_json_is_truncated() {
    let fault = |json: &str| from_json::<FightCommand>(json).unwrap_err().fault.clone();
    assert_eq!(fault("{\n\"a\": 1,}"), Fault::NotJson { line: 2, column: 8 });
    assert!(matches!(fault(&"[".repeat(100_000)), Fault::NotJson { .. }));
    for end in 0..GRAB.len() {
        assert_eq!(fault(&GRAB[..end]), Fault::Truncated, "{end}");
    }
}

#[test]
fn the_listed_words_are_serdes() {
    assert_eq!(serde_json::json!(Manoeuvre::ALL), serde_json::json!(Manoeuvre::WORDS));
}
