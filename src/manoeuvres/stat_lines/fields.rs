//! Cuts a text into labelled fields. A word is a label only where it is used as one.

use super::labels::{Found, Label, Lexicon};
use super::{offset, start_of, tables, vocation};
use crate::manoeuvres::typed::{Kind, Token};
use crate::manoeuvres::{Language, Size};

/// A label that follows one of these is part of a sentence: "the leader has AC 4".
const LINKS: &str = "has have had with of is are was to as at a an the their its his her or than \
    only gains does inflicts takes needs avec ont de du une un sa son leur leurs est sont comme ou";

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub label: Label,
    pub language: Option<Language>,
    /// Where the label starts, in bytes.
    pub start: usize,
    /// The text up to the next field. The value is its start, and a heading may be its end.
    pub value: &'a str,
    /// How many brackets are open.
    pub depth: usize,
    pub in_prose: bool,
    /// It is the first cell of a table's row.
    pub starts_row: bool,
    /// Its value could not be divided between several columns.
    pub is_shared: bool,
}

impl<'a> Field<'a> {
    pub fn new(label: Label, start: usize, value: &'a str) -> Self {
        Self {
            label,
            language: None,
            start,
            value,
            depth: 0,
            in_prose: false,
            starts_row: false,
            is_shared: false,
        }
    }
}

struct Scanner<'a, 't> {
    text: &'a str,
    tokens: &'t [Token<'a>],
    lexicon: Lexicon,
    fields: Vec<Field<'a>>,
    depth: usize,
    /// The token at which the last field's value starts.
    value_at: usize,
    /// Within the value of an opaque label.
    is_masked: bool,
}

