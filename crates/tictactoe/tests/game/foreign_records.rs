//! SGF and PSQ.

use parlour_tictactoe::{Format, Game, Level, Mark, Player, RecordError, RecordFile, Rules};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{cell, game, rules};

const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[0]PB[Ada]PW[Bo]\n;B[hh];W[ig]\n;B[ao])\n";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,120\n9,7,0\n1,15,31\none.exe\ntwo.exe\n-1\n";

/// X's last move makes two open threes.
const DOUBLE_THREE: &str = "h8a1i8a3g9a5g10a7g8";

fn five() -> Rules {
    rules(15, 15, 5)
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = Game::from_record(text).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn rows_count_from_the_top_however_the_file_was_saved() {
    assert_eq!(Game::from_record(SGF), Ok(game(five(), "h8 i9 a1")));
    for text in [SGF, PSQ] {
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', " \r\r").into_bytes(),
            format!("Round 2 (final)\n\n{}", text.trim_end()).into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
        ] {
            let moves = Game::from_record(bytes).unwrap().moves().to_vec();
            assert_eq!(moves, ["h8", "i9", "a1"].map(cell));
        }
    }
}

#[test]
fn sgf_is_read_as_other_programs_write_it() {
    for text in [
        "(\n; PlayerBlack [Ada] PW[Bo] ; Black [HH] ;W[ig];B[ao];W[];B[tt])",
        r"(;PB[Ada]PW[Bo]C[a \] and a ) and \\];B[hh](;W[ig](;B[ao])(;B[aa]))(;W[bb]))",
        "(;PB[Ada]PW[Bo]AB[hh][ao]AW[ig])",
        "(;PB[Ada]PW[Bo]AB[hh];W[ig];B[ao])",
    ] {
        assert_eq!(
            Game::from_record(text),
            Ok(game(five(), "h8 i9 a1")),
            "{text}"
        );
    }
    let white_first = Game::from_record("(;SZ[7:6];W[ga])").unwrap();
    assert_eq!(white_first.position().at(cell("g6")), Some(Mark::O));
}

#[test]
fn the_rule_is_a_number_or_a_name() {
    for (rule, expected) in [
        ("1", five().exact(true)),
        ("4", five().renju(true)),
        ("8", five().caro(true)),
        ("9", five().caro(true).exact(true)),
        ("Renju", five().renju(true)),
        ("RIF", five().renju(true)),
        ("Free Renju", five().renju(true)),
        ("Freestyle", five()),
        ("standard gomoku", five().exact(true)),
    ] {
        let game = Game::from_record(SGF.replace("RU[0]", &format!("RU[{rule}]")));
        assert_eq!(game.unwrap().rules(), expected, "{rule}");
    }
}

#[test]
fn only_what_a_record_leaves_open_may_be_supplied() {
    let record = |text: &str| RecordFile::read(text).unwrap().record(None).unwrap();
    let renju = five().renju(true);
    assert_eq!(
        record(SGF).game_under(renju),
        Err(RecordError::OwnRules(five()))
    );
    assert!(record(PSQ).game_under(rules(20, 20, 5)).is_err());
    for text in [PSQ, &SGF.replace("RU[0]", "RU[Japanese]")] {
        let record = record(text);
        assert_eq!(record.game_under(renju).unwrap().rules(), renju);
        let notes = record.notes(&record.game().unwrap());
        assert!(
            notes.last().unwrap().contains("states no rule"),
            "{notes:?}"
        );
    }
}

#[test]
fn a_forbidden_last_move_is_left_out_with_a_note() {
    let as_renju = |moves| {
        Format::Sgf
            .write(&game(five(), moves))
            .replace("RU[0]", "RU[4]")
    };
    let file = RecordFile::read(as_renju(DOUBLE_THREE)).unwrap();
    let record = file.record(None).unwrap();
    let game = record.game().unwrap();
    assert_eq!(game.moves().len(), 8);
    assert!(record.notes(&game)[0].contains("g8, is forbidden"));
    assert_refused(&as_renju(&format!("{DOUBLE_THREE}a9")), "move 9");
}

