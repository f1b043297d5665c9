//! The languages whose alphabets are known.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::error::QueryError;

/// A language, which decides the accented letters that are letters in their own right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `da`: keeps æ, ø and å.
    Danish,
    /// `nl`
    Dutch,
    /// `en`
    #[default]
    English,
    /// `fi`: keeps å, ä and ö.
    Finnish,
    /// `fr`
    French,
    /// `de`: keeps ä, ö and ü.
    German,
    /// `el`
    Greek,
    /// `it`
    Italian,
    /// `no`, `nb` or `nn`: keeps æ, ø and å.
    Norwegian,
    /// `pl`: keeps ą, ć, ę, ł, ń, ó, ś, ź and ż.
    Polish,
    /// `pt`
    Portuguese,
    /// `ru`: ё is е, and stress marks are accents.
    Russian,
    /// `es`: keeps ñ.
    Spanish,
    /// `sv`: keeps å, ä and ö.
    Swedish,
    /// `tr`: keeps ç, ğ, ı, ö, ş and ü; I pairs with ı, and İ with i.
    Turkish,
    /// `cs`: keeps á, č, ď, é, ě, í, ň, ó, ř, š, ť, ú, ů, ý and ž.
    Czech,
    /// `he`: vowel points are accents.
    Hebrew,
    /// `hu`: keeps á, é, í, ó, ö, ő, ú, ü and ű.
    Hungarian,
    /// `ro`: keeps ă, â, î, ș and ț; a cedilla stands for the comma below.
    Romanian,
    /// `uk`: stress marks are accents.
    Ukrainian,
}

impl Language {
    /// Every language, in the order of their English names.
    pub const ALL: &[Self] = {
        use Language::*;
        &[
            Czech, Danish, Dutch, English, Finnish, French, German, Greek, Hebrew, Hungarian,
            Italian, Norwegian, Polish, Portuguese, Romanian, Russian, Spanish, Swedish, Turkish,
            Ukrainian,
        ]
    };

    /// The two-letter code, which [`FromStr`] reads back.
    pub fn code(self) -> &'static str {
        self.facts().0
    }

    /// The name in English.
    pub fn name(self) -> &'static str {
        self.facts().1
    }

    /// Whether `letter`, in lower case, keeps its accent.
    pub(crate) fn owns(self, letter: char) -> bool {
        self.facts().2.contains(letter)
    }

    /// A key that sorts letters as this language's dictionaries do.
    pub(crate) fn place(self, letter: char) -> (char, u8) {
        // Each run is a plain letter, and then those that follow it in the alphabet.
        let runs = match self {
            Self::Danish | Self::Norwegian => "zæøå",
            Self::Finnish | Self::Swedish => "zåäö",
            Self::Czech => "aá cč dď eéě ií nň oó rř sš tť uúů yý zž",
            Self::Hungarian => "aá eé ií oóöő uúüű",
            Self::Romanian => "aăâ iî sș tț",
            Self::Ukrainian => "гґ еє иії",
            _ => "aàáâãäåąæ cçć eèéêëę gğ hı iìíîï lł nñń oòóôõöøœ sśş uùúûü yýÿ zźż её",
        };
        let place_in = |run: &str| {
            let place = run.chars().position(|c| c == letter)?;
            Some((run.chars().next()?, place as u8))
        };
        let place = (!letter.is_ascii()).then(|| runs.split(' ').find_map(place_in));
        place.flatten().unwrap_or((letter, 0))
    }

    /// The code, the name and the letters kept apart.
    fn facts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Czech => ("cs", "Czech", "áčďéěíňóřšťúůýž"),
            Self::Danish => ("da", "Danish", "æøå"),
            Self::Dutch => ("nl", "Dutch", ""),
            Self::English => ("en", "English", ""),
            Self::Finnish => ("fi", "Finnish", "åäö"),
            Self::French => ("fr", "French", ""),
            Self::German => ("de", "German", "äöü"),
            Self::Greek => ("el", "Greek", ""),
            Self::Hebrew => ("he", "Hebrew", ""),
            Self::Hungarian => ("hu", "Hungarian", "áéíóöőúüű"),
            Self::Italian => ("it", "Italian", ""),
            Self::Norwegian => ("no", "Norwegian", "æøå"),
            Self::Polish => ("pl", "Polish", "ąćęłńóśźż"),
            Self::Portuguese => ("pt", "Portuguese", ""),
            Self::Romanian => ("ro", "Romanian", "ăâîșț"),
            Self::Russian => ("ru", "Russian", ""),
            Self::Spanish => ("es", "Spanish", "ñ"),
            Self::Swedish => ("sv", "Swedish", "åäö"),
            Self::Turkish => ("tr", "Turkish", "çğıöşü"),
            Self::Ukrainian => ("uk", "Ukrainian", ""),
        }
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = QueryError;

    /// Reads a code (`de`), a locale (`de_AT.UTF-8`) or an English name, in any case.
    fn from_str(text: &str) -> Result<Self, QueryError> {
        let stem = text.trim().split(['-', '_']).next().unwrap_or_default();
        let is_stem = |name: &str| name.eq_ignore_ascii_case(stem);
        // Bokmål and Nynorsk share an alphabet.
        if is_stem("nb") || is_stem("nn") {
            return Ok(Self::Norwegian);
        }
        let is_named = |language: &&Self| is_stem(language.code()) || is_stem(language.name());
        match Self::ALL.iter().find(is_named) {
            Some(&language) => Ok(language),
            None => QueryError::choose(text, "a known language", Self::ALL, Self::code),
        }
    }
}
