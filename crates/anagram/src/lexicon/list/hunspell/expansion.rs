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
    /// The most bytes that a prefix strips.
    front: usize,
    strips_whole: bool,
}

/// Takes each form and its number of affixes, or `None` for one that was tried and is no word.
pub(super) type Sink<'s> = &'s mut dyn FnMut(Option<(&str, usize)>) -> ControlFlow<()>;

impl<'a> Expansion<'a> {
    pub(super) fn new(affixes: &'a Affixes, mut scope: Option<&mut Scope>) -> Self {
        let mut admits = |rule: &Rule, strips| {
            scope
                .as_mut()
                .is_none_or(|scope| scope.admits(&rule.add, strips))
        };
        let mut prefixes = FxHashMap::<_, Vec<_>>::default();
        let mut front = 0;
        for rule in affixes.prefixes.iter().filter(|rule| admits(rule, (0, 0))) {
            prefixes.entry(rule.flag).or_default().push(rule);
            front = front.max(rule.strip.len());
        }
        let mut strips = FxHashMap::default();
        for rule in &affixes.suffixes {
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
            if admits(rule, (front, back)) {
                let (class, ending) = (suffixes.entry(rule.flag).or_default(), rule.ending());
                class.longest_ending = class.longest_ending.max(ending.len());
                class.reach = class
                    .reach
                    .max(rule.strip.len() + back.saturating_sub(rule.add.len()));
                class.rules.entry(ending).or_default().push((rule, back));
            }
        }
        Self {
            suffixes,
            prefixes,
            front,
            strips_whole: affixes.strips_whole,
        }
    }

    /// The most bytes that affixes strip from the two ends of a stem with these flags.
    pub(super) fn strips(&self, flags: &Flags) -> (usize, usize) {
        let passed_on = self.prefixes_of(flags).flat_map(|prefix| &prefix.next.all);
        let classes = flags
            .all
            .iter()
            .chain(passed_on)
            .filter_map(|flag| self.suffixes.get(flag));
        (
            self.front,
            classes.map(|class| class.reach).max().unwrap_or(0),
        )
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

/// A depth-first walk through the forms of one stem.
struct Walk<'a, 's> {
    expansion: &'a Expansion<'a>,
    stem: &'a Flags,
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
        for class in flags.filter_map(|flag| expansion.suffixes.get(&flag)) {
            let endings = (word.len().saturating_sub(class.longest_ending)..=word.len())
                .filter_map(|start| word.get(start..));
            for &(rule, back) in endings
                .filter_map(|ending| class.rules.get(ending))
                .flatten()
            {
                let Some(kept) = rule
                    .before_suffix(word)
                    .filter(|kept| !kept.is_empty() || expansion.strips_whole)
                else {
                    continue;
                };
                form.clear();
                form.extend([kept, &rule.add]);
                let strips = (expansion.front, if suffixes.is_empty() { back } else { 0 });
                match suffixes {
                    _ if !self.admits(&form, strips) => (self.sink)(None)?,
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
            && prefix.next.is_circumfix == is_circumfix
            && let Some(kept) = prefix.after_prefix(word)
            && (!kept.is_empty() || self.expansion.strips_whole)
        {
            return self.offer(&[&prefix.add, kept].concat(), suffixes.len() + 1);
        }
        ControlFlow::Continue(())
    }

    fn offer(&mut self, form: &str, affixes: usize) -> ControlFlow<()> {
        let is_in_scope = self
            .scope
            .as_mut()
            .is_none_or(|scope| scope.admits_whole(form));
        (self.sink)(is_in_scope.then_some((form, affixes)))
    }

    fn admits(&mut self, part: &str, strips: (usize, usize)) -> bool {
        self.scope
            .as_mut()
            .is_none_or(|scope| scope.admits(part, strips))
    }
}
