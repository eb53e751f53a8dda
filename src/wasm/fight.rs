//! A fight.

use wasm_bindgen::prelude::*;

use super::{game::export_game, to_js};
use crate::journal::Rehearsal;
use crate::manoeuvres::fight::{Fight, FightCommand, FightSetup, FightState};
use crate::{Dice, Result, from_json};

export_game!(RawFight, Fight, FightSetup, FightCommand);

#[wasm_bindgen]
impl RawFight {
    pub fn rehearse(&self, steps: usize) -> Result<RawRehearsal> {
        self.0.rehearse(steps).map(RawRehearsal)
    }

    #[wasm_bindgen(js_name = toHit)]
    pub fn to_hit(&self, id: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().to_hit(id)?))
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

    pub fn view(&self) -> Result<JsValue> {
        Ok(to_js(&self.0.state().view()))
    }

    pub fn preview(&self, command: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().preview(&from_json(command)?)?))
    }

    pub fn prompt(&self, command: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().prompt(&from_json(command)?, &mut Dice::default())?))
    }

    pub fn openings(&self, attempt: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.state().openings(&from_json(attempt)?)?))
    }

    pub fn answers(&self) -> Result<JsValue> {
        Ok(to_js(&self.0.state().answers()))
    }

    pub fn fallen(&self) -> Result<JsValue> {
        Ok(to_js(&self.0.state().fallen()))
    }
}
