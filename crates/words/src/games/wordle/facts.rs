//! What colours say about the answer, and whether it can all be true.

use std::collections::BTreeMap;
use std::iter;

use super::guess::Colour;
use crate::games::error::Contradiction;

/// Places are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    At(usize, char),
    NotAt(usize, char),
    AtLeast(usize, char),
    AtMost(usize, char),
}

impl Fact {
    /// Facts that hold of just those answers that would give these colours.
    ///
    /// Each green or yellow uses up one copy of its letter. So the answer has at least that many
    /// copies, and exactly that many if another copy is grey.
    pub(super) fn all(letters: &[char], colours: &[Colour]) -> Result<Vec<Self>, Contradiction> {
        let squares = Vec::from_iter(iter::zip(letters.iter().copied(), colours.iter().copied()));
        let mut facts = Vec::new();
        for (place, &(letter, colour)) in squares.iter().enumerate() {
            if colour == Colour::Yellow && squares[..place].contains(&(letter, Colour::Grey)) {
                return Err(Contradiction::YellowAfterGrey(letter));
            }
            let is_copy = |square: &&(char, Colour)| square.0 == letter && square.1 != Colour::Grey;
            let copies = squares.iter().filter(is_copy).count();
            facts.extend(match colour {
                Colour::Green => [Self::At(place, letter), Self::AtLeast(copies, letter)],
                Colour::Yellow => [Self::NotAt(place, letter), Self::AtLeast(copies, letter)],
                Colour::Grey => [Self::NotAt(place, letter), Self::AtMost(copies, letter)],
            });
        }
        Ok(facts)
    }

    pub(super) fn holds(self, word: &[char]) -> bool {
        let copies = |letter| word.iter().filter(|&&other| other == letter).count();
        match self {
            Self::At(place, letter) => word[place] == letter,
            Self::NotAt(place, letter) => word[place] != letter,
            Self::AtLeast(least, letter) => copies(letter) >= least,
            Self::AtMost(most, letter) => copies(letter) <= most,
        }
    }

    /// Whether hard mode makes later guesses keep to it.
    pub(super) fn is_hint(self) -> bool {
        matches!(self, Self::At(..) | Self::AtLeast(..))
    }
}

/// Why no word of this length could fit all the facts, if so.
pub(super) fn contradiction(facts: &[Fact], length: usize) -> Option<Contradiction> {
    let (mut greens, mut barred) = (vec![None; length], vec![Vec::new(); length]);
    let (mut least, mut most) = (BTreeMap::new(), BTreeMap::new());
    for &fact in facts {
        match fact {
            Fact::At(place, letter) => match greens[place].replace(letter) {
                Some(other) if other != letter => {
                    return Some(Contradiction::TwoGreens(place + 1, other, letter));
                }
                _ => _ = least.entry(letter).or_insert(1),
            },
            Fact::NotAt(place, letter) => barred[place].push(letter),
            Fact::AtLeast(copies, letter) => {
                least.insert(letter, copies.max(*least.get(&letter).unwrap_or(&0)));
            }
            Fact::AtMost(copies, letter) => {
                most.insert(letter, copies.min(*most.get(&letter).unwrap_or(&copies)));
            }
        }
    }
    let mut yellows = Vec::new();
    for (&letter, &least) in &least {
        let placed = greens.iter().flatten().filter(|&&it| it == letter).count();
        let least = least.max(placed);
        if let Some(&most) = most.get(&letter).filter(|&&most| most < least) {
            return Some(Contradiction::Count(letter, least, most));
        }
        yellows.extend(iter::repeat_n(letter, least - placed));
    }
    for (place, green) in greens.iter().enumerate() {
        if let Some(letter) = green.filter(|letter| barred[place].contains(letter)) {
            return Some(Contradiction::GreenAndNot(place + 1, letter));
        }
    }
    let mut seats = vec![None; length];
    let unseated = yellows.into_iter().find(|&letter| {
        let mut tried = Vec::from_iter(greens.iter().map(Option::is_some));
        !seat(letter, &mut seats, &mut tried, &barred)
    });
    unseated.map(Contradiction::NoRoom)
}

/// Finds a place for `letter`, moving others if need be: an augmenting path of Kuhn's matching.
fn seat(
    letter: char,
    seats: &mut [Option<char>],
    tried: &mut [bool],
    barred: &[Vec<char>],
) -> bool {
    for place in 0..seats.len() {
        if !tried[place] && !barred[place].contains(&letter) {
            tried[place] = true;
            if seats[place].is_none_or(|other| seat(other, seats, tried, barred)) {
                seats[place] = Some(letter);
                return true;
            }
        }
    }
    false
}
