//! A word list, with whatever it has been lent.

use std::borrow::Cow;
use std::fmt::{self, Debug, Formatter};
use std::sync::OnceLock;

use super::builder::Builder;
use super::english::{Links, unpacked};
use super::entries::{Entries, Entry};
use super::error::LexiconError;
use super::file::{File, Section};
use super::knowledge::Knowledge;
use super::thesaurus::Thesaurus;
use crate::letters::{Alphabet, Language};
use crate::list::report::{ListNote, ListReport};

/// A word list in the letters of an alphabet. Build it once, and share it between searches.
#[derive(Default)]
pub struct Lexicon {
    alphabet: Alphabet,
    entries: Entries,
    /// The data file whose entries come first.
    built_in: Option<File>,
    knowledge: Option<Knowledge>,
    /// The knowledge's own entries, once they have been asked for.
    rarer: OnceLock<Option<Entries>>,
    thesaurus: Option<Thesaurus>,
    report: Option<ListReport>,
    /// For each Hunspell dictionary of which only some forms are among the entries, whether it
    /// has a form with these letters.
    pub(crate) dictionaries: Vec<Box<HasLetters>>,
}

type HasLetters = dyn Fn(&str) -> bool + Send + Sync;

impl Lexicon {
    /// The built-in English list. The alphabet must be English, with or without accents.
    #[cfg(feature = "english")]
    pub fn english(alphabet: Alphabet) -> Result<Self, LexiconError> {
        Self::from_bytes(super::english::DATA.into(), alphabet)
    }

    /// The built-in English list, from the bytes of this crate's `data/english.bin`.
    ///
    /// This is for a build that fetches the file when it is needed, rather than embedding it.
    pub fn from_data(data: &[u8], alphabet: Alphabet) -> Result<Self, LexiconError> {
        Self::from_bytes(data.to_vec().into(), alphabet)
    }

    fn from_bytes(data: Cow<'static, [u8]>, alphabet: Alphabet) -> Result<Self, LexiconError> {
        if alphabet.language() != Language::English {
            return Err(LexiconError::NotEnglish(alphabet.language()));
        }
        let file = File::new(data).filter(|file| file.bytes(Section::Roles).len() == file.size());
        let entries = file.as_ref().and_then(|file| unpacked(file, 0, alphabet));
        Ok(Self {
            alphabet,
            entries: entries.ok_or(LexiconError::Damaged)?,
            built_in: file,
            ..Self::default()
        })
    }

    pub(crate) fn imported(builder: Builder, report: ListReport) -> Self {
        Self {
            alphabet: builder.alphabet,
            entries: builder.entries,
            report: Some(report),
            ..Self::default()
        }
    }

    /// This lexicon with the entries and definitions of `other` too, each ranked as in its own list.
    /// The alphabet, the notes and the report stay this one's.
    ///
    /// ```
    /// use parlour_words::{Alphabet, Lexicon};
    ///
    /// let list = |text| Lexicon::from_list(text, Alphabet::default());
    /// let lexicon = list("dirty\nroom")?.with_list(list("red herring")?)?;
    /// assert!(lexicon.contains("room") && lexicon.contains("Red Herring"));
    /// # Ok::<(), parlour_words::LexiconError>(())
    /// ```
    pub fn with_list(mut self, other: Self) -> Result<Self, LexiconError> {
        let mut builder = Builder::new(self.entries, self.alphabet);
        builder.append(&other.entries)?;
        self.entries = builder.entries;
        self.dictionaries.extend(other.dictionaries);
        Ok(self)
    }

    /// Lends the lexicon meanings, and the built-in list also phrases, names and word pairs.
    ///
    /// Clues, definitions and rankings gain from them. A search's anagrams and their count stay
    /// the same. The knowledge is English, so a lexicon of another language gains nothing.
    #[must_use]
    pub fn with_knowledge(mut self, knowledge: Knowledge) -> Self {
        let knowledge = knowledge.with_list(self.built_in.as_ref());
        self.knowledge = knowledge.filter(|_| self.alphabet.language() == Language::English);
        self
    }

