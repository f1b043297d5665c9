//! One affix rule, and the flags that call for it.

use crate::pattern::Cell;

pub(super) type Flag = u32;

/// The flags of a stem, or those that an affix passes on to the form that it makes.
pub(super) struct Flags {
    /// Sorted.
    pub(super) all: Vec<Flag>,
    pub(super) is_forbidden: bool,
    pub(super) needs_affix: bool,
    pub(super) is_only_in_compound: bool,
    /// The prefix and the suffix must both have this, or neither.
    pub(super) is_circumfix: bool,
    /// It is a word, but not one that a spelling checker would suggest.
    pub(super) is_doubtful: bool,
}

impl Flags {
    pub(super) fn has(&self, flag: Flag) -> bool {
        self.all.binary_search(&flag).is_ok()
    }
}

pub(super) struct Rule {
    pub(super) flag: Flag,
    /// Hunspell's cross product: whether it may go with an affix at the other end.
    pub(super) crosses: bool,
    pub(super) strip: Box<str>,
    pub(super) add: Box<str>,
    /// What the first or last characters of a word must be.
    pub(super) condition: Vec<Cell>,
    /// Hunspell's continuation classes.
    pub(super) next: Flags,
}

impl Rule {
    /// What is kept of `word` if this suffix applies to it.
    pub(super) fn before_suffix<'a>(&self, word: &'a str) -> Option<&'a str> {
        let kept = word.strip_suffix(&*self.strip)?;
        holds(self.condition.iter().rev(), word.chars().rev()).then_some(kept)
    }

    /// What is kept of `word` if this prefix applies to it.
    pub(super) fn after_prefix<'a>(&self, word: &'a str) -> Option<&'a str> {
        let kept = word.strip_prefix(&*self.strip)?;
        holds(self.condition.iter(), word.chars()).then_some(kept)
    }

    /// The longest ending that a word must have for this suffix to apply.
    pub(super) fn ending(&self) -> String {
        let is_letter = |cell: &Cell| !cell.negated && cell.members.len() == 1;
        let letters = self.condition.rsplit(|cell| !is_letter(cell)).next();
        let ending = String::from_iter(letters.into_iter().flatten().map(|it| it.members[0]));
        match ending.len() > self.strip.len() {
            true => ending,
            false => self.strip.to_string(),
        }
    }
}

/// Reads a condition such as `[^aeiou]y`.
pub(super) fn condition(text: &str) -> Vec<Cell> {
    let (mut cells, mut characters) = (Vec::new(), text.chars());
    while let Some(first) = characters.next() {
        cells.push(match first {
            '.' => Cell::ANY,
            '[' => match &Vec::from_iter(characters.by_ref().take_while(|&c| c != ']'))[..] {
                ['^', set @ ..] => Cell::new(set.into(), true),
                set => Cell::new(set.into(), false),
            },
            letter => Cell::new(vec![letter], false),
        });
    }
    cells
}

fn holds<'a>(
    mut cells: impl Iterator<Item = &'a Cell>,
    mut word: impl Iterator<Item = char>,
) -> bool {
    cells.all(|cell| word.next().is_some_and(|c| cell.admits(c)))
}
