//! Each format of word list, how it is recognised, and what is refused.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parlour_words::ListFormat::{Definitions, Hunspell, Json, Plain, Scored, Table};
use parlour_words::{
    Alphabet, Language, Lexicon, LexiconError, ListFile, ListFormat, ListNote, ListOption,
    ListReader,
};

fn reader() -> ListReader {
    ListReader::new(Alphabet::default())
}

fn read_with(
    reader: ListReader,
    name: &str,
    list: impl AsRef<[u8]>,
) -> Result<Lexicon, LexiconError> {
    reader.read(ListFile::new(name, list.as_ref()), |_| Continue(()))
}

fn read(name: &str, list: &str) -> Lexicon {
    read_with(reader(), name, list).unwrap_or_else(|error| panic!("{list:?}: {error}"))
}

/// Up to ten entries, best first.
fn best(lexicon: &Lexicon) -> String {
    lexicon.report().unwrap().best().join("|")
}

/// The number of each skipped line, and the reason.
fn skipped(name: &str, list: &str) -> Vec<String> {
    let report = read(name, list).report().unwrap().to_string();
    let lines = report
        .lines()
        .filter_map(|line| line.strip_prefix("  line "));
    lines
        .map(|line| line.split(':').next().unwrap().into())
        .collect()
}

fn refusal(reader: ListReader, name: &str, list: impl AsRef<[u8]>) -> String {
    read_with(reader, name, list).unwrap_err().to_string()
}

#[track_caller]
fn assert_reads(name: &str, list: &str, format: ListFormat, entries: &str) {
    for ending in ["\n", "\r\n", "\r"] {
        let lexicon = read(name, &list.replace('\n', ending));
        let found = (lexicon.report().unwrap().format(), best(&lexicon));
        assert_eq!(found, (format, entries.to_owned()), "{list:?}");
    }
}

#[test]
fn phrases_stay_whole_in_a_plain_list() {
    for entries in [
        "owl|least said; soonest mended|elm",
        "9|his/her|owl|elm",
        "kick the bucket|break a leg|bite the bullet",
        "note a short message|tone a musical sound",
        "once in a blue moon|the best of both worlds|the last straw",
        "Ada Lovelace|Alan Turing|Grace Hopper",
        "waste not, want not|nothing ventured, nothing gained",
        "[PAD]|owl|elm",
        "DNA test|TV dinner|US Open|BBC news",
        "7|and/or|cat|dog",
        "RED HERRING|ICE CREAM|OWL",
        "10,000 maniacs|route 66|owl|elm",
    ] {
        assert_reads("", &entries.replace('|', "\n"), Plain, entries);
    }
    assert_reads("", "- owl\n- ice cream\n", Plain, "owl|ice cream");
}

#[test]
fn a_run_of_plain_lines_ends_at_any_other_character_wherever_it_stands() {
    for (sign, place) in ('!'..='é').flat_map(|sign| (1..16).map(move |place| (sign, place))) {
        let mut word = "azmazmazmazmazm".to_owned();
        word.replace_range(place - 1..place, &sign.to_string());
        let letters = |ending| {
            let list = ["owl", &word, "elm", "padding to a whole block"].join(ending);
            let lexicon = read_with(reader().format(Plain), "", list).unwrap();
            Vec::from_iter(lexicon.entries().map(|entry| entry.letters().to_owned()))
        };
        // A stray space keeps every line out of a run.
        assert_eq!(letters("\n"), letters(" \n"), "{word:?}");
    }
}

#[test]
fn capitals_are_the_letters_of_the_language() {
    let turkish = Lexicon::from_list("ILIK", Alphabet::new(Language::Turkish)).unwrap();
    assert!(turkish.contains("ılık") && !turkish.contains("ilik"));
    assert!(read("", "ILIK").contains("ilik"));
}

