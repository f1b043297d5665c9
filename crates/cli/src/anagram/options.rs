//! The options that choose a word list, and which of its words may be used.

use std::io::BufRead;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_anagram::Suggestion;
use parlour_words::{
    Alphabet, Enumeration, Filter, Lexicon, LexiconError, Pattern, Vocabulary, WordQuery,
};

use super::source::{Need, SourceArgs};
use super::text::TextArgs;
use crate::watch::Watch;
use crate::{input, output};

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
    source: SourceArgs,

    #[command(flatten)]
    text: TextArgs,
}

fn vocabularies() -> impl TypedValueParser<Value = Vocabulary> {
    PossibleValuesParser::new(Vocabulary::ALL.map(Vocabulary::name)).try_map(|name| name.parse())
}

impl ListArgs {
    /// The list in use, or `None` if time ran out, which is noted.
    ///
    /// `rack` has all the letters that a phrase may use, if they are known.
    pub(super) fn lexicon(
        &self,
        rack: Option<&str>,
        watch: &Watch,
    ) -> anyhow::Result<Option<Lexicon>> {
        self.in_time(&Need::Phrases(rack, self.filter()), watch)
    }

    /// The same, for one question about single words.
    pub(super) fn lexicon_for_words(
        &self,
        query: &WordQuery,
        watch: &Watch,
    ) -> anyhow::Result<Option<Lexicon>> {
        self.in_time(&Need::Words(query), watch)
    }

    fn in_time(&self, need: &Need, watch: &Watch) -> anyhow::Result<Option<Lexicon>> {
        match self.choice.source.lexicon(&self.choice.text, need, watch) {
            Err(error) if matches!(error.downcast_ref(), Some(LexiconError::Stopped(_))) => {
                output::note("time ran out while the word list was being read. Raise --time.");
                Ok(None)
            }
            lexicon => lexicon.map(Some),
        }
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.choice.source.is_built_in()
    }

    pub(super) fn filter(&self) -> Filter {
        let filter = (self.choice.filter())
            .min_length(self.min_length.unwrap_or(0))
            .max_length(self.max_length.unwrap_or(usize::MAX));
        let filter = self
            .lengths
            .iter()
            .cloned()
            .fold(filter, Filter::enumeration);
        self.pattern.iter().cloned().fold(filter, Filter::pattern)
    }

    /// The options, or else the command, that would give what is suggested.
    pub(super) fn way_to(&self, suggestion: &Suggestion) -> String {
        let vocabulary = match suggestion.vocabulary() {
            None => return "`parlour anagram clue`".to_owned(),
            Some(needed) if needed <= self.choice.vocabulary => None,
            Some(Vocabulary::Standard) => Some("--vocabulary standard"),
            Some(Vocabulary::Large) => Some("--vocabulary large"),
            Some(_) => Some("--vocabulary huge"),
        };
        let names = suggestion.needs_proper_nouns() && !self.choice.proper_nouns;
        Vec::from_iter(
            names
                .then_some("--proper-nouns")
                .into_iter()
                .chain(vocabulary),
        )
        .join(" ")
    }

    /// What could be changed to let in more words.
    pub(super) fn looser(&self) -> impl Iterator<Item = &'static str> {
        let steps = [
            (self.pattern.is_some(), "fewer known letters in --pattern"),
            (self.lengths.is_some(), "other --lengths"),
            (self.min_length.is_some(), "a lower --min-length"),
            (self.max_length.is_some(), "a higher --max-length"),
        ];
        let own = steps
            .into_iter()
            .filter_map(|(applies, step)| applies.then_some(step));
        own.chain(self.choice.looser())
    }
}

impl ChoiceArgs {
    /// The list in use, for the question of a game.
    pub(super) fn lexicon(&self, query: &WordQuery) -> anyhow::Result<Lexicon> {
        self.source
            .lexicon(&self.text, &Need::Words(query), &Watch::start(None))
    }

    pub(super) fn alphabet(&self) -> Alphabet {
        self.text.alphabet()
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

    /// What could be changed to let in more words.
    pub(super) fn looser(&self) -> impl Iterator<Item = &'static str> {
        let built_in = self.source.is_built_in();
        let steps = [
            (
                built_in && self.vocabulary < Vocabulary::Large,
                "--vocabulary large",
            ),
            (
                built_in && self.vocabulary == Vocabulary::Large,
                "--vocabulary huge",
            ),
            (built_in && !self.proper_nouns, "--proper-nouns"),
            (true, "a larger --dictionary"),
        ];
        steps
            .into_iter()
            .filter_map(|(applies, step)| applies.then_some(step))
    }
}
