//! A fight.

use wasm_bindgen::prelude::*;

use super::{game::export_game, to_js};
use crate::journal::Rehearsal;
use crate::manoeuvres::fight::{Fight, FightCommand, FightSetup, FightState};
use crate::{Result, from_json};

export_game!(RawFight, Fight, FightSetup, FightCommand);

#[wasm_bindgen]
impl RawFight {
    pub fn rehearse(&self, steps: usize) -> Result<RawRehearsal> {
        self.0.rehearse(steps).map(RawRehearsal)
    }

    pub fn status(&self, id: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().status(id)?))
    }

    pub fn actions(&self, id: &str, opponent: Option<String>) -> Result<JsValue> {
        Ok(to_js(&self.0.state().actions(id, opponent.as_deref())?))
    }

    pub fn preview(&self, command: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().preview(&from_json(command)?)?))
    }

    pub fn advise(&self, matchup: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().advise(&from_json(matchup)?)?))
    }

    #[wasm_bindgen(js_name = holdOdds)]
    pub fn hold_odds(&self, hold: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().hold_odds(&from_json(hold)?)?))
    }
}

#[wasm_bindgen]
pub struct RawRehearsal(Rehearsal<FightState>);

#[wasm_bindgen]
impl RawRehearsal {
    pub fn run(&mut self, command: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.run(&from_json(command)?)?))
    }

    pub fn view(&self) -> JsValue {
        to_js(&self.0.state().view())
    }

    pub fn preview(&self, command: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().preview(&from_json(command)?)?))
    }
}