#[test]
fn scores_may_be_few_and_follow_a_phrase() {
    assert_reads("", "ELM;20\nOWL;60;a bird\nASH;50", Scored, "OWL|ASH|ELM");
    assert_reads(
        "",
        "elm\nash\noak;5\nowl,70\nyew",
        Scored,
        "owl|elm|ash|oak|yew",
    );
    assert_reads(
        "",
        "elm;5\neasy come; easy go;70",
        Scored,
        "easy come; easy go|elm",
    );
    let late = format!("{}owl;90\nash;1\n", "elm\n".repeat(5000));
    assert_reads("", &late, Scored, "owl|elm|ash");
}

#[test]
fn tables_of_every_shape_rank_alike() {
    for list in [
        "word,rank\nelm,3\nowl,1\nash,2",
        "rank,word,count\n1,owl,900\n3,ash,80\n7,elm,2",
        "id,word,score\n30,elm,1\n20,ash,5\n10,owl,9",
        "Word\tLength\tFreqCount\nelm\t9\t1\nash\t5\t20\nowl\t1\t300",
        "lemma;word;frequency rank\nx;elm;30\ny;ash;20\nz;owl;10",
        "word,Cumulative frequency,No. of occurrences\nowl,300,300\nash,320,20\nelm,321,1",
        "pos,word,count\nnoun,elm,1\nnoun,ash,20\nnoun,owl,300",
        "#,word,count\n1,elm,1\n2,ash,20\n3,owl,300",
        "Trees and birds,,\nExported,2021,\n,,\nword,count,\nelm,1,\nash,20,\nowl,300,",
        "word,count\nowl,300\nash,20\nword,count\nelm,1\nTotal,321",
        "word, count\n\"elm\", \"1\"\n\"ash\", \"20\"\n\"owl\", \"300\"",
        "word;zipf\nelm;4,125\nowl;5\nash;4,75",
        "| word | count |\n|---|---|\n| elm | 1 |\n| ash | 20 |\n| owl | 300 |",
        "1,owl,900\n2,ash,80\n5,elm,2",
        "word,country,range,count\nelm,UK,3,2\nowl,US,1,900\nash,NZ,2,80",
        "# word, count\nelm\t2\nowl\t900\nash\t80",
        "sep=,\nelm,2\nowl,900\nash,80",
        "noun,elm,1\nnoun,ash,20\nnoun,owl,300",
        "1 900.5 owl noun\n2 80.1 ash noun\n3 2.5 elm noun",
        "elm n 2\nowl n 900\nash v 80",
        "rank word freq\n1 owl 900\n2 ash 80\n3 elm 2",
        "      2 elm\n    900 owl\n     80 ash",
        "Baum,Anzahl\nelm,2\nowl,900\nash,80",
        ";;\n;word;count\n;elm;2\n;owl;900\n;ash;80",
        "elm 2\nowl 1,900\nash 1,080",
        "elm: 2\nowl: 900\nash: 80",
        "owl\t900\n\"\t500\nash\t80\n\"\t7\nelm\t2",
        "owl,900\n\",500\nash,80\n\",7\nelm,2",
    ] {
        assert_reads("", list, Table, "owl|ash|elm");
    }
}

#[test]
fn a_spreadsheet_is_known_by_its_extension() {
    assert_reads("a.csv", "elm\nowl,90\nash", Table, "owl|elm|ash");
    assert_reads(
        "a.CSV",
        "elm,2\nowl,90\nash\noak\nyew",
        Table,
        "owl|elm|ash|oak|yew",
    );
    assert_reads("a.csv", "Word\nowl\n\"yes, sir\"", Table, "owl|yes, sir");
    assert_reads(
        "a.csv",
        "word,count\n\"say \"\"ah\"\"\",5\nowl,9",
        Table,
        "owl|say \"ah\"",
    );
    assert_reads("a.csv", "owl\nelm", Plain, "owl|elm");
}

#[test]
fn the_column_headed_word_may_open_with_numbers() {
    assert_reads("", "count,word\n2,10\n1,11\n9,owl", Table, "owl|10|11");
}

