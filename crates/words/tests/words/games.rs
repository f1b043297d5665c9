//! Wordle and Spelling Bee.

use std::collections::BTreeMap;

use parlour_words::{Alphabet, Bee, Filter, GameError, Guess, Language, Lexicon, Word, Wordle};
use proptest::prelude::*;

/// The game's own rule: greens first, and then yellows from the left while copies last.
fn mark(guess: &str, answer: &str) -> String {
    let (guess, mut left) = (
        Vec::from_iter(guess.chars()),
        Vec::from_iter(answer.chars()),
    );
    let mut colours = vec!['.'; guess.len()];
    for at in 0..guess.len() {
        if guess[at] == left[at] {
            (colours[at], left[at]) = ('g', ' ');
        }
    }
    for at in 0..guess.len() {
        let copy = left.iter().position(|&letter| letter == guess[at]);
        if let (Some(copy), '.') = (copy, colours[at]) {
            (colours[at], left[copy]) = ('y', ' ');
        }
    }
    String::from_iter(colours)
}

fn game(guesses: &str) -> Result<Wordle, GameError> {
    Wordle::from_guesses(guesses, None, Alphabet::default())
}

fn lexicon(list: &str) -> Lexicon {
    Lexicon::from_list(&list.replace(' ', "\n"), Alphabet::default()).unwrap()
}

fn answers<'a>(game: &Wordle, lexicon: &'a Lexicon) -> Vec<&'a str> {
    let answers = game.answers(lexicon, &Filter::default()).unwrap();
    answers.iter().map(Word::spelling).collect()
}

/// Every string of four letters from a to d, in order. No guess here has d.
fn all_strings() -> Vec<String> {
    let letter = |number: u8, place: u8| char::from(b'a' + (number >> (6 - 2 * place) & 3));
    (0..=255)
        .map(|number| (0..4).map(|place| letter(number, place)).collect())
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::with_cases(600)
    })]

    #[test]
    fn the_answers_are_just_those_that_a_plain_marker_agrees_with(
        answer in "[a-d]{4}",
        guesses in prop::collection::vec(("[abc]{4}", prop::option::weighted(0.3, "[gy..]{4}")), 1..4),
    ) {
        let marked = |(word, colours): (String, Option<String>)| {
            let colours = colours.unwrap_or_else(|| mark(&word, &answer));
            (word, colours)
        };
        let guesses = Vec::from_iter(guesses.into_iter().map(marked));
        let all = all_strings();
        let fits = |word: &&String| guesses.iter().all(|(guess, colours)| mark(guess, word) == *colours);
        let expected = Vec::from_iter(all.iter().filter(fits));
        let typed = String::from_iter(guesses.iter().map(|(word, colours)| format!("{word}={colours} ")));
        match game(&typed) {
            Ok(game) => {
                let lexicon = lexicon(&all.join(" "));
                prop_assert_eq!(answers(&game, &lexicon), expected.clone());
                prop_assert!(!expected.is_empty(), "a contradiction went unnoticed");
            }
            Err(error) => prop_assert!(expected.is_empty(), "{error}"),
        }
    }

    #[test]
    fn the_bits_of_a_guess_are_the_entropy_of_a_plain_marker(
        words in (3..12_usize).prop_flat_map(|length| {
            let word = prop::string::string_regex(&format!("[abc]{{{length}}}")).unwrap();
            prop::collection::btree_set(word, 1..12)
        }),
    ) {
        let words = Vec::from_iter(words);
        let (lexicon, game) = (lexicon(&words.join(" ")), Wordle::new(words[0].len(), Alphabet::default()));
        let best = game.unwrap().next_guesses(&lexicon, &Filter::default(), false, 99).unwrap();
        prop_assert_eq!(best.len(), words.len());
        prop_assert!(best.is_sorted_by(|a, b| a.bits() >= b.bits() - 1e-3));
        for guess in best {
            let mut shares = BTreeMap::<_, f32>::new();
            for answer in &words {
                *shares.entry(mark(guess.word().spelling(), answer)).or_default() += 1.0 / words.len() as f32;
            }
            let bits: f32 = shares.values().map(|share| -share * share.log2()).sum();
            prop_assert!((guess.bits() - bits).abs() < 1e-3, "{guess:?} against {bits}");
        }
    }
}

