//! Clues as they are printed and pasted.

use std::ops::ControlFlow::Continue;

use parlour_anagram::{Alphabet, Clue, Filter, Lexicon, QueryError};

#[test]
fn a_clue_is_parted_from_all_that_is_printed_round_it() {
    let lexicon = Lexicon::from_list("teal\nso so\nsea", Alphabet::default()).unwrap();
    for (printed, text, length) in [
        ("12 A sad tale (4)", "A sad tale", Some(4)),
        ("3,14 down\tSad tale (2, 2).", "Sad tale", Some(4)),
        ("7a Sad tale 2-2", "Sad tale", Some(4)),
        ("1st tale (sad)", "1st tale (sad)", None),
        ("Sad tale (1984 film)", "Sad tale (1984 film)", None),
        ("Sad tale of 1066", "Sad tale of 1066", None),
        (
            "<b>1</b> <i class=\"x\">S</i>ad<br/>tale&nbsp;(4)</p>",
            "Sad tale",
            Some(4),
        ),
        ("Tom&#39;s &lt;b&gt; a < b (4)", "Tom's <b> a < b", Some(4)),
        ("\u{feff}Sad ta\u{ad}le (4)\u{200e}", "Sad tale", Some(4)),
        ("\"Sad \"\"tale\"\" (2,2)\"", "Sad \"tale\"", Some(4)),
        ("See 5 in a tale (4)", "See 5 in a tale", Some(4)),
        ("See (3)", "See", Some(3)),
    ] {
        let clue: Clue = printed.parse().unwrap();
        let answers = clue.solve(&lexicon, &Filter::default(), 1, |_| Continue(()));
        let parts = answers.unwrap().best.remove(0).parts.into_iter();
        assert_eq!(String::from_iter(parts.map(|part| part.text)), text);
        assert_eq!(clue.enumeration().map(|each| each.length), length);
    }
}

#[test]
fn a_reference_to_another_clue_is_none() {
    for printed in [
        "See 5",
        "9 see 12 across",
        "See 1d (4)",
        "<i>See 3, 14 down</i>",
    ] {
        let refusal = printed.parse::<Clue>();
        assert!(
            matches!(refusal, Err(QueryError::CrossReference(_))),
            "{printed}"
        );
    }
}
