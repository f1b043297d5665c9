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
use crate::list::error::ListError;
use crate::list::report::Reason;
use crate::store::{Builder, LexiconError};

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
    pub(super) fn parse(
        dic: &File,
        affixes: Affixes,
        collector: &mut Collector,
    ) -> Result<Self, LexiconError> {
        let (mut text, mut stems, mut forbidden, mut sets) =
            (String::new(), Vec::new(), Vec::new(), Vec::new());
        let mut known = FxHashMap::default();
        let mut entries = lines(&dic.bytes)
            .filter_map(|line| Some((line, dic::entry(line)?)))
            .peekable();
        entries.next_if(|(line, _)| dic::count(line).is_some());
        for (line, (word, flags)) in entries {
            collector.tick(1)?;
            let flags = *known.entry(flags).or_insert_with(|| {
                sets.push(affixes.flags(flags));
                sets.len() - 1
            });
            let word = affixes.without_ignored(dic.text(&word, line).map_err(ListError::from)?);
            let stem = Stem {
                text: text.len()..text.len() + word.len(),
                flags,
            };
            text.push_str(&word);
            if word.len() > Builder::LONGEST {
                collector.skip(line, Reason::TooLong);
            } else if sets[flags].is_forbidden {
                collector.skip_showing(line, &word, Reason::Forbidden);
                forbidden.push(stem);
            } else if sets[flags].is_only_in_compound {
                collector.skip_showing(line, &word, Reason::Bound);
            } else {
                stems.push(stem);
            }
        }
        Ok(Self {
            affixes,
            text,
            stems,
            forbidden,
            flags: sets,
        })
    }

    pub(super) fn stems(&self) -> usize {
        self.stems.len()
    }

    /// Whether some form has just these letters, in this order.
    pub(super) fn has_letters(&self, letters: &str, alphabet: Alphabet) -> bool {
        let mut forms = Forms::new(
            self,
            Some(Scope::of_phrase(
                Some(letters),
                &Filter::default(),
                alphabet,
            )),
        );
        let found = forms.each(MOST_AFFIXES, 1, |form| match form {
            Some((form, _)) if alphabet.letters(form) == letters => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
        found.is_break()
    }

    fn word(&self, stem: &Stem) -> &str {
        &self.text[stem.text.clone()]
    }
}

/// The forms of a dictionary that are in one scope.
pub(super) struct Forms<'a> {
    dictionary: &'a Dictionary,
    expansion: Expansion<'a>,
    scope: Option<Scope>,
    /// For each set of flags, the most bytes that suffixes strip.
    backs: Vec<usize>,
    /// Misspellings that are listed, and those that affixes make of them. A listed stem outranks the latter.
    forbidden: [FxHashSet<Box<str>>; 2],
}

impl<'a> Forms<'a> {
    pub(super) fn new(dictionary: &'a Dictionary, mut scope: Option<Scope>) -> Self {
        if let Some(scope) = &mut scope {
            scope.respelt = dictionary
                .affixes
                .conversions
                .respelt(scope.alphabet)
                .collect();
        }
        let expansion = Expansion::new(&dictionary.affixes, scope.as_mut());
        let backs = Vec::from_iter(dictionary.flags.iter().map(|flags| expansion.back(flags)));
        let (mut listed, mut made) = (FxHashSet::default(), FxHashSet::default());
        let mut tries = 0;
        for stem in &dictionary.forbidden {
            let (word, flags) = (dictionary.word(stem), &dictionary.flags[stem.flags]);
            listed.insert(word.into());
            let _ = walk::forms(
                &expansion,
                word,
                flags,
                MOST_AFFIXES,
                scope.as_mut(),
                &mut |form| {
                    made.extend(form.map(|(form, _)| form.into()));
                    tries += 1;
                    if tries < MOST_FORBIDDEN {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                },
            );
        }
        Self {
            dictionary,
            expansion,
            scope,
            backs,
            forbidden: [listed, made],
        }
    }

    /// Passes on the forms of every `step`th stem that have at most `most` affixes. `None` stands
    /// for work that gave no word.
    pub(super) fn each(
        &mut self,
        most: usize,
        step: usize,
        mut take: impl FnMut(Option<Form>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (dictionary, [listed, made]) = (self.dictionary, &self.forbidden);
        for stem in dictionary.stems.iter().step_by(step) {
            let (word, flags) = (dictionary.word(stem), &dictionary.flags[stem.flags]);
            if self.scope.as_mut().is_some_and(|scope| {
                let stripped = (self.expansion.front(word), self.backs[stem.flags]);
                !self.expansion.admits(word, flags, stripped, scope)
            }) {
                take(None)?;
                continue;
            }
            let is_word = |&(form, affixes): &(&str, usize)| {
                dictionary.affixes.stands_alone(form)
                    && !listed.contains(form)
                    && (affixes == 0 || !made.contains(form))
            };
            let is_acronym = word.chars().all(char::is_uppercase);
            let doubt = if flags.is_doubtful || is_acronym {
                4.0
            } else {
                0.0
            };
            walk::forms(
                &self.expansion,
                word,
                flags,
                most,
                self.scope.as_mut(),
                &mut |form| match form.filter(is_word) {
                    Some((form, affixes)) => take(Some((
                        &dictionary.affixes.conversions.applied(form),
                        doubt + affixes as f32,
                    ))),
                    None => take(None),
                },
            )?;
        }
        ControlFlow::Continue(())
    }
}
