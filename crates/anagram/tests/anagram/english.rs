//! The built-in list, and searches of real size.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{LazyLock, Mutex};

use parlour_anagram::{Anagrams, Checker, Query, Requirement, Search, Verdict};
use parlour_words::{
    Alphabet, Filter, Lexicon, LexiconError, Progress, QueryError, Vocabulary, WordQuery,
};

static ENGLISH: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::english(Alphabet::default()).unwrap());
const DATA: &[u8] = include_bytes!("../../../words/data/english.bin");

fn search(query: &Query) -> Search<'static> {
    Search::new(&ENGLISH, query).unwrap()
}

fn best(phrase: &str, limit: usize) -> Vec<String> {
    let lines = search(&Query::new(phrase))
        .best(limit, |_| Continue(()))
        .anagrams()
        .lines();
    lines.lines().map(str::to_owned).collect()
}

fn offers(word: &str, filter: &Filter) -> bool {
    let found = WordQuery::default()
        .rack(word)
        .filter(filter.clone())
        .run(&ENGLISH, |_| Continue(()))
        .unwrap();
    found.iter().any(|found| found.spelling() == word)
}

fn after(steps: u64) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    move |progress| {
        if progress.steps() < steps {
            Continue(())
        } else {
            Break(())
        }
    }
}

/// The different lines that a listing gives before it has `wanted`, or has taken so many steps.
fn listed(search: &Search, wanted: usize, steps: u64) -> usize {
    let lines = Mutex::new(HashSet::new());
    let take = |batch: &Anagrams| {
        let mut lines = lines.lock().unwrap();
        assert!(
            batch
                .iter()
                .all(|anagram| lines.insert(anagram.to_string()))
        );
        if lines.len() < wanted {
            Continue(())
        } else {
            Break(())
        }
    };
    search.all(take, after(steps)).ok();
    lines.into_inner().unwrap().len()
}

#[test]
fn classic_anagrams_come_near_the_top_and_read_well() {
    for (phrase, classic, within) in [
        ("dormitory", "dirty room", 5),
        ("a gentleman", "elegant man", 10),
        ("eleven plus two", "twelve plus one", 20),
        ("schoolmaster", "the classroom", 5),
        ("the eyes", "they see", 5),
        ("debit card", "bad credit", 5),
        ("nostalgia", "lost again", 5),
    ] {
        let best = best(phrase, within);
        assert!(best.iter().any(|line| line == classic), "{best:?}");
    }
}

/// With no limit the cutoff never moves, so nothing is pruned: that is the twin of the others.
#[test]
fn bounding_the_search_loses_none_of_the_best() {
    let lengths = "3,4,2,4".parse().unwrap();
    for query in [
        Query::new("astronomers"),
        Query::new("clint eastwood").max_words(3),
        Query::new("clint eastwood").filter(Filter::default().enumeration(lengths)),
        Query::new("quiet???"),
        Query::new("no more stars?").include("mars"),
    ] {
        let search = search(&query);
        let [bounded, whole] = [200, usize::MAX].map(|limit| search.best(limit, |_| Continue(())));
        assert!(
            whole.is_finished() && whole.anagrams().len() > 2500,
            "{query:?}"
        );
        assert!(
            whole
                .anagrams()
                .lines()
                .starts_with(&bounded.anagrams().lines()),
            "{query:?}"
        );
    }
}

#[test]
fn the_list_is_cleaned_and_graded() {
    let default = Filter::default();
    let everything = Filter::default()
        .vocabulary(Vocabulary::Large)
        .proper_nouns(true)
        .allow_offensive(true);
    for word in ["a", "i", "as", "colour", "color", "café"] {
        assert!(
            offers(word, &default.clone().vocabulary(Vocabulary::Standard)),
            "{word}"
        );
    }
    for word in ["b", "cs", "kHz", "don't", "cat's"] {
        assert!(!offers(word, &everything), "{word}");
    }
    for word in ["London", "crwth", "shits"] {
        assert!(
            offers(word, &everything) && !offers(word, &default),
            "{word}"
        );
    }
    assert!(
        offers("anagram", &default) && !offers("adze", &default.vocabulary(Vocabulary::Common))
    );
}

#[test]
fn the_dictionary_knows_contractions_possessives_and_names() {
    let checker = Checker::default().require(Requirement::Dictionary(&ENGLISH));
    assert_eq!(
        checker.objection(
            "I don’t doubt the Bard's or the Bard‘s well-known London cats' (sic) crwth, OK?"
        ),
        None
    );
    let report = checker.check("ruby", "yurb yurb's well-yurb cs");
    assert_eq!(report.not_words, ["yurb", "yurb's", "well-yurb", "cs"]);
}

