//! Gathering the candidates for a clue's answer.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::answers::Answers;
use super::judge::{self, Candidate, Judge};
use super::spelling::{Gaps, is_gap, respelt};
use super::wordplay::{self, Fodder};
use crate::Enumeration;
use crate::{Anagrams, Filter, Lexicon, Query, QueryError, Search, StoppedError};
use parlour_words::letters::APOSTROPHES;
use parlour_words::letters::{MOST_LETTERS, Rack};
use parlour_words::pattern::Glob;
use parlour_words::progress::{Budget, STEPS_A_REPORT};
use parlour_words::store::Entry;

/// With no length given, fodder has at least this many letters.
const SHORTEST: usize = 3;
/// With no length given, unlisted phrases come from the likeliest fodders of up to so many letters.
const OPEN_FODDERS: usize = 3;
const OPEN_LETTERS: usize = 21;
/// With no enumeration, an unlisted phrase has at most this many words.
const OPEN_WORDS: usize = 3;
/// How many more unlisted phrases than are wanted have their meaning weighed, for each fodder.
const SPARE: usize = 30;
/// The most that are wanted, which bounds the work that follows a search.
const MOST_UNLISTED: usize = 2000;

struct Solver<'a, 'b> {
    lexicon: &'a Lexicon,
    filter: &'a Filter,
    enumeration: Option<Enumeration>,
    crossing: Option<Glob>,
    /// The number of letters in the answer, if that is known.
    length: Option<usize>,
    limit: usize,
    judge: Judge<'a>,
    budget: Budget<'b>,
    candidates: Vec<Candidate>,
}

/// The filter has the clue's enumeration.
pub(super) fn solve(
    clue: &str,
    lexicon: &Lexicon,
    filter: &Filter,
    limit: usize,
    budget: Budget,
) -> Result<Answers, QueryError> {
    let (words, crossing) = (
        wordplay::words(clue, lexicon.alphabet()),
        filter.glob(lexicon.alphabet())?,
    );
    let length = crossing.as_ref().and_then(Glob::length);
    let lengths = length.map_or(SHORTEST..=MOST_LETTERS, |length| length..=length);
    let mut fodders = wordplay::fodders(clue, &words, lengths);
    fodders.sort_by(|a, b| judge::prior(a).total_cmp(&judge::prior(b)));
    let implied = || crossing.as_ref()?.enumeration();
    let mut solver = Solver {
        lexicon,
        filter,
        enumeration: filter.given_enumeration().cloned().or_else(implied),
        crossing,
        length,
        limit,
        judge: Judge::new(lexicon, clue, &words),
        budget,
        candidates: Vec::new(),
    };
    let is_finished = match solver.gather(&fodders) {
        Err(QueryError::Stopped(_)) => false,
        gathered => gathered.map(|()| true)?,
    };
    solver.rank();
    let cause = match length {
        _ if !is_finished || !solver.candidates.is_empty() => None,
        Some(length) if fodders.is_empty() => {
            Some(format!("no run of its words has {length} letters"))
        }
        _ => Some("no run of its words makes an answer that fits".to_owned()),
    };
    let best = solver.candidates.into_iter().take(limit);
    Ok(Answers {
        best: best.map(|each| solver.judge.answer(each, filter)).collect(),
        is_finished,
        note: cause.map(|cause| format!("the clue may not be a plain anagram: {cause}")),
    })
}

impl Solver<'_, '_> {
    fn gather(&mut self, fodders: &[Fodder]) -> Result<(), QueryError> {
        fodders
            .iter()
            .try_for_each(|fodder| self.add_listed(fodder))?;
        self.rank();
        if self
            .candidates
            .iter()
            .filter(|each| !each.is_unlisted)
            .count()
            >= self.limit
        {
            return Ok(());
        }
        let likeliest = match self.length {
            Some(_) => Vec::from_iter(fodders),
            None => fodders
                .iter()
                .filter(|fodder| fodder.letters.chars().count() <= OPEN_LETTERS)
                .take(OPEN_FODDERS)
                .collect(),
        };
        likeliest
            .into_iter()
            .try_for_each(|fodder| self.add_unlisted(fodder))
    }

