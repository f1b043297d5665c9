//! The options that choose a word list, and which of its words may be used.

use std::io::BufRead;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_anagram::Suggestion;
use parlour_words::{Enumeration, Filter, Lexicon, ListReader, Pattern, Vocabulary, WordQuery};

use super::reading::set;
use super::source::SourceArgs;
use super::summary::Steps;
use crate::input;
use crate::watch::Watch;

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub(super) struct ListArgs {
    /// Use no word with fewer letters than this
    #[arg(long, value_name = "N")]
    min_length: Option<usize>,

    /// Use no word with more letters than this
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,

    /// Words of these lengths, in this order: 3,4,6 or (3-4,6)
    #[arg(long, value_name = "ENUMERATION")]
    lengths: Option<Enumeration>,

    /// Known letters: 'o?? w??? ??????'. ? is any letter, [abc] one of these, [^abc] none of them,
    /// @ a vowel, # any other letter, and * any run (not in find)
    #[arg(long)]
    pattern: Option<Pattern>,

    #[command(flatten)]
    pub(super) choice: ChoiceArgs,
}

// Those that word games take too, whose rules settle lengths and patterns.
#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub(super) struct ChoiceArgs {
    /// How rare the built-in words may be
    #[arg(long, value_name = "SIZE", default_value = Vocabulary::default().name(), value_parser = vocabularies())]
    vocabulary: Vocabulary,

    /// Let in the built-in list's names
    #[arg(long)]
    proper_nouns: bool,

    /// Let in the built-in list's slurs and obscenities
    #[arg(long)]
    allow_offensive: bool,

    #[command(flatten)]
    pub(super) source: SourceArgs,
}

fn vocabularies() -> impl TypedValueParser<Value = Vocabulary> {
    PossibleValuesParser::new(Vocabulary::ALL.map(Vocabulary::name)).try_map(|name| name.parse())
}

impl ListArgs {
    /// The list in use, for phrases. `rack` has all the letters that one may use, if they are known.
    pub(super) fn lexicon(&self, rack: Option<String>, watch: &Watch) -> anyhow::Result<Lexicon> {
        let narrow = |reader| set(reader, &rack, ListReader::rack).filter(self.filter());
        self.choice.source.lexicon(watch, &narrow)
    }

    pub(super) fn filter(&self) -> Filter {
        let filter = set(self.choice.filter(), &self.min_length, Filter::min_length);
        let filter = set(filter, &self.max_length, Filter::max_length);
        let filter = set(filter, &self.lengths, Filter::enumeration);
        set(filter, &self.pattern, Filter::pattern)
    }

    /// The options, or else the command, that would give what is suggested.
    pub(super) fn way_to(&self, suggestion: &Suggestion) -> String {
        let Some(needed) = suggestion.vocabulary else {
            return "`parlour anagram clue`".to_owned();
        };
        let mut options = Vec::new();
        if suggestion.needs_proper_nouns && !self.choice.proper_nouns {
            options.push("--proper-nouns");
        }
        if needed > self.choice.vocabulary {
            options.extend(["--vocabulary", needed.name()]);
        }
        options.join(" ")
    }

    pub(super) fn looser(&self) -> Steps {
        let own = vec![
            (self.pattern.is_some(), "fewer known letters in --pattern"),
            (self.lengths.is_some(), "other --lengths"),
            (self.min_length.is_some(), "a lower --min-length"),
            (self.max_length.is_some(), "a higher --max-length"),
        ];
        [own, self.choice.looser()].concat()
    }
}

impl ChoiceArgs {
    /// The list in use, for one question about single words.
    pub(super) fn lexicon(&self, query: &WordQuery, watch: &Watch) -> anyhow::Result<Lexicon> {
        self.source.lexicon(watch, &|reader| reader.query(query))
    }

    /// Standard input. Where a word list is given, `--encoding` describes only that.
    pub(super) fn stdin(&self) -> impl BufRead {
        let is_described = !self.source.is_given() && !input::is_terminal();
        input::stdin_in(input::encoding().filter(|_| is_described))
    }

    pub(super) fn filter(&self) -> Filter {
        Filter::default()
            .vocabulary(self.vocabulary)
            .proper_nouns(self.proper_nouns)
            .allow_offensive(self.allow_offensive)
    }

    pub(super) fn looser(&self) -> Steps {
        let (built_in, size) = (self.source.is_built_in(), self.vocabulary);
        vec![
            (built_in && size < Vocabulary::Large, "--vocabulary large"),
            (built_in && size == Vocabulary::Large, "--vocabulary huge"),
            (built_in && !self.proper_nouns, "--proper-nouns"),
            (true, "a larger --dictionary"),
        ]
    }
}
