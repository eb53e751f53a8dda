//! Any stream of commands in a fight, held to the same promises as the property test.

#![no_main]

#[path = "../../manoeuvres/invariants.rs"]
mod invariants;
#[path = "../../manoeuvres/picks.rs"]
mod picks;
#[path = "../../manoeuvres/random_fight.rs"]
mod random_fight;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut steps = bytes.split(|byte| *byte == b'\n');
    random_fight::play(steps.next().unwrap_or_default(), steps);
});
