//! `parlour anagram wordle` and `bee`.

use serde_json::json;

use crate::program::{Run, parlour, parlour_reading};

const LIST: &str =
    "begin;90\nunder;80\nfever;70\nbreed;60\nrider;50\nplump;40\npopular;30\npool;20\nlap;10";

fn anagram(line: &str) -> Run {
    let line = format!("anagram {line} --dictionary -");
    parlour_reading(&Vec::from_iter(line.split(' ')), LIST)
}

#[test]
fn a_letter_that_is_yellow_and_grey_is_there_exactly_once() {
    for guesses in [
        "coast=..... wheel=..y..",
        "COAST WHEEL ⬛⬛⬛⬛⬛ ⬜⬜🟨⬜⬜",
    ] {
        let run = anagram(&format!("wordle {guesses}"));
        assert_eq!((run.lines(), run.code), (vec!["begin"], 0), "{guesses}");
    }
    assert_eq!(anagram("wordle coast=..... --count").lines(), ["6"]);
    let first = anagram("wordle coast=..... --limit 1 --json").json();
    assert_eq!(first, [json!({ "word": "begin" })]);
}

#[test]
fn a_shared_grid_is_read_from_standard_input() {
    let paste = "coast\nwheel\nWordle 1,234 3/6*\n\n⬛⬛⬛⬛⬛\r\n⬛⬛🟨⬛⬛\n";
    let pasted = parlour_reading(&["anagram", "wordle", "-"], paste);
    let typed = parlour(&["anagram", "wordle", "coast=.....", "wheel=..y.."]);
    assert!(typed.lines().contains(&"begin") && pasted.stdout == typed.stdout);
}

#[test]
fn colours_that_fit_no_word_are_a_no_and_impossible_ones_an_error() {
    let run = anagram("wordle jazzy=ggg..");
    assert!(run.code == 1 && run.stderr.contains("no word"), "{run:?}");
    anagram("wordle coast=g.... plump=..... crane=.....")
        .assert_refused("coast=g.... and crane=..... contradict each other");
    anagram("wordle coast").assert_refused("has no colours");
}

#[test]
fn only_hard_mode_keeps_to_the_hints() {
    let next = |mode| anagram(&format!("wordle aloer=...gg {mode} --json")).json();
    assert!(
        next("--next")
            .iter()
            .any(|guess| guess["word"] == "begin" && guess["chance"] == 0.0)
    );
    let hard = next("--next --hard");
    assert_eq!((hard.len(), &hard[0]["word"]), (3, &json!("under")));
}

#[test]
fn a_bee_has_its_pangrams_first_and_its_points() {
    let run = anagram("bee p aloru");
    assert_eq!(run.lines(), ["popular 14 pangram", "pool 1"]);
    assert!(run.stderr.contains("this has 6"), "{run:?}");
    let run = anagram("bee P m l u a o r --json");
    assert_eq!(
        run.json()[1],
        json!({ "word": "plump", "points": 5, "pangram": false })
    );
    anagram("bee aloru p").assert_refused("one letter");
    assert_eq!(anagram("bee z aloruy").code, 1);
}
