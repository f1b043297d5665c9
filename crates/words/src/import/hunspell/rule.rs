//! One affix rule, and the flags that call for it.

pub(super) type Flag = u32;

/// The flags of a stem, or those that an affix passes on to the form that it makes.
pub(super) struct Flags {
    pub(super) all: Box<[Flag]>,
    pub(super) is_forbidden: bool,
    pub(super) needs_affix: bool,
    pub(super) is_only_in_compound: bool,
    /// The prefix and the suffix must both have this, or neither.
    pub(super) is_circumfix: bool,
    /// It is a word, but not one that a spelling checker would suggest.
    pub(super) is_doubtful: bool,
}

impl Flags {
    pub(super) fn sorted(mut flags: Vec<Flag>) -> Box<[Flag]> {
        flags.sort_unstable();
        flags.dedup();
        flags.into()
    }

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
    pub(super) condition: Condition,
    /// Hunspell's continuation classes.
    pub(super) next: Flags,
}

impl Rule {
    /// What is kept of `word` if this suffix applies to it.
    pub(super) fn before_suffix<'a>(&self, word: &'a str) -> Option<&'a str> {
        let kept = word.strip_suffix(&*self.strip)?;
        Condition::holds(self.condition.0.iter().rev(), word.chars().rev()).then_some(kept)
    }

    /// What is kept of `word` if this prefix applies to it.
    pub(super) fn after_prefix<'a>(&self, word: &'a str) -> Option<&'a str> {
        let kept = word.strip_prefix(&*self.strip)?;
        Condition::holds(self.condition.0.iter(), word.chars()).then_some(kept)
    }

    /// The longest ending that a word must have for this suffix to apply.
    pub(super) fn ending(&self) -> String {
        let places = self.condition.0.iter().rev();
        let letters = Vec::from_iter(places.map_while(|place| match place {
            Place::Letter(letter) => Some(*letter),
            _ => None,
        }));
        let ending = String::from_iter(letters.iter().rev());
        if ending.len() > self.strip.len() {
            ending
        } else {
            self.strip.to_string()
        }
    }
}

/// What the first or last characters of a word must be, as in `[^aeiou]y`.
pub(super) struct Condition(Box<[Place]>);

enum Place {
    Letter(char),
    AnyOf(Box<[char]>),
    NoneOf(Box<[char]>),
}

impl Condition {
    pub(super) fn parse(text: &str) -> Self {
        let (mut places, mut characters) = (Vec::new(), text.chars());
        while let Some(first) = characters.next() {
            places.push(match first {
                '.' => Place::NoneOf([].into()),
                '[' => match &Vec::from_iter(characters.by_ref().take_while(|&c| c != ']'))[..] {
                    ['^', set @ ..] => Place::NoneOf(set.into()),
                    set => Place::AnyOf(set.into()),
                },
                letter => Place::Letter(letter),
            });
        }
        Self(places.into())
    }

    fn holds<'a>(
        mut places: impl Iterator<Item = &'a Place>,
        mut word: impl Iterator<Item = char>,
    ) -> bool {
        places.all(|place| {
            word.next().is_some_and(|c| match place {
                Place::Letter(letter) => c == *letter,
                Place::AnyOf(set) => set.contains(&c),
                Place::NoneOf(set) => !set.contains(&c),
            })
        })
    }
}