#[test]
fn total_is_a_word_unless_it_sums_the_rest() {
    assert_reads(
        "",
        "word,count\nowl,90\nelm,30\ntotal,20",
        Table,
        "owl|elm|total",
    );
    assert_reads(
        "",
        "word,count\nelm,3\nowl,9\ntotal,200",
        Table,
        "total|owl|elm",
    );
}

#[test]
fn a_scored_list_may_end_with_its_total() {
    for list in [
        "ELM;20\nOWL;90\nTotal;110",
        "ELM;20\nOWL;90\nTOTAL;110",
        "ELM;2\nOWL;9\nTotal:;11",
    ] {
        assert_reads("", list, Scored, "OWL|ELM");
        assert_eq!(skipped("", list), ["3, the sum of the rows above"]);
    }
    assert_reads("", "ELM;20\nOWL;30\nTOTAL;50", Scored, "TOTAL|OWL|ELM");
}

#[test]
fn weights_may_be_in_the_digits_of_any_script() {
    for (list, format) in [
        ("elm;５\nowl;９０\nash;８０", Scored),
        ("elm\nowl,９０\nyew\noak\nfir\nash;８０\nivy;１", Scored),
        ("word,count\nelm,5\nowl,９００\nash,80", Table),
        ("elm ５\nowl １，９００\nash ８０．５", Table),
        ("word\tzipf\nelm\t４，１２５\nowl\t５\nash\t４，７５", Table),
        ("elm\t٥\nowl\t١٬٩٠٠\nash\t٨٠٫٥", Table),
        ("word,rank\nelm,१०\nowl,१\nash,९", Table),
        ("word,count\nelm,𝟗\nowl,𝟚𝟘\nash,𝟣𝟫", Table),
    ] {
        let lexicon = read("", list);
        assert_eq!(lexicon.report().unwrap().format(), format, "{list}");
        assert!(best(&lexicon).starts_with("owl|ash|elm"), "{list}");
    }
}

#[test]
fn a_word_with_a_line_break_is_skipped_whichever_its_column() {
    for tsv in [
        "word\tcount\nowl\t9\n\"ice\ncream\"\t50\nelm\t2",
        "count\tword\n9\towl\n50\t\"ice\ncream\"\n2\telm",
        "id\tword\tcount\n1\towl\t9\n2\t\"ice\ncream\"\t50\n3\telm\t2",
        "word\nowl\n\"ice\ncold\ncream\"\nelm",
    ] {
        for (name, list) in [("a.tsv", tsv), ("a.csv", &tsv.replace('\t', ","))] {
            assert_reads(name, list, Table, "owl|elm");
            assert_eq!(
                skipped(name, list)[1..],
                ["3, a line break or a control character"]
            );
            assert_eq!(read(name, list).notes(), [ListNote::Skipped(1)]);
        }
    }
    let unquoted = "word,count\nowl,9\nyes,sir,50\nelm,2";
    assert_reads("", unquoted, Table, "owl|elm");
    assert_eq!(
        skipped("", unquoted)[1..],
        ["3, more cells than the header"]
    );
    let tokens = "word\tcount\n\"owl\t9\nelm\"\t2";
    assert_reads("", tokens, Table, "\"owl|elm\"");
}

#[test]
fn a_word_may_be_followed_by_its_definition() {
    for (list, definition) in [
        (
            "OWL a bird, often wise [n -S]\nELM a tree, tall; deciduous [n -S]",
            "a bird, often wise [n -S]",
        ),
        ("OWL n. a bird\nELM n. a tree", "n. a bird"),
        ("OWL: a bird: wise\nELM: a tree", "a bird: wise"),
        ("OWL\u{a0}a bird\nELM a tree", "a bird"),
        ("OWL - a bird\nELM - a tree", "a bird"),
        (
            ";;; phones\nOWL  AW1 L\nELM  EH1 L M\nELM(2)  EH1 L AH0 M",
            "AW1 L",
        ),
    ] {
        // Only a Scrabble lexicon shows where its words end, by its parts of speech.
        let unaided = read_with(reader(), "", list).map(|lexicon| best(&lexicon));
        match list.contains("[n") {
            true => assert_eq!(unaided.unwrap(), "OWL|ELM"),
            false => assert!(
                unaided
                    .unwrap_err()
                    .to_string()
                    .contains("--format definitions")
            ),
        }
        let lexicon = read_with(reader().format(Definitions), "", list).unwrap();
        assert_eq!(best(&lexicon), "OWL|ELM");
        assert_eq!(
            Vec::from_iter(lexicon.definitions("owl")),
            [("OWL", definition)]
        );
    }
}

