//! Word lists as people have them.

use std::ops::ControlFlow::Continue;

use parlour_anagram::{Checker, Query, Requirement, Search, Verdict};
use parlour_words::{Alphabet, Filter, Language, Lexicon, LexiconError, ListNote, WordQuery};

fn lexicon(list: &str) -> Lexicon {
    Lexicon::from_list(list, Alphabet::default()).unwrap()
}

fn best(lexicon: &Lexicon, query: &Query) -> Vec<String> {
    let search = Search::new(lexicon, query).unwrap();
    let ranking = search.best(50, |_| Continue(()));
    ranking
        .anagrams()
        .iter()
        .map(|anagram| anagram.to_string())
        .collect()
}

#[test]
fn every_layout_gives_the_same_words_in_the_order_of_their_weights() {
    for list in [
        "ate;20\neat;60\ntea;50",
        "ate;20;past tense\reat;60\r\rtea ; 50 \r",
        "\u{feff}# counts\r\nate\t2000\r\neat\t900000\r\n// drinks\r\ntea\t40000\r\n\u{1a}",
        "word\tcount\nate\t2\neat\t9\ntea\t4",
        "My words\n\nWord,Frequency\nate,0.00002\neat,9e-4\ntea,0.0004\n,\n",
        "\"word\",\"count\"\n\"ate\",\"2,000\"\n\"eat\",\"1,900,000\"\n\"tea\",\"40,000\"",
        "word,count,clue\r\nate,2,\"had\nfood\"\r\neat,9,\"\"\"dig\"\"\n\nin\nnow\"\r\ntea,4,\"hot,\r\nwet\"",
        "word;count\nate;500\neat;1.900.000\ntea;9.000",
        "word;zipf\nate;4.125\neat;5\ntea;4.75",
        "word;zipf\nate;4,25\neat;5,5\ntea;4,75",
        "rank,word,count\n1,eat,900\n2,tea,400\n3,ate,200",
        "word,count\nate,unknown\neat,900\ntea,400\nqqq,1",
        "eat,900\nate,NaN\ntea,400\nqqq,1",
        "Wort,Anzahl\nate,200\neat,900\ntea,400",
        "ate 200\neat 900\ntea 400",
        "    200 ate\n    900 eat\n    400 tea",
        "ate\t-9.5\neat\t-7\ntea\t-8",
        "ate\neat;60\ntea;50\nqqq;1",
    ] {
        let lexicon = lexicon(list);
        assert_eq!(
            best(&lexicon, &Query::new("aet")),
            ["eat", "tea", "ate"],
            "{list:?}"
        );
        assert_eq!(lexicon.size(), 3 + list.matches("qqq").count(), "{list:?}");
    }
}

#[test]
fn a_plain_list_keeps_its_first_word_and_its_numbers() {
    let lexicon = lexicon("word\ncatch 22\nyes, sir\nroom # a remark\nnan");
    for (phrase, entry) in [
        ("drow", "word"),
        ("22catch", "catch_22"),
        ("siryes", "yes,_sir"),
        ("moor", "room"),
    ] {
        assert_eq!(best(&lexicon, &Query::new(phrase)), [entry]);
    }
}

#[test]
fn a_stray_quote_swallows_no_line() {
    for list in [
        "\"ate\neat\ntea",
        "\"ate\neat\n\"tea",
        "3\nate/A,\"\neat\ntea/B\"",
    ] {
        assert_eq!(lexicon(list).size(), 3, "{list:?}");
    }
}

#[test]
fn runs_of_plain_lines_read_as_they_do_one_by_one() {
    let entries = "ab abcdefg abcdefghijklmno abcdefghijklmnop bé ba Cab cab;9 a`b a{b dab bad z";
    let listed = |ending: &str| {
        let lexicon = lexicon(&(entries.replace(' ', ending) + ending));
        let found = WordQuery::default()
            .rack("abcdefghijklmnopz")
            .run(&lexicon, |_| Continue(()))
            .unwrap();
        let spellings = found.iter().map(|word| word.spelling().to_owned());
        (lexicon.size(), Vec::from_iter(spellings))
    };
    // A stray space keeps every line out of a run.
    let one_by_one = listed(" \n");
    assert_eq!((one_by_one.0, one_by_one.1.len()), (13, 10));
    for ending in ["\n", "\r\n", "\r", "\n\n#a\n"] {
        assert_eq!(listed(ending), one_by_one, "{ending:?}");
    }
}

