//! The rules that can make a form in scope, indexed by flag and ending.
//!
//! With a scope, a rule or a stem is dropped as soon as the part of it that no later rule can
//! strip is out of scope. A prefix must also be able to open a form, and a last suffix to end one.
//! That is what makes Hungarian, with its billions of forms, searchable.

use rustc_hash::{FxHashMap, FxHashSet};

use super::aff::Affixes;
use super::rule::{Flag, Flags, Rule};
use super::scope::Scope;

/// Bounds on what the suffixes that are still to come do to a word.
#[derive(Clone, Copy, Default)]
pub(super) struct Effect {
    /// The most bytes that they strip from it.
    pub(super) reach: usize,
    /// The fewest letters that it gains, which may be less than none.
    pub(super) growth: isize,
}

impl Effect {
    /// What either of the two may do.
    fn or(self, other: Self) -> Self {
        Self {
            reach: self.reach.max(other.reach),
            growth: self.growth.min(other.growth),
        }
    }
}

pub(super) struct Suffix<'a> {
    pub(super) rule: &'a Rule,
    /// The fewest letters that a word gains by it and any suffix after it.
    pub(super) growth: isize,
    /// The effect of a second suffix after it, or of none.
    pub(super) next: Effect,
}

/// The suffix rules of one flag.
#[derive(Default)]
pub(super) struct Class<'a> {
    /// By the ending that they need, and then by their least growth.
    pub(super) rules: FxHashMap<String, Vec<Suffix<'a>>>,
    pub(super) longest_ending: usize,
    /// The most bytes that two suffixes strip, if the first is of this class.
    reach: usize,
}

impl<'a> Class<'a> {
    fn insert(&mut self, suffix: Suffix<'a>) {
        let ending = suffix.rule.ending();
        self.longest_ending = self.longest_ending.max(ending.len());
        self.reach = self.reach.max(reach(suffix.rule, suffix.next.reach));
        self.rules.entry(ending).or_default().push(suffix);
    }
}

pub(super) struct Expansion<'a> {
    /// The suffixes that may have another after them, and those that may end a form.
    pub(super) firsts: FxHashMap<Flag, Class<'a>>,
    pub(super) lasts: FxHashMap<Flag, Class<'a>>,
    prefixes: FxHashMap<Flag, Vec<&'a Rule>>,
    /// The prefixes that some suffix passes on to its stem.
    passed_on: Vec<&'a Rule>,
    /// The different texts that prefixes strip.
    openings: Vec<&'a str>,
    pub(super) strips_whole: bool,
}

impl<'a> Expansion<'a> {
    pub(super) fn new(affixes: &'a Affixes, mut scope: Option<&mut Scope>) -> Self {
        let mut admits = |rule: &Rule, back, at_edge: fn(&mut Scope, &str) -> bool| {
            let fits =
                |scope: &mut Scope| scope.admits(&rule.add, (0, back)) && at_edge(scope, &rule.add);
            scope
                .as_deref_mut()
                .is_none_or(fits)
                .then(|| own_effect(rule, scope.as_deref_mut()))
        };
        let (mut prefixes, mut openings) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for rule in &affixes.prefixes {
            if admits(rule, 0, Scope::may_start).is_some() {
                prefixes.entry(rule.flag).or_default().push(rule);
                openings.push(&*rule.strip);
            }
        }
        openings.sort_unstable();
        openings.dedup();
        let (mut lasts, mut effects) = (FxHashMap::<_, Class>::default(), FxHashMap::default());
        for rule in &affixes.suffixes {
            if let Some(own) = admits(rule, 0, Scope::may_end) {
                let effect: &mut Effect = effects.entry(rule.flag).or_default();
                *effect = effect.or(own);
                let (growth, next) = (own.growth, Effect::default());
                lasts
                    .entry(rule.flag)
                    .or_default()
                    .insert(Suffix { rule, growth, next });
            }
        }
        let (mut firsts, mut passed_on) = (FxHashMap::<_, Class>::default(), FxHashSet::default());
        for rule in &affixes.suffixes {
            let flags = rule.next.all.iter().copied();
            passed_on.extend(flags.clone().filter(|flag| prefixes.contains_key(flag)));
            let own = match flags
                .filter_map(|flag| effects.get(&flag).copied())
                .reduce(Effect::or)
            {
                Some(next) => admits(rule, next.reach, |_, _| true).zip(Some(next)),
                None => admits(rule, 0, Scope::may_end).zip(Some(Effect::default())),
            };
            if let Some((own, next)) = own {
                let growth = own.growth + next.growth;
                firsts
                    .entry(rule.flag)
                    .or_default()
                    .insert(Suffix { rule, growth, next });
            }
        }
        for class in firsts.values_mut().chain(lasts.values_mut()) {
            class
                .rules
                .values_mut()
                .for_each(|rules| rules.sort_by_key(|suffix| suffix.growth));
        }
        Self {
            firsts,
            lasts,
            passed_on: passed_on
                .iter()
                .flat_map(|flag| &prefixes[flag])
                .copied()
                .collect(),
            prefixes,
            openings,
            strips_whole: affixes.strips_whole,
        }
    }

    /// Whether a form in scope could be made of `word`, which is a stem with these flags and any
    /// suffixes so far, if affixes strip at most so many bytes from its two ends.
    pub(super) fn admits(
        &self,
        word: &str,
        flags: &Flags,
        (front, back): (usize, usize),
        scope: &mut Scope,
    ) -> bool {
        if !scope.admits(word, (front, back)) {
            return false;
        }
        let kept = &word[..word.floor_char_boundary(word.len().saturating_sub(back))];
        let prefixes = self
            .prefixes_of(flags)
            .chain(self.passed_on.iter().copied());
        let mut prefixes = prefixes.filter(|prefix| word.starts_with(&*prefix.strip));
        scope.may_start(kept)
            || prefixes.any(|prefix| {
                let rest = kept.get(prefix.strip.len()..).unwrap_or_default();
                scope.may_start(&[&prefix.add, rest].concat())
            })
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
            .filter_map(|flag| self.firsts.get(flag));
        classes.map(|class| class.reach).max().unwrap_or(0)
    }

    pub(super) fn prefixes_of(&self, flags: &Flags) -> impl Iterator<Item = &'a Rule> {
        flags
            .all
            .iter()
            .filter_map(|flag| self.prefixes.get(flag))
            .flatten()
            .copied()
    }
}

fn own_effect(rule: &Rule, scope: Option<&mut Scope>) -> Effect {
    let added = scope.map_or(0, |scope| scope.least_letters(&rule.add));
    Effect {
        reach: rule.strip.len(),
        growth: added as isize - rule.strip.len() as isize,
    }
}

/// How many bytes a word loses to `rule`, and then to a second suffix that strips `back`.
pub(super) fn reach(rule: &Rule, back: usize) -> usize {
    rule.strip.len() + back.saturating_sub(rule.add.len())
}
