//! The six verdicts, the rules for letters, and decoding.

use parlour_anagram::Verdict::{Anagram, Antigram, Identical, Neither, NotAWord, TooShort};
use parlour_anagram::{Checker, Report, Requirement, tiles};
use parlour_words::{Alphabet, Language};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn check(first: &str, second: &str) -> Report {
    Checker::default().check(first, second)
}

fn alphabet(code: &str) -> Alphabet {
    Alphabet::new(code.parse().unwrap())
}

#[test]
fn each_pair_gets_its_verdict() {
    for (first, second, verdict) in [
        ("a", "tea", TooShort),
        ("tea", "", TooShort),
        ("é!", "tea", TooShort),
        ("sdfd", "dogsd", NotAWord),
        ("Mr Bean", "Barmen", NotAWord),
        ("182", "281", NotAWord),
        ("Tea", "tea", Identical),
        ("no table", "notable!", Identical),
        ("tea", "Eat", Anagram),
        ("Tea", "Eat", Anagram),
        ("ruby", "bury", Anagram),
        ("Lair nana", "Rail naan", Anagram),
        ("salt & pepper", "pepper -- salt", Anagram),
        ("кот", "ток", Anagram),
        ("לחם", "מלח", Anagram),
        ("とけい", "ケイト", Anagram),
        ("hi", "bye", Antigram),
        ("dog", "Cat", Antigram),
        ("hi there", "boy o boy", Antigram),
        ("two", "four", Neither),
        ("dogs and cats", "hippos and zebras", Neither),
        ("tea", "teat", Neither),
        ("area51", "area15", Anagram),
        ("area51", "area52", Neither),
    ] {
        assert_eq!(check(first, second).verdict(), verdict, "{first}/{second}");
    }
}

#[test]
fn the_first_entry_is_judged_before_the_second() {
    assert_eq!(check("x", "sdfd").verdict(), TooShort);
    assert_eq!(check("sdfd", "a").verdict(), NotAWord);
    assert_eq!(check("sdfd", "qwrt").not_words, ["sdfd"]);
    assert_eq!(
        Checker::default().objection("sdfd"),
        Some(check("sdfd", ""))
    );
    assert_eq!(Checker::default().objection("tea"), None);
}

#[test]
fn a_near_miss_says_what_each_side_has_over() {
    let report = check("two teepees", "four teas");
    assert_eq!(
        (&*report.only_first, &*report.only_second),
        ("eeeptw", "afru")
    );
    assert_eq!(
        report.to_string(),
        "These phrases are not anagrams or antigrams. \
         Left over in the first: e×3, p, t, w; in the second: a, f, r, u."
    );
    assert!(
        check("tea", "teat")
            .to_string()
            .ends_with("first: nothing; in the second: t.")
    );
}