#[test]
fn tables_scores_and_json_give_definitions_too() {
    for list in [
        "owl\ta bird\nelm\ta tree",
        "Meaning,Term\n\"a\nbird\",owl\na tree,elm",
        "word,meaning\nelm,a tree, tall\nowl,a bird",
        "owl;50;a bird\nelm;40",
        r#"{"owl": "a bird", "elm": "a tree"}"#,
        r#"{"owl": ["a bird"], "elm": ["a tree", "its wood"]}"#,
        r#"[{"id": 1, "definition": "a\nbird", "word": "owl"}, {"word": "elm"}]"#,
    ] {
        assert_eq!(
            Vec::from_iter(read("", list).definitions("OWL")),
            [("owl", "a bird")],
            "{list}"
        );
    }
}

#[test]
fn json_of_every_shape_ranks_alike() {
    for list in [
        r#"["owl", "\u0061sh", "elm"]"#,
        r#"{"elm": 1, "ash": 20, "owl": 300}"#,
        r#"[["elm", 1], ["ash", 20], ["owl", 300]]"#,
        r#"[{"rank": 3, "word": "elm"}, {"word": "owl", "rank": 1}, {"word": "ash", "rank": "2"}]"#,
        r#"{"elm": {"count": 1}, "ash": {"count": 20}, "owl": {"count": 300}}"#,
        r#"{"about": "A few words.", "nouns": ["owl", "ash", "elm"]}"#,
        "// mine\n```json\n[\"owl\", \"ash\", \"elm\"]\n```\n",
        r#"{"year": 2020, "data": {"words": ["owl", "ash", "elm"]}}"#,
        r#"{"about": "Some words.", "meta": {"year": 2020}, "nouns": ["owl", "ash", "elm"]}"#,
        "{\"word\": \"owl\"}\n{\"word\": \"ash\"}\n{\"word\": \"elm\"}\n",
    ] {
        assert_reads("", list, Json, "owl|ash|elm");
    }
    assert!(refusal(reader(), "", "[\n\"owl\",\n\"elm\" \"ash\"]").contains("at line 3"));
}

#[test]
fn stems_are_known_by_their_count() {
    assert_reads("", "2\nowl/MS\nelm", Hunspell, "owl|elm");
    assert_reads("a.dic", "2 # by hand\nowl/1,2\nelm/3", Hunspell, "owl|elm");
    assert_reads("a.dic", "owl\nelm", Plain, "owl|elm");
    let noticed = read(
        "",
        "2\n\tA list, by me.\n\tAll rights reserved.\n\nowl/A\nelm/B",
    );
    assert_eq!(noticed.notes(), [ListNote::Hunspell]);
    assert_reads("a.dic", "9\nowl/ab\nand\\/or", Hunspell, "owl|and/or");
}

#[test]
fn prose_above_a_list_is_not_entries() {
    for (list, format) in [
        (
            "Compiled by the club.\n\nCopy it as you like, with this notice.\n=====\nOWL\nELM",
            Plain,
        ),
        ("Club Words (2020). 2 words.\n\nOWL\nELM", Plain),
        ("My word list, by me.\n\nOWL;50\nELM;40", Scored),
        ("Spring puzzle;\n;\nOWL;50\nELM;40", Scored),
        ("Spring puzzle\t\n\t\nOWL\t50\nELM\t40", Table),
        (
            "Club Words. With meanings.\n\nOWL a bird [n]\nELM a tree [n]",
            Definitions,
        ),
    ] {
        assert_reads("", list, format, "OWL|ELM");
        assert!(
            matches!(read("", list).notes(), [ListNote::Heading(_)]),
            "{list}"
        );
    }
    assert_reads("", "ice cream\n\nowl\n---\nelm", Plain, "ice cream|owl|elm");
    assert_reads(
        "",
        "GONE WITH THE WIND\n\nowl\nelm",
        Plain,
        "GONE WITH THE WIND|owl|elm",
    );
}

