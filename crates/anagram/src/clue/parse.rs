//! How an answer comes from its clue, as a tree that a person can check.

use std::fmt::{self, Display, Formatter};

use serde::{Serialize, Serializer};

/// One step of wordplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// Words of the clue, as they stand.
    Literal,
    /// What words of the clue mean.
    Synonym,
    /// What words of the clue are written short as.
    Abbreviation,
    /// Letters for which nothing in the clue was found.
    Unexplained,
    /// The whole clue defines the answer, and there is no wordplay.
    Definition,
    /// Each of two parts defines the answer.
    DoubleDefinition,
    /// One part after the other.
    Charade,
    /// The first part, with the second inside it.
    Container,
    /// The first part, without the second.
    Deletion,
    /// Its part's letters in another order.
    Anagram,
    /// Its part backwards.
    Reversal,
    /// A run of its part's letters.
    Hidden,
    /// What sounds like its part.
    Homophone,
    /// The first letter of each word.
    FirstLetters,
    /// The last letter of each word.
    LastLetters,
    /// The middle letter of a word, or the middle two.
    MiddleLetters,
    /// The first and the last letter of each word.
    OuterLetters,
    /// Every other letter.
    AlternateLetters,
    /// Either half.
    Half,
    /// Its part without the first letter.
    Beheading,
    /// Its part without the last letter.
    Curtailment,
    /// Its part without the first and the last letter.
    Trimming,
    /// Its part without the middle letter, or the middle two.
    Gutting,
}

impl Device {
    /// What a hint calls it, and what stands before and after its part in a parse.
    fn wording(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Literal | Self::Synonym | Self::Abbreviation | Self::Unexplained => ("", "", ""),
            Self::Definition => ("a definition alone", "", ""),
            Self::DoubleDefinition => ("a double definition", "double definition: ", " and "),
            Self::Charade => ("a charade", "", " + "),
            Self::Container => ("a container", "", " around "),
            Self::Deletion => ("a deletion", "", " without "),
            Self::Anagram => ("an anagram", "anagram of ", ""),
            Self::Reversal => ("a reversal", "", " reversed"),
            Self::Hidden => ("a hidden word", "hidden in ", ""),
            Self::Homophone => ("a homophone", "sounds like ", ""),
            Self::FirstLetters => ("first letters", "start of ", ""),
            Self::LastLetters => ("last letters", "end of ", ""),
            Self::MiddleLetters => ("middle letters", "middle of ", ""),
            Self::OuterLetters => ("outer letters", "outside of ", ""),
            Self::AlternateLetters => ("alternate letters", "every other letter of ", ""),
            Self::Half => ("a deletion", "half of ", ""),
            Self::Beheading => ("a deletion", "", " without its first letter"),
            Self::Curtailment => ("a deletion", "", " without its last letter"),
            Self::Trimming => ("a deletion", "", " without its outer letters"),
            Self::Gutting => ("a deletion", "", " without its middle"),
        }
    }
}

/// Some letters, and how the clue makes them. It displays and serialises as `C (cold) + HAIR (locks)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parse {
    /// How it makes its letters.
    pub device: Device,
    /// The letters that it makes, in lower case.
    pub letters: String,
    /// The words of the clue that give its letters directly, if it has no parts.
    pub words: Option<String>,
    /// What its device works on.
    pub parts: Vec<Parse>,
}

impl Parse {
    /// Whether it accounts for every letter.
    pub fn is_complete(&self) -> bool {
        self.device != Device::Unexplained && self.parts.iter().all(Self::is_complete)
    }

    /// The names of its devices, the outermost first.
    pub(super) fn name_devices(&self, names: &mut Vec<&'static str>) {
        let (name, ..) = self.device.wording();
        if !name.is_empty() && !names.contains(&name) {
            names.push(name);
        }
        self.parts.iter().for_each(|part| part.name_devices(names));
    }

    /// As an operand of `parent`, it says its own letters too.
    fn write_within(&self, parent: Device, f: &mut Formatter<'_>) -> fmt::Result {
        let letters = self.letters.to_uppercase();
        let words = self.words.as_deref().unwrap_or("?");
        let is_join = matches!(parent, Device::Charade | Device::Container);
        match self.device {
            Device::Literal if is_join => f.write_str(&letters),
            Device::Literal | Device::Definition => write!(f, "\"{words}\""),
            Device::Charade if parent == Device::Charade => self.fmt(f),
            Device::Charade | Device::Container => write!(f, "({self})"),
            Device::Reversal if parent == Device::Hidden => self.fmt(f),
            _ if self.parts.is_empty() => write!(f, "{letters} ({words})"),
            _ => write!(f, "{letters} ({self})"),
        }
    }
}

impl Serialize for Parse {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Display for Parse {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (_, before, after) = self.device.wording();
        match (self.device, &self.parts[..]) {
            (Device::Definition, _) => f.write_str("a definition alone"),
            (Device::Unexplained, _) => f.write_str("no wordplay found"),
            (_, []) => self.write_within(Device::Charade, f),
            (device, [first, rest @ ..]) => {
                f.write_str(before)?;
                first.write_within(device, f)?;
                f.write_str(after)?;
                rest.iter()
                    .try_for_each(|part| part.write_within(device, f))
            }
        }
    }
}
