//! Clues, meanings and rankings, with the built-in list and its knowledge.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use parlour_anagram::{Clue, Query, Search};
use parlour_knowledge::DATA;
use parlour_words::{
    Alphabet, Filter, Knowledge, Language, Lexicon, QueryError, Thesaurus, Vocabulary, WordQuery,
    define,
};

use crate::knowing::{ENGLISH, answers, knowing, plain_english, solve};

fn everything() -> Filter {
    Filter::default()
        .vocabulary(Vocabulary::Large)
        .proper_nouns(true)
}

fn best(lexicon: &Lexicon, query: &Query, limit: usize) -> Vec<String> {
    let search = Search::new(lexicon, query).unwrap();
    let lines = search.best(limit, |_| Continue(())).anagrams().lines();
    lines.lines().map(str::to_owned).collect()
}

#[test]
fn a_clue_and_a_meaning_have_up_to_sixty_words() {
    for (words, refusal) in [(60, None), (61, Some(QueryError::TooManyWords(61)))] {
        let text = "duck ".repeat(words);
        assert_eq!(text.parse::<Clue>().err(), refusal);
        let query = Query::new("tale").means(&text);
        assert_eq!(Search::new(&ENGLISH, &query).err(), refusal);
        let query = WordQuery::default().rack("tale").means(&text);
        assert_eq!(query.run(&ENGLISH, |_| Continue(())).err(), refusal);
    }
}

#[test]
fn offensive_entries_phrases_and_senses_are_hidden_until_allowed() {
    let allowing = everything().allow_offensive(true);
    for (clue, hidden) in [("this (4)", "shit"), ("wraths hit e (5,5)", "white trash")] {
        assert!(answers(clue, &allowing).contains(&hidden.into()), "{clue}");
        assert!(
            !answers(clue, &everything()).contains(&hidden.into()),
            "{clue}"
        );
    }
    let slurs = |filter| {
        define(&ENGLISH, "spade", filter)
            .iter()
            .filter(|meaning| meaning.text().contains("slur"))
            .count()
    };
    assert_eq!((slurs(&everything()), slurs(&allowing)), (0, 1));
}

#[test]
fn inflected_words_and_phrases_are_defined() {
    for (word, headword, part_of_speech) in [
        ("mice", "mouse", "noun"),
        ("Mothers in law", "mother-in-law", "noun"),
        ("took off", "take off", "verb"),
        ("happiest", "happy", "adjective"),
        ("charles dickens", "Charles Dickens", "noun"),
        ("cafés", "cafe", "noun"),
        ("Turkey", "Turkey", "noun"),
    ] {
        let first = &define(&ENGLISH, word, &Filter::default())[0];
        assert_eq!(
            (
                first.headword(),
                first.part_of_speech().map(|part| part.name())
            ),
            (headword, Some(part_of_speech))
        );
    }
    assert_eq!(define(&ENGLISH, "xyzzy", &Filter::default()), []);
}

#[test]
fn an_own_list_gives_the_answers_and_its_own_definitions() {
    let list = "late\tafter the bell\ntael\tan old weight for silver\nteal\ta small bird\n";
    for language in [Language::English, Language::French] {
        let lexicon = knowing(Lexicon::from_list(list, Alphabet::new(language)).unwrap());
        let meanings = define(&lexicon, "TEAL", &Filter::default());
        assert_eq!(
            (meanings[0].text(), meanings[0].part_of_speech()),
            ("a small bird", None)
        );
        assert_eq!(meanings.len() > 1, language == Language::English);
        let answers = solve(&lexicon, "Silver in a strange tale (4)", &everything()).unwrap();
        assert_eq!((answers.best.len(), &*answers.best[0].text), (3, "tael"));
        assert_eq!(
            best(&lexicon, &Query::new("tale").means("bell"), 1),
            ["late"]
        );
    }
}

#[test]
fn words_that_are_close_to_the_phrase_in_meaning_rank_higher() {
    let rank = |phrase: &str, wanted: &str| {
        let lines = best(&ENGLISH, &Query::new(phrase), 300);
        lines.iter().position(|line| line == wanted).unwrap()
    };
    // The same letters, but of words that mean nothing.
    assert!(rank("signature", "a true sign") < rank("signa ture", "a true sign"));
    assert!(rank("stormy weather", "showery matter") < rank("stormywea ther", "showery matter"));
}

#[test]
fn a_sentence_is_found_in_its_order_ahead_of_the_piles_of_nouns() {
    for (phrase, sentence) in [
        ("a shoplifter", "has to pilfer"),
        ("considerate", "care is noted"),
        ("hi mere", "I'm here"),
    ] {
        let lines = best(&ENGLISH, &Query::new(phrase), 50);
        assert!(lines.contains(&sentence.into()), "{lines:?}");
    }
}