#[test]
fn whatever_is_left_out_or_assumed_is_noted() {
    use ListNote::{BadWeights, Column, Counts, Heading, Unranked};
    for (list, notes) in [
        ("word,count\nowl,9\nelm,2", &[][..]),
        (
            "My birds\nword,count\nowl,9\nelm,2\nTotal,11",
            &[Heading(2)],
        ),
        ("word,count\nowl,9\nelm,many\nash,1", &[BadWeights(1)]),
        ("owl;50\nelm;(5)", &[BadWeights(1)]),
        ("# birds\nowl\n#hashtag\nC#", &[Heading(1)]),
        ("elm\tn/a\nowl\t50\nash\t20", &[BadWeights(1)]),
        (r#"{"elm": "n/a", "owl": 50, "ash": 20}"#, &[BadWeights(1)]),
        ("word,n\nowl,90\nelm,2", &[Counts(2), Heading(1)]),
        ("word,pos,a,b\nowl,n,50,7\nelm,n,4,90", &[Unranked]),
        ("owl\ta bird\nelm\ta tree", &[Column(1)]),
        (r#"{"by": "me", "words": ["owl"]}"#, &[Heading(1)]),
    ] {
        assert_eq!(read("", list).notes(), notes, "{list}");
    }
}

fn taking(choice: &ListOption) -> ListReader {
    let value = choice.value();
    match choice.name() {
        "format" => reader().format(value.parse().unwrap()),
        "word-column" => reader().word_column(value.parse().unwrap()),
        "weight-column" => reader().weight_column(value.parse().unwrap()),
        "rank-column" => reader().rank_column(value.parse().unwrap()),
        "encoding" => reader().encoding(value.parse().unwrap()),
        name => panic!("{name} is no option"),
    }
}

#[test]
fn a_list_with_two_readings_is_refused_with_the_options_that_give_each() {
    let cases: &[(&[u8], &[&str])] = &[
        (
            b"owl,hibou\nelm,orme",
            &["owl|elm", "hibou|orme", "owl|hibou|elm|orme"],
        ),
        (b"1984\t5.25\n2001\t4.5", &["1984|2001"]),
        (b"owl, ash, elm", &["owl|ash|elm"]),
        (&b"owl elm ".repeat(200), &["owl"]),
        (b"elm,1\nowl,2\nash,4", &["elm|owl|ash", "ash|owl|elm"]),
        (
            b"ash\t2\nelm\t3\nowl\t1",
            &["owl|ash|elm", "elm|ash|owl", "ash|elm|owl"],
        ),
        (b"1. owl\n2. ash", &["owl|ash", "ash|owl"]),
        (b"owl,50,7\nelm,4,90", &["owl|elm", "elm|owl"]),
        (
            b"of the 5\nin a 90",
            &["in|of", "a|the", "of|the|5|in|a|90", "in a|of the"],
        ),
        (
            b"catch 22\nowl\nroute 66",
            &["route|catch|owl", "catch 22|owl|route 66"],
        ),
        (
            b"owl AW1 L\nelm(2) EH1 L M",
            &["owl|elm", "owl AW1 L|elm(2) EH1 L M"],
        ),
        (b"owl/MS\nelm/M", &["owl|elm", "owl/MS|elm/M"]),
        (b"<w>a</w>\n<w>b</w>", &["<w>a</w>|<w>b</w>"]),
        (
            br#"{"a": ["owl", "elm"], "b": ["ash"]}"#,
            &["a|b", "owl|elm|ash"],
        ),
        (b"owl\ncaf\xe9", &["owl|café"]),
        (b"o\0w\0l\0\n\0", &["owl"]),
    ];
    for &(list, readings) in cases {
        let shown = String::from_utf8_lossy(list);
        let Err(LexiconError::Refused(error)) = read_with(reader(), "", list) else {
            panic!("{shown:?} was not refused");
        };
        assert!(
            error.choices().len() >= readings.len(),
            "{shown:?}: {error}"
        );
        for (choice, &entries) in error.choices().iter().zip(readings) {
            let settled = read_with(taking(choice), "", list).unwrap();
            assert_eq!(best(&settled), entries, "{shown:?} with {choice:?}");
            assert!(error.to_string().contains(&format!("--{}", choice.name())));
        }
    }
    assert!(Lexicon::from_list("owl,hibou\nelm,orme", Alphabet::default()).is_err());
}

#[test]
fn an_option_that_fits_no_column_is_refused() {
    let column = |text: &str| text.parse().unwrap();
    for (reader, cause) in [
        (reader().word_column(column("3")), "no column 3"),
        (
            reader().word_column(column("lemma")),
            "column 2 (\"count\")",
        ),
        (reader().weight_column(column("word")), "has no numbers"),
        (
            reader().format(Plain).word_column(column("1")),
            "has no columns",
        ),
    ] {
        let refusal = refusal(reader, "", "word,count\nowl,5");
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused() {
    let noise =
        Vec::from_iter((0..4000_u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8));
    for (bytes, cause) in [
        (&noise[..], "not text"),
        (b"o\0w\0l\0\n\0e\0l\0m\0", "--encoding utf-16le"),
        (b"\x1f\x8b\x08owl", "gzip"),
        (b"%PDF-1.7\nowl", "PDF"),
        (b"\n<!DOCTYPE html>\nowl", "web page"),
        (b"// mine\nconst words = [\n\"owl\",\n];", "a script"),
        (
            b"dictionary=en,date=1\n word=owl,f=150\n word=elm,f=9",
            "no known format",
        ),
        (b"\xEF\xBB\xBFowl\nel\xFFm", "line 2 is not valid UTF-8"),
    ] {
        let refusal = refusal(reader(), "", bytes);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(best(&read("", "owl\nb\0d\nelm\n\0\0\0\0\0\0")), "owl|elm");
}

#[test]
fn the_report_shows_the_reading_and_the_skipped_lines() {
    let list = b"# mine\r\nword;rank;clue\r\ncaf\xe9;2;a bar\r\n\r\n???;3\r\nowl;1\r\n";
    let lexicon = read_with(reader().encoding("latin1".parse().unwrap()), "", list).unwrap();
    let expected = r#"Format:   table
Encoding: windows-1252
Columns:  word in 1 ("word"), rank in 2 ("rank"), definition in 3 ("clue")
Entries:  2, 1 with a definition
Best:     owl, café
Skipped:  2 lines
  line 2, a heading: "word;rank;clue"
  line 5, no letters: "???;3""#;
    assert_eq!(lexicon.report().unwrap().to_string(), expected);
    assert_eq!(lexicon.notes(), [ListNote::Skipped(1)]);
}

#[test]
fn reading_any_format_can_be_stopped() {
    let json = format!("[{}\"owl\"]", "\"owl\",".repeat(50_000));
    let lines = [
        "owl\nelm\nash\n",
        "Owl\n",
        "owl;5\n",
        "owl,5\n",
        "OWL a [n]\n",
    ];
    for list in lines
        .map(|lines| lines.repeat(100_000))
        .into_iter()
        .chain([json])
    {
        let calls = AtomicUsize::new(0);
        let watch = |_| {
            if calls.fetch_add(1, Relaxed) == 0 {
                Continue(())
            } else {
                Break(())
            }
        };
        let stopped = reader()
            .read(ListFile::new("", list.as_bytes()), watch)
            .err();
        assert!(
            matches!(stopped, Some(LexiconError::Stopped(_))),
            "{}",
            &list[..20]
        );
        assert_eq!(calls.into_inner(), 2);
    }
}
