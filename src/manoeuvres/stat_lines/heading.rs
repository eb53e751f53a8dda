//! The words before a creature's figures: its name, and how many there are.

use super::vocation::Vocation;
use super::{offset, start_of};
use crate::manoeuvres::typed::{Kind, Token, is_letter, tokens};
use crate::read::text::trim;

const NUMBERS: [&str; 12] = [
    "one",
    "two deux pair",
    "three trois",
    "four quatre",
    "five cinq",
    "six",
    "seven sept",
    "eight huit",
    "nine neuf",
    "ten dix",
    "eleven onze",
    "twelve douze dozen",
];
const ARTICLES: &str = "a an the their his her un une le la les des leur son";
/// What may stand after a name to describe its bearer.
const TRAITS: &str = "lawful chaotic neutral good evil true male female human dwarf elf half gnome \
    halfling loyal loyale chaotique neutre bon bonne mauvais mauvaise homme femme humain humaine \
    nain naine elfe demi lg ng cg ln n cn le ne ce lb nb cb lm nm cm hm hf em ef dm df";
/// These end the name in a sentence: "4 orcs armed with axes".
const AFTER_NAME: &str = "with who which that armed are is in on at from wait waits lurk lurks \
    sleep sleeps stand stands attack attacks avec qui armes arme armees sont est dans sur attendent";
const UNITS: &str = "gp sp cp ep pp po pa pc ft feet foot m x rounds turns hours level \
    heads tetes legs pattes years ans";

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
        let has_words = |line: &str| line.contains(is_letter);
        let lines: Vec<&str> = free.split('\n').collect();
        let mut index = lines.len() - 1;
        let last = lines[index].trim_end_matches(|c: char| c.is_whitespace() || "*_|".contains(c));
        let mut rank = Rank::Line;
        if has_words(last) && !is_traits(last) {
            let starts_as_name = !trim(last).starts_with(|c: char| c.is_ascii_lowercase());
            if follows_value
                && !starts_as_name
                && !last.ends_with(['(', '[', ':'])
                && last.ends_with([';', ','])
            {
                return None;
            }
            if last.ends_with(['(', '[', ':']) {
                rank = Rank::Lead;
            }
            // A line of a PDF may break within the name.
            let runs_on = |line: &str| {
                trim(line).ends_with(|c: char| is_letter(c) || c.is_ascii_digit() || c == ',')
            };
            if index > 0 && !starts_as_name && runs_on(lines[index - 1]) {
                index -= 1;
            }
        } else {
            let is_title = |index: &usize| {
                let (line, below) =
                    (trim(lines[*index]), lines.get(index + 1).map_or("", |it| trim(it)));
                let leads = line.ends_with(['(', ':']) && !line.starts_with('|');
                let is_sentence = line.ends_with(['.', '!', ',', ';'])
                    && line.split(' ').count() > 3
                    || line.len() > 70
                    || (below.starts_with(|c: char| c.is_ascii_lowercase())
                        && below.ends_with('.'));
                let is_field = line.trim_end_matches(':').contains(':') && !line.ends_with(')');
                has_words(line) && !is_traits(line) && (leads || !(is_sentence || is_field))
            };
            let fallback = || {
                (0..lines.len())
                    .rev()
                    .find(|index| has_words(lines[*index]))
                    .filter(|_| !follows_value)
            };
            index = (0..lines.len()).rev().find(is_title).or_else(fallback)?;
            let line = trim(lines[index]);
            if follows_value
                && line.starts_with(|c: char| c.is_ascii_lowercase())
                && !line.ends_with(['(', ':'])
            {
                return None;
            }
        }
        let is_first = !follows_value && !lines[..index].iter().any(|line| has_words(line));
        if is_first || (index > 1 && trim(lines[index - 1]).is_empty()) {
            rank = rank.max(Rank::Paragraph);
        }
        let text = &free[offset(free, lines[index])..];
        let on_last_line = has_words(last) && !is_traits(last);
        let title = if on_last_line { text } else { lines[index] };
        let title = &title
            [title.len() - title.chars().rev().take(200).map(char::len_utf8).sum::<usize>()..];
        Some(Self { rank, title, text: start_of(&free[offset(free, title)..], 400) })
    }

    pub fn of(title: &'a str) -> Self {
        Self { rank: Rank::Lead, title: start_of(title, 200), text: start_of(title, 200) }
    }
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