#[test]
fn a_phrase_cut_in_new_places_comes_last_and_never_in_its_own_order() {
    let lines = best(&ENGLISH, &Query::new("notable"), usize::MAX);
    let recut = lines.iter().rev().take(3);
    assert!(
        ["able not", "table no"]
            .iter()
            .all(|line| recut.clone().any(|each| each == line)),
        "{lines:?}"
    );
    assert!(lines.iter().all(|line| line.replace(' ', "") != "notable"));
    assert!(!best(&ENGLISH, &Query::new("butterfly"), 10).contains(&"fly butter".into()));
    for query in [
        Query::new("not able").max_words(1),
        Query::new("butterfly (6,3)").include("fly"),
    ] {
        assert_eq!(best(&ENGLISH, &query, 50), [""; 0], "{query:?}");
    }
}

#[test]
fn a_listed_phrase_comes_first_in_its_own_spelling_and_changes_no_count() {
    let names = Filter::default().proper_nouns(true);
    let sets = |lines: &[String]| {
        let sorted = |line: &String| {
            let mut words = Vec::from_iter(
                line.split(' ')
                    .map(|word| Alphabet::default().letters(word)),
            );
            words.sort();
            words
        };
        lines.iter().map(sorted).collect::<HashSet<_>>()
    };
    let plain = plain_english();
    for (query, phrase) in [
        (Query::new("erring herd"), "red herring"),
        (Query::new("warm hotline").include("law"), "mother in law"),
        (
            Query::new("worky n?")
                .filter(names)
                .max_words(2)
                .include("york"),
            "New York",
        ),
    ] {
        let ranked = best(&ENGLISH, &query, usize::MAX);
        assert_eq!(ranked[0], phrase);
        assert_eq!(sets(&ranked).len(), ranked.len());
        assert_eq!(sets(&ranked), sets(&best(&plain, &query, usize::MAX)));
    }
    for query in [
        Query::new("erring herd").exclude("red"),
        Query::new("erring herd (7,3)"),
        Query::new("herring red"),
    ] {
        assert!(
            !best(&ENGLISH, &query, 50).contains(&"red herring".into()),
            "{query:?}"
        );
    }
}

#[test]
fn a_meaning_reorders_a_ranking() {
    assert_eq!(best(&ENGLISH, &Query::new("tale"), 1), ["late"]);
    assert_eq!(
        best(&ENGLISH, &Query::new("tale").means("duck"), 1),
        ["teal"]
    );
    let ducks = best(&ENGLISH, &Query::new("all the drama").means("duck"), 1);
    assert!(
        ducks[0].contains("mallard") || ducks[0].contains("teal"),
        "{ducks:?}"
    );
}

#[test]
fn an_answer_that_needs_names_or_rarer_words_is_suggested() {
    let suggestion = |query: Query| {
        let search = Search::new(&ENGLISH, &query).unwrap();
        let found = search.suggestion()?.clone();
        Some((found.text, found.needs_proper_nouns, found.vocabulary))
    };
    assert_eq!(
        suggestion(Query::new("nodlon (6)")),
        Some(("London".into(), true, Some(Vocabulary::Common)))
    );
    let common = Filter::default().vocabulary(Vocabulary::Common);
    assert_eq!(
        suggestion(Query::new("sadze").exclude("dazes").filter(common)),
        Some(("adzes".into(), false, Some(Vocabulary::Standard)))
    );
    for query in [
        Query::new("nodlon").filter(everything()),
        Query::new("nodlon (3,3)"),
        Query::new("listen"),
    ] {
        assert_eq!(suggestion(query), None);
    }
}

#[test]
fn damaged_data_is_refused_or_harmless() {
    for length in [0, 22, 5000, DATA.len() - 1] {
        assert!(Knowledge::from_data(&DATA[..length]).is_err());
    }
    let mut data = DATA.to_vec();
    data.iter_mut()
        .skip(1001)
        .step_by(997)
        .for_each(|byte| *byte = !*byte);
    let mut thesaurus = parlour_thesaurus::DATA.to_vec();
    assert!(Thesaurus::from_data(thesaurus[..5000].to_vec()).is_err());
    (thesaurus.iter_mut().skip(1001).step_by(997)).for_each(|byte| *byte = !*byte);
    let lexicon = plain_english().with_knowledge(Knowledge::from_data(data).unwrap());
    let lexicon = lexicon.with_thesaurus(Thesaurus::from_data(thesaurus).unwrap());
    let answers = solve(&lexicon, "Untidy dormitory is a mess (5,4)", &everything()).unwrap();
    assert!(
        answers
            .best
            .iter()
            .any(|answer| answer.text.contains("dirty"))
    );
}
