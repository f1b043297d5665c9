//! Hunspell dictionaries with their affix rules.

use std::ops::ControlFlow::Continue;

use parlour_words::{
    Alphabet, Filter, Language, Lexicon, LexiconError, ListFile, ListNote, ListReader, Pattern,
    WordQuery,
};
use proptest::prelude::*;

fn read_with(
    reader: ListReader,
    aff: impl AsRef<[u8]>,
    dic: impl AsRef<[u8]>,
) -> Result<Lexicon, LexiconError> {
    let file = ListFile::new("x.dic", dic.as_ref()).affixes(aff.as_ref());
    reader.read(file, |_| Continue(()))
}

fn reader() -> ListReader {
    ListReader::new(Alphabet::default().keep_accents(true))
}

/// The spellings that a rack makes, sorted.
fn made(lexicon: &Lexicon, rack: &str) -> String {
    let found = WordQuery::default()
        .rack(rack)
        .run(lexicon, |_| Continue(()))
        .unwrap();
    let mut spellings = Vec::from_iter(found.iter().map(|word| word.spelling()));
    spellings.sort_unstable();
    spellings.join(" ")
}

fn forms(aff: impl AsRef<[u8]>, dic: impl AsRef<[u8]>) -> String {
    made(
        &read_with(reader(), aff, dic).unwrap(),
        "abcdefghijklmnopqrstuvwxyz????????",
    )
}

#[test]
fn a_rule_strips_and_adds_where_its_condition_holds() {
    let aff = "SFX S Y 3\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\nSFX S 0 s [^y]\nPFX I Y 2\nPFX I 0 im p\nPFX I 0 in [^p]";
    assert_eq!(
        forms(aff, "4\nfly/S\nday/S\npure/I\nlet/IS po:noun"),
        "day days flies fly impure inlet inlets let lets pure"
    );
}

#[test]
fn a_prefix_and_a_suffix_go_together_only_if_both_cross() {
    let aff = "PFX U N 1\nPFX U 0 un .\nPFX R Y 1\nPFX R 0 re .\nSFX S Y 1\nSFX S 0 s .\nSFX N N 1\nSFX N 0 ne .";
    assert_eq!(forms(aff, "1\ndo/URSN"), "do done dos redo redos undo");
}

#[test]
fn an_affix_passes_on_its_flags() {
    let aff = "SFX A Y 1\nSFX A 0 able/SU .\nSFX S Y 1\nSFX S 0 s .\nPFX U Y 1\nPFX U 0 un .\nPFX E Y 1\nPFX E 0 en/S .";
    assert_eq!(
        forms(aff, "2\neat/A\nrich/E"),
        "eat eatable eatables enrich enrichs rich uneatable uneatables"
    );
}

#[test]
fn every_type_of_flag_and_alias_names_the_same_rule() {
    for (aff, flags) in [
        (&b"SFX \xe9 Y 1\nSFX \xe9 0 s ."[..], &b"a\xe9"[..]),
        (
            b"FLAG long\nSFX ab Y 1\nSFX ab 0 s .\nSFX ya Y 1\nSFX ya 0 x .",
            b"xyab",
        ),
        (
            b"FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\nSFX 1 Y 1\nSFX 1 0 x .",
            b"3,12",
        ),
        (
            "FLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\nSFX è Y 1\nSFX è 0 x .".as_bytes(),
            "aé".as_bytes(),
        ),
        (
            b"AF 2\nAF X # 1\nAF S # 2\nSFX S Y 1\nSFX S 0 s .\nSFX X Y 1\nSFX X 0 x .",
            b"2",
        ),
    ] {
        let (aff, dic) = (
            [b"SET UTF-8\r\n", aff].concat(),
            [b"1\r\nowl/", flags, b"\r\n"].concat(),
        );
        assert_eq!(forms(aff, dic), "owl owls");
    }
}

