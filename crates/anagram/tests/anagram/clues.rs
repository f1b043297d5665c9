//! Solving and explaining clues. The clues here were written for these tests.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use parlour_anagram::{
    Alphabet, Answer, Clue, Device, Doubt, Filter, Language, Lexicon, Parse, QueryError, Role,
};
use parlour_words::meaning::homophones;

use crate::knowing::{ENGLISH, answers, solve};

/// A clue for each device, its answer and its wordplay.
#[rustfmt::skip]
const DEVICES: [[&str; 3]; 15] = [
    ["Fruit found inside simple monastery meals (5)", "lemon", "hidden in \"simple monastery\""],
    ["Seat with cold locks (5)", "chair", "C (cold) + HAIR (locks)"],
    ["Players upset carthorse (9)", "orchestra", "anagram of \"carthorse\""],
    ["Beer returned, fit for a king (5)", "regal", "LAGER (Beer) reversed"],
    ["Vehicle holding hotel cleaner (4)", "char", "CAR (Vehicle) around H (hotel)"],
    ["Bird is dog without black (5)", "eagle", "BEAGLE (dog) without B (black)"],
    ["Reportedly bucket is ashen (4)", "pale", "sounds like PAIL (bucket)"],
    ["Initially some tigers are roaring celebrity (4)", "star", "start of \"some tigers are roaring\""],
    ["Finally feed two big hound (3)", "dog", "end of \"feed two big\""],
    ["Oddly dirty, and not wet (3)", "dry", "every other letter of \"dirty\""],
    ["Almost paint the ache (4)", "pain", "\"paint\" without its last letter"],
    ["Tolerate grizzly (4)", "bear", "double definition: \"Tolerate\" and \"grizzly\""],
    ["Fury of broken gear and knight (5)", "anger", "anagram of (GEAR + N (knight))"],
    ["Vegetable from rotten actor holding river (6)", "carrot", "CAROT (anagram of \"actor\") around R (river)"],
    ["Tool for journalist noticed (7)", "hacksaw", "HACK (journalist) + SAW (noticed)"],
];

fn crossed(pattern: &str) -> Filter {
    Clue::usual_filter().pattern(pattern.parse().unwrap())
}

fn explain(clue: &str, answer: &str) -> Result<Option<Answer>, QueryError> {
    let (clue, filter) = (clue.parse::<Clue>()?, Clue::usual_filter());
    let found = clue.explain(answer, &ENGLISH, &filter, |_| Continue(()))?;
    Ok(found.best.first().cloned())
}

/// Everything that a parse could spell, from its leaves and its devices alone. Only an anagram's
/// order is taken on trust.
fn spellings(parse: &Parse) -> Vec<String> {
    let letters = |text: &str| Alphabet::default().letters(text);
    let sorted = |text: &str| {
        let mut letters = Vec::from(text);
        letters.sort_unstable();
        letters
    };
    for part in &parse.parts {
        assert!(spellings(part).contains(&part.letters), "{part:?}");
    }
    let [a, b] = [0, 1].map(|at| parse.parts.get(at).map_or("", |part| &part.letters));
    let each_word = |pick: fn(&str) -> String| {
        let text = parse.parts[0].words.as_ref().unwrap().replace("'s", "");
        let words = Vec::from_iter(text.split([' ', '-']).map(letters));
        vec![String::from_iter(
            words
                .iter()
                .filter(|word| !word.is_empty())
                .map(|word| pick(word)),
        )]
    };
    let (n, made) = (a.len(), parse.letters.clone());
    let middle = n.saturating_sub(1) / 2..n / 2 + 1;
    let runs = || (0..n).flat_map(|start| (start + 1..=n).map(move |end| start..end));
    match parse.device {
        Device::Literal => vec![letters(parse.words.as_ref().unwrap())],
        Device::Synonym | Device::Abbreviation | Device::Definition | Device::Unexplained => {
            vec![made]
        }
        Device::DoubleDefinition => Vec::from_iter((a == b).then(|| a.to_owned())),
        Device::Charade => vec![format!("{a}{b}")],
        Device::Container => {
            Vec::from_iter((1..n).map(|at| format!("{}{b}{}", &a[..at], &a[at..])))
        }
        Device::Anagram => Vec::from_iter((sorted(a) == sorted(&made)).then_some(made)),
        Device::Deletion if parse.parts[0].device == Device::Anagram => {
            Vec::from_iter((sorted(a) == sorted(&format!("{made}{b}"))).then_some(made))
        }
        Device::Deletion => {
            let gone = runs().filter(|run| a[run.clone()] == *b);
            Vec::from_iter(gone.map(|run| format!("{}{}", &a[..run.start], &a[run.end..])))
        }
        Device::Reversal => vec![a.chars().rev().collect()],
        Device::Hidden => Vec::from_iter(runs().map(|run| a[run].to_owned())),
        Device::Homophone => homophones(&ENGLISH, a),
        Device::FirstLetters => each_word(|word| word[..1].into()),
        Device::LastLetters => each_word(|word| word[word.len() - 1..].into()),
        Device::OuterLetters => {
            each_word(|word| format!("{}{}", &word[..1], &word[word.len() - 1..]))
        }
        Device::MiddleLetters => vec![a[middle].into()],
        Device::AlternateLetters => {
            Vec::from([0, 1].map(|at| a[at..].chars().step_by(2).collect()))
        }
        Device::Half => vec![a[..n / 2].into(), a[n / 2..].into()],
        Device::Beheading => vec![a[1..].into()],
        Device::Curtailment => vec![a[..n - 1].into()],
        Device::Trimming => vec![a[1..n - 1].into()],
        Device::Gutting => vec![format!("{}{}", &a[..middle.start], &a[middle.end..])],
        other => panic!("no test for {other:?}"),
    }
}