#[test]
fn a_contradiction_names_just_the_guesses_that_make_it() {
    for (guesses, message) in [
        (
            "crane=g.... moist=..... bloud=g....",
            "crane=g.... and bloud=g.... contradict each other: letter 1 cannot be both C and B",
        ),
        ("crane=g.... civil=y....", "letter 1 both is and is not C"),
        (
            "wheel=..y.. geese=.yy..",
            "at least 2 and at most 1 of the letter E",
        ),
        (
            "crane=ggggy",
            "crane=ggggy cannot be right: no place is left for the yellow E",
        ),
        ("wheel=...y.", "a yellow E cannot follow a grey one"),
        ("wheel=..y.", "needs 5 colours"),
        ("wheel=..y.. owl=...", "does not have 5 letters"),
        ("wheel=..r..", "\"r\" is not a colour"),
        ("wh3el=.....", "is not"),
        ("⬛⬛🟨⬛⬛", "follow no word"),
    ] {
        let error = game(guesses).unwrap_err().to_string();
        assert!(error.contains(message), "{guesses}: {error}");
    }
}

#[test]
fn colours_may_be_typed_or_pasted() {
    for text in [
        "tally=y.... egg=ygg",
        "tally:Y---- egg:YGG",
        "tally y…. , egg ygg",
        "tally🟦⬜\u{fe0f}⬜⬜⬜ egg = 🟦🟧🟧",
        "tally egg\nWordle 1,234 2/6\n\n🟨⬛⬛⬛⬛\n🟨🟩🟩",
    ] {
        let guesses = Guess::all(text).unwrap();
        let shown = Vec::from_iter(guesses.iter().map(Guess::to_string));
        assert_eq!(shown, ["tally=y....", "egg=ygg"], "{text}");
    }
}

#[test]
fn a_game_is_played_in_the_letters_of_its_language_and_takes_no_phrase() {
    let alphabet = Alphabet::new(Language::Spanish);
    let lexicon = Lexicon::from_list("niño\nnino\nniñó\nni-ña\nañil", alphabet).unwrap();
    let guess = Guess::new("AÑIL", ".yy.").unwrap();
    let game = Wordle::new(4, alphabet).unwrap().guess(&guess).unwrap();
    assert_eq!(answers(&game, &lexicon), ["niño"]);
    assert_eq!(
        answers(&Wordle::new(4, alphabet).unwrap(), &lexicon).len(),
        3
    );
}

#[test]
fn remembered_letters_are_a_position_too() {
    let game = Wordle::from_letters(
        &["", "E", "", "", ""],
        &["", "", "", "", "r"],
        "eatr",
        Alphabet::default(),
    );
    let lexicon = lexicon("berry fever merge heart kebob rebus");
    assert_eq!(answers(&game.unwrap(), &lexicon), ["rebus"]);
}

#[test]
fn a_bee_scores_by_length_and_puts_pangrams_first() {
    let lexicon = lexicon("pall lap loop royal poplar popularly polypropyl pop-up");
    let bee = Bee::new("P", "p a l o r u y", Alphabet::default()).unwrap();
    let answers = bee.answers(&lexicon, &Filter::default()).unwrap();
    let scored = answers.iter().map(|answer| {
        (
            answer.word().spelling(),
            answer.points(),
            answer.is_pangram(),
        )
    });
    let expected = [
        ("popularly", 16, true),
        ("polypropyl", 10, false),
        ("poplar", 6, false),
        ("loop", 1, false),
        ("pall", 1, false),
    ];
    assert_eq!(Vec::from_iter(scored), expected);
    let json = serde_json::to_string(&answers[0]).unwrap();
    assert_eq!(json, r#"{"word":"popularly","points":16,"pangram":true}"#);
}
