//! Any text as a page of a module.

#![no_main]

use boutoir::manoeuvres::{ReadingOptions, inspect, read_creatures};
use boutoir::{Rulings, from_json};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let upward = from_json(r#"{ "ac": "ascending", "attackTable": "first" }"#).unwrap();
    let units = text.encode_utf16().count() as u32;
    for (changes, partial) in [(None, false), (Some(&upward), true)] {
        let rulings = &Rulings::new(changes).unwrap();
        let options = ReadingOptions { partial: Some(partial), ..ReadingOptions::default() };
        for creature in read_creatures(text, rulings, &options).unwrap_or_default() {
            let inspection = inspect(&json!(creature.character).to_string(), rulings).unwrap();
            assert_eq!(inspection.problems, []);
            assert!(partial || inspection.cmd.is_some() || !creature.doubts.is_empty());
            assert!((1..=250).contains(&creature.count));
            assert!(creature.hit_points.len() <= creature.count as usize);
            assert!(creature.doubts.iter().all(|doubt| text.contains(&doubt.text)));
            assert!(creature.places.iter().all(|it| it.start <= it.end && it.end <= units));
        }
    }
});