    fn add_listed(&mut self, fodder: &Fodder) -> Result<(), QueryError> {
        let (lexicon, filter) = (self.lexicon, self.filter);
        self.budget.spend(STEPS_A_REPORT)?;
        let rack = Rack::parse(&fodder.letters, &[], lexicon.alphabet())?;
        let (known, passes) = (lexicon.known_anagrams(&rack), filter.test(Some(&rack))?);
        let is_whole =
            |entry: &Entry| entry.letters().len() == fodder.letters.len() && passes(entry);
        let is_known = |entry: &Entry| {
            known
                .entries()
                .any(|known| known.spelling() == entry.spelling())
        };
        let others = lexicon
            .entries()
            .filter(is_whole)
            .filter(|entry| !is_known(entry));
        for entry in known.entries().filter(is_whole).chain(others) {
            let (text, gaps) = self.respelt(entry.spelling());
            // New gaps must not cut through a word.
            let is_word = |part: &str| part.chars().nth(1).is_some() && lexicon.contains(part);
            let is_plausible = match gaps {
                Gaps::Same => true,
                Gaps::Moved => false,
                _ => !text.contains(is_gap) || text.split(is_gap).all(is_word),
            };
            if is_plausible && self.fits(fodder, &text) {
                self.candidates
                    .push(self.judge.listed(fodder, entry, text, gaps));
            }
        }
        Ok(())
    }

    fn add_unlisted(&mut self, fodder: &Fodder) -> Result<(), QueryError> {
        let words = self
            .enumeration
            .as_ref()
            .map(|enumeration| enumeration.words.unwrap_or(enumeration.lengths().len()));
        if words == Some(1) {
            return Ok(());
        }
        let query = Query::fodder(&fodder.text).filter(self.search_filter(fodder));
        self.budget.spend(STEPS_A_REPORT)?;
        let watch = |progress: crate::Progress| match progress.steps() {
            ..1_000_000_000 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        let search = Search::prepare(
            self.lexicon,
            &query.max_words(words.unwrap_or(OPEN_WORDS)),
            watch,
        )?;
        let mut phrases = Vec::new();
        let take = |anagrams: &Anagrams| {
            let found = anagrams
                .iter()
                .map(|anagram| Vec::from_iter(anagram.words()).join(" "));
            phrases.extend(found.zip(anagrams.bits()));
            ControlFlow::Continue(())
        };
        let is_finished = search
            .best_in_batches(self.limit.min(MOST_UNLISTED) + SPARE, take, watch)
            .is_ok();
        for (phrase, bits) in phrases {
            let (text, gaps) = self.respelt(&phrase);
            if gaps < Gaps::Spaced && self.fits(fodder, &text) && !self.is_hidden(&text) {
                self.candidates
                    .push(self.judge.unlisted(fodder, text, bits));
            }
        }
        Ok(is_finished.then_some(()).ok_or(StoppedError)?)
    }

    /// A search takes the pattern only if the length of every word is known.
    fn search_filter(&self, fodder: &Fodder) -> Filter {
        let slots = self
            .filter
            .slots(fodder.letters.chars().count(), self.lexicon.alphabet());
        match &self.enumeration {
            Some(enumeration) if enumeration.words.is_none() && slots.is_ok() => {
                self.filter.clone()
            }
            Some(enumeration) => self.filter.unshaped().enumeration(enumeration.clone()),
            None => self.filter.unshaped(),
        }
    }

    fn respelt(&self, spelling: &str) -> (String, Gaps) {
        match &self.enumeration {
            Some(enumeration) => respelt(spelling, enumeration, self.lexicon.alphabet()),
            None => (spelling.to_owned(), Gaps::Same),
        }
    }

    /// Whether the answer has the crossing letters, and is not the fodder as it stands.
    fn fits(&self, fodder: &Fodder, answer: &str) -> bool {
        let letters = self.lexicon.alphabet().letters(answer);
        // Where the enumeration has a gap, an answer may have an apostrophe.
        let spaced = answer.replace(APOSTROPHES, " ");
        letters != fodder.letters
            && self
                .crossing
                .as_ref()
                .is_none_or(|crossing| crossing.matches(&letters, &spaced))
    }

    /// Harmless words may spell an offensive phrase.
    fn is_hidden(&self, phrase: &str) -> bool {
        let knowledge = self
            .lexicon
            .knowledge()
            .filter(|_| self.lexicon.has_built_in() && !self.filter.allows_offensive());
        knowledge.is_some_and(|knowledge| {
            knowledge
                .spelt(phrase)
                .iter()
                .any(|&entry| knowledge.kind(entry).is_offensive())
        })
    }

    /// Sorts the candidates, and keeps the best of those with the same letters in the same order.
    fn rank(&mut self) {
        self.candidates.sort_by(|a, b| {
            a.is_unlisted
                .cmp(&b.is_unlisted)
                .then(a.cost.total_cmp(&b.cost))
        });
        let mut seen = FxHashSet::default();
        self.candidates
            .retain(|each| seen.insert(self.lexicon.alphabet().letters(&each.text)));
    }
}