#[test]
fn refused_words_are_named_once_each_and_safely() {
    let report = check("Mr. and (Mrs) Mr, x\x1bz", "tea");
    assert_eq!(report.not_words, ["Mr", "Mrs", "x\x1bz"]);
    let sentence = r#""Mr", "Mrs" and "x\u{1b}z" are not actual words: they have no vowel."#;
    assert_eq!(report.to_string(), sentence);
    let numbers: String = (0..25).map(|number| format!("{number} ")).collect();
    assert!(
        check(&numbers, "tea")
            .to_string()
            .contains(r#""9" and 15 more are"#)
    );
}

#[test]
fn requiring_nothing_lets_any_word_pass() {
    let checker = Checker::default().require(Requirement::Nothing);
    assert_eq!(checker.check("Mr 182", "rm 281").verdict(), Anagram);
}

#[test]
fn accented_vowels_are_vowels_even_when_kept() {
    let checker = Checker::default().alphabet(Alphabet::default().keep_accents(true));
    assert_eq!(checker.objection("thé på øl sæd kız cœr"), None);
    assert_eq!(checker.check("çñ", "tea").verdict(), NotAWord);
}

#[test]
fn letters_follow_the_language() {
    for (code, text, letters) in [
        ("en", "cœur Æsir Øl Łódź", "coeuraesirollodz"),
        ("en", "Straße STRAẞE", "strassestrasse"),
        ("en", "é e\u{301} Ễ", "eee"),
        ("en", "ﬁｎＥ Ĳ", "fineij"),
        ("en", "it’s itʼs it's", "itsitsits"),
        (
            "en",
            "a™ €b ❤\u{fe0f} =\u{338} c\u{ad}d 1\u{fe0f}\u{20e3}",
            "abcd1",
        ),
        ("en", "ΟΔΌΣ οδός", "οδοσοδοσ"),
        ("en", "мой мои\u{306} Ёж", "моймойёж"),
        ("en", "İı año", "iiano"),
        ("en", "\u{1112}\u{1161}\u{11ab} ｶﾞ", "한ガ"),
        ("ru", "Ёж мой", "ежмой"),
        ("es", "AÑO an\u{303}o está", "añoañoesta"),
        ("de", "Äpfel schön Müße Café", "äpfelschönmüssecafe"),
        ("sv", "Åäö üé", "åäöue"),
        ("fi", "Åäö š", "åäös"),
        ("da", "Æøå ä", "æøåa"),
        ("no", "Æøå ǿ", "æøåø"),
        ("pl", "ĄĆĘŁŃÓŚŹŻ é", "ąćęłńóśźże"),
        ("tr", "ILIK İki I\u{307}ki", "ılıkikiiki"),
        ("tr", "ÇĞÖŞÜ MİLLÎ kâr", "çğöşümillikar"),
        ("en", "ךםןףץ", "כמנפצ"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("en", "がっこう ガッコウ ゔゝ", "ガッコウガッコウヴヽ"),
        ("el", "ᾠδῇ ᾨΔῌ α\u{345}", "ωδηωδηα"),
        ("nb", "Æøå ä", "æøåa"),
        ("nn_NO", "Æøå ä", "æøåa"),
        ("cs", "ŘÍČNÍ kůň ä", "říčníkůňa"),
        ("hu", "ŐRÜLT tűzó à", "őrülttűzóa"),
        ("ro", "ȘTIINȚĂ ştiinţă Î é", "științăștiințăîe"),
        ("uk", "Її ґа\u{301}й", "їїґай"),
    ] {
        assert_eq!(alphabet(code).letters(text), letters, "{code}");
    }
}

#[test]
fn keeping_accents_keeps_them_all() {
    let letters = alphabet("ru")
        .keep_accents(true)
        .letters("E\u{301} Œ ø Ł ά Ё ß");
    assert_eq!(letters, "éœøłάёss");
}

#[test]
fn an_iota_subscript_is_kept_with_the_other_accents() {
    assert_eq!(alphabet("el").keep_accents(true).letters("ᾨδῇ"), "ᾠδῇ");
}

#[test]
fn hindi_words_that_differ_in_a_vowel_sign_have_different_letters() {
    assert_eq!(check("दिन", "दीन").verdict(), Neither);
    assert_eq!(check("कुल", "कल").verdict(), Neither);
}

#[test]
fn a_language_is_named_by_code_locale_or_name() {
    for text in ["de", "DE", "de_AT.UTF-8", "german"] {
        assert_eq!(text.parse(), Ok(Language::German));
    }
    let refusal = "xx".parse::<Language>().unwrap_err().to_string();
    assert!(refusal.contains("cs, da, nl, en"), "{refusal}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_unpaired_tiles_are_the_letters_left_over(
        first in "ab[a-dÉéßй\u{301} ,]{0,12}",
        second in "cd[a-dÉéßй\u{301} ,]{0,12}",
    ) {
        let report = Checker::default().require(Requirement::Nothing).check(&first, &second);
        let sides = tiles(&first, &second, Alphabet::default());
        for (side, over) in [report.only_first, report.only_second].into_iter().enumerate() {
            let mut unpaired = Vec::new();
            for (index, tile) in sides[side].iter().enumerate() {
                match tile.partner.map(|partner| sides[1 - side][partner]) {
                    Some(other) => prop_assert_eq!((other.letter, other.partner), (tile.letter, Some(index))),
                    None => unpaired.push(tile.letter),
                }
            }
            unpaired.sort();
            prop_assert_eq!(String::from_iter(unpaired), over);
        }
    }
}
