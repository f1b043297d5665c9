//! Making the forms of a stem: up to two suffixes, and then a prefix.

use std::ops::ControlFlow;

use super::expansion::{Expansion, Suffix, reach};
use super::rule::{Flag, Flags, Rule};

/// The most affixes that Hunspell puts on one stem.
pub(super) const MOST_AFFIXES: usize = 3;

/// Takes each form and its number of affixes, or `None` for one that was tried and is no word.
pub(super) type Sink<'s> = &'s mut dyn FnMut(Option<(&str, usize)>) -> ControlFlow<()>;

/// Passes on each form of `stem` that is in scope and has at most `most` affixes.
pub(super) fn forms(
    expansion: &Expansion,
    stem: &str,
    flags: &Flags,
    most: usize,
    sink: Sink,
) -> ControlFlow<()> {
    let mut walk = Walk {
        expansion,
        stem: flags,
        stem_length: stem.len(),
        front: expansion.front(stem),
        most,
        sink,
    };
    walk.visit(stem, &[], None)?;
    // A prefix may pass on suffixes that the stem lacks, and these go with that prefix alone.
    for prefix in expansion.prefixes_of(flags) {
        let passed_on = prefix.next.all.iter().filter(|&&flag| !flags.has(flag));
        walk.add_suffixes(stem, passed_on, &[], Some(prefix))?;
    }
    ControlFlow::Continue(())
}

/// A depth-first walk through the forms of one stem.
struct Walk<'a, 's> {
    expansion: &'a Expansion<'a>,
    stem: &'a Flags,
    stem_length: usize,
    /// The most bytes that a prefix strips from it.
    front: usize,
    most: usize,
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
        let last = suffixes.last().map_or(stem, |suffix| &suffix.next);
        let tail = &word[word.ceil_char_boundary(self.front)..];
        if !expansion.scope.may_end(tail) {
            (self.sink)(None)?;
        } else if let Some(prefix) = only_prefix {
            self.add_prefix(word, suffixes, prefix)?;
        } else {
            if !last.needs_affix && !suffixes.iter().any(|suffix| suffix.next.is_circumfix) {
                self.offer(word, suffixes.len())?;
            }
            let passed_on = suffixes
                .iter()
                .flat_map(|it| expansion.prefixes_of(&it.next));
            let passed_on = passed_on.filter(|prefix| !stem.has(prefix.flag));
            for prefix in expansion.prefixes_of(stem).chain(passed_on) {
                self.add_prefix(word, suffixes, prefix)?;
            }
        }
        self.add_suffixes(word, last.all.iter(), suffixes, only_prefix)
    }

    fn add_suffixes(
        &mut self,
        word: &str,
        flags: impl Iterator<Item = &'a Flag>,
        suffixes: &[&'a Rule],
        only_prefix: Option<&'a Rule>,
    ) -> ControlFlow<()> {
        if suffixes.len() >= self.most.min(2) {
            return ControlFlow::Continue(());
        }
        let (expansion, stem, front) = (self.expansion, self.stem, self.front);
        let admits = |word: &str, back| expansion.admits(word, stem, (front, back));
        let excess = (0..word.len()).take_while(|&it| !admits(word, it)).count();
        let room = expansion.scope.room_beside(word) + front as isize;
        let classes = match suffixes.is_empty() && self.most > 1 {
            true => &expansion.firsts,
            false => &expansion.lasts,
        };
        let mut form = String::new();
        for class in flags.filter_map(|flag| classes.get(flag)) {
            let endings = (word.len().saturating_sub(class.longest_ending)..=word.len())
                .filter_map(|start| class.rules.get(word.get(start..)?));
            let fitting = endings.flat_map(|rules| rules.iter().take_while(|it| it.growth <= room));
            for &Suffix { rule, back, .. } in fitting {
                if reach(rule, back) >= excess
                    && let Some(kept) = rule.before_suffix(word)
                    && (!kept.is_empty() || expansion.strips_whole)
                {
                    form.clear();
                    form.extend([kept, &rule.add]);
                    match suffixes {
                        _ if !admits(&form, back) => (self.sink)(None)?,
                        [first] => self.visit(&form, &[first, rule], only_prefix)?,
                        _ => self.visit(&form, &[rule], only_prefix)?,
                    }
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
        let is_in_scope = self.expansion.scope.admits_whole(form);
        (self.sink)(is_in_scope.then_some((form, affixes)))
    }
}