#[test]
fn spellings_of_the_same_letters_are_one_word_in_the_best_of_them() {
    let only = |list| best(&lexicon(list), &Query::new("oorm"));
    assert_eq!(only("Moor\nMOOR\nmoor\nmoor\nmo'or\nmoór"), ["moor"]);
    assert_eq!(only("moor;10\nMoor;90"), ["Moor"]);
}

#[test]
fn an_entry_with_a_gap_fills_one_slot_or_neighbouring_ones() {
    let lexicon = lexicon("ice cream\nto");
    let with = |lengths: &str| {
        let lengths = lengths.parse().unwrap();
        best(
            &lexicon,
            &Query::new("ceramic toe").filter(Filter::default().enumeration(lengths)),
        )
    };
    assert_eq!(with("2,3,5"), ["to ice_cream"]);
    assert_eq!(with("8,2"), ["ice_cream to"]);
    assert!(with("3,2,5").is_empty() && with("4,4,2").is_empty());
}

#[test]
fn a_hunspell_dictionary_is_read_as_its_stems() {
    let lexicon = lexicon("3\n\tA licence\ntea/SM\nate po:verb\neat/G\tst:eat\n");
    assert_eq!(best(&lexicon, &Query::new("aet")), ["ate", "eat", "tea"]);
    assert_eq!(
        (lexicon.size(), lexicon.notes()),
        (3, &[ListNote::Hunspell][..])
    );
}

#[test]
fn what_was_not_read_is_noted() {
    assert_eq!(
        lexicon("tea\n---\na\x1b[2J").notes(),
        [ListNote::Skipped(2)]
    );
    assert_eq!(
        lexicon("tea\ta drink\neat\tto feed").notes(),
        [ListNote::Column(1)]
    );
}

#[test]
fn a_list_with_no_usable_word_is_an_error() {
    for list in ["", "# nothing\n\n", "---\n", "\0\0\0", &"a".repeat(2000)] {
        assert_eq!(
            Lexicon::from_list(list, Alphabet::default()).err(),
            Some(LexiconError::Empty)
        );
    }
}

#[test]
fn words_are_in_the_order_of_their_language() {
    let order = |language, list| {
        let lexicon = Lexicon::from_list(list, Alphabet::new(language)).unwrap();
        let found = WordQuery::default()
            .rack("??")
            .run(&lexicon, |_| Continue(()))
            .unwrap();
        Vec::from_iter(found.iter().map(|word| word.spelling())).join(" ")
    };
    assert_eq!(
        order(Language::Swedish, "öl\när\nål\nzo\nal"),
        "al zo ål är öl"
    );
    assert_eq!(order(Language::Spanish, "oh\nñu\nno"), "no ñu oh");
}

#[test]
fn french_words_may_be_elided_before_a_listed_one() {
    let lexicon = Lexicon::from_list("eau\nété", Alphabet::new(Language::French)).unwrap();
    let checker = Checker::default()
        .alphabet(lexicon.alphabet())
        .require(Requirement::Dictionary(&lexicon));
    assert_eq!(
        checker.check("l’eau d'été", "d'eau l'été").verdict(),
        Verdict::Anagram
    );
    assert_eq!(checker.check("x'eau", "eau").verdict(), Verdict::NotAWord);
}

#[test]
fn a_count_never_wraps() {
    // With every word of up to 8 letters of a and b, each of 128 letters can go in very many ways.
    let spelt = |number: u32| {
        format!("{number:b}")[1..]
            .replace('0', "a")
            .replace('1', "b")
            + "\n"
    };
    let lexicon = lexicon(&(2..512).map(spelt).collect::<String>());
    let search = Search::new(&lexicon, &Query::new("ab".repeat(64))).unwrap();
    // The coefficient of a^64 b^64 in the product of 1/(1 − word) over the words.
    let mut ways = [[0_u128; 65]; 65];
    ways[0][0] = 1;
    for number in 2..512_u32 {
        let b = number.count_ones() as usize - 1;
        let a = number.ilog2() as usize - b;
        for (i, j) in (a..=64).flat_map(|i| (b..=64).map(move |j| (i, j))) {
            ways[i][j] += ways[i - a][j - b];
        }
    }
    // Those made only of ab, abab, ababab and abababab spell the phrase in every order.
    let mut recuts = [1; 65];
    for (part, i) in (2..=4).flat_map(|part| (part..=64).map(move |i| (part, i))) {
        recuts[i] += recuts[i - part];
    }
    assert!(ways[64][64] > u64::MAX.into());
    assert_eq!(
        search.count(|_| Continue(())).unwrap().to_u128(),
        Some(ways[64][64] - recuts[64])
    );
}
