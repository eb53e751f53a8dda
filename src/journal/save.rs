//! The save file: `docs/saves.md` describes it.

use serde::Serialize;

use super::{Game, Journal, MAX_BYTES};
use crate::error::{At, Fault, Limited, Result};
use crate::read::{Node, Origin, Read, Value, decode, numbers, text, to_json};

/// The version of the format that saves are written in.
pub const VERSION: i32 = 2;

pub(super) const STEP_SEPARATOR: &str = ",\n";
/// More than a save spends on its own keys and brackets.
pub(super) const ENVELOPE_BYTES: usize = 200;

/// A save in pieces, for storage that appends. `head`, then all the steps joined by commas, then
/// `tail`, is the save.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    /// The same for the whole game.
    pub head: String,
    /// The steps from the index asked for, undone ones included.
    pub steps: Vec<String>,
    /// Changes with undo and redo.
    pub tail: String,
}

impl<G: Game> Journal<G> {
    /// The save, from the step at index `from`.
    pub fn stored(&self, from: usize) -> Stored {
        let (format, setup) = (G::FORMAT, to_json(&self.setup));
        Stored {
            head: format!(
                "{{\"format\":\"{format}\",\"version\":{VERSION},\n\"setup\":{setup},\n\"steps\":[\n"
            ),
            steps: self.steps.iter().skip(from).map(|step| to_json(&step.facts)).collect(),
            tail: format!("\n],\"undone\":{}}}\n", self.position().1),
        }
    }

    /// The whole game as JSON text, undo history included.
    pub fn save(&self) -> String {
        let Stored { head, steps, tail } = self.stored(0);
        head + &steps.join(STEP_SEPARATOR) + &tail
    }

    /// Opens a save from a file's bytes, in any usual encoding.
    pub fn open_bytes(bytes: &[u8]) -> Result<Self> {
        check_size(bytes.len() / 2)?;
        Self::open(&decode(bytes))
    }

    /// Opens a save.
    pub fn open(json: &str) -> Result<Self> {
        let document = parse(json, G::FORMAT)?;
        let root = Node::new(&document, Origin::Person);
        check_format(root, G::FORMAT)?;
        root.fields(&["format", "version", "setup", "steps", "undone"], None)?;
        let mut journal = Read::read(root.peek("setup")?).and_then(Self::new).at("setup")?;
        let steps = root.peek("steps")?.items().at("steps")?;
        for (index, step) in steps.iter().enumerate() {
            let replayed = journal.replay(root.child(step));
            replayed.map_err(|error| error.at(&index.to_string()).at("steps"))?;
        }
        let undone =
            numbers::read_long(root.peek("undone")?, 0, steps.len() as i64).at("undone")?;
        journal.move_to(steps.len() - undone as usize)?;
        Ok(journal)
    }

    fn replay(&mut self, step: Node) -> Result<()> {
        let step = self.next_step(Vec::read(step)?)?;
        for (index, fact) in step.facts.iter().enumerate() {
            self.state.apply(fact).map_err(|error| error.at(&index.to_string()))?;
        }
        self.push(step);
        Ok(())
    }
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Fault::Limit { of: Limited::Bytes, limit: MAX_BYTES }.into());
    }
    Ok(())
}

fn parse<'a>(json: &'a str, format: &'static str) -> Result<Value<'a>> {
    check_size(json.len())?;
    // Only the end is trimmed, so that line numbers stay those of the file.
    let json = json
        .trim_start_matches('\u{feff}')
        .trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1a}'));
    // A save that went through a chat comes back as a block of code.
    let fenced = text::trim(json).strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let json = fenced.map_or(json, |block| block.strip_prefix("json").unwrap_or(block));
    match text::trim(json) {
        "" => Err(Fault::Empty.at("save")),
        // One that names the format is ours, whatever was typed above it.
        text if text.starts_with('{') || text.contains(format) => Value::parse(json),
        text => Err(Fault::Foreign { format }.about(text)),
    }
}

/// Comes before any other check: a newer file may well hold keys unknown here.
fn check_format(root: Node, format: &'static str) -> Result<()> {
    let found = root.peek("format").map(Node::shown).unwrap_or_default();
    if text::fold(&found) != text::fold(format) {
        return Err(Fault::Foreign { format }.about(&found).at("format"));
    }
    let version = root.peek("version")?;
    if numbers::read_within(version, 1, i32::MAX).at("version")? > VERSION {
        return Err(version.fault(Fault::Newer { latest: VERSION }).at("version"));
    }
    Ok(())
}