fn is_trait(text: &str, token: &Token) -> bool {
    token.is_word(TRAITS)
        || (token.text.len() > 3 && Vocation::read(&text[token.start..]).class.is_some())
}

/// A line such as "Lawful good female dwarf".
fn is_traits(line: &str) -> bool {
    let tokens = tokens(start_of(line, 100));
    let words = || tokens.iter().filter(|token| token.kind != Kind::Mark);
    words().count() > 1 && words().all(|token| token.is_word(TRAITS))
}

/// What a title says.
#[derive(Default)]
pub(super) struct Title<'a> {
    pub name: &'a str,
    /// The figure as printed, and its value unless it is dice or a range.
    pub count: Option<(&'a str, Option<i32>)>,
    /// Another figure could be the count.
    pub has_rival: bool,
}

impl<'a> Title<'a> {
    pub fn read(title: &'a str) -> Self {
        let all = tokens(title);
        let tokens = last_sentence(title, &all);
        let mut read = Self::default();
        let (mut from, mut to) = (0, tokens.len());
        let mut at = 0;
        while at < tokens.len() {
            let Some((length, value)) = figure(&tokens[at..]) else {
                at += 1;
                continue;
            };
            let (before, after) = (tokens[..at].last(), tokens.get(at + length));
            let is_bracketed =
                at > from + 1 && before.is_some_and(|it| it.is_mark("([×") || it.is_word("x"));
            let is_last = at > 1
                && before.is_some_and(|it| it.is_mark(","))
                && after.is_none_or(|it| it.is_mark(":("));
            let is_measure = after.is_some_and(|it| {
                it.is_word(UNITS) || it.is_mark("'’\"%") || (it.glued && it.kind == Kind::Word)
            });
            let times = usize::from(after.is_some_and(|it| it.is_mark("×") || it.is_word("x")));
            let name_at = at + length + times;
            let leads = tokens
                .get(name_at)
                .is_some_and(|it| it.kind == Kind::Word && !it.glued && !it.is_word(UNITS))
                && before.is_none_or(|it| {
                    !it.is_mark("#") && !it.is_word("room area salle level niveau")
                });
            let printed = &title[tokens[at].start..tokens[at + length - 1].end()];
            if (is_bracketed || is_last) && !is_measure && tokens[at].kind == Kind::Number {
                if read.count.is_none() {
                    read.count = Some((printed, value));
                }
                to = at - 1;
                break;
            } else if leads {
                // "4 orcs with 2 spears each" are four.
                if read.count.is_some() && before.is_some_and(|it| it.is_word("with avec")) {
                    break;
                }
                // "Kraken, 8 tentacles" is one.
                let follows_name = at <= 3 && before.is_some_and(|it| it.is_mark(","));
                read.has_rival |= read.count.is_some() || follows_name;
                (read.count, from) = (Some((printed, value)), name_at);
            }
            at += length;
        }
        let mut name = &tokens[from..to.max(from)];
        // "3 orcs and an ogre" and "In the corner sleeps an ogre" are about the ogre.
        let is_sentence =
            name.iter().filter(|it| it.is_lower_case()).count() > 1 || read.count.is_some();
        let article = (0..name.len().saturating_sub(1)).rev().find(|at| {
            let is_within = *at > 0
                && name[..*at]
                    .iter()
                    .rev()
                    .take(2)
                    .any(|it| it.is_word("of de with avec in dans on sur by"));
            let is_listed =
                name[..*at].last().is_none_or(|it| it.is_word("and et") || it.is_mark(","));
            let is_subject = is_sentence
                && (*at > 1 || name[0].is_lower_case())
                && !is_within
                && !name[*at].is_word("des");
            name[*at].is_word(ARTICLES) && name[at + 1].is_lower_case() && (is_listed || is_subject)
        });
        if let Some(at) = article {
            read.has_rival |= at > 0 && read.count.is_some();
            read.count = read.count.filter(|_| at == 0 || to < tokens.len());
            name = &name[at + 1..];
        }
        read.name = name_in(title, name);
        read
    }
}

