//! Sorts the fields of a text into one entry a creature. A creature ends where a heading is
//! followed by labels that it already has.

use super::fields::Field;
use super::heading::{Heading, Rank};
use super::labels::Label;
use super::offset;
use super::vocation::Vocation;

#[derive(Clone, Default)]
pub(super) struct Entry<'a> {
    pub heading: Option<Heading<'a>>,
    pub fields: Vec<Field<'a>>,
}

/// A set of labels.
#[derive(Clone, Copy, Default)]
struct Labels {
    bits: u32,
    weight: usize,
}

impl Labels {
    fn of(fields: &[Field]) -> Self {
        fields.iter().fold(Self::default(), |labels, field| labels.with(field.label))
    }

    fn has(self, label: Label) -> bool {
        self.bits & 1 << label as u32 != 0
    }

    /// Only labels that a creature has once are kept.
    fn with(self, label: Label) -> Self {
        if self.has(label) || (label.weight() == 0 && label != Label::Name) {
            return self;
        }
        Self { bits: self.bits | 1 << label as u32, weight: self.weight + label.weight() }
    }
}

impl Entry<'_> {
    /// Whether it holds enough to be a creature. A sentence must say more than a stat line.
    pub fn is_creature(&self) -> bool {
        let telling = || self.fields.iter().filter(|field| field.label.weight() > 0);
        let has_figures = telling().any(|it| match it.label {
            Label::Vocation | Label::Level | Label::Damage | Label::Size => false,
            Label::Str | Label::Dex => !it.in_prose,
            _ => true,
        });
        let in_prose =
            telling().next().is_some_and(|it| it.in_prose && it.label != Label::Vocation);
        let counted = telling().filter(|it| !(it.in_prose && it.label.is_ability()));
        let labels = counted.fold(Labels::default(), |labels, it| labels.with(it.label));
        has_figures && labels.weight >= if in_prose { 4 } else { 2 }
    }
}

pub(super) fn sort<'a>(text: &'a str, fields: Vec<Field<'a>>) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    let mut current = Current::default();
    for stretch in stretches(text, &fields) {
        if current.ends_before(&stretch) {
            let next = current.hand_over(&stretch);
            entries.push(std::mem::replace(&mut current, next).entry);
        }
        current.add(stretch);
    }
    entries.push(current.entry);
    merge_remarks(entries)
}

/// Fields with no heading between them, and no label twice but in passing.
struct Stretch<'a, 'f> {
    heading: Option<Heading<'a>>,
    fields: &'f [Field<'a>],
    /// The brackets of the fields before it were closed, and it opens its own.
    reopens: bool,
}

fn stretches<'a, 'f>(text: &'a str, fields: &'f [Field<'a>]) -> Vec<Stretch<'a, 'f>> {
    let heading_of = |index: usize| {
        let from = index.checked_sub(1).map(|before| offset(text, fields[before].value));
        let gap = text.get(from.unwrap_or(0)..fields[index].start)?;
        Heading::before_field(gap, from.is_some())
    };
    let mut stretches: Vec<Stretch> = Vec::new();
    let (mut start, mut seen) = (0, Labels::default());
    for (index, field) in fields.iter().enumerate() {
        let heading = heading_of(index).filter(|_| !field.starts_row || field.label != Label::Name);
        let is_again = |field: &&Field| seen.has(field.label) && !field.in_prose;
        let others =
            fields[index..].iter().take(8).take_while(|it| it.depth >= field.depth && !it.in_prose);
        let starts_again = is_again(&field)
            && Labels::of(&others.filter(is_again).copied().collect::<Vec<_>>()).bits.count_ones()
                > 1;
        if index == 0 || heading.is_some() || field.starts_row || starts_again {
            let before = fields[..index].last();
            let reopens =
                field.depth > 0 && before.is_some_and(|it| it.depth > 0 && it.value.contains(')'));
            // With no line or stop between them, a name may still follow the last value.
            let heading = heading.or_else(|| before.filter(|_| starts_again).and_then(last_words));
            stretches.push(Stretch { heading, fields: &[], reopens });
            (start, seen) = (index, Labels::default());
        }
        seen = seen.with(field.label);
        if let Some(last) = stretches.last_mut() {
            last.fields = &fields[start..=index];
        }
    }
    stretches
}

fn last_words<'a>(field: &Field<'a>) -> Option<Heading<'a>> {
    let value = field.value.trim_end_matches([' ', ',', ';']);
    let mark = value.rfind([';', ',']).or_else(|| value.rfind(|it: char| it.is_ascii_digit()))?;
    Heading::before_field(&field.value[mark + 1..], false)
}

/// The creature whose fields are being gathered.
#[derive(Default)]
struct Current<'a> {
    entry: Entry<'a>,
    labels: Labels,
    /// The best heading since its last figures, and the index of the field after it. What follows
    /// that heading may turn out to belong to the next creature.
    loose: Option<(Heading<'a>, usize)>,
}

