//! The rules that can make a form in scope, indexed by flag and ending.
//!
//! A rule or a stem is dropped as soon as the part of it that no later rule can
//! strip is out of scope. A prefix must also be able to open a form, and a last suffix to end one.
//! That is what makes Hungarian, with its billions of forms, searchable.

use rustc_hash::{FxHashMap, FxHashSet};

use super::aff::Affixes;
use super::rule::{Flag, Flags, Rule};
use super::scope::Scope;

pub(super) struct Suffix<'a> {
    pub(super) rule: &'a Rule,
    /// The fewest letters that a word gains by it and any suffix after it. It may be less than none.
    pub(super) growth: isize,
    /// The most bytes that a suffix after it strips.
    pub(super) back: usize,
}

/// The suffix rules of one flag.
#[derive(Default)]
pub(super) struct Class<'a> {
    /// By the ending that they need, and then by their least growth.
    pub(super) rules: FxHashMap<String, Vec<Suffix<'a>>>,
    pub(super) longest_ending: usize,
    /// The most bytes that two suffixes strip, if the first is of this class.
    reach: usize,
    /// The least growth of a rule, or 0 if that is less.
    growth: isize,
}

type Classes<'a> = FxHashMap<Flag, Class<'a>>;

impl<'a> Class<'a> {
    fn insert(&mut self, suffix: Suffix<'a>) {
        let ending = suffix.rule.ending();
        self.longest_ending = self.longest_ending.max(ending.len());
        self.reach = self.reach.max(reach(suffix.rule, suffix.back));
        self.growth = self.growth.min(suffix.growth);
        self.rules.entry(ending).or_default().push(suffix);
    }
}

pub(super) struct Expansion<'a> {
    pub(super) scope: Scope,
    /// The suffixes that may have another after them, and those that may end a form.
    pub(super) firsts: Classes<'a>,
    pub(super) lasts: Classes<'a>,
    prefixes: FxHashMap<Flag, Vec<&'a Rule>>,
    /// The prefixes that some suffix passes on to its stem.
    passed_on: Vec<&'a Rule>,
    /// The different texts that prefixes strip.
    openings: Vec<&'a str>,
    pub(super) strips_whole: bool,
}

impl<'a> Expansion<'a> {
    pub(super) fn new(affixes: &'a Affixes, mut scope: Scope) -> Self {
        scope.respelt = affixes.conversions.respelt(scope.alphabet).collect();
        let (mut prefixes, mut openings) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for rule in &affixes.prefixes {
            if scope.admits(&rule.add, (0, 0)) && scope.may_start(&rule.add) {
                prefixes.entry(rule.flag).or_default().push(rule);
                openings.push(&*rule.strip);
            }
        }
        openings.sort_unstable();
        openings.dedup();
        let lasts = classes(&affixes.suffixes, &FxHashMap::default(), &scope);
        let passed_on = affixes.suffixes.iter().flat_map(|rule| &rule.next.all);
        let passed_on = FxHashSet::from_iter(passed_on.filter(|it| prefixes.contains_key(*it)));
        Self {
            firsts: classes(&affixes.suffixes, &lasts, &scope),
            lasts,
            passed_on: Vec::from_iter(passed_on.iter().flat_map(|&it| &prefixes[it]).copied()),
            prefixes,
            openings,
            strips_whole: affixes.strips_whole,
            scope,
        }
    }

    /// Whether a form in scope could be made of `word`, which is a stem with these flags and any
    /// suffixes so far, if affixes strip at most so many bytes from its two ends.
    pub(super) fn admits(&self, word: &str, flags: &Flags, (front, back): (usize, usize)) -> bool {
        let kept = &word[..word.floor_char_boundary(word.len().saturating_sub(back))];
        let may_open = |prefix: &Rule| {
            let rest = kept.get(prefix.strip.len()..).unwrap_or_default();
            word.starts_with(&*prefix.strip) && self.scope.may_start(&[&prefix.add, rest].concat())
        };
        let mut prefixes = self
            .prefixes_of(flags)
            .chain(self.passed_on.iter().copied());
        self.scope.admits(word, (front, back))
            && (self.scope.may_start(kept) || prefixes.any(may_open))
    }

    /// The most bytes that a prefix strips from the start of `stem`.
    pub(super) fn front(&self, stem: &str) -> usize {
        let openings = self.openings.iter().filter(|it| stem.starts_with(**it));
        openings.map(|opening| opening.len()).max().unwrap_or(0)
    }

    /// The most bytes that suffixes strip from the end of a stem with these flags.
    pub(super) fn back(&self, flags: &Flags) -> usize {
        let passed_on = self.prefixes_of(flags).flat_map(|prefix| &prefix.next.all);
        let classes = passed_on
            .chain(&flags.all)
            .filter_map(|it| self.firsts.get(it));
        classes.map(|class| class.reach).max().unwrap_or(0)
    }

    pub(super) fn prefixes_of(&self, flags: &Flags) -> impl Iterator<Item = &'a Rule> {
        let classes = flags.all.iter().filter_map(|flag| self.prefixes.get(flag));
        classes.flatten().copied()
    }
}

/// The rules that can serve the scope, if only those of `later` may follow them.
fn classes<'a>(rules: &'a [Rule], later: &Classes, scope: &Scope) -> Classes<'a> {
    let mut classes = Classes::default();
    for rule in rules {
        let next = Vec::from_iter(rule.next.all.iter().filter_map(|flag| later.get(flag)));
        let back = next.iter().map(|class| class.reach).max().unwrap_or(0);
        if scope.admits(&rule.add, (0, back)) && (!next.is_empty() || scope.may_end(&rule.add)) {
            let own = scope.least_letters(&rule.add) as isize - rule.strip.len() as isize;
            let growth = own + next.iter().map(|class| class.growth).min().unwrap_or(0);
            let class = classes.entry(rule.flag).or_default();
            class.insert(Suffix { rule, growth, back });
        }
    }
    for rules in classes.values_mut().flat_map(|it| it.rules.values_mut()) {
        rules.sort_by_key(|suffix| suffix.growth);
    }
    classes
}

/// How many bytes a word loses to `rule`, and then to a second suffix that strips `back`.
pub(super) fn reach(rule: &Rule, back: usize) -> usize {
    rule.strip.len() + back.saturating_sub(rule.add.len())
}
