//! A file of published clues, and putting one to the solver.

use std::fs;
use std::path::Path;

use anyhow::Context;
use parlour_anagram::training::{ClueFeature, Feature, Lesson, Weights};
use parlour_anagram::{Alphabet, Clue, Knowledge, Lexicon, Thesaurus};

use crate::workspace::{self, data};

pub(crate) const WEIGHTS: &str = "crates/anagram/data/weights.txt";

pub(crate) struct Row {
    pub(crate) clue: String,
    enumeration: String,
    /// Its letters.
    pub(crate) answer: String,
    /// The first, if there are two.
    pub(crate) definition: String,
    /// As a blogger explains it.
    pub(crate) wordplay: String,
}

/// What the solver is told.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Given {
    Clue,
    /// The clue, and the first letter, the third and so on.
    Crossed,
    /// The definition and the enumeration, as in a quick crossword.
    Definition,
    /// The fodder of a plain anagram, and the enumeration.
    Fodder,
    /// The same with an indicator, and still no definition.
    Wordplay,
}

/// The odd rows, which are for fitting, and the even rows.
pub(crate) fn halves(file: &Path) -> anyhow::Result<[Vec<Row>; 2]> {
    let text = fs::read_to_string(file);
    let text = text.with_context(|| format!("cannot read {}", file.display()))?;
    let mut lines = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    let (header, mut halves) = (lines.next().unwrap_or_default(), [Vec::new(), Vec::new()]);
    for (index, cells) in lines.enumerate() {
        let cell = |name| {
            let at = header.iter().position(|&heading| heading == name);
            let cell = at.and_then(|at| cells.get(at)).map(|&cell| cell.to_owned());
            cell.with_context(|| format!("line {} has no {name}", index + 2))
        };
        halves[index % 2].push(Row {
            clue: cell("clue")?,
            enumeration: cell("enumeration")?,
            answer: Alphabet::default().letters(&cell("answer")?),
            definition: cell("definition")?.split('|').take(1).collect(),
            wordplay: cell("wordplay")?,
        });
    }
    Ok(halves)
}

/// The built-in list with all its data, as it is in the checkout.
pub(crate) fn lexicon() -> anyhow::Result<Lexicon> {
    let list = data("words", "english")?;
    let knowledge = Knowledge::from_files(list.clone(), data("knowledge", "knowledge")?)?;
    let thesaurus = Thesaurus::from_data(data("thesaurus", "thesaurus")?)?;
    let lexicon = Lexicon::from_data(&list, Alphabet::default())?;
    Ok(lexicon.with_knowledge(knowledge).with_thesaurus(thesaurus))
}

/// The weights that are in the checkout, which may be newer than those that were built in.
pub(crate) fn weights<F: Feature>() -> anyhow::Result<Weights<F>> {
    let text = fs::read_to_string(workspace::root().join(WEIGHTS))?;
    Ok(Weights::read(&text))
}

pub(crate) fn percent(hits: usize, all: usize) -> String {
    format!("{:.1}%", 100.0 * hits as f64 / all.max(1) as f64)
}

impl Row {
    /// The run of the clue's words that the answer is an anagram of, if any.
    pub(crate) fn fodder(&self) -> Option<String> {
        let sorted = |text: &str| {
            let mut letters = Alphabet::default().letters(text).into_bytes();
            letters.sort_unstable();
            letters
        };
        let words = Vec::from_iter(self.clue.split_whitespace());
        let mut runs = (1..words.len()).flat_map(|length| words.windows(length));
        let run = runs.find(|run| sorted(&run.concat()) == sorted(&self.answer))?;
        self.wordplay.contains('*').then(|| run.join(" "))
    }

    /// `None` if the row has no such part. A clue that is refused has no readings.
    pub(crate) fn solve(
        &self,
        given: Given,
        lexicon: &Lexicon,
        weights: &Weights<ClueFeature>,
    ) -> Option<Lesson> {
        let text = match given {
            Given::Clue | Given::Crossed => self.clue.clone(),
            Given::Definition => format!("{} ({})", self.definition, self.enumeration),
            Given::Fodder => format!("{} ({})", self.fodder()?, self.enumeration),
            Given::Wordplay => format!("{} mixed ({})", self.fodder()?, self.enumeration),
        };
        let mut filter = Clue::usual_filter();
        if let Given::Crossed = given {
            let letters = self.answer.chars().enumerate();
            let known = letters.map(|(at, letter)| if at % 2 == 0 { letter } else { '?' });
            filter = filter.pattern(String::from_iter(known).parse().ok()?);
        }
        let known = [&*self.answer, &self.definition];
        let solve = |clue: Clue| Lesson::new(&clue, known, lexicon, &filter, weights);
        Some(text.parse().and_then(solve).unwrap_or_default())
    }
}
