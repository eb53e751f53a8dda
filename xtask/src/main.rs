//! The steps of `scripts/lib/core.mjs` that are written in Rust.

mod pack;
mod panics;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    match arguments.as_slice() {
        [step, wasm, folder] if step == "bind" => bind(wasm, folder),
        [step, wasm, packed] if step == "pack" => {
            Ok(fs::write(packed, pack::pack(&fs::read(wasm)?)?)?)
        }
        _ => {
            bail!("usage: xtask bind WASM_FILE OUTPUT_FOLDER, or xtask pack WASM_FILE OUTPUT_FILE")
        }
    }
}

/// Writes what the front end needs from the core: wasm-bindgen's glue and the TypeScript types.
fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_bytes("glue", panics::strip(fs::read(wasm)?)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?;
    fs::write(folder.join("types.ts"), boutoir::typescript::declarations())?;
    Ok(())
}
