//! Turns every panic into a bare trap, and blanks whatever only panics used.
//!
//! In a browser a panic's message goes nowhere, yet messages, source paths and their formatting
//! weigh 8 kB gzipped, and stable Rust has no switch for them. The linker's relocations
//! (`--emit-relocs`) say exactly what refers to what. Every check stays: it still traps.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

/// The functions that panic, by parts of their mangled names.
const PANICS: &[&str] = &[
    "4core9panicking",
    "13unwrap_failed",
    "13expect_failed",
    "16slice_error_fail",
    "16slice_index_fail",
    "17len_mismatch_fail",
    "panic_already_",
    "18panic_access_error",
    "18handle_alloc_error",
];

const UNREACHABLE: u8 = 0x00;
const END: u8 = 0x0b;

/// A function's body or a piece of data, as its place in the file.
type Item = Range<usize>;

#[derive(Default)]
struct Module {
    functions: Vec<Item>,
    exports: Vec<Item>,
    panics: Vec<Item>,
    data: Vec<Item>,
    /// Where each reference is, in order, and what it points to.
    references: Vec<(usize, Item)>,
    /// The sections that only a linker reads.
    linker_sections: Vec<Range<usize>>,
}

/// The same module without its panic messages, and without its relocations.
pub fn strip(mut wasm: Vec<u8>) -> Result<Vec<u8>> {
    let module = Module::read(&wasm)?;
    ensure!(!module.panics.is_empty(), "no panic found: was the wasm linked with --emit-relocs?");
    let live =
        module.reachable(|item| module.panics.contains(item) || module.is_place(item, &wasm));
    let original = wasm.clone();
    for body in module.functions.iter().filter(|body| !live.contains(body)) {
        // Its first byte, also zero, says that it has no locals.
        wasm[body.clone()].fill(UNREACHABLE);
        wasm[body.end - 1] = END;
    }
    module.data.iter().for_each(|data| wasm[data.clone()].fill(0));
    // The linker lets strings share bytes, so a live one may overlap a dead one.
    live.into_iter().for_each(|item| wasm[item.clone()].copy_from_slice(&original[item]));
    for section in module.linker_sections.into_iter().rev() {
        wasm.drain(section);
    }
    Ok(wasm)
}

fn serves_panics(function: &str) -> bool {
    let prints_an_unwrapped_error = function.contains("Error") && function.contains("Debug");
    prints_an_unwrapped_error || PANICS.iter().any(|panic| function.contains(panic))
}

impl Module {
    fn read(wasm: &[u8]) -> Result<Self> {
        let mut module = Self::default();
        let (mut imported, mut exported) = (0, Vec::new());
        let (mut sections, mut segments) = (Vec::<Range<usize>>::new(), Vec::new());
        let (mut symbols, mut relocations) = (Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            let header = sections.last().map_or(0, |previous| previous.end);
            sections.extend(payload.as_section().map(|(_, range)| range));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    exported = exports.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::CodeSectionEntry(body) => module.functions.push(body.range()),
                Payload::DataSection(data) => {
                    for segment in data {
                        segments.push(segment.map(|it| it.range.end - it.data.len())?);
                    }
                }
                Payload::CustomSection(custom) => {
                    match custom.as_known() {
                        KnownCustom::Reloc(section) => relocations.push(section),
                        KnownCustom::Linking(parts) => {
                            for part in parts {
                                if let Linking::SymbolTable(table) = part? {
                                    symbols = table.into_iter().collect::<Result<_, _>>()?;
                                }
                            }
                        }
                        _ => continue,
                    }
                    module.linker_sections.push(header..custom.range().end);
                }
                _ => {}
            }
        }

        let body =
            |index: u32| module.functions.get(index.checked_sub(imported)? as usize).cloned();
        let exported = exported.iter().filter(|export| export.kind == ExternalKind::Func);
        module.exports = exported.filter_map(|export| body(export.index)).collect();
        let mut items = Vec::new();
        for symbol in symbols {
            items.push(match symbol {
                SymbolInfo::Func { index, name, .. } => {
                    if name.is_some_and(serves_panics) {
                        module.panics.extend(body(index));
                    }
                    body(index)
                }
                // Data that starts as zeros has no segment in the file.
                SymbolInfo::Data { symbol: Some(data), .. } => {
                    let start =
                        segments.get(data.index as usize).map(|at| at + data.offset as usize);
                    let item = start.map(|start| start..start + data.size as usize);
                    module.data.extend(item.clone());
                    item
                }
                _ => None,
            });
        }
        for section in relocations {
            let start = sections.get(section.section_index() as usize).context("no section")?.start;
            for entry in section.entries() {
                let entry = entry?;
                // This kind alone holds the index of a type, not of a symbol.
                if entry.ty != RelocationType::TypeIndexLeb
                    && let Some(Some(item)) = items.get(entry.index as usize)
                {
                    module.references.push((start + entry.offset as usize, item.clone()));
                }
            }
        }
        module.references.sort_by_key(|(at, _)| *at);
        Ok(module)
    }

    fn referred_to(&self, item: &Item) -> impl Iterator<Item = &Item> {
        let first = self.references.partition_point(|(at, _)| *at < item.start);
        self.references[first..].iter().take_while(|(at, _)| *at < item.end).map(|(_, to)| to)
    }

    /// Whether this is a `core::panic::Location`: a source path, its length, a line and a column.
    fn is_place(&self, item: &Item, wasm: &[u8]) -> bool {
        item.len() == 16 && self.referred_to(item).any(|to| wasm[to.clone()].ends_with(b".rs\0"))
    }

    fn reachable(&self, is_cut: impl Fn(&Item) -> bool) -> HashSet<Item> {
        let mut live = HashSet::new();
        let mut pending: Vec<&Item> = self.exports.iter().collect();
        while let Some(item) = pending.pop() {
            if !is_cut(item) && live.insert(item.clone()) {
                pending.extend(self.referred_to(item));
            }
        }
        live
    }
}
