//! Packs the wasm for `www/src/core/lzma.ts`, which assumes these settings.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// A raw LZMA stream, with no header and no end marker.
pub fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    // Wasm has no alignment, so a byte's position says nothing about it.
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(4) };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
