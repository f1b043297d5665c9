//! A Hunspell dictionary: its stems and its rules.

use std::ops::{ControlFlow, Range};

use rustc_hash::{FxHashMap, FxHashSet};

use super::aff::Affixes;
use super::dic;
use super::expansion::Expansion;
use super::file::{File, lines};
use super::rule::Flags;
use super::scope::Scope;
use super::walk::{self, MOST_AFFIXES};
use crate::filter::Filter;
use crate::import::collector::Collector;
use crate::letters::Alphabet;
use crate::list::report::Reason;
use crate::store::LexiconError;
use crate::store::builder::LONGEST;

#[derive(Default)]
pub(super) struct Dictionary {
    affixes: Affixes,
    text: String,
    stems: Vec<Stem>,
    /// The stems that are listed as misspellings.
    forbidden: Vec<Stem>,
    /// The different sets of flags, which many stems share.
    flags: Vec<Flags>,
}

struct Stem {
    text: Range<usize>,
    flags: usize,
}

/// A form, and how many bits rarer than a plain stem it is taken to be.
pub(super) type Form<'a> = (&'a str, f32);

/// The most forms of misspellings that are kept in order to refuse them.
const MOST_FORBIDDEN: usize = 1 << 20;

impl Dictionary {
    /// Records the lines that give no word.
    pub(super) fn parse(dic: &File, aff: &File, out: &mut Collector) -> Result<Self, LexiconError> {
        let (affixes, mut new) = (Affixes::parse(aff)?, Self::default());
        let mut known = FxHashMap::default();
        let entries = lines(&dic.bytes).filter_map(|line| Some((line, dic::entry(line)?)));
        let mut entries = entries.peekable();
        entries.next_if(|(line, _)| dic::count(line).is_some());
        for (line, (word, flags)) in entries {
            out.tick(1)?;
            let flags = *known.entry(flags).or_insert_with(|| {
                new.flags.push(affixes.flags(flags));
                new.flags.len() - 1
            });
            let word = affixes.without_ignored(dic.text(&word, line)?);
            let text = new.text.len()..new.text.len() + word.len();
            new.text.push_str(&word);
            if word.len() > LONGEST {
                out.skip(line, Reason::TooLong);
            } else if new.flags[flags].is_forbidden {
                out.skip_showing(line, &word, Reason::Forbidden);
                new.forbidden.push(Stem { text, flags });
            } else if new.flags[flags].is_only_in_compound {
                out.skip_showing(line, &word, Reason::Bound);
            } else {
                new.stems.push(Stem { text, flags });
            }
        }
        Ok(Self { affixes, ..new })
    }

    pub(super) fn stems(&self) -> usize {
        self.stems.len()
    }

    /// Whether some form has just these letters, in this order.
    pub(super) fn has_letters(&self, letters: &str, alphabet: Alphabet) -> bool {
        let scope = Scope::of_phrase(Some(letters), &Filter::default(), alphabet);
        let found = Forms::new(self, scope).each(MOST_AFFIXES, 1, |form| match form {
            Some((form, _)) if alphabet.letters(form) == letters => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
        found.is_break()
    }

    fn stem(&self, stem: &Stem) -> (&str, &Flags) {
        (&self.text[stem.text.clone()], &self.flags[stem.flags])
    }
}

/// The forms of a dictionary that are in one scope.
pub(super) struct Forms<'a> {
    dictionary: &'a Dictionary,
    expansion: Expansion<'a>,
    /// For each set of flags, the most bytes that suffixes strip.
    backs: Vec<usize>,
    /// Misspellings that are listed, and those that affixes make of them. A listed stem outranks the latter.
    forbidden: [FxHashSet<Box<str>>; 2],
}

impl<'a> Forms<'a> {
    pub(super) fn new(dictionary: &'a Dictionary, scope: Scope) -> Self {
        let expansion = Expansion::new(&dictionary.affixes, scope);
        let (mut listed, mut made, mut tries) = (FxHashSet::default(), FxHashSet::default(), 0);
        for (word, flags) in dictionary.forbidden.iter().map(|it| dictionary.stem(it)) {
            listed.insert(word.into());
            let _ = walk::forms(&expansion, word, flags, MOST_AFFIXES, &mut |form| {
                made.extend(form.map(|(form, _)| form.into()));
                tries += 1;
                match tries {
                    ..MOST_FORBIDDEN => ControlFlow::Continue(()),
                    _ => ControlFlow::Break(()),
                }
            });
        }
        Self {
            dictionary,
            backs: Vec::from_iter(dictionary.flags.iter().map(|flags| expansion.back(flags))),
            expansion,
            forbidden: [listed, made],
        }
    }

    /// Passes on the forms of every `step`th stem that have at most `most` affixes. `None` stands
    /// for work that gave no word.
    pub(super) fn each(
        &self,
        most: usize,
        step: usize,
        mut take: impl FnMut(Option<Form>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (rules, [listed, made]) = (&self.dictionary.affixes, &self.forbidden);
        let is_word = |&(form, affixes): &(&str, usize)| {
            rules.stands_alone(form)
                && !listed.contains(form)
                && (affixes == 0 || !made.contains(form))
        };
        for stem in self.dictionary.stems.iter().step_by(step) {
            let (word, flags) = self.dictionary.stem(stem);
            let stripped = (self.expansion.front(word), self.backs[stem.flags]);
            if !self.expansion.admits(word, flags, stripped) {
                take(None)?;
                continue;
            }
            let is_acronym = word.chars().all(char::is_uppercase);
            let doubt = 4.0 * f32::from(flags.is_doubtful || is_acronym);
            walk::forms(&self.expansion, word, flags, most, &mut |form| {
                let Some((form, affixes)) = form.filter(is_word) else {
                    return take(None);
                };
                take(Some((
                    &rules.conversions.applied(form),
                    doubt + affixes as f32,
                )))
            })?;
        }
        ControlFlow::Continue(())
    }
}
