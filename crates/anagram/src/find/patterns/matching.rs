//! Bipartite matching of words to slots, by augmenting paths (Kuhn's algorithm).
//!
//! The few words that span several slots are placed first, by backtracking.

use indexmap::IndexSet;
use parlour_words::pattern::Place;
use rustc_hash::FxBuildHasher;

/// Names a fit: the places in which a word could go.
pub(crate) type FitId = u32;

/// The different fits of a search's words.
#[derive(Default)]
pub(crate) struct Fits(IndexSet<Vec<Place>, FxBuildHasher>);

impl Fits {
    pub(crate) fn id(&mut self, places: impl Iterator<Item = Place>) -> FitId {
        let mut places = Vec::from_iter(places);
        places.sort_unstable();
        places.dedup();
        self.0.insert_full(places).0 as FitId
    }

    pub(crate) fn places(&self, fit: FitId) -> &[Place] {
        &self.0[fit as usize]
    }

    /// Every place of every fit.
    pub(crate) fn all_places(&self) -> impl Iterator<Item = Place> {
        self.0.iter().flatten().copied()
    }

    /// A place for each word, with no slot used twice. Where it can, it keeps their order.
    pub(crate) fn matching(&self, words: &[FitId]) -> Option<Vec<Place>> {
        let mut matching = Matching {
            fits: self,
            words,
            assigned: vec![0; words.len()],
        };
        matching.assign_from(0, 0).then_some(matching.assigned)
    }
}

struct Matching<'a> {
    fits: &'a Fits,
    words: &'a [FitId],
    assigned: Vec<Place>,
}

impl Matching<'_> {
    /// Tries each way for words to span several slots, and matches the rest to single slots.
    fn assign_from(&mut self, word: usize, spanned: Place) -> bool {
        let Some(&fit) = self.words.get(word) else {
            return self.match_singles(spanned);
        };
        // Like words are interchangeable, so they span in order, and those that do not come last.
        let earlier = (word > 0 && self.words[word - 1] == fit).then(|| self.assigned[word - 1]);
        let may_take =
            |place: Place| earlier.is_none_or(|earlier| is_span(earlier) && earlier < place);
        let places = self.fits.places(fit);
        for &place in places {
            if is_span(place) && place & spanned == 0 && may_take(place) {
                self.assigned[word] = place;
                if self.assign_from(word + 1, spanned | place) {
                    return true;
                }
            }
        }
        self.assigned[word] = 0;
        places.iter().any(|&place| !is_span(place)) && self.assign_from(word + 1, spanned)
    }

    fn match_singles(&mut self, spanned: Place) -> bool {
        for place in self.assigned.iter_mut().filter(|place| !is_span(**place)) {
            *place = 0;
        }
        (0..self.words.len())
            .all(|word| is_span(self.assigned[word]) || self.augment(word, &mut { spanned }))
    }

    /// Gives a word a free slot, or one whose word can move: an augmenting path.
    fn augment(&mut self, word: usize, visited: &mut Place) -> bool {
        let places = self.fits.places(self.words[word]);
        let slots = places.iter().copied().filter(|&place| !is_span(place));
        let is_free = |slot: &Place| slot & *visited == 0 && !self.assigned.contains(slot);
        if let Some(free) = slots.clone().find(is_free) {
            self.assigned[word] = free;
            return true;
        }
        for slot in slots {
            if slot & *visited == 0 {
                *visited |= slot;
                let holder = self.assigned.iter().position(|&place| place == slot);
                if holder.is_some_and(|holder| self.augment(holder, visited)) {
                    self.assigned[word] = slot;
                    return true;
                }
            }
        }
        false
    }
}

pub(crate) fn is_span(place: Place) -> bool {
    place.count_ones() > 1
}
