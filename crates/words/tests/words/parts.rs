//! The parts that searches are made of: spelling, enumerations and the budget.

use std::ops::ControlFlow;

use parlour_words::letters::Speller;
use parlour_words::progress::Budget;
use parlour_words::{Alphabet, Enumeration, Language, StoppedError};

#[test]
fn every_remembered_character_is_spelt_as_the_alphabet_spells_it() {
    let turkish = Alphabet::new(Language::Turkish);
    for alphabet in [Alphabet::default(), turkish, turkish.keep_accents(true)] {
        let mut speller = Speller::new(alphabet);
        for c in '\0'..='\u{2200}' {
            let word = format!("I{c}и{c}\u{1100}{c}");
            for word in [&word[..word.find('\u{1100}').unwrap()], &word] {
                let mut letters = String::new();
                speller.spell(word, &mut letters);
                assert_eq!(letters, alphabet.letters(word), "{c:?}");
            }
        }
    }
}

#[test]
fn enumerations_are_read_as_newspapers_print_them() {
    for (text, lengths) in [
        ("(7)", &[7][..]),
        ("(3-2, 4)", &[3, 2, 4]),
        ("[3–2 4]", &[3, 2, 4]),
        ("(4’1,3)", &[5, 3]),
        ("(5.4)", &[5, 4]),
        ("(9, two words)", &[9]),
        ("(9, Two Words)", &[9]),
    ] {
        assert_eq!(
            Enumeration::parse(text).unwrap().lengths(),
            lengths,
            "{text}"
        );
    }
    for text in [
        "()",
        "(0)",
        "(3,,4)",
        "(3,)",
        "(129)",
        "(sic)",
        "(3 men)",
        "(-3)",
        "(4, 0 words)",
        "(4, five words)",
        "(4, 256 words)",
    ] {
        assert_eq!(Enumeration::parse(text), None, "{text}");
    }
}

#[test]
fn a_long_sort_is_right_and_can_be_stopped() {
    let shuffled = Vec::from_iter((0..100_003_u64).map(|n| n * 7919 % 100_003));
    let sort = |answer| {
        let mut items = shuffled.clone();
        Budget::new(&mut |_| answer)
            .sort(&mut items, &|&n| n)
            .map(|()| items)
    };
    assert!(
        sort(ControlFlow::Continue(()))
            .unwrap()
            .into_iter()
            .eq(0..100_003)
    );
    assert_eq!(sort(ControlFlow::Break(())), Err(StoppedError));
}
