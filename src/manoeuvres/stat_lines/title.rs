//! A creature's name, and how many there are, in the words that introduce it.

use std::ops::Range;

use super::heading::TRAITS;
use super::reading::own_part;
use super::start_of;
use super::vocation::Vocation;
use crate::manoeuvres::typed::{Kind, Token, is_letter, tokens};

const NUMBERS: [&str; 24] = [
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
    "twelve douze",
    "thirteen treize",
    "fourteen quatorze",
    "fifteen quinze",
    "sixteen seize",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty vingt",
    "thirty trente",
    "forty quarante",
    "fifty cinquante",
    "sixty soixante",
];
/// These say that there are several, and leave the count to the GM.
const VAGUE: &str = "several few dozens seventy eighty ninety hundred plusieurs quelques vingts \
    cent cents dizaine quinzaine vingtaine trentaine";
const ARTICLES: &str = "a an the their his her un une le la les des leur son";
/// These end the name in a sentence: "4 orcs armed with axes".
const AFTER_NAME: &str = "with who which that armed are is in on at from wait waits lurk lurks \
    sleep sleeps stand stands attack attacks avec qui armes arme armees sont est dans sur attendent";
const NUMBERED: &str = "room area salle level niveau";
const UNITS: &str = "gp sp cp ep pp po pa pc ft feet foot m x rounds turns hours level \
    heads headed tetes legs pattes years ans";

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
        let around_count = read.count_in(title, tokens);
        let is_counted_after = around_count.end < tokens.len();
        let mut name = &tokens[around_count];
        if let Some(at) = last_article(name, read.count.is_some()) {
            // In "3 orcs and an ogre", the count is someone else's.
            if at > 0 && !is_counted_after {
                read.has_rival |= read.count.take().is_some();
            }
            name = &name[at + 1..];
        }
        read.name = name_in(title, name);
        read
    }

    /// Finds a count beside a class, which ends the title: "4 F2 guards", "Guards, F2 (4)".
    /// `before` is the text up to the class, and `value` starts with it.
    pub fn count_by_class(&mut self, before: &'a str, value: &'a str) {
        let after = &value[Vocation::read(value).text.len()..];
        let mut start = before.len().saturating_sub(40);
        while !before.is_char_boundary(start) {
            start += 1;
        }
        let line = before[start..].rsplit('\n').next().unwrap_or_default();
        let words = tokens(line);
        // In "Guard 2 F3", the figure is part of a name.
        let is_numbered =
            |it: &Token| it.is_word(NUMBERED) || (it.kind == Kind::Word && !it.is_lower_case());
        for at in 0..words.len() {
            if let Some((length, count)) = figure(&words[at..])
                && at + length == words.len()
                && (at == 0 || !(words[at].glued || is_numbered(&words[at - 1])))
            {
                self.count = Some((line[words[at].start..].trim_end(), count));
                let name = own_part(after);
                let is_name = name.trim_start_matches(' ').starts_with(is_letter);
                self.name = if is_name { name_in(name, &tokens(name)) } else { &name[..0] };
                return;
            }
        }
        let after = start_of(after, 12);
        let words = tokens(after);
        let at = words.iter().take_while(|it| it.is_mark(")(×") || it.is_word("x")).count();
        if let ([.., mark], [count, rest @ ..]) = words.split_at(at)
            && !mark.is_mark(")")
            && count.kind == Kind::Number
            && rest.first().is_none_or(|it| it.is_mark("):;"))
        {
            self.count = Some((count.text, count.number()));
        }
    }

    /// Takes the count, and gives the tokens that it leaves for the name.
    fn count_in(&mut self, title: &'a str, tokens: &[Token]) -> Range<usize> {
        let (mut from, mut at) = (0, 0);
        while at < tokens.len() {
            let Some((length, value)) = figure(&tokens[at..]) else {
                at += 1;
                continue;
            };
            let count = (&title[tokens[at].start..tokens[at + length - 1].end()], value);
            let (before, after) = (&tokens[from..at], &tokens[at + length..]);
            let follows = |marks, words| {
                before.last().is_some_and(|it| it.is_mark(marks) || it.is_word(words))
            };
            let is_plain =
                tokens[at].kind == Kind::Number || after.first().is_some_and(|it| it.is_mark(")"));
            if is_plain && counts_what_is_before(before, after.first()) {
                // "Orcs (3 males, 4 females)", and "Cell: 12", which may be a room.
                let mut rest = after.iter().take_while(|it| !it.is_mark(")]"));
                self.has_rival |= follows(":-–—", "")
                    || (follows("([", "") && rest.any(|it| it.kind == Kind::Number));
                self.count.get_or_insert(count);
                return from..at - 1;
            }
            let times =
                usize::from(after.first().is_some_and(|it| it.is_mark("×") || it.is_word("x")));
            let is_noun = |it: &Token| {
                let is_apart = !it.glued || tokens[at].kind == Kind::Word;
                it.kind == Kind::Word && is_apart && !it.is_word(UNITS)
            };
            if after.get(times).is_some_and(is_noun) && !follows("#", NUMBERED) {
                // "4 orcs with 2 spears each" are four.
                if self.count.is_some() && follows("", "with avec") {
                    break;
                }
                // "Kraken, 8 tentacles" may be one.
                self.has_rival |= self.count.is_some() || (at <= 3 && follows(",", ""));
                (self.count, from) = (Some(count), at + length + times);
            }
            at += length;
        }
        from..tokens.len()
    }
}

