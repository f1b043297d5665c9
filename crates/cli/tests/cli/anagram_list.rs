//! `parlour anagram list`, and the options that choose and describe word lists.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::program::{Run, command, finish};

/// A folder of these files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Runs `parlour anagram` in the folder, which is also where Hunspell dictionaries are looked for.
fn anagram(folder: &TempDir, line: &str) -> Run {
    let arguments = Vec::from_iter(["anagram"].into_iter().chain(line.split(' ')));
    let mut command = command(&arguments);
    command.current_dir(folder).env("DICPATH", folder.path());
    finish(&mut command, b"")
}

#[test]
fn list_shows_the_reading() {
    let folder = folder(&[("top.csv", "word,rank\nnote,2\n???,3\ntone,1\n")]);
    let run = anagram(&folder, "list top.csv");
    assert_eq!((run.code, run.lines()[0]), (0, "Format:   table"));
    assert!(
        run.stdout.contains("line 3, no letters: \"???,3\""),
        "{run:?}"
    );
    let report = &anagram(&folder, "list top.csv --json").json()[0];
    assert_eq!(report["best"], json!(["tone", "note"]));
    assert_eq!(
        report["columns"][1],
        json!({ "role": "rank", "number": 2, "name": "rank" })
    );
    assert_eq!(
        (&report["encoding"], &report["entries"]),
        (&json!("UTF-8"), &json!(2))
    );
    assert_eq!(
        report["skipped"][1],
        json!({ "line": 3, "text": "???,3", "reason": "no letters" })
    );
}

#[test]
fn a_refusal_names_the_file_and_an_option_that_settles_it() {
    let folder = folder(&[("two.txt", "note,billet\ntone,ton\n")]);
    for line in [
        "list",
        "find eont --dictionary",
        "words eont --add",
        "check note tone --dictionary",
    ] {
        let run = anagram(&folder, &format!("{line} two.txt"));
        run.assert_refused("two.txt: ");
        run.assert_refused("--word-column");
        assert_eq!(
            anagram(&folder, &format!("{line} two.txt --word-column 1")).code,
            0
        );
    }
    anagram(&folder, "list two.txt --format yaml").assert_refused("plain, scored, table");
}

#[test]
fn added_lists_join_the_one_in_use() {
    let folder = folder(&[
        ("big.csv", "x,room\ny,moor\n"),
        ("a.txt", "dirty\n"),
        ("b.txt", "MY TORRID O;90\n"),
    ]);
    let run = anagram(
        &folder,
        "find dormitory --dictionary big.csv --word-column 2 --add a.txt --add b.txt --all",
    );
    let mut found = run.lines();
    found.sort_unstable();
    assert_eq!(found, ["MY_TORRID_O", "dirty moor", "dirty room"]);
    let found = anagram(&folder, "find dormitory --add b.txt");
    assert!(found.lines().contains(&"MY_TORRID_O") && found.lines().contains(&"dirty room"));
}

#[test]
fn a_dic_is_read_with_the_aff_beside_it() {
    let aff = "SFX S Y 1\nSFX S 0 s .\n";
    let folder = folder(&[
        ("a.dic", "2\nnote/S\ntone\n"),
        ("a.aff", aff),
        ("b.dic", "1\nnote/S\n"),
    ]);
    for name in ["a.dic", "a.aff"] {
        let run = anagram(&folder, &format!("words stone --dictionary {name}"));
        assert_eq!(
            (run.lines(), run.stderr.as_str()),
            (vec!["notes", "note", "tone"], "")
        );
    }
    assert_eq!(
        anagram(&folder, "words --pattern ????s --dictionary a.dic").lines(),
        ["notes"]
    );
    assert_eq!(
        anagram(&folder, "words seton --reuse --dictionary a.dic").lines()[0],
        "notes"
    );
    let run = anagram(&folder, "check notes tones --dictionary a.dic");
    assert!(run.stdout.starts_with("\"tones\" is not"), "{run:?}");
    let run = anagram(&folder, "words stone --dictionary b.dic");
    assert!(
        run.lines() == ["note"] && run.stderr.contains(".aff"),
        "{run:?}"
    );
}

#[test]
fn a_language_without_a_list_is_told_where_to_find_one() {
    let folder = folder(&[("cs_CZ.dic", "1\nkůň\n")]);
    anagram(&folder, "find kůň --lang cs").assert_refused("cs_CZ.dic, already installed");
    anagram(&folder, "find szó --lang hu").assert_refused("hunspell-hu");
}

#[test]
fn the_time_limit_covers_reading_the_list() {
    let folder = folder(&[("big.txt", &"Note\n".repeat(50_000))]);
    let run = anagram(&folder, "find tone --dictionary big.txt --time 0");
    assert!(
        run.code == 3 && run.stderr.contains("word list was being read"),
        "{run:?}"
    );
}

#[test]
fn a_dictionary_that_is_cut_short_exits_with_3_until_the_search_is_narrowed() {
    let pairs = || ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    let rules = |flag, next| {
        String::from_iter(pairs().map(|pair| format!("SFX {flag} 0 {pair}{next} .\n")))
    };
    let aff = format!(
        "SFX A Y 676\n{}SFX B Y 676\n{}",
        rules('A', "/B"),
        rules('B', "")
    );
    let dic = String::from_iter(pairs().take(100).map(|stem| format!("{stem}/A\n")));
    // Only a sample of the stems is walked to learn that there are too many forms.
    let dic = dic + &"zzzzzzz\n".repeat(100_000);
    let folder = folder(&[("x.dic", &dic), ("x.aff", &aff)]);
    let run = anagram(
        &folder,
        "find abcdefghijklmnopqrstuvwxyz --time 2 --max-words 1 --dictionary x.dic",
    );
    assert!(run.code == 3 && run.stderr.contains("left out"), "{run:?}");
    for shape in [
        "*xyz --lengths 6",
        "???xyz",
        "*xyz --max-length 6 --min-length 6",
    ] {
        let run = anagram(
            &folder,
            &format!("words --count --dictionary x.dic --pattern {shape}"),
        );
        assert_eq!((run.stdout.as_str(), run.code), ("2600\n", 0), "{shape}");
    }
}
