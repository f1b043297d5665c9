//! Fitting the weights of `find`, on the odd rows of the well-known anagrams and on some more.

use parlour_anagram::training::{AnagramFeature, AnagramLesson, Weights, WordFeature};
use parlour_anagram::{Query, Search};

use super::rounds::refit;
use crate::accuracy::well_known;
use crate::published::{self, weights};

/// A longer phrase takes long to search, and its known anagram is never near the top.
const MOST_LETTERS: usize = 18;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many times to search and fit the weights of single words, before those of anagrams
    #[arg(long, value_name = "N", default_value_t = 1)]
    rounds: usize,

    /// How strongly each weight is held to its present value
    #[arg(long, default_value_t = 2.0)]
    stiffness: f64,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let lexicon = published::lexicon()?;
    let [mut rows, _] = well_known::halves();
    rows.extend(well_known::rows(include_str!("more-anagrams.tsv")));
    rows.retain(|(phrase, _)| lexicon.alphabet().letters(phrase).len() <= MOST_LETTERS);
    let lessons = |sieving: &Weights<WordFeature>, judging: &Weights<AnagramFeature>| {
        let lessons = Vec::from_iter(rows.iter().filter_map(|&(phrase, known)| {
            let search = Search::new(&lexicon, &Query::new(phrase)).ok()?;
            AnagramLesson::new(&search, known, sieving, judging)
        }));
        let judged = lessons.iter().filter(|lesson| lesson.was_judged).count();
        let all = lessons.len();
        eprintln!("{judged} of {all} known anagrams were on the shortlist");
        lessons.into_iter()
    };
    refit(args.rounds, args.stiffness, |sieving| {
        let lessons = lessons(sieving, &weights()?);
        Ok(lessons.map(|lesson| lesson.sieved).collect())
    })?;
    refit(1, args.stiffness, |judging| {
        let lessons = lessons(&weights()?, judging).filter(|lesson| lesson.was_judged);
        let examples = lessons.flat_map(|lesson| [lesson.judged, lesson.orders]);
        Ok(examples.collect())
    })
}