#[test]
fn a_large_listing_has_no_repeats_and_agrees_with_the_count() {
    let search = search(&Query::new("clint eastwood").max_words(4));
    let count = search.count(|_| Continue(())).unwrap().to_u128().unwrap() as usize;
    assert!(count > 50_000);
    assert_eq!(listed(&search, usize::MAX, u64::MAX), count);
}

#[test]
fn a_stopped_search_says_so_and_a_long_phrase_still_has_results() {
    let phrase = "to be or not to be that is the question whether tis nobler in the mind to suffer";
    let search = search(&Query::new(phrase));
    let ranking = search.best(10, after(20_000_000));
    assert!(!ranking.is_finished() && ranking.anagrams().len() == 10);
    for anagram in ranking.anagrams().iter() {
        let report = Checker::default()
            .require(Requirement::Nothing)
            .check(phrase, &anagram.to_string());
        assert_eq!(report.verdict(), Verdict::Anagram);
    }
    assert!(search.count(after(1)).is_err());
    assert!(search.all(|_| Continue(()), after(1)).is_err());
    assert!(search.all(|_| Break(()), |_| Continue(())).is_err());
}

/// The last needs a dive, since its rare letters mislead the move ordering.
#[test]
fn the_listing_of_a_long_phrase_streams_from_the_start() {
    let gettysburg = "four score and seven years ago our fathers brought forth on this continent \
                      a new nation conceived in liberty and dedicated to";
    let pangrams = "the quick brown fox jumps over the lazy dog pack my box with five dozen \
                    liquor jugs how vexingly quick daft zebras jump";
    // The steps are those of all threads, and so would depend on how many there are.
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    one_thread.unwrap().install(|| {
        for query in [Query::new(gettysburg).max_words(12), Query::new(pangrams)] {
            let lines = listed(&search(&query), 5000, 100_000_000);
            assert!(lines >= 5000, "{query:?}");
        }
    });
}

#[test]
fn an_ordered_listing_agrees_with_the_count() {
    let list = "a at tea sea set seat east test state tastes estates attest".replace(' ', "\n");
    let lexicon = Lexicon::from_list(&list, Alphabet::default()).unwrap();
    let query = Query::new("tea state at east attest estates sea set");
    for query in [
        query.clone().max_words(9),
        query,
        Query::new("tea state at east attest estates sea s??").max_words(9),
    ] {
        let search = Search::new(&lexicon, &query).unwrap();
        let (lines, count) = (
            listed(&search, usize::MAX, u64::MAX),
            search.count(|_| Continue(())),
        );
        assert_eq!(count.unwrap().to_u128(), Some(lines as u128), "{query:?}");
        assert!(lines > 100, "{query:?}");
    }
}

#[test]
fn preparing_and_ordering_can_be_stopped() {
    let query = Query::new("the united states of america");
    let stopped = Search::prepare(&ENGLISH, &query, after(1));
    assert!(matches!(stopped, Err(QueryError::Stopped(_))));

    let (search, mut taken) = (search(&query), 0);
    let take = |batch: &Anagrams| {
        taken += batch.len();
        Break(())
    };
    let watch = |progress: Progress| {
        if progress.held() < 10_000 {
            Continue(())
        } else {
            Break(())
        }
    };
    assert!(search.best_in_batches(usize::MAX, take, watch).is_err());
    assert!(0 < taken && taken < 2500);
}

#[test]
fn included_words_leave_the_other_letters_and_use_blanks_last() {
    assert_eq!(
        search(&Query::new("dormitory??").include("Rooms")).remaining(),
        "dirty?"
    );
}

#[test]
fn a_query_past_a_limit_is_refused() {
    let refusal = |phrase: String| Search::new(&ENGLISH, &Query::new(phrase)).err();
    assert_eq!(refusal("q".repeat(128)), None);
    assert_eq!(
        refusal("q".repeat(128) + "?"),
        Some(QueryError::TooManyLetters(129))
    );
    assert_eq!(refusal("?".repeat(9)), Some(QueryError::TooManyBlanks(9)));
}

#[test]
fn the_data_file_makes_the_same_lexicon_and_damage_is_noticed() {
    let from = |data| Lexicon::from_data(data, Alphabet::default()).map(|lexicon| lexicon.size());
    assert_eq!(from(DATA), Ok(ENGLISH.size()));
    for length in [0, 22, 5000, 300_000, DATA.len() - 100] {
        assert_eq!(from(&DATA[..length]), Err(LexiconError::Damaged));
    }
}