#[test]
fn each_game_of_a_file_opens_by_itself() {
    for text in [
        format!("{SGF}(;B[hh];W[hh]) (a remark) (;B[aa]) (;B["),
        format!("{PSQ}Piskvorky 15x15\n0,1,0\nPiskvorky 15x15\n1,1,0\nPiskvorky"),
    ] {
        let file = RecordFile::read(&text).unwrap();
        let moves = |number| Some(file.record(Some(number)).ok()?.game().ok()?.moves().len());
        assert_eq!(
            [0, 1, 2, 3, 4, 5].map(moves),
            [None, Some(3), None, Some(1), None, None]
        );
        assert_eq!(Game::from_record(text), Err(RecordError::ManyGames(4)));
    }
}

#[test]
fn a_bad_record_is_refused_with_the_cause() {
    for (sound, bad, cause) in [
        ("GM[4]", "GM[1]", "five in a row is GM[4]"),
        ("SZ[15]", "SZ[40]", "cannot be 40×40"),
        ("RU[0]", "RU[2]", "the rule RU[2]"),
        ("W[ig]", "W[ip]", "move 2 is off the 15×15 board"),
        ("W[ig]", "W[i9]", "move 2 is \"i9\""),
        ("W[ig]", "W[hh]", "move 2: h8 is already taken"),
        ("W[ig]", "W[]", "passes at move 2"),
        ("W[ig]", "B[ig]", "passes at move 2"),
        ("W[ig]", "AE[hh]", "edits the board"),
        ("W[ig]", "W ig", "is not an SGF property"),
        ("RU[0]", "AB[aa][bb]", "sets up stones"),
        (")", "", "cut short"),
    ] {
        assert_refused(&SGF.replace(sound, bad), cause);
    }
    assert_refused(&PSQ.replace("9,7", "16,7"), "move 2 is off the 15×15 board");
    let overline = game(five().exact(true), "a1a3b1b3c1c3e1e3f1f3d1h8");
    assert_refused(&Format::Psq.write(&overline), "states no rule");
    assert_refused(&"(;".repeat(400_000), "cut short");
    let huge = RecordFile::read(SGF.repeat(RecordFile::MAX_BYTES / SGF.len() + 1));
    assert_eq!(huge.unwrap_err(), RecordError::FileTooLarge);
}

#[test]
fn what_is_lost_either_way_is_named() {
    let record = |text: &str| RecordFile::read(text).unwrap().record(None).unwrap();
    let rich = record("(;DT[2024]RE[B+R];B[hh]C[good](;W[aa])(;W[bb]))");
    assert_eq!(rich.extras()[..3], ["variations", "comments", "the result"]);
    assert!(record(SGF).extras().is_empty());
    assert_eq!(record(PSQ).extras().len(), 2);
    let broken = record(&PSQ.replace("9,7", "9;7"));
    assert!(broken.notes(&broken.game().unwrap())[0].contains("\"9;7,0\" is not a move"));

    let renju = game(five().renju(true), "h8");
    assert_eq!(Format::Sgf.cannot_hold(&renju), None);
    assert_eq!(
        Format::Psq.cannot_hold(&renju).unwrap(),
        "PSQ cannot hold the rule, the names"
    );
    let players = [Player::person("Ada"), Player::computer(Level::Easy)];
    let odd = Game::new(rules(7, 6, 4).misere(true), players, Mark::O);
    assert_eq!(Format::Toml.cannot_hold(&odd), None);
    assert_eq!(
        Format::Sgf.cannot_hold(&odd).unwrap(),
        "SGF cannot hold the length of a line, the misère rule, the computer's level, that O started"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_comes_back_whole_exactly_when_nothing_is_said_to_be_lost(
        name in prop::sample::select(&["", "Zoë", r"a]b\c[(;"][..]),
        (width, height) in (3..=26_usize, 3..=26_usize),
        rule in prop::sample::select(&[0, 1, 4, 8, 9][..]),
        numbers in any::<Vec<usize>>(),
    ) {
        let rules = Rules::for_size(rules(width, height, 3).size()).with_gomocup_rule(rule).unwrap();
        let mut game = Game::new(rules, [name, ""].map(Player::person), Mark::X);
        for number in numbers {
            // A move that is refused is simply left out.
            let _ = game.play_moves(&(number % rules.cell_count() + 1).to_string());
        }
        for format in [Format::Sgf, Format::Psq] {
            let record = RecordFile::read(format.write(&game))?.record(None)?;
            let replayed = record.game_under(rules)?;
            prop_assert_eq!(replayed.moves(), game.moves());
            prop_assert_eq!(record.game().as_ref() == Ok(&game), format.cannot_hold(&game).is_none());
        }
    }
}
