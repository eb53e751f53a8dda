//! Damage among words: `1-3/1-3/1-6`, `by weapon (1d8)`, `2 claws (1d3), bite (1d6)`.

use winnow::combinator::{alt, not, opt, peek, preceded};
use winnow::prelude::*;
use winnow::token::one_of;

use super::heading::on_one_line;
use super::labels::Label;
use super::reading::{Reading, is_cut_short, own_part};
use super::{DoubtCode, offset};
use crate::manoeuvres::hit_points::dice;
use crate::manoeuvres::typed::{Kind, Pair, mark, natural, remark, tokens, word};

impl Reading<'_, '_> {
    pub(super) fn damage(&mut self) {
        // Some lines give attacks no label at all, and put them after the AC.
        for label in [Label::Damage, Label::Attacks, Label::Ac] {
            let Some(field) = self.field(label) else { continue };
            let mut value = attacks_part(field.value);
            if label == Label::Ac {
                let after_figure = (Pair::parse, opt(remark)).parse_peek(value);
                value = after_figure.map_or(&value[..0], |(rest, _)| rest);
            }
            let Some(read) = routine(value, label == Label::Damage) else { continue };
            // "#AT 1-3" is a number of attacks.
            if label != Label::Damage && !value.contains(['(', 'd']) {
                continue;
            }
            self.read.character.damage = read.damage.parse().ok();
            if self.read.character.damage.is_none() {
                return self.doubt("damage", DoubtCode::Unread, self.quote(field));
            }
            self.place("damage", value);
            if read.has_others || field.is_shared {
                self.doubt("damage", DoubtCode::Several, value);
            }
            return;
        }
        self.doubt_field("damage", DoubtCode::Unread, Label::Damage);
    }
}

/// Attacks may run over a PDF's line break, if the line ends in mid-phrase.
fn attacks_part(value: &str) -> &str {
    let first = own_part(value);
    let Some(rest) = value[first.len()..].trim_start_matches([' ', ',', '\r']).strip_prefix('\n')
    else {
        return first;
    };
    let rest = rest.trim_start_matches(' ');
    let is_cut = first.ends_with(['/', '-', '+', '–'])
        || first.ends_with(" or")
        || first.ends_with(" ou")
        || value[first.len()..].starts_with(',');
    if is_cut || rest.starts_with(|c: char| c.is_ascii_lowercase() || "(/+".contains(c)) {
        return &value[..offset(value, rest) + own_part(rest).len()];
    }
    first
}

struct Attacks {
    /// As the damage of a form is written.
    damage: String,
    /// Other dice are printed as well.
    has_others: bool,
}

/// The first routine of attacks in a value. Under the label of damage, `is_damage`, a bare figure
/// is damage too; elsewhere it is a number of attacks.
fn routine(value: &str, is_damage: bool) -> Option<Attacks> {
    let tokens = tokens(value);
    let (mut parts, mut times, mut depth) = (Vec::new(), 1, 0);
    // The attack that is being read has its dice, and the routine is over.
    let (mut is_served, mut is_over, mut has_others) = (false, false, false);
    let mut read_to = 0;
    for (at, token) in tokens.iter().enumerate() {
        if token.start < read_to {
            continue;
        }
        let mut rest = &value[token.start..];
        let starts_attack = at == 0 || tokens[at - 1].is_mark("/");
        let ends_figure = alt((mark("/(+").void(), word("or ou plus"), not(one_of(|_| true))));
        let mut fixed =
            (natural, peek(ends_figure)).take().verify(|_: &str| is_damage && starts_attack);
        let is_in_word = token.kind == Kind::Number
            && token.glued
            && at > 0
            && tokens[at - 1].kind == Kind::Word
            && !tokens[at - 1].is_word("x");
        let found = dice.take().parse_peek(rest).or_else(|_| fixed.parse_peek(rest));
        if let Some((after, written)) = found.ok().filter(|_| !is_in_word) {
            if is_cut_short(after) && parts.is_empty() {
                return None;
            }
            has_others |= is_cut_short(after);
            rest = after;
            // "1-4 x2" and "1-4 (x2)".
            let mut repeats = opt(preceded((opt(mark("(")), mark("xX×")), natural));
            let after_times = repeats.parse_peek(rest).map_or(None, |(_, times)| times);
            if is_over || is_served {
                has_others = true;
            } else {
                let (written, times) =
                    (on_one_line(written).replace(' ', ""), after_times.unwrap_or(times));
                parts.push(if times > 1 { format!("{times} × {written}") } else { written });
            }
            (read_to, is_served) = (value.len() - rest.len(), true);
        } else if token.is_mark("([") {
            depth += 1;
        } else if token.is_mark(")]") {
            depth -= 1;
        } else if token.is_word("or ou") || (is_served && token.is_word("plus")) {
            is_over |= !parts.is_empty() && depth == 0;
            times = if depth == 0 { 1 } else { times };
        } else if depth == 0 && (token.is_mark("/,&") || token.is_word("and et")) {
            (times, is_served) = (1, false);
        } else if let Some(count) = token.number().filter(|_| depth == 0) {
            let is_bonus = at > 0 && (tokens[at - 1].is_mark("+") || tokens[at - 1].is_dash());
            let counts =
                tokens.get(at + 1).is_some_and(|it| it.kind == Kind::Word || it.is_mark("×"));
            if counts && !is_bonus {
                (times, is_served) = (count, false);
            }
        }
    }
    (!parts.is_empty()).then(|| Attacks { damage: parts.join("/"), has_others })
}
