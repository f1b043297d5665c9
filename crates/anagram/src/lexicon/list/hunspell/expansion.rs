//! Making the forms of a stem: up to two suffixes, and then a prefix.
//!
//! With a scope, a rule or a stem is dropped as soon as the part of it that no later rule can
//! strip is out of scope. That is what makes Hungarian, with its billions of forms, searchable.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::aff::Affixes;
use super::rule::{Flag, Flags, Rule};
use super::scope::Scope;

/// The most affixes that Hunspell puts on one stem.
pub(super) const MOST_AFFIXES: usize = 3;

/// The suffix rules of one flag.
#[derive(Default)]
struct Class<'a> {
    /// By the ending that they need, each with the most bytes that a second suffix strips after it.
    rules: FxHashMap<String, Vec<(&'a Rule, usize)>>,
    longest_ending: usize,
    /// The most bytes that two suffixes strip, if the first is of this class.
    reach: usize,
}

/// The rules that can make a form in scope.
pub(super) struct Expansion<'a> {
    suffixes: FxHashMap<Flag, Class<'a>>,
    prefixes: FxHashMap<Flag, Vec<&'a Rule>>,
    /// The different texts that prefixes strip.
    openings: Vec<&'a str>,
    strips_whole: bool,
}

/// Takes each form and its number of affixes, or `None` for one that was tried and is no word.
pub(super) type Sink<'s> = &'s mut dyn FnMut(Option<(&str, usize)>) -> ControlFlow<()>;

impl<'a> Expansion<'a> {
    pub(super) fn new(affixes: &'a Affixes, mut scope: Option<&mut Scope>) -> Self {
        let mut admits = |rule: &Rule, back| {
            scope
                .as_mut()
                .is_none_or(|scope| scope.admits(&rule.add, (0, back)))
        };
        let (mut prefixes, mut openings) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for rule in affixes.prefixes.iter().filter(|rule| admits(rule, 0)) {
            prefixes.entry(rule.flag).or_default().push(rule);
            openings.push(&*rule.strip);
        }
        openings.sort_unstable();
        openings.dedup();
        // The most bytes that each class strips as the last suffix.
        let mut strips = FxHashMap::default();
        for rule in affixes.suffixes.iter().filter(|rule| admits(rule, 0)) {
            let strip = strips.entry(rule.flag).or_insert(0);
            *strip = rule.strip.len().max(*strip);
        }
        let mut suffixes = FxHashMap::<_, Class>::default();
        for rule in &affixes.suffixes {
            let back = rule
                .next
                .all
                .iter()
                .filter_map(|flag| strips.get(flag))
                .fold(0, |a, &b| a.max(b));
            if admits(rule, back) {
                let (class, ending) = (suffixes.entry(rule.flag).or_default(), rule.ending());
                class.longest_ending = class.longest_ending.max(ending.len());
                class.reach = class.reach.max(reach(rule, back));
                class.rules.entry(ending).or_default().push((rule, back));
            }
        }
        Self {
            suffixes,
            prefixes,
            openings,
            strips_whole: affixes.strips_whole,
        }
    }

    /// The most bytes that a prefix strips from the start of `stem`.
    pub(super) fn front(&self, stem: &str) -> usize {
        let openings = self
            .openings
            .iter()
            .filter(|opening| stem.starts_with(**opening));
        openings.map(|opening| opening.len()).max().unwrap_or(0)
    }

    /// The most bytes that suffixes strip from the end of a stem with these flags.
    pub(super) fn back(&self, flags: &Flags) -> usize {
        let passed_on = self.prefixes_of(flags).flat_map(|prefix| &prefix.next.all);
        let classes = flags
            .all
            .iter()
            .chain(passed_on)
            .filter_map(|flag| self.suffixes.get(flag));
        classes.map(|class| class.reach).max().unwrap_or(0)
    }

    /// Passes on each form of `stem` that is in scope and has at most `most` affixes.
    pub(super) fn forms(
        &self,
        stem: &str,
        flags: &Flags,
        most: usize,
        scope: Option<&mut Scope>,
        sink: Sink,
    ) -> ControlFlow<()> {
        let mut walk = Walk {
            expansion: self,
            stem: flags,
            stem_length: stem.len(),
            front: self.front(stem),
            most,
            scope,
            sink,
        };
        walk.visit(stem, &[], None)?;
        // A prefix may pass on suffixes that the stem lacks, and these go with that prefix alone.
        for prefix in self.prefixes_of(flags) {
            let passed_on = prefix
                .next
                .all
                .iter()
                .copied()
                .filter(|&flag| !flags.has(flag));
            walk.add_suffixes(stem, passed_on, &[], Some(prefix))?;
        }
        ControlFlow::Continue(())
    }

    fn prefixes_of(&self, flags: &Flags) -> impl Iterator<Item = &'a Rule> {
        flags
            .all
            .iter()
            .filter_map(|flag| self.prefixes.get(flag))
            .flatten()
            .copied()
    }
}

