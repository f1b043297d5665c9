//! A cache of which multisets of fits have a matching.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::matching::{FitId, Fits};

/// Names a multiset of fits that has a matching: those of the words picked so far.
pub(crate) type MatchedId = u32;

/// Interns the multisets and caches the transitions between them, so each is matched once.
pub(crate) struct Matcher<'a> {
    fits: &'a Fits,
    members: FxHashMap<MatchedId, Rc<[FitId]>>,
    ids: FxHashMap<Rc<[FitId]>, MatchedId>,
    transitions: FxHashMap<(MatchedId, FitId), Option<MatchedId>>,
    /// Every id below this one is taken.
    next_id: MatchedId,
    most_transitions: usize,
}

impl<'a> Matcher<'a> {
    /// The multiset of the included words.
    pub(crate) const START: MatchedId = 0;
    /// About what a transition takes, with the multiset that it may make.
    const BYTES_A_TRANSITION: usize = 256;

    pub(crate) fn new(fits: &'a Fits, included: impl Iterator<Item = FitId>, bytes: usize) -> Self {
        let mut matcher = Self {
            fits,
            members: FxHashMap::default(),
            ids: FxHashMap::default(),
            transitions: FxHashMap::default(),
            next_id: Self::START,
            most_transitions: bytes / Self::BYTES_A_TRANSITION,
        };
        matcher.id(included.collect());
        matcher
    }

    /// The multiset with one more word, if it has a matching.
    pub(crate) fn add(&mut self, matched: MatchedId, fit: FitId) -> Option<MatchedId> {
        if let Some(&known) = self.transitions.get(&(matched, fit)) {
            return known;
        }
        let mut larger = [&self.members[&matched][..], &[fit]].concat();
        larger.sort_unstable();
        let next = self.fits.matching(&larger).map(|_| self.id(larger.into()));
        self.transitions.insert((matched, fit), next);
        next
    }

    /// Whether it is over its memory. A pattern of many slots has exponentially many multisets.
    pub(crate) fn is_full(&self) -> bool {
        self.transitions.len() > self.most_transitions
    }

    /// Evicts all but `kept`, which keep their ids. The other ids will be reused, so memos that
    /// are keyed by state must be cleared.
    #[cold]
    pub(crate) fn retain(&mut self, kept: impl IntoIterator<Item = MatchedId>) {
        let kept: FxHashSet<_> = kept.into_iter().chain([Self::START]).collect();
        self.members.retain(|id, _| kept.contains(id));
        self.ids.retain(|_, id| kept.contains(id));
        self.transitions.clear();
        self.next_id = Self::START;
    }

    fn id(&mut self, matched: Rc<[FitId]>) -> MatchedId {
        *self.ids.entry(Rc::clone(&matched)).or_insert_with(|| {
            while self.members.contains_key(&self.next_id) {
                self.next_id += 1;
            }
            self.members.insert(self.next_id, matched);
            self.next_id
        })
    }
}
