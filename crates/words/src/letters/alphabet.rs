//! What counts as a letter, and which letters are the same.
//!
//! Text passes through one stream of steps: drop what is not a letter, undo ligatures and wide
//! forms, fold case, split off the marks, drop the accents among them, and compose again. A
//! letter is one `char` of the result, so a mark that composes with nothing, such as a Hindi
//! vowel sign, is a letter of its own.

use std::iter;

use icu_normalizer::properties::CanonicalCompositionBorrowed;
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use super::language::Language;

const NFC: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfc();
const NFKC: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfkc();
const NFD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfd();

const IOTA_SUBSCRIPT: char = '\u{345}';

/// The rules that turn text into letters.
///
/// Case, spaces, punctuation and symbols never count, and digits are letters. Accents on Latin
/// and Greek letters are dropped, unless the language has the accented letter as its own.
///
/// ```
/// use parlour_words::{Alphabet, Language};
///
/// assert_eq!(Alphabet::default().letters("¡Año, Cœur!"), "anocoeur");
/// assert_eq!(Alphabet::new(Language::Spanish).letters("Año"), "año");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Alphabet {
    language: Language,
    keep_accents: bool,
}

impl Alphabet {
    /// The alphabet of a language.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            keep_accents: false,
        }
    }

    /// Keeps every accented letter apart from its plain one.
    #[must_use]
    pub fn keep_accents(mut self, keep: bool) -> Self {
        self.keep_accents = keep;
        self
    }

    /// The language.
    pub fn language(self) -> Language {
        self.language
    }

    /// The letters of `text`, in order.
    pub fn letters(self, text: &str) -> String {
        let mut letters = String::new();
        self.spell(text, &mut letters);
        letters
    }

    /// Appends the letters of `text` to `letters`.
    pub(crate) fn spell(self, text: &str, letters: &mut String) {
        // Symbols go first, or ™ would turn into letters; ½ and ŀ then turn up more of them.
        let plain = without_symbols(NFKC.normalize_iter(without_symbols(text.chars())));
        let folded = plain.flat_map(|c| self.folded_case(c));
        let bare = self.without_accents(NFD.normalize_iter(folded).map(ordinary_form));
        for letter in NFC.normalize_iter(bare) {
            match plain_spelling(letter).filter(|_| !self.keeps(letter)) {
                Some(plain) => letters.push_str(plain),
                None => letters.push(letter),
            }
        }
    }

    fn keeps(self, letter: char) -> bool {
        self.keep_accents || self.language.owns(letter)
    }

    /// Going down, up and down again brings every case of a letter to one form: ẞ, ß, SS, ss.
    fn folded_case(self, c: char) -> impl Iterator<Item = char> {
        let c = match c {
            'I' if self.language == Language::Turkish => 'ı',
            'İ' => 'i',
            'ş' | 'Ş' if self.language == Language::Romanian => 'ș',
            'ţ' | 'Ţ' if self.language == Language::Romanian => 'ț',
            _ => c,
        };
        // In upper case, ı would lose its difference from i, and an iota subscript become a letter.
        let stays_lower = matches!(c, 'ı' | IOTA_SUBSCRIPT | '\u{1f80}'..='\u{1faf}' | 'ᾲ'..='ᾴ' | 'ᾷ' | 'ᾼ' | 'ῂ'..='ῄ' | 'ῇ' | 'ῌ' | 'ῲ'..='ῴ' | 'ῷ' | 'ῼ');
        let raised = c.to_lowercase().flat_map(char::to_uppercase);
        let raised = raised.filter(move |_| !stays_lower);
        raised
            .chain(stays_lower.then_some(c))
            .flat_map(char::to_lowercase)
    }

    fn without_accents(self, decomposed: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
        let mut base = ' ';
        decomposed.filter(move |&c| {
            if kind(c) != Kind::Mark {
                base = c;
                return true;
            }
            !self.is_accent(base, c)
        })
    }

    fn is_accent(self, base: char, mark: char) -> bool {
        // Lower-casing İ leaves this dot behind, on a letter that has one already.
        if (base, mark) == ('i', '\u{307}') {
            return true;
        }
        if self.keep_accents {
            return false;
        }
        let marks_stress = matches!(self.language, Language::Russian | Language::Ukrainian);
        match CanonicalCompositionBorrowed::new().compose(base, mark) {
            Some('ё') => self.language == Language::Russian,
            Some(letter) if self.language.owns(letter) => false,
            None if marks_stress && matches!(mark, '\u{300}' | '\u{301}') => true,
            _ if self.language == Language::Hebrew && matches!(base, 'א'..='ת') => true,
            _ => is_latin(base) || is_greek(base) || base.is_ascii_digit(),
        }
    }
}

