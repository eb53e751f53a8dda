//! Writes what the front end needs from the core: wasm-bindgen's glue and the TypeScript types.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, folder] = arguments.as_slice() else {
        bail!("usage: xtask WASM_FILE OUTPUT_FOLDER")
    };
    Bindgen::new()
        .input_bytes("glue", fs::read(wasm)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?;
    fs::write(folder.join("types.ts"), boutoir::typescript::declarations())?;
    Ok(())
}
