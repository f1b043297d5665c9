//! A pattern in an alphabet's letters, and whether one word or phrase fits it.

use super::syntax::{Piece, separates};
use super::{Enumeration, Pattern};
use crate::error::QueryError;
use crate::letters::{Alphabet, MOST_LETTERS};

/// The letters that may stand in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    members: Vec<char>,
    negated: bool,
}

impl Cell {
    pub(super) const ANY: Self = Self {
        members: Vec::new(),
        negated: true,
    };

    #[inline]
    pub(super) fn admits(&self, letter: char) -> bool {
        self.members.contains(&letter) != self.negated
    }
}

/// A part of a pattern that has no `*`.
#[derive(Debug, Default)]
pub(super) struct Segment {
    pub(super) cells: Vec<Cell>,
    /// After how many cells a word must end.
    pub(super) breaks: Vec<usize>,
}

impl Segment {
    fn fits_at(&self, start: usize, letters: &[char], gaps: &[usize]) -> bool {
        let mut cells = self.cells.iter().zip(&letters[start..]);
        cells.all(|(cell, &letter)| cell.admits(letter))
            && self.breaks.iter().all(|at| gaps.contains(&(start + at)))
    }
}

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
    pub fn new(
        pattern: Option<&Pattern>,
        enumeration: Option<&Enumeration>,
        alphabet: Alphabet,
    ) -> Result<Option<Self>, QueryError> {
        let segments = match (pattern, enumeration) {
            (Some(pattern), _) => segments(pattern, alphabet),
            (None, Some(enumeration)) => vec![Segment {
                cells: vec![Cell::ANY; enumeration.length],
                breaks: Vec::new(),
            }],
            (None, None) => return Ok(None),
        };
        let cells = segments.iter().map(|segment| segment.cells.len()).sum();
        if cells > MOST_LETTERS {
            return Err(QueryError::TooManyLetters(cells));
        }
        let mut glob = Self {
            length: (segments.len() == 1).then_some(cells),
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
        let fits = |cells: &[Cell]| {
            cells
                .iter()
                .zip(run.chars())
                .all(|(cell, letter)| cell.admits(letter))
        };
        match &self.segments[..] {
            [only] if !run.is_empty() => only.cells.windows(run.chars().count()).any(fits),
            _ => true,
        }
    }

    /// Whether a word that fits could open with this run of letters.
    pub(crate) fn may_start(&self, run: &str) -> bool {
        let mut cells = self.segments[0].cells.iter().zip(run.chars());
        cells.all(|(cell, letter)| cell.admits(letter))
    }

    /// Whether a word that fits could end with this run of letters.
    pub(crate) fn may_end(&self, run: &str) -> bool {
        let last = &self.segments[self.segments.len() - 1];
        let mut cells = last.cells.iter().rev().zip(run.chars().rev());
        cells.all(|(cell, letter)| cell.admits(letter))
    }

    /// Whether a word that fits could have this letter at this place, counted from 0.
    #[inline]
    pub fn admits(&self, place: usize, letter: char) -> bool {
        let cell = self.segments[0].cells.get(place);
        cell.is_none_or(|cell| cell.admits(letter))
    }

    /// Whether a word or phrase fits. Its spelling needs a gap at each break, and may have more.
    pub fn matches(&self, letters: &str, spelling: &str) -> bool {
        if self
            .length
            .is_some_and(|length| length != letters.chars().count())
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
        let last = self.segments.len() - 1;
        let end = self
            .segments
            .iter()
            .enumerate()
            .try_fold(0, |from, (index, segment)| {
                let latest = letters.len().checked_sub(segment.cells.len())?;
                let first = if index == last {
                    latest.max(from)
                } else {
                    from
                };
                let mut starts = first..=if index == 0 { 0 } else { latest };
                let start = starts.find(|&start| segment.fits_at(start, &letters, &gaps))?;
                Some(start + segment.cells.len())
            });
        end.is_some() && self.breaks.iter().all(|at| gaps.contains(at))
    }
}

fn segments(pattern: &Pattern, alphabet: Alphabet) -> Vec<Segment> {
    let (mut segments, mut segment) = (Vec::new(), Segment::default());
    for (index, slot) in pattern
        .pieces
        .split(|piece| *piece == Piece::Break)
        .enumerate()
    {
        segment
            .breaks
            .extend((index > 0).then_some(segment.cells.len()));
        // A word is never empty, even if all that is known of it is `*`.
        if slot.iter().all(|piece| *piece == Piece::Run) {
            segment.cells.push(Cell::ANY);
        }
        for piece in slot {
            match piece {
                Piece::Text(text) => {
                    let cell = |letter| Cell {
                        members: vec![letter],
                        negated: false,
                    };
                    segment
                        .cells
                        .extend(alphabet.letters(text).chars().map(cell));
                }
                Piece::Set { members, negated } => {
                    let mut members = Vec::from_iter(alphabet.letters(members).chars());
                    members.sort_unstable();
                    members.dedup();
                    segment.cells.push(Cell {
                        members,
                        negated: *negated,
                    });
                }
                // `**` is `*`, which keeps the segments as few as the letters.
                Piece::Run
                    if segment.cells.is_empty()
                        && segment.breaks.is_empty()
                        && !segments.is_empty() => {}
                Piece::Run => segments.push(std::mem::take(&mut segment)),
                Piece::Break => {}
            }
        }
    }
    segments.push(segment);
    segments
}

/// After how many letters each gap in a spelling comes.
pub(super) fn gaps(spelling: &str, alphabet: Alphabet) -> impl Iterator<Item = usize> {
    let gaps = spelling.match_indices(|c| c == '_' || separates(c));
    gaps.map(move |(at, _)| alphabet.letters(&spelling[..at]).chars().count())
}
