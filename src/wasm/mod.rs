//! The JavaScript bindings, which `www/src/core` wraps.
//!
//! Arguments come in as JSON text: one crossing in place of one for each field, no getter can throw
//! through Rust's frames, and a misspelt key is seen. Results leave through serde-wasm-bindgen.
//! Errors are returned, never thrown from Rust, which would leak its stack.
//!
//! No export returns a bare `JsValue`, even if it cannot fail: the V8 of Node 20 inlines such a
//! call, and aborts the process if it deoptimises meanwhile.

mod fight;
mod game;
mod malefices;
mod manoeuvres;

use js_sys::{JSON, Object};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::read::{Int, from_json, named_argument};
use crate::rulings::Presets;
use crate::{Dice, Error, Result, Rulings, Shared};

/// A panic would otherwise reach JavaScript as a bare "unreachable".
#[wasm_bindgen(start)]
fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&format!("Boutoir {panic}"))));
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("only an unsafe integer can fail")
}

/// serde_json would need a second copy of each saved type's writer.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    JSON::stringify(&to_js(value)).expect("plain data has no cycle").into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error).unchecked_ref()).into()
    }
}

fn read_rulings(json: Option<String>) -> Result<Rulings> {
    Rulings::new(named_argument(json.as_deref(), "rulings")?.as_ref())
}

#[wasm_bindgen]
pub fn rulings(changes: Option<String>) -> Result<JsValue> {
    Ok(to_js(&read_rulings(changes)?.changes_from(None)))
}

#[wasm_bindgen(js_name = rulingsByGame)]
pub fn rulings_by_game(changes: Option<String>) -> Result<JsValue> {
    Ok(to_js(&read_rulings(changes)?.by_game()))
}

#[wasm_bindgen]
pub fn presets() -> Result<JsValue> {
    Ok(to_js(&Presets::default()))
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
pub fn read_shared(text: &str) -> Result<JsValue> {
    Ok(to_js(&Shared::find(text)?))
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    crate::read::decode(bytes)
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    crate::journal::MAX_BYTES
}