fn add_devices(parse: &Parse, devices: &mut HashSet<Device>) {
    devices.insert(parse.device);
    (parse.parts.iter()).for_each(|part| add_devices(part, devices));
}

#[test]
fn each_device_is_solved_and_explained() {
    for [clue, answer, wordplay] in DEVICES {
        let answers = solve(&ENGLISH, clue, &Clue::usual_filter()).unwrap();
        let best = &answers.best[0];
        assert_eq!(
            (&*best.text, &*best.wordplay.to_string()),
            (answer, wordplay)
        );
        assert_eq!(best.fodder.is_some(), wordplay.contains("anagram"));
    }
}

#[test]
fn every_parse_spells_its_answer_and_every_mark_is_in_the_clue() {
    let mut devices = HashSet::new();
    for printed in [
        "Extremely nice, half dozing heart of oak, oddly stares around topless girl (5)",
        "Heartless king's peeled fruit finally returned, we hear, without love (4)",
        "Some cart upset with a first hint of gin, not cold, almost holding sailor (6)",
        "Regularly trees in the middle of town reportedly lose head, empty (3)",
    ] {
        let (clue, filter) = (printed.parse::<Clue>().unwrap(), Clue::usual_filter());
        let answers = clue
            .solve(&ENGLISH, &filter, usize::MAX, |_| Continue(()))
            .unwrap();
        for answer in &answers.best {
            let letters = Alphabet::default().letters(&answer.text);
            assert!(spellings(&answer.wordplay).contains(&letters), "{answer:?}");
            let marked = String::from_iter(answer.parts.iter().map(|part| &*part.text));
            assert_eq!(marked, printed[..printed.len() - 4]);
            add_devices(&answer.wordplay, &mut devices);
        }
        let confidences = Vec::from_iter(answers.best.iter().map(|answer| answer.confidence));
        assert!(confidences.is_sorted_by(|a, b| a >= b) && confidences.iter().sum::<f64>() <= 1.0);
    }
    assert!(devices.len() >= 20, "{devices:?}");
}

#[test]
fn the_definition_and_the_indicators_are_marked_and_hinted_at() {
    let answers = solve(
        &ENGLISH,
        "Players upset carthorse (9)",
        &Clue::usual_filter(),
    )
    .unwrap();
    let best = &answers.best[0];
    let (definition, indicator) = (Some(Role::Definition), Some(Role::Indicator));
    assert_eq!(
        Vec::from_iter(best.parts.iter().map(|part| (&*part.text, part.role))),
        [
            ("Players", definition),
            (" ", None),
            ("upset", indicator),
            (" carthorse", None)
        ]
    );
    assert_eq!(
        best.hint,
        "The definition is \"Players\". It is an anagram."
    );
}