/// "Orcs (6)", "Orcs x6" and "Orcs, 6:", but not "Ogre (9' tall)".
fn counts_what_is_before(before: &[Token], after: Option<&Token>) -> bool {
    let [_, .., mark] = before else { return false };
    let is_last = (mark.is_mark(",") && after.is_none_or(|it| it.is_mark(":(")))
        || ((mark.is_mark(":") || (mark.is_dash() && !mark.glued))
            && after.is_some_and(|it| it.is_mark(":;,(")));
    let is_unit = |it: &Token| {
        it.is_word(UNITS) || it.is_mark("'’\"%") || (it.glued && it.kind == Kind::Word)
    };
    (mark.is_mark("([×") || mark.is_word("x") || is_last) && !after.is_some_and(is_unit)
}

/// The article before the name in "In the corner sleeps an ogre", and none in "Aldith the paladin".
fn last_article(words: &[Token], has_count: bool) -> Option<usize> {
    let is_sentence = has_count || words.iter().filter(|it| it.is_lower_case()).count() > 1;
    (0..words.len().saturating_sub(1)).rev().find(|at| {
        let (before, article) = (&words[..*at], &words[*at]);
        let is_listed = before.last().is_none_or(|it| it.is_word("and et") || it.is_mark(","));
        let is_complement = article.is_word("des")
            || before
                .iter()
                .rev()
                .take(2)
                .any(|it| it.is_word("of de with avec in dans on sur by"));
        let is_subject = is_sentence && (*at > 1 || words[0].is_lower_case()) && !is_complement;
        article.is_word(ARTICLES) && words[at + 1].is_lower_case() && (is_listed || is_subject)
    })
}

fn is_trait(text: &str, token: &Token) -> bool {
    token.is_word(TRAITS)
        || (token.text.len() > 3 && Vocation::read(&text[token.start..]).class.is_some())
}

/// A number, a number's word, dice or a range: its length in tokens, and its value if it has one.
fn figure(tokens: &[Token]) -> Option<(usize, Option<i32>)> {
    let Some(number) = tokens[0].number() else { return in_words(tokens) };
    let is_joint = |it: &Token| it.is_dash() || it.is_mark("+") || it.is_word("d to a or ou");
    let pairs =
        tokens[1..].chunks_exact(2).take_while(|it| is_joint(&it[0]) && it[1].kind == Kind::Number);
    let length = 1 + 2 * pairs.count();
    Some((length, (length == 1).then_some(number)))
}

/// "Twenty-four", "half a dozen", "a pair of", "une douzaine de", "two (2)".
fn in_words(tokens: &[Token]) -> Option<(usize, Option<i32>)> {
    let (mut length, mut sum, mut is_known, mut is_half) = (0, 0, true, false);
    for (at, token) in tokens.iter().enumerate().take(5) {
        let index = NUMBERS.iter().position(|words| token.is_word(words)).map(|it| it as i32);
        let is_one = length > 0 && token.is_word("un une") && tokens[at - 1].is_word("et");
        if let Some(index) = index.or(is_one.then_some(0)) {
            // Only units add to tens: "two or three" is no sum.
            is_known &=
                sum % 10 == 0 && (sum == 0 || (index < 9 && !tokens[at - 1].is_word("or ou")));
            sum += if index < 20 { index + 1 } else { (index - 17) * 10 };
        } else if token.is_word("dozen douzaine") {
            sum = if is_half { 6 } else { sum.max(1) * 12 };
        } else if token.is_word(VAGUE) {
            is_known = false;
        } else if at == 0 && token.is_word("half demi") {
            is_half = true;
            continue;
        } else if at > 0 && (token.is_dash() || token.is_word("a et or ou")) {
            continue;
        } else {
            break;
        }
        length = at + 1;
    }
    // "Two-headed".
    if length == 0 || tokens.get(length).is_some_and(|it| it.glued && !it.is_mark(")")) {
        return None;
    }
    length += match &tokens[length..] {
        [of, ..] if of.is_word("of de") => 1,
        [of, mark, ..] if of.is_word("d") && mark.is_mark("'’") => 2,
        [open, again, _, ..] if open.is_mark("(") && again.number() == Some(sum) => 3,
        _ => 0,
    };
    Some((length, is_known.then_some(sum)))
}

/// The last sentence that holds more than a description.
fn last_sentence<'a, 't>(title: &str, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let (mut best, mut start) = (tokens, 0);
    for (at, token) in tokens.iter().enumerate() {
        let is_abbreviation = at > 0 && tokens[at - 1].is_word("mr st dr sgt capt lt m mme");
        let leads_to_count = token.is_mark(":")
            && matches!(&tokens[at + 1..], [count, _] if count.kind == Kind::Number);
        let is_stop = token.is_mark(".:!?;")
            && !is_abbreviation
            && !leads_to_count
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
