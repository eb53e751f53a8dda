//! A fight.

use wasm_bindgen::prelude::*;

use super::{game::export_game, to_js};
use crate::manoeuvres::fight::{Fight, FightCommand, FightSetup};
use crate::read::to_json;
use crate::{Result, from_json};

export_game!(RawFight, Fight, FightSetup, FightCommand);

#[wasm_bindgen]
impl RawFight {
    pub fn status(&self, id: &str) -> Result<String> {
        Ok(to_json(&self.0.state().status(id)?))
    }

    pub fn actions(&self, id: &str, opponent: Option<String>) -> Result<String> {
        Ok(to_json(&self.0.state().actions(id, opponent.as_deref())?))
    }

    pub fn preview(&self, command: &str) -> Result<String> {
        Ok(to_json(&self.0.state().preview(&from_json(command)?)?))
    }

    pub fn advise(&self, matchup: &str) -> Result<String> {
        Ok(to_json(&self.0.state().advise(&from_json(matchup)?)?))
    }

    #[wasm_bindgen(js_name = holdOdds)]
    pub fn hold_odds(&self, hold: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().hold_odds(&from_json(hold)?)?))
    }
}