/// What a character is to an anagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A letter or a digit.
    Letter,
    /// Belongs to the character before it.
    Mark,
    /// Only changes how its neighbours are drawn.
    Invisible,
    /// A space, punctuation or a symbol.
    Other,
}

/// What this character is.
pub fn kind(c: char) -> Kind {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    match c {
        // Unicode files these apostrophes, primes and the Arabic stretching stroke under letters.
        '\u{2b9}'..='\u{2df}' | '\u{2ec}' | '\u{2ee}' | '\u{640}' => Kind::Other,
        // The grapheme joiner and the variation selectors.
        '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' => Kind::Invisible,
        '\u{e0100}'..='\u{e01ef}' => Kind::Invisible,
        // An emoji, though filed under letters.
        'ℹ' => Kind::Other,
        _ if category == GeneralCategory::Format => Kind::Invisible,
        _ if category == GeneralCategory::EnclosingMark => Kind::Other,
        _ if GeneralCategoryGroup::Mark.contains(category) => Kind::Mark,
        _ if GeneralCategoryGroup::Letter.contains(category) => Kind::Letter,
        _ if GeneralCategoryGroup::Number.contains(category) => Kind::Letter,
        _ => Kind::Other,
    }
}

/// The letters, and the marks that sit on letters.
fn without_symbols(chars: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    let mut on_letter = false;
    chars.filter(move |&c| {
        match kind(c) {
            Kind::Letter => on_letter = true,
            Kind::Other => on_letter = false,
            Kind::Mark => {}
            Kind::Invisible => return false,
        }
        on_letter
    })
}

/// The ordinary letter for a Hebrew final form, and the katakana for a hiragana.
fn ordinary_form(letter: char) -> char {
    let shift = match letter {
        'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => 1,
        'ぁ'..='ゖ' | 'ゝ' | 'ゞ' => 0x60,
        _ => return letter,
    };
    char::from_u32(u32::from(letter) + shift).unwrap_or(letter)
}

/// The plain spelling of a ligature or barred letter that Unicode does not decompose.
fn plain_spelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'æ' => "ae",
        'œ' => "oe",
        'ƀ' => "b",
        'đ' => "d",
        'ǥ' => "g",
        'ħ' => "h",
        'ı' | 'ɨ' => "i",
        'ł' => "l",
        'ø' => "o",
        'ŧ' => "t",
        'ʉ' => "u",
        'ƶ' => "z",
        _ => return None,
    })
}

fn is_latin(letter: char) -> bool {
    matches!(letter,
        'a'..='z'
        | '\u{df}'..='\u{2af}'
        | '\u{1d00}'..='\u{1dbf}'
        | '\u{1e00}'..='\u{1eff}'
        | '\u{2c60}'..='\u{2c7f}'
        | '\u{a720}'..='\u{a7ff}'
        | '\u{ab30}'..='\u{ab6f}')
}

fn is_greek(letter: char) -> bool {
    matches!(letter, '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}')
}

/// Whether a word with this letter passes the vowel rule: it is a vowel, with or without an
/// accent, or belongs to a script of which the rule knows nothing.
pub fn passes_as_vowel(letter: char) -> bool {
    if letter.is_ascii() {
        return matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u' | 'y');
    }
    if is_latin(letter) {
        let base = NFD.normalize_iter(iter::once(letter)).next();
        return base.is_some_and(|base| "aeiouyæœøıɨʉəǝɛɔ".contains(base));
    }
    kind(letter) == Kind::Letter && !letter.is_numeric()
}