impl<'a> Current<'a> {
    fn ends_before(&self, stretch: &Stretch) -> bool {
        let Some(first) = stretch.fields.first().filter(|_| !self.entry.fields.is_empty()) else {
            return false;
        };
        let rank = stretch.heading.map(|heading| heading.rank);
        let labels = Labels::of(stretch.fields);
        let has_class = self.labels.has(Label::Vocation) || self.labels.has(Label::Class);
        let repeats = |field: &Field| match field.label {
            Label::Level => self.labels.has(Label::Level) && labels.weight > 1,
            Label::Vocation if self.labels.has(Label::Vocation) => !self.has_vocation(field),
            Label::Vocation => {
                self.labels.has(Label::Class) && self.labels.has(Label::Level)
                    || (self.labels.has(Label::HitDice) && rank.is_some() && !field.in_prose)
            }
            Label::HitDice if has_class && rank == Some(Rank::Lead) => true,
            label => self.labels.has(label),
        };
        // "Level 2" or "Treasure: 40 gp" in a room's description, and then a stat line.
        let is_stray =
            self.labels.with(Label::Level).bits == Labels::default().with(Label::Level).bits;
        let has_clearer_heading = match (rank, self.entry.heading.map(|it| it.rank)) {
            (Some(Rank::Lead), _) => true,
            (Some(Rank::Paragraph), own) => own < rank,
            _ => false,
        };
        // "Ogre (HD 4) and a wolf (AC 7; hp 11)", but not "Ana (F5) has scores (S 17, D 12)".
        let is_next_in_sentence = stretch.reopens
            && rank == Some(Rank::Lead)
            && self.labels.weight > 1
            && !first.label.is_ability();
        first.starts_row
            || stretch.fields.iter().any(repeats)
            || (labels.weight > 1 && ((is_stray && has_clearer_heading) || is_next_in_sentence))
    }

    fn has_vocation(&self, field: &Field) -> bool {
        let new = Vocation::read(field.value);
        let known = self.entry.fields.iter().take(40).find(|it| it.label == Label::Vocation);
        known.map(|it| Vocation::read(it.value)).is_some_and(|it| it.levels == new.levels)
    }

    /// The start of the next creature: the fields that came after its heading.
    fn hand_over(&mut self, stretch: &Stretch) -> Self {
        let rank = stretch.heading.map(|heading| heading.rank);
        let has_class = |index: usize| self.entry.fields[index].label == Label::Vocation;
        let is_better = |(heading, index): &(Heading, usize)| {
            Some(heading.rank) > rank || (has_class(*index) && rank == Some(Rank::Line))
        };
        let Some((heading, index)) =
            self.loose.filter(is_better).filter(|_| !stretch.fields[0].starts_row)
        else {
            return Self::default();
        };
        let fields = self.entry.fields.split_off(index);
        let labels = Labels::of(&fields);
        Self { entry: Entry { heading: Some(heading), fields }, labels, loose: None }
    }

    fn add(&mut self, stretch: Stretch<'a, '_>) {
        let (labels, index) = (Labels::of(stretch.fields), self.entry.fields.len());
        let has_figures =
            stretch.fields.iter().any(|it| it.label.weight() > 0 && it.label != Label::Vocation);
        if index == 0 {
            self.entry.heading = stretch.heading;
        } else if has_figures && labels.weight > 1 {
            self.loose = None;
        } else if let Some(heading) = stretch.heading
            && self.loose.is_none_or(|(best, _)| heading.rank >= best.rank.max(Rank::Paragraph))
        {
            self.loose = Some((heading, index));
        }
        // Once the figures are given, a sentence describes something else: "the young have 5 hp".
        let is_complete = self.labels.weight >= 3;
        for field in stretch.fields.iter().filter(|field| !(is_complete && field.in_prose)) {
            self.labels = self.labels.with(field.label);
            self.entry.fields.push(*field);
        }
        self.loose = self.loose.filter(|(_, index)| *index < self.entry.fields.len());
    }
}

/// What is too little to be a creature is a remark on the one before: "When curled up, AC 2".
fn merge_remarks(entries: Vec<Entry>) -> Vec<Entry> {
    let mut merged: Vec<Entry> = Vec::new();
    let mut follows_creature = false;
    for entry in entries {
        let is_remark =
            Labels::of(&entry.fields).weight < 2 && !entry.fields.iter().any(|it| it.starts_row);
        match merged.last_mut() {
            Some(last) if is_remark && follows_creature => {
                last.fields.extend(entry.fields.into_iter().filter(|field| !field.in_prose));
            }
            _ => {
                follows_creature = entry.is_creature();
                merged.push(entry);
            }
        }
    }
    merged
}
