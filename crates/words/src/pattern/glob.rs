//! A pattern in an alphabet's letters, and whether one word or phrase fits it.

use super::enumeration::Enumeration;
use super::syntax::{Cell, Pattern, Segment, separates};
use crate::error::QueryError;
use crate::letters::Alphabet;

/// A pattern and an enumeration, which an answer must both fit.
#[derive(Debug)]
pub struct Glob {
    /// There is a `*` between each and the next.
    pub(super) segments: Vec<Segment>,
    /// The number of letters, if that is fixed.
    length: Option<usize>,
    /// After how many letters the enumeration ends a word.
    pub(super) breaks: Vec<usize>,
    pub(super) alphabet: Alphabet,
}

impl Glob {
    /// `None` if there is neither a pattern nor an enumeration.
    pub(crate) fn new(
        pattern: Option<&Pattern>,
        enumeration: Option<&Enumeration>,
        alphabet: Alphabet,
    ) -> Result<Option<Self>, QueryError> {
        let segments = match (pattern, enumeration) {
            (Some(pattern), _) => pattern.segments(alphabet)?,
            (None, Some(enumeration)) => vec![Segment {
                cells: vec![Cell::ANY; enumeration.length],
                breaks: Vec::new(),
            }],
            (None, None) => return Ok(None),
        };
        let mut glob = Self {
            length: (segments.len() == 1).then_some(segments[0].cells.len()),
            segments,
            breaks: Vec::new(),
            alphabet,
        };
        if let Some(enumeration) = enumeration {
            glob.breaks = enumeration.gaps().collect();
            if !glob.agrees_with(enumeration) {
                return Err(QueryError::Disagreement(enumeration.to_string()));
            }
            glob.length = Some(enumeration.length);
        }
        Ok(Some(glob))
    }

    /// A pattern may leave out the enumeration's breaks, but may not add any.
    fn agrees_with(&self, enumeration: &Enumeration) -> bool {
        let is_allowed = |at| enumeration.words.is_some() || self.breaks.contains(at);
        let least = self.least_length();
        least <= enumeration.length
            && self.length.is_none_or(|_| least == enumeration.length)
            && self.segments[0].breaks.iter().all(is_allowed)
    }

    /// The number of letters, if that is fixed.
    pub fn length(&self) -> Option<usize> {
        self.length
    }

    /// The lengths of the words, if the pattern has several and fixes them all.
    pub fn enumeration(&self) -> Option<Enumeration> {
        let [Segment { cells, breaks }] = &self.segments[..] else {
            return None;
        };
        (!breaks.is_empty()).then(|| Enumeration::spaced(breaks, cells.len()))
    }

    /// The fewest letters that fit.
    pub(crate) fn least_length(&self) -> usize {
        let cells = self.segments.iter().map(|segment| segment.cells.len());
        self.length.unwrap_or_else(|| cells.sum())
    }

    /// Whether a word that fits could have this run of letters in it.
    pub(crate) fn may_hold(&self, run: &str) -> bool {
        match &self.segments[..] {
            [only] if !run.is_empty() => {
                let mut places = only.cells.windows(run.chars().count());
                places.any(|cells| Cell::admit_all(cells, run.chars()))
            }
            _ => true,
        }
    }

    /// Whether a word that fits could open with this run of letters.
    pub(crate) fn may_start(&self, run: &str) -> bool {
        Cell::admit_all(&self.segments[0].cells, run.chars())
    }

    /// Whether a word that fits could end with this run of letters.
    pub(crate) fn may_end(&self, run: &str) -> bool {
        let last = &self.segments[self.segments.len() - 1];
        Cell::admit_all(last.cells.iter().rev(), run.chars().rev())
    }

    /// Whether a word that fits could have this letter at this place, counted from 0.
    #[inline]
    pub fn admits(&self, place: usize, letter: char) -> bool {
        let cell = self.segments[0].cells.get(place);
        cell.is_none_or(|cell| cell.admits(letter))
    }

    /// Whether a word or phrase fits. Its spelling needs a gap at each break, and may have more.
    pub fn matches(&self, letters: &str, spelling: &str) -> bool {
        let has_length = |length| length == letters.chars().count();
        if !(self.length.is_none_or(has_length) && self.may_start(letters) && self.may_end(letters))
        {
            return false;
        }
        let letters = Vec::from_iter(letters.chars());
        let mut breaks = self.segments.iter().flat_map(|segment| &segment.breaks);
        let gaps = match breaks.next().or(self.breaks.first()) {
            Some(_) => gaps(spelling, self.alphabet).collect(),
            None => Vec::new(),
        };
        // The first and last segments are anchored. For the others, the leftmost fit is the best.
        let mut end = 0;
        for (index, Segment { cells, breaks }) in self.segments.iter().enumerate() {
            let Some(latest) = letters.len().checked_sub(cells.len()) else {
                return false;
            };
            if index + 1 == self.segments.len() {
                end = end.max(latest);
            }
            let fits_at = |&start: &usize| {
                Cell::admit_all(cells, letters[start..].iter().copied())
                    && breaks.iter().all(|at| gaps.contains(&(start + at)))
            };
            match (end..=if index == 0 { 0 } else { latest }).find(fits_at) {
                Some(start) => end = start + cells.len(),
                None => return false,
            }
        }
        self.breaks.iter().all(|at| gaps.contains(at))
    }
}

/// After how many letters each gap in a spelling comes.
pub(super) fn gaps(spelling: &str, alphabet: Alphabet) -> impl Iterator<Item = usize> {
    let gaps = spelling.match_indices(|c| c == '_' || separates(c));
    gaps.map(move |(at, _)| alphabet.letters(&spelling[..at]).chars().count())
}
