//! Manuals print related creatures side by side: one label a line, then a value for each.

use winnow::combinator::{opt, repeat};
use winnow::prelude::*;

use super::entries::Entry;
use super::fields::Field;
use super::heading::Heading;
use super::labels::Label;
use super::{offset, tables};
use crate::manoeuvres::hit_dice::HitDice;
use crate::manoeuvres::typed::{Pair, Parsed, remark};
use crate::read::text::trim;

const MAX_COLUMNS: usize = 12;

/// One entry for each column, or the entry as it is.
pub(super) fn split(entry: Entry) -> Vec<Entry> {
    let find = |label| entry.fields.iter().find(|field| field.label == label);
    let count = |label| find(label).map_or(0, |field| figures(field).len());
    let columns = count(Label::HitDice).min(count(Label::Ac));
    if !(2..=MAX_COLUMNS).contains(&columns) {
        return vec![entry];
    }
    let title = find(Label::Name).map(|field| field.value).or(entry.heading.map(|it| it.text));
    let names = title.map(|title| names(title, columns)).unwrap_or_default();
    let mut entries = vec![Entry::default(); columns];
    for (entry, name) in entries.iter_mut().zip(names) {
        entry.heading = Some(Heading::of(name));
    }
    for field in entry.fields.iter().filter(|field| field.label != Label::Name).take(60) {
        let ways = [figures(field), cells(field.value), tables::words(first_line(field.value))];
        let cells = ways.into_iter().find(|cells| cells.len() == columns);
        for (index, entry) in entries.iter_mut().enumerate() {
            entry.fields.push(match &cells {
                Some(cells) => {
                    Field { value: cells[index], dash: field.dash.filter(|_| index == 0), ..*field }
                }
                None => Field { is_shared: true, ..*field },
            });
        }
    }
    entries
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

/// A page copied from the web has each cell on a line of its own.
fn cells(value: &str) -> Vec<&str> {
    let on_one_line = tables::cells(first_line(value));
    let cells = if on_one_line.len() > 1 {
        on_one_line
    } else {
        let paragraph = value.split("\n\n").next().unwrap_or(value);
        paragraph.split(['\n', '|']).map(trim).collect()
    };
    cells.into_iter().filter(|cell| !cell.is_empty()).collect()
}

/// The values of a line of AC or of hit dice, which need no mark between them.
fn figures<'a>(field: &Field<'a>) -> Vec<&'a str> {
    let figure: fn(&mut &str) -> Parsed<()> = match field.label {
        Label::HitDice => |text| HitDice::parse.void().parse_next(text),
        Label::Ac | Label::Thac0 => |text| Pair::parse.void().parse_next(text),
        _ => return Vec::new(),
    };
    let cells = cells(field.value);
    if cells.len() > 1
        && cells.iter().all(|cell| {
            figure(&mut { cell }).is_ok()
                && (cell.len() < 12 || !field.value[..offset(field.value, cell)].ends_with('\n'))
        })
    {
        return cells;
    }
    let value = (figure, opt(remark)).take().map(trim);
    let line = trim(first_line(field.value));
    repeat(..=MAX_COLUMNS + 1, value).parse(line).unwrap_or_default()
}

/// As many names as columns, or none.
fn names(title: &str, columns: usize) -> Vec<&str> {
    let title = title.trim_start_matches(['|', ' ', '\t', '\n']);
    let (cells, words) = (cells(title), tables::words(first_line(title)));
    if cells.len() == columns || cells.len() == columns + 1 {
        return cells[cells.len() - columns..].to_vec();
    }
    if words.is_empty() || words.len() % columns != 0 {
        return Vec::new();
    }
    let whole = |name: &[&str]| {
        let last = name[name.len() - 1];
        &title[offset(title, name[0])..offset(title, last) + last.len()]
    };
    words.chunks(words.len() / columns).map(whole).collect()
}