#[test]
fn misspellings_and_parts_of_compounds_are_no_words() {
    let aff = "FORBIDDENWORD X\nONLYINCOMPOUND C\nNEEDAFFIX N\nSFX S Y 1\nSFX S 0 s .\n\
               SFX J Y 2\nSFX J 0 o/C .\nSFX J 0 - .\nSFX T Y 1\nSFX T 0 t/NS .";
    let dic = "6\nsheep/S\nsheeps/X\nlwo/XS\nelm/CS\noat/NS\ncar/JT";
    assert_eq!(forms(aff, dic), "car carts oats sheep");
    let lexicon = read_with(reader(), aff, dic).unwrap();
    let report = lexicon.report().unwrap().to_string();
    assert!(
        report.contains("3 lines\n  line 3, listed as a misspelling"),
        "{report}"
    );
    assert_eq!(lexicon.notes(), []);
}

#[test]
fn a_circumfix_needs_both_its_halves() {
    let aff = "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 2\nSFX T en t/GX en\nSFX T n 0 n";
    assert_eq!(forms(aff, "1\nsagen/T"), "gesagt sage sagen");
}

#[test]
fn a_whole_stem_is_stripped_only_with_fullstrip() {
    let aff = "SFX W Y 1\nSFX W go went go";
    assert_eq!(forms(aff, "1\ngo/W"), "go");
    assert_eq!(forms(format!("FULLSTRIP\n{aff}"), "1\ngo/W"), "go went");
}

#[test]
fn forms_are_shown_as_people_write_them_and_without_elisions() {
    let aff = "SET UTF-8\nIGNORE ()\nOCONV 1\nOCONV ĳ ij\nPFX L Y 1\nPFX L 0 l' .";
    assert_eq!(forms(aff, "2\nĳs\n(eau)/L"), "eau ijs");
}

#[test]
fn a_prefix_with_an_apostrophe_is_kept_unless_it_opens_with_an_elided_word() {
    let aff = "PFX A Y 1\nPFX A k c'h k\nPFX L Y 3\nPFX L 0 l' .\nPFX L e l'E e\nPFX L 0 l'exa .";
    assert_eq!(forms(aff, "2\nkador/A\neau/L"), "c'hador eau kador");
}

#[test]
fn a_conversion_takes_the_longest_match_and_is_made_once() {
    let aff = "OCONV 3\nOCONV a b\nOCONV ab x\nOCONV b c";
    assert_eq!(forms(aff, "1\nabab\nba"), "cb xx");
    let fitting = read_with(reader().rack("xx"), aff, "1\nabab").unwrap();
    assert_eq!(made(&fitting, "xx"), "xx");
}

#[test]
fn a_rule_that_looks_like_a_header_is_a_rule() {
    let aff = "SFX A Y 3\nSFX A Y 0 Y\nSFX A N 2 N\nSFX A 0 S .";
    assert_eq!(forms(aff, "2\nTINY/A\nON/A"), "O2 ON ONS TIN TINY TINYS");
}

#[test]
fn a_form_has_only_the_signs_that_the_aff_allows() {
    let dic = "5\nH₂O\nmp3\no'er\nco-op\nand\\/or";
    assert_eq!(forms("SET UTF-8\nWORDCHARS ’", dic), "co-op o'er");
    assert_eq!(forms("SET UTF-8", dic), "H₂O and/or co-op mp3 o'er");
}

#[test]
fn the_aff_names_the_encoding_of_both_files() {
    let aff = b"SET ISO8859-2\nSFX A Y 1\nSFX A a \xb1 a";
    assert_eq!(forms(aff, b"1\n\xbfaba/A"), "żaba żabą");
    let utf_16 = "\u{feff}1\nżaba/A"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert_eq!(forms(aff, Vec::from_iter(utf_16)), "żaba żabą");
    assert_eq!(forms("SET microsoft-cp1251", b"1\n\xff\xea"), "як");
    assert_eq!(forms("SET TIS620-2533", b"1\n\xa1\xd2"), "กา");
    for (aff, dic, cause) in [
        (
            &b"SET UTF-8"[..],
            &b"2\nowl\ncaf\xe9"[..],
            "line 3 is not valid UTF-8",
        ),
        (
            b"SFX A Y 1\nSFX A 0 \xe9 .",
            b"1\ncaf/A",
            ".aff file, line 2 is not",
        ),
    ] {
        let refusal = read_with(reader(), aff, dic).unwrap_err().to_string();
        assert!(
            refusal.contains(cause) && refusal.contains("--encoding"),
            "{refusal}"
        );
    }
    let refusal = read_with(reader(), "SET ISCII-DEVANAGARI", "1\nowl").unwrap_err();
    assert!(refusal.to_string().contains("--encoding"), "{refusal}");
}

