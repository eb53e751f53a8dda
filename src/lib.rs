//! The rules core of Boutoir: two French house rules, as plain Rust.
//!
//! - [`manoeuvres`]: charge, bull rush, charging bull rush, grapple and trip for AD&D.
//! - [`malefices`]: a four-phase combat sequence for Maléfices.
//!
//! Inputs are typed structs. [`from_json`] builds any of them from JSON, with values as players
//! type them, and every failure is an [`Error`] that names the field.
//!
//! ```
//! use boutoir::Rulings;
//! use boutoir::manoeuvres::{Character, Levels, Score, scores};
//!
//! let ana = Character {
//!     class: Some("guerrière".parse()?),
//!     level: Some(Levels::new(5)?),
//!     str: Some(Score::new(17)?),
//!     dex: Some(Score::new(12)?),
//!     ..Character::default()
//! };
//! assert_eq!(scores(&ana, &Rulings::default())?.cma.total, 9);
//! # Ok::<(), boutoir::Error>(())
//! ```

mod dice;
mod error;
pub mod journal;
pub mod malefices;
pub mod manoeuvres;
pub mod read;
mod reasons;
pub mod rulings;
mod shapes;
mod share;
#[cfg(feature = "typescript")]
pub mod typescript;
#[cfg(feature = "wasm")]
mod wasm;

pub use dice::{D20, Dice, Seed};
pub use error::{Error, Expected, Fault, Limited, Problem, Result};
pub use read::from_json;
pub use reasons::Reason;
pub use rulings::{RulingChanges, Rulings};
pub use share::Shared;

/// Runs the Rust example of the API reference with the other doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiReference;