    /// Lends the lexicon a closer measure of meaning, and homophones. It serves only together with
    /// the [knowledge](Self::with_knowledge) of the same version.
    #[must_use]
    pub fn with_thesaurus(mut self, thesaurus: Thesaurus) -> Self {
        self.thesaurus = Some(thesaurus);
        self
    }

    /// The rules by which its words, and any question put to it, become letters.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The number of entries, duplicates included.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// How it was read, unless it is the built-in list.
    pub fn report(&self) -> Option<&ListReport> {
        self.report.as_ref()
    }

    /// What the owner of the list should be told about how it was read.
    pub fn notes(&self) -> &[ListNote] {
        self.report().map_or(&[], |report| &report.notes)
    }

    /// Whether forms of a Hunspell dictionary were left out, so that answers may be incomplete.
    pub fn is_cut_short(&self) -> bool {
        self.notes().contains(&ListNote::CutShort)
    }

    /// Whether some entry has the letters of `word`, in their order. No [`Filter`](crate::Filter)
    /// applies, so names and rare words count.
    ///
    /// ```
    /// use parlour_words::{Alphabet, Lexicon};
    ///
    /// let lexicon = Lexicon::from_list("café\nice cream", Alphabet::default())?;
    /// assert!(lexicon.contains("CAFE") && lexicon.contains("ice-cream"));
    /// assert!(!lexicon.contains("face"));
    /// # Ok::<(), parlour_words::LexiconError>(())
    /// ```
    pub fn contains(&self, word: &str) -> bool {
        self.has_letters(&self.alphabet.letters(word))
    }

    /// Whether some word has just these letters, in this order.
    pub fn has_letters(&self, letters: &str) -> bool {
        self.entries.with_letters(letters).next().is_some()
            || self.dictionaries.iter().any(|has| has(letters))
    }

    /// The spelling and the definition of each entry with the letters of `word` that the list defines.
    pub fn definitions(&self, word: &str) -> impl Iterator<Item = (&str, &str)> + use<'_> {
        let look_up = || self.entries.with_letters(&self.alphabet.letters(word));
        let entries = (!self.entries.definitions.is_empty()).then(look_up);
        let entries = entries.into_iter().flatten();
        entries.filter_map(|entry| Some((entry.spelling(), entry.definition()?)))
    }

    /// Every entry, duplicates included.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries.iter()
    }

    /// The entries that came from somebody's own lists.
    pub fn own_entries(&self) -> impl Iterator<Item = Entry<'_>> {
        (self.entries.ids.len()..self.size()).map(|index| self.entries.get(index))
    }

    /// The phrases and rare words that the knowledge adds to the built-in list.
    pub(crate) fn rarer(&self) -> Option<impl Iterator<Item = Entry<'_>>> {
        let knowledge = self.knowledge().filter(|_| self.has_built_in())?;
        let unpack = || unpacked(&knowledge.file, self.entries.ids.end, self.alphabet);
        self.rarer.get_or_init(unpack).as_ref().map(Entries::iter)
    }

    /// Whether it is the built-in list, with or without additions.
    #[inline]
    pub fn has_built_in(&self) -> bool {
        self.built_in.is_some()
    }

    /// How well the built-in list's roles follow each other.
    pub fn links(&self) -> Option<Links<'_>> {
        self.built_in.as_ref().map(Links::of)
    }

    /// The knowledge that it was lent. Its entries are answers only if the lexicon
    /// [has the built-in list](Self::has_built_in).
    #[inline]
    pub fn knowledge(&self) -> Option<&Knowledge> {
        self.knowledge.as_ref()
    }

    #[inline]
    pub(crate) fn thesaurus(&self) -> Option<&Thesaurus> {
        let (thesaurus, knowledge) = self.thesaurus.as_ref().zip(self.knowledge())?;
        (thesaurus.entries() == knowledge.size()).then_some(thesaurus)
    }
}

impl Debug for Lexicon {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({} entries, {:?})", self.size(), self.alphabet)
    }
}
