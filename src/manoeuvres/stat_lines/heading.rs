//! Finds the words that introduce a creature, in the text before its figures.

use super::{offset, start_of};
use crate::manoeuvres::typed::{Kind, is_letter, tokens};
use crate::read::text::trim;

/// What may stand after a name to describe its bearer.
pub(super) const TRAITS: &str = "lawful chaotic neutral good evil true male female human dwarf elf half gnome \
    halfling loyal loyale chaotique neutre bon bonne mauvais mauvaise homme femme humain humaine \
    nain naine elfe demi lg ng cg ln n cn le ne ce lb nb cb lm nm cm hm hf em ef dm df";
const MAX_TITLE: usize = 200;

/// How clearly a heading stands apart from the text before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Line,
    Paragraph,
    /// It leads straight into the figures, by a bracket or a colon.
    Lead,
}

#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub rank: Rank,
    /// The line or the sentence that holds the name.
    pub title: &'a str,
    /// From there to the first field.
    pub text: &'a str,
}

impl<'a> Heading<'a> {
    /// The heading at the end of the text between two fields. `follows_value` is false at the
    /// start of the whole text.
    pub fn before_field(gap: &'a str, follows_value: bool) -> Option<Self> {
        let free = if follows_value { &gap[end_of_value(gap)?..] } else { gap };
        let lines: Vec<&str> = free.split('\n').collect();
        let last = lines[lines.len() - 1]
            .trim_end_matches(|c: char| c.is_whitespace() || "*_|".contains(c));
        let is_inline = has_words(last) && !is_traits(last);
        let index = if is_inline {
            start_of_inline_title(&lines, last, follows_value)?
        } else {
            title_above(&lines, follows_value)?
        };
        let is_first = !follows_value && !lines[..index].iter().any(|line| has_words(line));
        let rank = if is_inline && leads(last) {
            Rank::Lead
        } else if is_first || (index > 1 && trim(lines[index - 1]).is_empty()) {
            Rank::Paragraph
        } else {
            Rank::Line
        };
        let title = if is_inline { &free[offset(free, lines[index])..] } else { lines[index] };
        let title = &title[title.char_indices().rev().nth(MAX_TITLE).map_or(0, |(at, _)| at)..];
        Some(Self { rank, title, text: start_of(&free[offset(free, title)..], 2 * MAX_TITLE) })
    }

    pub fn of(title: &'a str) -> Self {
        Self {
            rank: Rank::Lead,
            title: start_of(title, MAX_TITLE),
            text: start_of(title, MAX_TITLE),
        }
    }
}

fn has_words(line: &str) -> bool {
    line.contains(is_letter)
}

fn leads(line: &str) -> bool {
    line.ends_with(['(', '[', ':'])
}

fn starts_in_lower_case(line: &str) -> bool {
    trim(line).starts_with(|c: char| c.is_ascii_lowercase())
}

/// The line where a title starts that runs up to the figures. `last` is its last line.
fn start_of_inline_title(lines: &[&str], last: &str, follows_value: bool) -> Option<usize> {
    let index = lines.len() - 1;
    if !starts_in_lower_case(last) {
        return Some(index);
    } else if follows_value && last.ends_with([';', ',']) {
        // The end of a value that a PDF broke.
        return None;
    }
    // It may break a name too.
    let runs_on =
        |line| trim(line).ends_with(|c: char| is_letter(c) || c.is_ascii_digit() || c == ',');
    Some(index - usize::from(index > 0 && runs_on(lines[index - 1])))
}

/// The nearest line above a block that is neither a description nor an unknown field.
fn title_above(lines: &[&str], follows_value: bool) -> Option<usize> {
    let is_title = |index: &usize| {
        let (line, below) = (trim(lines[*index]), lines.get(index + 1).map_or("", |it| trim(it)));
        let is_sentence = (line.ends_with(['.', '!', ',', ';']) && line.split(' ').count() > 3)
            || line.len() > 70
            || (starts_in_lower_case(below) && below.ends_with('.'));
        let is_field = line.trim_end_matches(':').contains(':') && !line.ends_with(')');
        let introduces = leads(line) && !line.starts_with('|');
        has_words(line) && !is_traits(line) && (introduces || !(is_sentence || is_field))
    };
    let title = (0..lines.len()).rev().find(is_title);
    if follows_value {
        return title
            .filter(|index| !starts_in_lower_case(lines[*index]) || leads(trim(lines[*index])));
    }
    title.or_else(|| lines.iter().rposition(|line| has_words(line)))
}

/// Where a value gives way to other text: at its line's end, a full stop, or a closing bracket.
pub(super) fn end_of_value(value: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in value.bytes().enumerate() {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth == 0 => return Some(at + 1),
            b')' | b']' => depth -= 1,
            b'\n' if depth == 0 || value[at + 1..].starts_with(['\n', '\r']) => return Some(at),
            b'.' if depth == 0 && value[at + 1..].starts_with(' ') => {
                let next = value[at + 2..].chars().next();
                if !next.is_some_and(|it| it.is_ascii_lowercase() || "(;,".contains(it)) {
                    return Some(at + 1);
                }
            }
            _ => {}
        }
    }
    None
}

/// A line such as "Lawful good female dwarf".
fn is_traits(line: &str) -> bool {
    let tokens = tokens(start_of(line, 100));
    let words = || tokens.iter().filter(|token| token.kind != Kind::Mark);
    words().count() > 1 && words().all(|token| token.is_word(TRAITS))
}

/// With one space wherever there was white space or a line break.
pub(super) fn on_one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