#[test]
fn a_clue_that_is_not_understood_has_only_guesses() {
    for clue in [
        "Big cat (5)",
        "Xyzzy plugh frobnicates quux (7)",
        "One may well be seen there (8)",
    ] {
        let answers = solve(&ENGLISH, clue, &Clue::usual_filter()).unwrap();
        assert_eq!(answers.doubt(), Some(Doubt::OnlyGuesses), "{clue}");
    }
    assert!(answers("Big cat (5)", &Clue::usual_filter()).contains(&"tiger".into()));
    let answers = solve(&ENGLISH, "Big cat (5)", &crossed("qq??q")).unwrap();
    assert_eq!(answers.doubt(), Some(Doubt::NothingFits));
}

#[test]
fn with_crossing_letters_a_definition_is_enough() {
    for (clue, pattern, answer) in [
        ("Big cat (5)", "t???r", "tiger"),
        ("Metal of xyzzy (4)", "i?o?", "iron"),
    ] {
        let answers = solve(&ENGLISH, clue, &crossed(pattern)).unwrap();
        assert_eq!((&*answers.best[0].text, answers.doubt()), (answer, None));
    }
}

#[test]
fn every_anagram_of_bare_fodder_is_an_answer() {
    let answers = solve(&ENGLISH, "stale (5)", &Clue::usual_filter()).unwrap();
    let is_listed = |answer: &Answer| !answer.is_guess && answer.fodder.as_deref() == Some("stale");
    assert!(answers.best.len() == 10 && answers.best.iter().all(is_listed));
}

#[test]
fn a_definition_is_not_passed_off_as_fodder() {
    for (clue, anagram, defined) in [
        ("Bird (4)", "drib", "tern"),
        ("bird (4)", "drib", "tern"),
        ("Horse (5)", "shore", "steed"),
    ] {
        let (clue, filter) = (clue.parse::<Clue>().unwrap(), Clue::usual_filter());
        let found = clue.solve(&ENGLISH, &filter, 40, |_| Continue(())).unwrap();
        assert_eq!(found.doubt(), Some(Doubt::OnlyGuesses), "{clue:?}");
        for wanted in [anagram, defined] {
            assert!(
                found.best.iter().any(|each| each.text == wanted),
                "{wanted}"
            );
        }
    }
    for fodder in [
        "horse (5)",
        "HORSE (5)",
        "Woman hitler (6-2-3)",
        "dormitory (5,4)",
    ] {
        let found = solve(&ENGLISH, fodder, &Clue::usual_filter()).unwrap();
        assert_eq!(found.doubt(), None, "{fodder}");
    }
    let found = solve(&ENGLISH, "Small bird (4,5)", &Clue::usual_filter()).unwrap();
    assert_eq!(found.doubt(), Some(Doubt::OnlyGuesses));
}

#[test]
fn a_phrase_is_never_run_together() {
    for clue in [
        "check islanders (14)",
        "Novelist to check islanders out (14)",
    ] {
        let found = answers(clue, &Clue::usual_filter());
        assert!(
            found.iter().all(|answer| !answer.contains("Dickens")),
            "{found:?}"
        );
    }
}

#[test]
fn a_given_answer_is_explained_or_not_at_all() {
    let wordplay = |clue, answer| {
        explain(clue, answer)
            .unwrap()
            .map(|found| found.wordplay.to_string())
    };
    let expected = Some("C (cold) + HAIR (locks)".to_owned());
    assert_eq!(wordplay("Seat with cold locks (5)", "CHAIR"), expected);
    assert_eq!(wordplay("Seat with cold locks", "chair"), expected);
    assert_eq!(
        wordplay("stale (5)", "Tesla"),
        Some("anagram of \"stale\"".into())
    );
    for wrong in ["stool", "chain", "zzzzz"] {
        assert_eq!(wordplay("Seat with cold locks (5)", wrong), None);
    }
    assert!(matches!(
        explain("Seat with cold locks (5)", "sofa"),
        Err(QueryError::Misfit(_))
    ));
}

#[test]
fn a_stopped_clue_has_the_best_so_far() {
    for clue in ["Players upset carthorse (9)", "Players upset carthorse"] {
        let (clue, filter) = (clue.parse::<Clue>().unwrap(), Clue::usual_filter());
        let answers = clue.solve(&ENGLISH, &filter, 10, |_| Break(())).unwrap();
        assert_eq!(
            (answers.is_finished, &*answers.best[0].text),
            (false, "orchestra")
        );
    }
}

