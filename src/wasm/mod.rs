//! The JavaScript bindings, which `www/src/core` wraps.
//!
//! Arguments come in as JSON text: one crossing in place of one for each field, and no getter can
//! throw through Rust's frames. Small results go out through serde-wasm-bindgen (`to_js`), and the
//! others as JSON text (`to_json`), which is faster past a few fields and takes less code. Errors are returned, never
//! thrown from Rust, which would leak its stack.

mod fight;
mod game;
mod malefices;
mod manoeuvres;

use js_sys::{JSON, Object};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::read::{Int, from_json, named_argument, to_json};
use crate::rulings::Presets;
use crate::{Dice, Error, Result, Rulings, Shared};

/// A third of the size of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// The shortest text that reads back as this number.
    #[wasm_bindgen(js_name = String)]
    pub(crate) fn number_text(number: f64) -> String;
}

fn to_js(value: &impl Serialize) -> JsValue {
    // Writing fails only on maps with non-text keys and on unsafe integers: the crate has neither.
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let problem = JSON::parse(&to_json(&error)).unwrap_or(JsValue::NULL);
        Object::assign(&thrown, problem.unchecked_ref()).into()
    }
}

fn read_rulings(json: Option<String>) -> Result<Rulings> {
    Rulings::new(named_argument(json.as_deref(), "rulings")?.as_ref())
}

#[wasm_bindgen]
pub fn rulings(changes: Option<String>) -> Result<String> {
    Ok(to_json(&read_rulings(changes)?.changes_from(None)))
}

#[wasm_bindgen]
pub fn presets() -> String {
    to_json(&Presets::default())
}

#[wasm_bindgen]
pub fn roll(sides: &str) -> Result<i32> {
    let sides: Int<1, 1000> = from_json(sides).map_err(|error| error.at("sides"))?;
    Dice::default().roll(sides.get())
}

#[wasm_bindgen]
pub fn share(shared: &str) -> Result<String> {
    from_json::<Shared>(shared)?.code()
}

#[wasm_bindgen(js_name = readShared)]
pub fn read_shared(text: &str) -> Result<String> {
    Ok(to_json(&Shared::find(text)?))
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    crate::read::decode(bytes)
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    crate::journal::MAX_BYTES
}
