//! The Maléfices sequence.

use wasm_bindgen::prelude::*;

use super::{game::export_game, read_rulings};
use crate::malefices::confrontation::{Confrontation, ConfrontationCommand, ConfrontationSetup};
use crate::malefices::{self, Entrant, Persona};
use crate::read::to_json;
use crate::{Dice, Result, from_json};

export_game!(RawConfrontation, Confrontation, ConfrontationSetup, ConfrontationCommand);

#[wasm_bindgen(js_name = maleficesTest)]
pub fn test(test: &str, rulings: Option<String>) -> Result<String> {
    Ok(to_json(&malefices::test(&from_json(test)?, &read_rulings(rulings)?, &mut Dice::default())?))
}

#[wasm_bindgen(js_name = maleficesOrder)]
pub fn order(entrants: &str, rulings: Option<String>) -> Result<String> {
    read_rulings(rulings)?;
    Ok(to_json(&malefices::order(&from_json::<Vec<Entrant>>(entrants)?)?))
}

#[wasm_bindgen(js_name = maleficesGroupShot)]
pub fn group_shot(shot: &str, rulings: Option<String>) -> Result<String> {
    let dice = &mut Dice::default();
    Ok(to_json(&malefices::group_shot(&from_json(shot)?, &read_rulings(rulings)?, dice)?))
}

#[wasm_bindgen(js_name = maleficesInitiative)]
pub fn initiative(character: &str, rulings: Option<String>) -> Result<i32> {
    read_rulings(rulings)?;
    from_json::<Persona>(character)?.initiative()
}