/// A number, a number's word, dice or a range: its length in tokens, and its value if it has one.
fn figure(tokens: &[Token]) -> Option<(usize, Option<i32>)> {
    let (first, next) = (&tokens[0], tokens.get(1));
    if let Some(index) = NUMBERS.iter().position(|words| first.is_word(words)) {
        let number = Some(index as i32 + 1);
        // "A pair of ogres", "two (2) ogres".
        let length = match tokens {
            [_, of, ..] if of.is_word("of") => 2,
            [_, open, again, _, ..] if open.is_mark("(") && again.number() == number => 4,
            _ => 1,
        };
        return (!next.is_some_and(|it| it.glued)).then_some((length, number));
    }
    let number = first.number()?;
    let is_joint = |it: &Token| it.is_dash() || it.is_mark("+") || it.is_word("d to a or ou");
    let pairs =
        tokens[1..].chunks_exact(2).take_while(|it| is_joint(&it[0]) && it[1].kind == Kind::Number);
    let length = 1 + 2 * pairs.count();
    Some((length, (length == 1).then_some(number)))
}

/// The last sentence that holds more than a description.
fn last_sentence<'a, 't>(title: &str, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let (mut best, mut start) = (tokens, 0);
    for (at, token) in tokens.iter().enumerate() {
        let is_abbreviation = at > 0 && tokens[at - 1].is_word("mr st dr sgt capt lt m mme");
        let is_stop = token.is_mark(".:!?;")
            && !is_abbreviation
            && tokens.get(at + 1).is_some_and(|it| !it.glued);
        if is_stop || at + 1 == tokens.len() {
            let sentence = &tokens[start..=at];
            let has_count = sentence.iter().any(|it| it.kind == Kind::Number);
            let has_name = sentence
                .iter()
                .any(|it| it.kind == Kind::Word && (has_count || !is_trait(title, it)));
            if has_name || start == 0 {
                best = sentence;
            }
            start = at + 1;
        }
    }
    best
}

/// A French verb in the plural, as in "3 gnolls jouent aux dés".
fn is_verb(token: &Token) -> bool {
    token.text.ends_with("ent")
        && !token.is_word("serpent ent ancient agent rodent sergent vent argent")
}

fn name_in<'a>(title: &'a str, tokens: &[Token]) -> &'a str {
    let is_filler =
        |it: &&Token| it.kind == Kind::Mark || (it.is_lower_case() && it.is_word("and et plus"));
    let mut name = &tokens[tokens.iter().take_while(is_filler).count()..];
    // The number of a key: "12. Ogre", "3) Ogre".
    if let [number, mark, rest @ ..] = name
        && number.kind == Kind::Number
        && (mark.is_mark(".)") || mark.is_dash())
    {
        name = rest;
    }
    let ends = |at: usize| {
        let (token, rest) = (&name[at], &name[at + 1..]);
        let describes = || {
            rest.first().is_some_and(|it| it.is_lower_case() && !it.is_word("the le la"))
                || rest.iter().any(|it| is_trait(title, it))
        };
        token.is_mark("([|:;")
            || ((token.is_mark(",") || (token.is_dash() && !token.glued)) && describes())
            || (at > 0
                && token.is_lower_case()
                && !token.glued
                && (token.is_word(AFTER_NAME) || is_verb(token)))
    };
    name = &name[..(0..name.len()).find(|at| ends(*at)).unwrap_or(name.len())];
    while let [rest @ .., last] = name
        && (last.kind == Kind::Mark
            || (last.is_lower_case() && last.is_word("a an un une has have ont")))
    {
        name = rest;
    }
    name.first()
        .zip(name.last())
        .map_or(&title[..0], |(first, last)| &title[first.start..last.end()])
}

/// With one space wherever there was white space or a line break.
pub(super) fn on_one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
