//! The rules that can make a form in scope, indexed by flag and ending.
//!
//! With a scope, a rule or a stem is dropped as soon as the part of it that no later rule can
//! strip is out of scope. That is what makes Hungarian, with its billions of forms, searchable.

use rustc_hash::FxHashMap;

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
    /// That of the rule alone.
    pub(super) own: Effect,
    /// That of a second suffix after it, or of none.
    pub(super) next: Effect,
}

/// The suffix rules of one flag.
#[derive(Default)]
pub(super) struct Class<'a> {
    /// By the ending that they need.
    pub(super) rules: FxHashMap<String, Vec<Suffix<'a>>>,
    pub(super) longest_ending: usize,
    /// The most bytes that two suffixes strip, if the first is of this class.
    reach: usize,
}

pub(super) struct Expansion<'a> {
    pub(super) suffixes: FxHashMap<Flag, Class<'a>>,
    prefixes: FxHashMap<Flag, Vec<&'a Rule>>,
    /// The different texts that prefixes strip.
    openings: Vec<&'a str>,
    pub(super) strips_whole: bool,
}

impl<'a> Expansion<'a> {
    pub(super) fn new(affixes: &'a Affixes, mut scope: Option<&mut Scope>) -> Self {
        let mut admits = |rule: &Rule| {
            scope
                .as_mut()
                .is_none_or(|scope| scope.admits(&rule.add, (0, 0)))
        };
        let (mut prefixes, mut openings) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for rule in affixes.prefixes.iter().filter(|rule| admits(rule)) {
            prefixes.entry(rule.flag).or_default().push(rule);
            openings.push(&*rule.strip);
        }
        openings.sort_unstable();
        openings.dedup();
        let last_suffixes = Vec::from_iter(affixes.suffixes.iter().filter(|rule| admits(rule)));
        let mut effects = FxHashMap::<_, Effect>::default();
        for rule in last_suffixes {
            let effect = effects.entry(rule.flag).or_default();
            *effect = effect.or(own_effect(rule, scope.as_deref_mut()));
        }
        let mut suffixes = FxHashMap::<_, Class>::default();
        for rule in &affixes.suffixes {
            let next = rule
                .next
                .all
                .iter()
                .filter_map(|flag| effects.get(flag).copied());
            let next = next.fold(Effect::default(), Effect::or);
            if scope
                .as_mut()
                .is_none_or(|scope| scope.admits(&rule.add, (0, next.reach)))
            {
                let own = own_effect(rule, scope.as_deref_mut());
                let (class, ending) = (suffixes.entry(rule.flag).or_default(), rule.ending());
                class.longest_ending = class.longest_ending.max(ending.len());
                class.reach = class.reach.max(reach(rule, next.reach));
                class
                    .rules
                    .entry(ending)
                    .or_default()
                    .push(Suffix { rule, own, next });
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
