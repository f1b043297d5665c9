//! A price for each letter, such that no word costs less than its letters.
//!
//! Every anagram uses the same letters, so it costs their price, the *floor*, plus each word's
//! *excess* over the price of its own. Excesses are never negative, so a search can drop a path
//! as soon as they add up to too much. The prices that make the floor highest are the dual of a
//! linear programme: to cover the letters as cheaply as can be, with fractions of words allowed.
//!
//! Blanks, a limit on words and the slots of each length are goods with prices too.

use super::cost::Cost;
use super::pace::{Pace, StoppedError};
use super::puzzle::{Class, Puzzle, State};
use super::seating::is_span;
use super::simplex::{Programme, Row};

pub(super) struct Prices {
    goods: Goods,
    prices: Vec<Cost>,
    floor: Cost,
}

/// Which row of the programme is which good. The letters come first.
struct Goods {
    letters: usize,
    /// For each length of word, the row of what it uses up beside its letters.
    by_length: Vec<Row>,
    /// How much there is of each.
    stock: Vec<u8>,
}

impl Goods {
    fn new<const N: usize>(puzzle: &Puzzle<N>, start: &State<N>) -> Self {
        let letters = puzzle.layout.letters();
        let mut stock: Vec<_> = (0..letters)
            .map(|letter| puzzle.layout.count(start.bag, letter))
            .collect();
        stock.extend([start.blanks, start.words]);
        let mut goods = Self {
            letters,
            by_length: vec![0; usize::from(start.length) + 1],
            stock,
        };
        goods.by_length.fill((letters + 1) as Row);
        for length in free_slot_lengths(puzzle) {
            if goods.by_length[length] == goods.word() {
                goods.by_length[length] = goods.stock.len() as Row;
                goods.stock.push(0);
            }
            goods.stock[usize::from(goods.by_length[length])] += 1;
        }
        goods
    }

    fn blank(&self) -> Row {
        self.letters as Row
    }

    fn word(&self) -> Row {
        self.blank() + 1
    }

    fn used_by<const N: usize>(
        &self,
        class: &Class<N>,
        puzzle: &Puzzle<N>,
    ) -> impl Iterator<Item = (Row, i16)> {
        let letters =
            (0..self.letters).map(|letter| (letter as Row, puzzle.layout.count(class.bag, letter)));
        let others = [
            (self.blank(), class.blanks),
            (self.by_length[usize::from(class.length)], 1),
        ];
        letters
            .chain(others)
            .filter(|&(_, amount)| amount > 0)
            .map(|(row, amount)| (row, amount.into()))
    }
}

/// The lengths of the slots that the included words leave, if each must take one word.
fn free_slot_lengths<const N: usize>(puzzle: &Puzzle<N>) -> Vec<usize> {
    let search = puzzle.search;
    let mut places = search
        .words
        .iter()
        .flat_map(|word| search.fits.places(word.fit));
    let Some(slots) = search
        .slots
        .as_ref()
        .filter(|_| !places.any(|&place| is_span(place)))
    else {
        return Vec::new();
    };
    let mut lengths: Vec<_> = slots.lengths().collect();
    for word in search.included().map(|id| search.word(id)) {
        if let Some(at) = lengths
            .iter()
            .position(|&length| length == usize::from(word.length))
        {
            lengths.swap_remove(at);
        }
    }
    lengths
}

impl Prices {
    pub(super) fn new<const N: usize>(
        puzzle: &Puzzle<N>,
        start: &State<N>,
        pace: &mut Pace,
    ) -> Result<Self, StoppedError> {
        let goods = Goods::new(puzzle, start);
        let mut programme = Programme::new(&goods.stock);
        for class in &puzzle.classes {
            programme.add(class.cost, goods.used_by(class, puzzle));
        }
        // Words may go unused, and a blank may turn into any letter, both for nothing.
        programme.add(0, [(goods.word(), 1)]);
        for letter in 0..goods.blank() {
            programme.add(0, [(goods.blank(), 1), (letter, -1)]);
        }
        let prices = programme
            .duals(pace)?
            .iter()
            .map(|price| price.floor() as Cost)
            .collect();
        Ok(Self {
            goods,
            prices,
            floor: 0,
        }
        .made_sound(puzzle))
    }

    /// Enforces, in whole numbers, what the search relies on. So rounding, or a simplex that gave
    /// up early, can cost time but never an answer.
    fn made_sound<const N: usize>(mut self, puzzle: &Puzzle<N>) -> Self {
        let (blank, word) = (self.goods.blank().into(), usize::from(self.goods.word()));
        self.prices[word] = self.prices[word].min(0);
        self.prices[blank] = self.prices[..=blank]
            .iter()
            .copied()
            .fold(Cost::MAX, Cost::min);
        let per_letter =
            |class: &Class<N>| self.excess(class, puzzle).div_euclid(class.length.into());
        let overcharge = puzzle.classes.iter().map(per_letter).fold(0, Cost::min);
        self.prices[..=blank]
            .iter_mut()
            .for_each(|price| *price += overcharge);
        let stock = self.prices.iter().zip(&self.goods.stock);
        self.floor = stock
            .map(|(price, &amount)| price * Cost::from(amount))
            .sum();
        self
    }

    /// No anagram costs less than this and its classes' excesses.
    pub(super) fn floor(&self) -> Cost {
        self.floor
    }

    /// The excess of each class, in the puzzle's order.
    pub(super) fn excesses<const N: usize>(&self, puzzle: &Puzzle<N>) -> Vec<Cost> {
        puzzle
            .classes
            .iter()
            .map(|class| self.excess(class, puzzle))
            .collect()
    }

    fn excess<const N: usize>(&self, class: &Class<N>, puzzle: &Puzzle<N>) -> Cost {
        let goods = self.goods.used_by(class, puzzle);
        class.cost
            - goods
                .map(|(row, amount)| self.prices[usize::from(row)] * Cost::from(amount))
                .sum::<Cost>()
    }

    /// How much more a letter is worth than the blank that stands in for it.
    pub(super) fn premium(&self, letter: usize) -> Cost {
        self.prices[letter] - self.prices[usize::from(self.goods.blank())]
    }
}