#[test]
fn a_word_may_be_hidden_backwards_in_words_shorter_than_the_indicator() {
    let found = explain("Some up an returning snooze (3)", "nap").unwrap();
    assert_eq!(found.unwrap().wordplay.letters, "nap");
    solve(&ENGLISH, "Some ox returning (3)", &Clue::usual_filter()).unwrap();
}

#[test]
fn a_faulty_clue_is_refused() {
    assert!(matches!(
        "?! (5)".parse::<Clue>(),
        Err(QueryError::NoLetters(_))
    ));
    for clue in ["tale (0)", "tale (4, 256 words)", "tale (2,2, two words)"] {
        assert!(
            matches!(clue.parse::<Clue>(), Err(QueryError::Enumeration(_))),
            "{clue}"
        );
    }
}

#[test]
fn a_clue_is_solved_as_it_is_printed() {
    for (clue, answer) in [
        ("check islanders (7,7)", "Charles Dickens"),
        ("Relative upset by warm hotline (6-2-3)", "mother-in-law"),
        ("14a. “Carthorse”—trained for players! (9)", "orchestra"),
        ("Melon’s rotten fruit (5)", "lemon"),
        ("Frozen, I covered pants (4, 4)", "iced over"),
        ("Terrible spectré commands esteem", "respect"),
        ("Diversions from erring herds (3,8)", "red herrings"),
        (
            "Erring herd, loose, is a diversion (10, two words)",
            "red herring",
        ),
        ("Dupe has to swap act around (3’1-3)", "cat's-paw"),
        ("dormitory (5,4)", "dirty room"),
        ("Dormitory, untidy (5,4)", "dirty room"),
    ] {
        assert_eq!(answers(clue, &Clue::usual_filter())[0], answer, "{clue}");
    }
}

#[test]
fn the_definition_chooses_among_anagrams_and_among_meanings() {
    for (clue, answer, definition, meaning) in [
        ("Duck in a strange tale (4)", "teal", "Duck", "river ducks"),
        (
            "Strange tale gives colour (4)",
            "teal",
            "colour",
            "blue-green",
        ),
        ("Strange tale is tardy (4)", "late", "tardy", "time"),
    ] {
        let answers = solve(&ENGLISH, clue, &Clue::usual_filter()).unwrap();
        let best = &answers.best[0];
        assert_eq!(
            (
                &*best.text,
                best.fodder.as_deref(),
                best.definition.as_deref()
            ),
            (answer, Some("tale"), Some(definition))
        );
        assert!(best.meaning.as_ref().unwrap().contains(meaning), "{best:?}");
    }
}

#[test]
fn listed_answers_come_before_other_phrases_and_none_is_the_fodder() {
    let found = answers("erring herd (3,7)", &Clue::usual_filter());
    assert!(found[0] == "red herring" && found.len() > 1, "{found:?}");
    assert_eq!(found.len(), found.iter().collect::<HashSet<_>>().len());
    assert!(!answers("least (5)", &Clue::usual_filter()).contains(&"least".into()));
}

#[test]
fn crossing_letters_fit_with_or_without_the_gaps() {
    assert_eq!(
        answers("Stale, unusually (5)", &crossed("l???t"))[0],
        "least"
    );
    for (clue, pattern) in [
        ("erring herd (3,7)", "r??h?????g"),
        ("erring herd (3,7)", "r?? h@##@#g"),
        ("erring herd (3,7)", "r*ing"),
        ("an erring herd", "r?? h??????"),
    ] {
        let fits = |found: &String| found.starts_with('r');
        let found = answers(clue, &crossed(pattern));
        assert!(
            found[0] == "red herring" && found.iter().all(fits),
            "{pattern}: {found:?}"
        );
    }
    let refusal = solve(&ENGLISH, "stale (5)", &crossed("l??t"));
    assert!(matches!(refusal, Err(QueryError::Disagreement(_))));
}

#[test]
fn fodder_in_capitals_keeps_its_letters_in_turkish() {
    let lexicon = Lexicon::from_list("kız\nkiz\nal", Alphabet::new(Language::Turkish)).unwrap();
    let answers = solve(&lexicon, "ZALIK (3,2)", &Clue::usual_filter()).unwrap();
    let texts = Vec::from_iter(answers.best.iter().map(|answer| &*answer.text));
    assert_eq!(texts, ["kız al"]);
}
