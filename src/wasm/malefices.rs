//! The Maléfices sequence.

use wasm_bindgen::prelude::*;

use super::{game::export_game, read_rulings, to_js};
use crate::malefices::confrontation::{Confrontation, ConfrontationCommand, ConfrontationSetup};
use crate::malefices::{self, Entrant, Persona};
use crate::{Dice, Result, from_json};

export_game!(RawConfrontation, Confrontation, ConfrontationSetup, ConfrontationCommand);

#[wasm_bindgen(js_name = maleficesTest)]
pub fn test(test: &str, rulings: Option<String>) -> Result<JsValue> {
    Ok(to_js(&malefices::test(&from_json(test)?, &read_rulings(rulings)?, &mut Dice::default())?))
}

#[wasm_bindgen(js_name = maleficesOrder)]
pub fn order(entrants: &str, rulings: Option<String>) -> Result<JsValue> {
    read_rulings(rulings)?;
    Ok(to_js(&malefices::order(&from_json::<Vec<Entrant>>(entrants)?)?))
}

#[wasm_bindgen(js_name = maleficesGroupShot)]
pub fn group_shot(shot: &str, rulings: Option<String>) -> Result<JsValue> {
    let dice = &mut Dice::default();
    Ok(to_js(&malefices::group_shot(&from_json(shot)?, &read_rulings(rulings)?, dice)?))
}

#[wasm_bindgen(js_name = maleficesInitiative)]
pub fn initiative(character: &str, rulings: Option<String>) -> Result<i32> {
    read_rulings(rulings)?;
    from_json::<Persona>(character)?.initiative()
}
