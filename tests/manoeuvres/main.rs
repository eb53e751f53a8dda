//! The manoeuvres and the fight, through the crate's public API. One binary, because linking is slow.

mod examples;
mod invariants;
mod notation;
mod scenarios;
