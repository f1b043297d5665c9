//! Whether some words can all be given places in a pattern.
//!
//! A search picks words without choosing their slots, and asks only whether there is some way to
//! seat them. So an anagram that fits in several orders is still found once.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::pattern::Place;

/// Names a fit: the places in which a word could go.
pub(super) type FitId = u32;

/// The different fits of a search's words.
#[derive(Default)]
pub(super) struct Fits(IndexSet<Vec<Place>, FxBuildHasher>);

impl Fits {
    pub(super) fn id(&mut self, mut places: Vec<Place>) -> FitId {
        places.sort_unstable();
        places.dedup();
        self.0.insert_full(places).0 as FitId
    }

    pub(super) fn places(&self, fit: FitId) -> &[Place] {
        &self.0[fit as usize]
    }

    /// A place for each word, with no slot used twice. Where it can, it keeps their order.
    pub(super) fn seat(&self, words: &[FitId]) -> Option<Vec<Place>> {
        let mut plan = Plan {
            fits: self,
            words,
            seats: vec![0; words.len()],
        };
        plan.seat_from(0, 0).then_some(plan.seats)
    }
}

struct Plan<'a> {
    fits: &'a Fits,
    words: &'a [FitId],
    seats: Vec<Place>,
}

impl Plan<'_> {
    /// Tries each way for words to span several slots, and matches the rest to single slots.
    fn seat_from(&mut self, word: usize, spanned: Place) -> bool {
        let Some(&fit) = self.words.get(word) else {
            return self.match_singles(spanned);
        };
        // Like words are interchangeable, so they span in order, and those that do not come last.
        let earlier = (word > 0 && self.words[word - 1] == fit).then(|| self.seats[word - 1]);
        let may_take =
            |place: Place| earlier.is_none_or(|earlier| is_span(earlier) && earlier < place);
        let places = self.fits.places(fit);
        for &place in places {
            if is_span(place) && place & spanned == 0 && may_take(place) {
                self.seats[word] = place;
                if self.seat_from(word + 1, spanned | place) {
                    return true;
                }
            }
        }
        self.seats[word] = 0;
        places.iter().any(|&place| !is_span(place)) && self.seat_from(word + 1, spanned)
    }

    fn match_singles(&mut self, spanned: Place) -> bool {
        for seat in self.seats.iter_mut().filter(|seat| !is_span(**seat)) {
            *seat = 0;
        }
        (0..self.words.len())
            .all(|word| is_span(self.seats[word]) || self.find_slot(word, &mut { spanned }))
    }

    /// Gives a word a free slot, or one whose word can move: an augmenting path.
    fn find_slot(&mut self, word: usize, barred: &mut Place) -> bool {
        let places = self.fits.places(self.words[word]);
        let slots = places.iter().copied().filter(|&place| !is_span(place));
        if let Some(free) = slots
            .clone()
            .find(|slot| slot & *barred == 0 && !self.seats.contains(slot))
        {
            self.seats[word] = free;
            return true;
        }
        for slot in slots {
            if slot & *barred == 0 {
                *barred |= slot;
                let sitter = self.seats.iter().position(|&seat| seat == slot);
                if sitter.is_some_and(|sitter| self.find_slot(sitter, barred)) {
                    self.seats[word] = slot;
                    return true;
                }
            }
        }
        false
    }
}

pub(super) fn is_span(place: Place) -> bool {
    place.count_ones() > 1
}

/// Names a party: the fits of the words picked so far, which can all be seated.
pub(super) type PartyId = u32;

/// Remembers which parties can take which word, so that each is worked out once.
pub(super) struct Seating<'a> {
    fits: &'a Fits,
    members: FxHashMap<PartyId, Rc<[FitId]>>,
    ids: FxHashMap<Rc<[FitId]>, PartyId>,
    joins: FxHashMap<(PartyId, FitId), Option<PartyId>>,
    /// Every id below this one is taken.
    next_id: PartyId,
    most_joins: usize,
    era: u64,
}

impl<'a> Seating<'a> {
    /// The party of the included words.
    pub(super) const FIRST: PartyId = 0;
    /// About what a join takes, with the party that it may make.
    const BYTES_A_JOIN: usize = 256;

    pub(super) fn new(fits: &'a Fits, included: impl Iterator<Item = FitId>, bytes: usize) -> Self {
        let mut seating = Self {
            fits,
            members: FxHashMap::default(),
            ids: FxHashMap::default(),
            joins: FxHashMap::default(),
            next_id: Self::FIRST,
            most_joins: bytes / Self::BYTES_A_JOIN,
            era: 0,
        };
        seating.id(included.collect());
        seating
    }

    /// The party with one more word, if they can all be seated.
    pub(super) fn join(&mut self, party: PartyId, fit: FitId) -> Option<PartyId> {
        if let Some(&known) = self.joins.get(&(party, fit)) {
            return known;
        }
        let mut larger = [&self.members[&party][..], &[fit]].concat();
        larger.sort_unstable();
        let joined = self.fits.seat(&larger).map(|_| self.id(larger.into()));
        self.joins.insert((party, fit), joined);
        joined
    }

    /// The parties that these words make as they join, one after another.
    pub(super) fn along(&mut self, path: impl Iterator<Item = FitId>) -> Vec<PartyId> {
        let parties = path.scan(Self::FIRST, |party, fit| {
            *party = self.join(*party, fit)?;
            Some(*party)
        });
        parties.collect()
    }

    /// Whether it is time to forget. A pattern of many slots has no end of parties.
    pub(super) fn is_crowded(&self) -> bool {
        self.joins.len() > self.most_joins
    }

    /// How often it has forgotten. When this changes, what was noted about states is void.
    pub(super) fn era(&self) -> u64 {
        self.era
    }

    /// The parties in `kept` keep their ids; the other ids will come to mean something else.
    #[cold]
    pub(super) fn forget_all_but(&mut self, kept: impl IntoIterator<Item = PartyId>) {
        let kept: FxHashSet<_> = kept.into_iter().chain([Self::FIRST]).collect();
        self.members.retain(|id, _| kept.contains(id));
        self.ids.retain(|_, id| kept.contains(id));
        self.joins.clear();
        self.next_id = Self::FIRST;
        self.era += 1;
    }

    fn id(&mut self, party: Rc<[FitId]>) -> PartyId {
        *self.ids.entry(Rc::clone(&party)).or_insert_with(|| {
            while self.members.contains_key(&self.next_id) {
                self.next_id += 1;
            }
            self.members.insert(self.next_id, party);
            self.next_id
        })
    }
}