#[test]
fn a_language_that_is_too_rich_is_expanded_for_a_rack() {
    let pairs = || ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    let rules = |flag, next| {
        String::from_iter(pairs().map(|pair| format!("SFX {flag} 0 {pair}{next} .\n")))
    };
    let aff = format!(
        "SFX A Y 676\n{}SFX B Y 676\n{}",
        rules('A', "/B"),
        rules('B', "")
    );
    let dic = String::from_iter(pairs().take(14).map(|stem| format!("{stem}/A\n")));
    let reader = ListReader::new(Alphabet::new(Language::Hungarian)).most_forms(100_000);
    let some = read_with(reader.clone(), &aff, &dic).unwrap();
    assert_eq!(
        (some.notes(), some.size()),
        (&[ListNote::CutShort][..], 14 * 677)
    );
    assert!(!some.report().unwrap().is_whole());
    assert!(some.contains("abcdef") && !some.contains("abcde") && !some.contains("bacdef"));
    let ending = WordQuery::default().filter(Filter::default().pattern("*xyz".parse().unwrap()));
    let fitting = read_with(reader.clone().query(&ending), &aff, &dic).unwrap();
    assert_eq!((fitting.is_cut_short(), fitting.size()), (false, 14 * 26));
    let fitting = read_with(reader.rack("abxxxy"), &aff, &dic).unwrap();
    assert_eq!(fitting.notes(), []);
    assert_eq!(
        made(&fitting, "abxxxy"),
        "ab abxx abxxxy abxxyx abxy abxyxx abyx abyxxx"
    );
}

/// Rules over three letters, of flags A and B for suffixes and P for prefixes.
fn any_aff() -> impl Strategy<Value = String> {
    let rule = (
        "SFX A|SFX B|PFX P",
        "0|[abé]{1,2}",
        "0|[abé]{1,3}|-a",
        "|/[ABP]{1,2}",
        r"\.|[abé]|\[\^?[abé]\]",
    );
    let rule = rule.prop_map(|(class, strip, add, next, condition)| {
        format!("{class} {strip} {add}{next} {condition}\n")
    });
    prop::collection::vec(rule, 1..12).prop_map(|rules| {
        format!(
            "SET UTF-8\nFULLSTRIP\nSFX A Y 1\nSFX B Y 1\nPFX P Y 1\n{}",
            rules.concat()
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn expanding_for_a_rack_loses_nothing_that_the_rack_makes(
        aff in any_aff(),
        dic in "([abé]{1,4}/[ABP]{1,3}\n){1,6}",
        rack in "[abé]{1,6}[?？._]?",
        pattern in r"[abé?]{0,3}\*?[abé?]{1,3}\*?",
        (contains, without, longest) in ("[ab]{0,2}", "é?", 1..9_usize),
    ) {
        let whole = read_with(reader(), &aff, &dic).unwrap();
        let fitting = read_with(reader().rack(&rack), &aff, &dic).unwrap();
        prop_assert_eq!(made(&fitting, &rack), made(&whole, &rack));
        let filter = Filter::default().pattern(pattern.parse::<Pattern>().unwrap()).max_length(longest);
        let query = WordQuery::default().filter(filter).contains(contains).without(without);
        let fitting = read_with(reader().query(&query), &aff, &dic).unwrap();
        prop_assert_eq!(query.run(&fitting, |_| Continue(())), query.run(&whole, |_| Continue(())));
        // Each word of an answer, and the whole answer with its hyphen.
        let fitting = read_with(reader().rack(format!("aaabbbééé ({longest},1)")), &aff, &dic).unwrap();
        for lengths in [format!("{longest}"), format!("{longest}-1")] {
            let query = WordQuery::default().rack(format!("aaabbbééé ({lengths})"));
            prop_assert_eq!(query.run(&fitting, |_| Continue(())), query.run(&whole, |_| Continue(())));
        }
        let unexpanded = read_with(reader().rack(""), &aff, &dic).unwrap();
        let word = rack.trim_end_matches('?');
        prop_assert_eq!(unexpanded.contains(word), whole.contains(word));
    }
}
