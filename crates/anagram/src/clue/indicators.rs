//! Where a clue's indicators and link words are, and so how a rule can lie over its words.

use parlour_words::store::Inflection;

use super::features::{Add, ClueFeature as F, Weights};
use super::grammar::{Rule, Sign, Slot};
use super::question::Question;
use super::stock::{STOCK, Usage};
use super::words::{LONGEST_PHRASE, Span, Words};

/// The most words between two parts of a rule.
const WIDEST_GAP: usize = 2;

/// Words that may be an indicator.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) span: Span,
    /// Its place in its list. No list is whole, so a word that has none may still be one.
    pub(super) rank: Option<usize>,
    is_inflected: bool,
}

/// A rule, as it lies over the clue.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) rule: &'static Rule,
    pub(super) mark: Option<Mark>,
    /// The spans of its slots, in the clue's order. Those that it lacks are empty.
    slots: [Span; 3],
    pub(super) score: f32,
}

impl Layout {
    pub(super) fn span(&self) -> Span {
        Span::new(self.slots[0].start, self.slots[2].end)
    }
}

pub(super) struct Indicators<'a> {
    pub(super) words: &'a Words<'a>,
    pub(super) weights: &'a Weights,
    /// For each sign.
    marks: Vec<Vec<Mark>>,
    /// For each word, what it is if it is no part of the wordplay.
    fillers: Vec<Option<Sign>>,
}

impl<'a> Indicators<'a> {
    pub(super) fn new(Question { words, weights, .. }: &'a Question<'a>) -> Self {
        let mut marks = vec![Vec::new(); Sign::ALL.len()];
        for span in words.spans(LONGEST_PHRASE) {
            for found in STOCK.find(words, span) {
                if let Usage::Indicator(sign) = found.usage {
                    marks[sign as usize].push(Mark {
                        span,
                        rank: Some(found.rank),
                        is_inflected: found.inflection.is_some(),
                    });
                }
            }
        }
        for marks in &mut marks {
            marks.sort_by_key(|mark| mark.rank);
        }
        for (active, passive) in [(Sign::Around, Sign::Inside), (Sign::Inside, Sign::Around)] {
            let found = marks[active as usize].iter();
            let found = Vec::from_iter(found.filter_map(|&mark| passive_of(words, mark)));
            marks[passive as usize].extend(found);
        }
        for sign in [Sign::Anagram, Sign::Around, Sign::Inside, Sign::Hidden] {
            marks[sign as usize].extend(words.spans(1).map(|span| Mark {
                span,
                rank: None,
                is_inflected: false,
            }));
        }
        for marks in &mut marks {
            marks.sort_by_key(|mark| (mark.span, mark.rank.is_none(), mark.is_inflected));
            marks.dedup_by_key(|mark| mark.span);
        }
        let fillers = words.spans(1).map(|word| {
            let is_in = |&sign: &Sign| marks[sign as usize].iter().any(|m| m.span.contains(word));
            [Sign::Link, Sign::Example].into_iter().find(is_in)
        });
        Self {
            fillers: fillers.collect(),
            words,
            weights,
            marks,
        }
    }

    /// Where the listed indicators of a sign are.
    pub(super) fn listed(&self, sign: Sign) -> impl Iterator<Item = Span> {
        let marks = self.marks[sign as usize].iter();
        marks.filter_map(|mark| mark.rank.map(|_| mark.span))
    }

    /// Every way for a rule to take the words at `a` and at `b` as its operands.
    pub(super) fn layouts(&self, rule: &'static Rule, a: Span, b: Option<Span>) -> Vec<Layout> {
        let mut layouts = Vec::new();
        let mut try_with = |mark: Option<Mark>| {
            let mut slots = [a; 3];
            for (span, slot) in slots.iter_mut().zip(rule.order) {
                *span = match (slot, b, mark) {
                    (Slot::B(_), Some(b), _) => b,
                    (Slot::By(_) | Slot::Beside(_), _, Some(mark)) => mark.span,
                    _ => a,
                };
            }
            if matches!(rule.order, [_, Slot::Beside(_)]) && slots[1] < slots[0] {
                slots.swap(0, 1);
            }
            if rule.order.len() == 2 {
                slots[2] = Span::new(slots[1].end, slots[1].end);
            }
            let is_guess = mark.is_some_and(|mark| mark.rank.is_none());
            let widest = if is_guess { 1 } else { WIDEST_GAP };
            let follows =
                |pair: &[Span]| (pair[0].end..=pair[0].end + widest).contains(&pair[1].start);
            if slots.windows(2).all(follows) && !(is_guess && is_outside(rule)) {
                let mut layout = Layout {
                    rule,
                    mark,
                    slots,
                    score: 0.0,
                };
                layout.score = self.weights.score(|add| self.describe(&layout, add));
                layouts.push(layout);
            }
        };
        match rule.sign() {
            Some(sign) => (self.marks[sign as usize].iter()).for_each(|&mark| try_with(Some(mark))),
            None => try_with(None),
        }
        layouts
    }

    pub(super) fn describe(&self, layout: &Layout, add: Add) {
        for pair in layout.slots.windows(2) {
            self.describe_filler(Span::new(pair[0].end, pair[1].start), add);
        }
        let Some((sign, mark)) = layout.rule.sign().zip(layout.mark) else {
            return add(F::Charade, 1.0);
        };
        let salience = self.words.salience(mark.span).min(1.0);
        if let Some(rank) = mark.rank {
            add(sign.feature(), 1.0);
            add(F::IndicatorWords, mark.span.len() as f32 - 1.0);
            add(F::IndicatorSalience, salience);
            add(F::IndicatorRank, (rank as f32 / 10.0).ln_1p());
            add(F::IndicatorIsInflected, mark.is_inflected.into());
        } else {
            let unlisted = match sign {
                Sign::Anagram => F::UnlistedAnagram,
                Sign::Hidden => F::UnlistedHidden,
                _ => F::UnlistedContainer,
            };
            add(unlisted, 1.0);
            add(F::UnlistedSalience, salience);
        }
        add(F::IndicatorIsOutside, is_outside(layout.rule).into());
        if matches!(layout.rule.order, [_, Slot::Beside(_)]) {
            let is_past_stop = self.words.is_stop_before(layout.slots[1].start);
            add(F::IndicatorIsPastStop, is_past_stop.into());
        }
    }

    /// The features of words that only join others. It gives how many of them are in no list.
    pub(super) fn describe_filler(&self, span: Span, add: Add) -> usize {
        let fillers = &self.fillers[span.start..span.end];
        for (word, filler) in self.words.of(span).iter().zip(fillers) {
            let (kind, salience) = match filler {
                Some(sign) => (sign.feature(), F::LinkSalience),
                None => (F::Stray, F::StraySalience),
            };
            add(kind, 1.0);
            add(salience, word.salience);
        }
        fillers.iter().filter(|filler| filler.is_none()).count()
    }
}

/// Whether its indicator is not between its two operands, where most are.
fn is_outside(rule: &Rule) -> bool {
    matches!(rule.order, [Slot::By(_), _, _] | [_, _, Slot::By(_)])
}

/// "Held by" from "held", which asks for the opposite.
fn passive_of(words: &Words, mark: Mark) -> Option<Mark> {
    let mut lemmas = words.all[mark.span.start].lemmas.iter();
    let is_past = lemmas.any(|&(_, inflection)| inflection == Inflection::Past);
    let next = words.all.get(mark.span.end)?;
    (is_past && ["by", "in", "with"].contains(&&*next.letters)).then_some(Mark {
        span: Span::new(mark.span.start, mark.span.end + 1),
        ..mark
    })
}