pub(super) fn find<'a>(text: &'a str, tokens: &[Token<'a>]) -> Vec<Field<'a>> {
    let (lexicon, fields) = (Lexicon::new(), Vec::new());
    let mut scanner =
        Scanner { text, tokens, lexicon, fields, depth: 0, value_at: usize::MAX, is_masked: false };
    let mut at = 0;
    while at < tokens.len() {
        at = scanner.step(at);
    }
    scanner.fields
}

impl<'a> Scanner<'a, '_> {
    /// Reads what starts at a token, and gives the next one to look at.
    fn step(&mut self, at: usize) -> usize {
        let token = &self.tokens[at];
        if at > self.value_at && (token.starts_line || token.is_mark(";")) {
            self.is_masked = false;
        }
        if token.starts_line
            && let Some((cells, end)) = tables::read(self.text, token.start, &self.lexicon)
        {
            self.end_value(token.start);
            self.fields.extend(cells);
            return at + self.tokens[at..].iter().take_while(|token| token.start < end).count();
        }
        if token.is_mark("([") {
            self.depth += 1;
        } else if token.is_mark(")]") {
            self.depth = self.depth.saturating_sub(1);
        }
        let found = self.ability(at).or_else(|| self.vocation(at));
        let found = found.or_else(|| self.scores_first(at)).or_else(|| self.unit(at));
        found.or_else(|| self.labelled(at)).or_else(|| self.initial(at)).unwrap_or(at + 1)
    }

    fn end_value(&mut self, end: usize) {
        if let Some(last) = self.fields.last_mut() {
            let start = offset(self.text, last.value);
            last.value = &last.value[..last.value.len().min(end.saturating_sub(start))];
        }
    }

    /// Records a field whose label is at one token and whose value starts at another.
    fn push(&mut self, at: usize, value_at: usize, label: Label, language: Option<Language>) {
        let token = &self.tokens[at];
        self.end_value(token.start);
        let start = self.tokens.get(value_at).map_or(self.text.len(), |token| token.start);
        let before = self.tokens[..at].last().filter(|_| !token.starts_line);
        let goes_on = self.fields.last().is_some_and(|field| field.in_prose);
        let links = |it: &Token| it.is_word(LINKS) || (goes_on && it.is_word("and et"));
        let in_prose = before.is_some_and(|it| it.is_lower_case() && links(it));
        let field = Field::new(label, token.start, &self.text[start..]);
        self.fields.push(Field { language, depth: self.depth, in_prose, ..field });
        (self.value_at, self.is_masked) = (value_at, label == Label::Opaque);
    }

    fn last_label(&self) -> Option<Label> {
        self.fields.last().map(|field| field.label)
    }

    /// Where the value after a label starts, and whether a colon or a cell's edge leads to it.
    fn past_separators(&self, mut at: usize) -> (usize, bool) {
        let (first, mut is_marked) = (at, false);
        while let Some(token) = self.tokens.get(at).filter(|_| at < first + 24) {
            let next = self.tokens.get(at + 1);
            // The dash of "Str-16" is no minus, and that of "AC -2" is.
            let is_minus = next.is_some_and(|it| it.glued && it.kind == Kind::Number);
            if token.is_mark(":=|") {
                is_marked = true;
            } else if let Some(length) = self.gloss(at).filter(|_| !is_marked) {
                at += length - 1;
            } else if !(token.is_mark(".*_") || (token.is_dash() && !is_minus)) {
                break;
            }
            at += 1;
        }
        (at, is_marked)
    }

    /// The length of the words in brackets in "Hit Dice (hp) 3".
    fn gloss(&self, at: usize) -> Option<usize> {
        self.tokens[at].is_mark("([").then_some(())?;
        let mut inside = self.tokens[at..].iter().take(8).take_while(|it| it.kind != Kind::Number);
        let length = inside.position(|token| token.is_mark(")]"))? + 1;
        self.lexicon.find(&self.tokens[at + 1..]).map(|_| length)
    }

    /// An ability's label or initial with its score: the label, the score's token, and the next.
    fn score_at(&self, at: usize) -> Option<(Found, usize, usize)> {
        let token = self.tokens.get(at)?;
        let initial = match token.text {
            "S" | "F" => Some(Label::Str),
            "D" => Some(Label::Dex),
            "I" | "W" | "C" => Some(Label::Ability),
            _ => None,
        };
        let found = self.lexicon.find(&self.tokens[at..]).filter(|found| found.label.is_ability());
        let found = found.or(initial.map(|label| Found { label, language: None, length: 1 }))?;
        let (mut score, _) = self.past_separators(at + found.length);
        score += usize::from(self.tokens.get(score)?.is_dash() && self.tokens[score].glued);
        self.tokens.get(score)?.number().filter(|score| (1..=25).contains(score))?;
        let is_range = |dash: &Token| dash.glued && (dash.is_dash() || dash.is_word("d"));
        if self.tokens.get(score + 1).is_some_and(is_range) {
            return None;
        }
        let rest = self.tokens[score + 1..].iter().take(10);
        Some((
            found,
            score,
            score + 1 + rest.take_while(|it| it.kind != Kind::Word && !it.is_mark("#")).count(),
        ))
    }

    /// A run of abilities. Only there do "S 12" and "D 17" mean STR and DEX.
    fn ability(&mut self, at: usize) -> Option<usize> {
        let (mut run, mut next) = (Vec::new(), at);
        while let Some((found, score, after)) = self.score_at(next).filter(|_| run.len() < 8) {
            run.push((next, score, found));
            next = after;
        }
        let text_of = |at: usize| self.tokens[at].text;
        // Beside abilities, a class ("F5, S 17") and damage ("Ch 9; D 4") may be initials too.
        let starts_with_class = matches!(run[..], [(first, score, _), (second, ..), ..]
            if text_of(first).len() == 1 && self.tokens[score].glued
                && (text_of(first) != "S" && run[1].2.label == Label::Str || text_of(second).len() > 1));
        let initials = run.iter().filter(|(at, ..)| text_of(*at).len() == 1).count();
        let is_pair = matches!(run[..], [(first, ..), (second, ..)] if text_of(first) == "S" && text_of(second) == "D");
        let is_exceptional = matches!(run[..], [(first, score, _)] if text_of(first) == "S"
            && text_of(score) == "18" && self.tokens.get(score + 1).is_some_and(|it| it.is_mark("/")));
        let is_run =
            run.len() >= 3 || is_exceptional || is_pair || (run.len() == 2 && initials == 0);
        // Saving throws have initials too, but they never start at S.
        let is_saves = self.is_masked && initials > 0 && !(run.len() > 1 && text_of(at) == "S");
        // "C3/T4" and "F3/C3/I3" are classes.
        let is_classes =
            run.get(1).is_some_and(|(second, ..)| self.tokens[second - 1].is_mark("/"))
                && self.tokens[run[0].1].glued;
        if !is_run || starts_with_class || is_classes || is_saves {
            return None;
        }
        let (mut has_strength, mut has_dexterity, mut end) = (false, false, at);
        for (at, score, Found { mut label, language, .. }) in run {
            let is_initial = self.tokens[at].text.len() == 1;
            if is_initial && label == Label::Dex && has_dexterity {
                break;
            }
            // After the French "F", "S" is wisdom.
            if is_initial && label == Label::Str && has_strength {
                label = Label::Ability;
            }
            has_strength |= label == Label::Str;
            has_dexterity |= label == Label::Dex;
            self.push(at, score, label, language);
            end = score + 1;
        }
        Some(end)
    }

    /// "17 STR, 12 DEX": a run in which the last label has no figure after it.
    fn scores_first(&mut self, at: usize) -> Option<usize> {
        let is_figure = |at: usize| self.tokens.get(at).is_some_and(|it| it.kind == Kind::Number);
        let (mut run, mut next) = (Vec::new(), at);
        while is_figure(next) && run.len() < 7 && at != self.value_at {
            let label = next
                + if is_figure(next + 2) && self.tokens[next + 1].is_mark("/") { 3 } else { 1 };
            let found =
                self.lexicon.find(&self.tokens[label..]).filter(|it| it.label.is_ability())?;
            run.push((next, found));
            next = label + found.length;
            next += usize::from(self.tokens.get(next).is_some_and(|it| it.is_mark(",;")));
        }
        if run.len() < 2 || is_figure(self.past_separators(next).0) {
            return None;
        }
        for (score, found) in run {
            self.push(score, score, found.label, found.language);
        }
        Some(next)
    }

    fn vocation(&mut self, at: usize) -> Option<usize> {
        let is_value = at == self.value_at;
        let is_own_value =
            matches!(self.last_label(), Some(Label::Class | Label::HitDice | Label::Level));
        // "#AT 1, D6" is damage.
        let is_damage = self.tokens[at].text == "D"
            && matches!(self.last_label(), Some(Label::Attacks | Label::Thac0));
        if self.is_masked || is_damage || (is_value && !is_own_value) {
            return None;
        }
        let (length, has_class) = vocation::at(self.tokens, at)?;
        if is_value && !has_class {
            return None;
        } else if is_value {
            self.fields.last_mut()?.label = Label::Vocation;
        } else if has_class {
            self.push(at, at, Label::Vocation, None);
        } else if self.tokens[at].kind == Kind::Number {
            self.push(at, at, Label::Level, None);
        } else {
            return None;
        }
        Some(at + length)
    }

    /// A figure before its unit: "2 HD", "(13hp)".
    fn unit(&mut self, at: usize) -> Option<usize> {
        let (token, before) = (&self.tokens[at], self.tokens[..at].last());
        let follows_figure =
            at.checked_sub(2).is_some_and(|it| self.tokens[it].kind == Kind::Number)
                && self.last_label().is_some()
                && at <= self.value_at.saturating_add(16)
                && before.is_some_and(|it| it.is_dash() || it.is_mark("+/") || it.is_word("d x"));
        if token.kind != Kind::Number || at == self.value_at || follows_figure {
            return None;
        }
        let is_figure = |it: &&Token| it.kind == Kind::Number || it.is_dash() || it.is_mark("+/*");
        let unit = at + self.tokens[at..].iter().take(6).take_while(is_figure).count();
        let found = self.lexicon.find(&self.tokens[unit..])?;
        let (value, is_marked) = self.past_separators(unit + found.length);
        let has_figure = |at: usize| {
            self.tokens.get(at).is_some_and(|it| it.kind == Kind::Number || it.is_mark("½¼"))
        };
        // In "2 HD 9 hp", the 9 has a unit of its own.
        let is_taken = self.tokens.get(value + 1).is_some_and(|it| it.is_word("hp pv"))
            && !has_figure(self.past_separators(value + 2).0);
        let ends_line = self.tokens.get(value).is_some_and(|it| it.starts_line);
        let has_value = is_marked || (has_figure(value) && !is_taken && !ends_line);
        let is_unit = matches!(found.label, Label::HitDice | Label::HitPoints);
        if !is_unit || has_value || self.tokens[unit].starts_line || self.is_masked {
            return None;
        }
        // Hit points in brackets after hit dice are read with them.
        if !self.is_gloss_of_hit_dice(at) {
            self.push(at, at, found.label, found.language);
        }
        Some(unit + found.length)
    }

    fn is_gloss_of_hit_dice(&self, at: usize) -> bool {
        self.fields.last().is_some_and(|it| it.label == Label::HitDice && it.depth < self.depth)
            && self.tokens[at - 1].is_mark("(")
    }

    fn labelled(&mut self, at: usize) -> Option<usize> {
        let Found { label, language, length } = self.lexicon.find(&self.tokens[at..])?;
        let (token, before) = (&self.tokens[at], self.tokens[..at].last());
        let (value_at, is_marked) = self.past_separators(at + length);
        let first = self.tokens.get(value_at)?;
        let is_figure = |token: &Token| token.kind == Kind::Number || token.is_mark("½¼");
        let has_figure = is_figure(first)
            || ((first.is_dash() || first.is_mark("+["))
                && self.tokens.get(value_at + 1).is_some_and(is_figure));
        let opens = token.starts_line || before.is_some_and(|it| it.is_mark(";,(|*:"));
        let is_capitals =
            token.text.len() > 1 && !token.text.contains(|it: char| it.is_ascii_lowercase());
        let is_capital = !token.is_lower_case();
        let is_word_too = token.is_word("for fo at con co ch ab ba sa st na ta dam dom hits count");
        let is_label = match label {
            _ if before.is_some_and(|it| token.glued && it.is_mark("/'’"))
                && !is_marked
                && !has_figure =>
            {
                false
            }
            _ if is_marked => is_capital || opens || has_figure,
            _ if is_word_too => is_capitals || (is_capital && opens && has_figure),
            Label::Name | Label::Class => token.starts_line && is_capital && !first.starts_line,
            Label::Size => {
                self.size_follows(value_at) || (is_capital && token.starts_line && has_figure)
            }
            Label::Opaque | Label::Other | Label::Attacks | Label::Damage | Label::Ability => {
                let is_among_fields = opens && (self.value_at != usize::MAX || !token.starts_line);
                has_figure || is_capitals || (is_capital && (length > 1 || is_among_fields))
            }
            // "ca. 20" is a guess.
            _ if token.text == "ca" => has_figure && value_at == at + 1,
            _ => {
                has_figure
                    || (is_capitals && opens)
                    || (is_capital && token.starts_line && length > 1)
            }
        };
        if !is_label || (at == self.value_at && !is_marked && !has_figure) {
            return None;
        }
        if !(label == Label::HitPoints && self.is_gloss_of_hit_dice(at)) {
            self.push(at, value_at, label, language);
        }
        Some(value_at)
    }

    fn size_follows(&self, at: usize) -> bool {
        let Some(first) = self.tokens.get(at) else { return false };
        let two_words =
            self.tokens[at..].iter().take(3).map(|it| &self.text[first.start..it.end()]);
        { two_words }.any(|words| Size::read(start_of(words, 40), Some(Language::En)).is_ok())
    }

    /// "D 1-6" for damage, and the French "T M" for size, among other fields.
    fn initial(&mut self, at: usize) -> Option<usize> {
        let (token, before) = (&self.tokens[at], self.tokens[..at].last()?);
        let last = self.fields.last()?;
        let (value_at, is_marked) = self.past_separators(at + 1);
        let opens = token.starts_line || before.is_mark(";,");
        let has_figure = self.tokens.get(value_at)?.kind == Kind::Number;
        if self.is_masked || at == self.value_at || token.start - last.start > 80 {
            return None;
        }
        let label = match token.text {
            "D" if has_figure || is_marked || (opens && last.label == Label::Attacks) => {
                Label::Damage
            }
            "T" if (opens || is_marked) && self.size_follows(value_at) => Label::Size,
            _ => return None,
        };
        self.push(at, value_at, label, (label == Label::Size).then_some(Language::Fr));
        Some(value_at)
    }
}
