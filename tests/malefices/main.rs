//! The Maléfices sequence, through the public API.

mod examples;
mod properties;