/// How many bytes a word loses to `rule`, and then to a second suffix that strips `back`.
fn reach(rule: &Rule, back: usize) -> usize {
    rule.strip.len() + back.saturating_sub(rule.add.len())
}

/// A depth-first walk through the forms of one stem.
struct Walk<'a, 's> {
    expansion: &'a Expansion<'a>,
    stem: &'a Flags,
    stem_length: usize,
    /// The most bytes that a prefix strips from it.
    front: usize,
    most: usize,
    scope: Option<&'a mut Scope>,
    sink: Sink<'s>,
}

impl<'a> Walk<'a, '_> {
    /// Offers `word`, which `suffixes` made, with each prefix that it takes, and goes on from it.
    fn visit(
        &mut self,
        word: &str,
        suffixes: &[&'a Rule],
        only_prefix: Option<&'a Rule>,
    ) -> ControlFlow<()> {
        let (expansion, stem) = (self.expansion, self.stem);
        if let Some(prefix) = only_prefix {
            self.add_prefix(word, suffixes, prefix)?;
        } else {
            let last = suffixes.last().map_or(stem, |suffix| &suffix.next);
            if !last.needs_affix && !suffixes.iter().any(|suffix| suffix.next.is_circumfix) {
                self.offer(word, suffixes.len())?;
            }
            let passed_on = suffixes
                .iter()
                .flat_map(|suffix| expansion.prefixes_of(&suffix.next));
            for prefix in expansion
                .prefixes_of(stem)
                .chain(passed_on.filter(|prefix| !stem.has(prefix.flag)))
            {
                self.add_prefix(word, suffixes, prefix)?;
            }
        }
        match suffixes {
            [] => self.add_suffixes(word, stem.all.iter().copied(), suffixes, only_prefix),
            [first] => {
                self.add_suffixes(word, first.next.all.iter().copied(), suffixes, only_prefix)
            }
            _ => ControlFlow::Continue(()),
        }
    }

    fn add_suffixes(
        &mut self,
        word: &str,
        flags: impl Iterator<Item = Flag>,
        suffixes: &[&'a Rule],
        only_prefix: Option<&'a Rule>,
    ) -> ControlFlow<()> {
        if suffixes.len() >= self.most {
            return ControlFlow::Continue(());
        }
        let expansion = self.expansion;
        let mut form = String::new();
        let excess = (0..word.len())
            .take_while(|&back| !self.admits(word, back))
            .count();
        for class in flags.filter_map(|flag| expansion.suffixes.get(&flag)) {
            let endings = (word.len().saturating_sub(class.longest_ending)..=word.len())
                .filter_map(|start| word.get(start..));
            for &(rule, back) in endings
                .filter_map(|ending| class.rules.get(ending))
                .flatten()
            {
                let back = if suffixes.is_empty() { back } else { 0 };
                if reach(rule, back) < excess {
                    continue;
                }
                let Some(kept) = rule
                    .before_suffix(word)
                    .filter(|kept| !kept.is_empty() || expansion.strips_whole)
                else {
                    continue;
                };
                form.clear();
                form.extend([kept, &rule.add]);
                match suffixes {
                    _ if !self.admits(&form, back) => (self.sink)(None)?,
                    [first] => self.visit(&form, &[first, rule], only_prefix)?,
                    _ => self.visit(&form, &[rule], only_prefix)?,
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn add_prefix(&mut self, word: &str, suffixes: &[&Rule], prefix: &Rule) -> ControlFlow<()> {
        let goes_with_suffixes = match suffixes {
            [] => !prefix.next.needs_affix,
            [.., last] => {
                prefix.crosses
                    && suffixes.iter().all(|suffix| suffix.crosses)
                    && !(prefix.next.needs_affix && last.next.needs_affix)
            }
        };
        let is_circumfix = suffixes.iter().any(|suffix| suffix.next.is_circumfix);
        if suffixes.len() < self.most
            && goes_with_suffixes
            && prefix.strip.len() <= self.intact(suffixes)
            && prefix.next.is_circumfix == is_circumfix
            && let Some(kept) = prefix.after_prefix(word)
            && (!kept.is_empty() || self.expansion.strips_whole)
        {
            return self.offer(&[&prefix.add, kept].concat(), suffixes.len() + 1);
        }
        ControlFlow::Continue(())
    }

    /// How many bytes of the stem these suffixes leave. A prefix may strip no others.
    fn intact(&self, suffixes: &[&Rule]) -> usize {
        let stripped = match suffixes {
            [] => 0,
            [only] => only.strip.len(),
            [first, second, ..] => reach(first, second.strip.len()),
        };
        self.stem_length.saturating_sub(stripped)
    }

    fn offer(&mut self, form: &str, affixes: usize) -> ControlFlow<()> {
        let is_in_scope = self
            .scope
            .as_mut()
            .is_none_or(|scope| scope.admits_whole(form));
        (self.sink)(is_in_scope.then_some((form, affixes)))
    }

    fn admits(&mut self, part: &str, back: usize) -> bool {
        self.scope
            .as_mut()
            .is_none_or(|scope| scope.admits(part, (self.front, back)))
    }
}
