//! SGF and PSQ.

use parlour_tictactoe::{
    Detail, Format, Game, Level, Mark, Note, Player, RecordError, RecordFile, RuleChoice, Rules,
    Status, Terms,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{cell, game, opened, record, rules};

const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[0]PB[Ada]PW[Bo]\n;B[hh];W[ig]\n;B[ao])\n";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,120\n9,7,0\n1,15,31\none.exe\ntwo.exe\n-1\n";

/// X's last move makes two open threes.
const DOUBLE_THREE: &str = "h8a1i8a3g9a5g10a7g8";

fn five() -> Rules {
    rules(15, 15, 5)
}

fn renju() -> RuleChoice {
    RuleChoice {
        renju: true,
        ..RuleChoice::default()
    }
}

fn notes(file: impl AsRef<[u8]>) -> Vec<Note> {
    record(file, RuleChoice::default()).unwrap().notes
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = opened(text).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn rows_count_from_the_top_however_the_file_was_saved() {
    assert_eq!(opened(SGF), Ok(game(five(), "h8 i9 a1")));
    for text in [SGF, PSQ] {
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', " \r\r").into_bytes(),
            format!("Round 2 (final)\n\n{}", text.trim_end()).into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
        ] {
            let moves = opened(bytes).unwrap().moves().to_vec();
            assert_eq!(moves, ["h8", "i9", "a1"].map(cell));
        }
    }
}

#[test]
fn sgf_is_read_as_other_programs_write_it() {
    for text in [
        "(\n; PlayerBlack [Ada] PW[Bo] ; Black [HH] ;W[ig];B[ao];W[];B[tt])",
        "(;PB[Ada]PW[Bo]5B[aa][bb]AB[];B[hh]ZZ[]W[ig](B[ao])(;B[ao]))",
    ] {
        assert_eq!(opened(text), Ok(game(five(), "h8 i9 a1")), "{text}");
    }
    let white_first = opened("(;SZ[7:6];W[ga])").unwrap();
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
        let game = opened(SGF.replace("RU[0]", &format!("RU[{rule}]")));
        assert_eq!(game.unwrap().rules(), expected, "{rule}");
    }
}

#[test]
fn only_what_a_record_leaves_open_may_be_supplied() {
    let under = |text: &str, choice| Ok(record(text, choice)?.game.rules());
    assert_eq!(under(SGF, renju()), Err(RecordError::OwnRules(five())));
    let size = "20".parse().ok();
    assert!(under(PSQ, RuleChoice { size, ..renju() }).is_err());
    for text in [PSQ, &SGF.replace("RU[0]", "RU[Japanese]")] {
        assert_eq!(under(text, renju()), Ok(five().renju(true)));
        assert_eq!(notes(text).last(), Some(&Note::AssumedRules(five())));
    }
}

#[test]
fn the_number_of_another_game_is_accepted_once_a_rule_is_given() {
    for number in ["1", "5", "11"] {
        let text = format!("(;GM[{number}]SZ[15];B[hh])");
        assert_eq!(opened(&text), Err(RecordError::NeedsRule(number.into())));
        let given = record(&text, renju()).unwrap().game;
        assert_eq!(given.moves(), [cell("h8")]);
        assert_eq!(opened(text.replace("SZ", "RU[RIF]SZ")), Ok(given));
    }
}

#[test]
fn variations_comments_passes_and_the_result_come_in_and_go_out() {
    let text = "(;RE[W+R]GC[Club]C[a \\] and a ) and \\\\];B[hh](;C[one\ntwo]W[ig];B[];W[aa](;B[ao])(;W[ab]))(;W[bb]))";
    let game = opened(text).unwrap();
    assert_eq!(
        game.notation(),
        r"{Club\na ] and a ) and \\},h8,i9,{one\ntwo},(b14),pass,a15,a1,(pass,a14),0-1"
    );
    assert_eq!(game.position().at(cell("a15")), Some(Mark::O));
    assert_eq!(opened(Format::Sgf.write(&game).unwrap()), Ok(game));
}

#[test]
fn a_bad_variation_is_cut_and_the_rest_is_kept() {
    let text = "(;RU[0];B[hh](;W[ig])(;W[aa];B[hh];W[bb])(;W[zz])(;AB[cc];W[dd])(;W[ee]))";
    assert_eq!(opened(text).unwrap().notation(), "h8,i9,(a15),(e11)");
    assert!(matches!(
        notes(text)[..],
        [Note::LostVariations(2), Note::CutLines(1, _)]
    ));
    let ends_early = opened("(;RU[0];B[hh](;)(;W[aa];B[hh]))");
    assert_eq!(ends_early.unwrap().notation(), "h8,^,a15");
    let problems = "(;RU[0](;AB[aa]PL[W];W[bb])(;AB[cc];W[dd])(;B[ee]))";
    assert_eq!(opened(problems).unwrap().notation(), "x:a15,turn:o,b14");
    assert_eq!(notes(problems), [Note::LostVariations(2)]);
}

#[test]
fn a_set_up_keeps_its_side_to_move_and_black_stays_restricted() {
    let game = opened("(;RU[renju]PL[W]AB[aa:ba][ca][oo]AW[ac:bd]AE[oo])").unwrap();
    assert_eq!(game.notation(), "x:a15b15c15,o:a13b13a12b12,turn:o");
    assert_eq!(game.first(), Mark::X);
    assert_eq!(
        opened(Format::Sgf.write(&game).unwrap()).as_ref(),
        Ok(&game)
    );
    assert_eq!(
        Format::Psq.write(&game),
        Err(RecordError::Unwritable(Format::Psq, Detail::Setup))
    );
    assert_eq!(opened("(;AB[aa][bb];W[cc])").unwrap().mover(1), Mark::O);
    assert_eq!(notes("(;RU[0]AB[aa])"), [Note::AssumedTurn(Mark::O)]);
}

/// The second byte of 表 in Shift_JIS is that of `\`, and of 慮 in GBK that of `]`.
const SHIFT_JIS: &[u8] = b"(;GM[4]RU[0]CA[Shift_JIS]PB[\x95\x5C];B[hh]C[\x95\x5C];W[ii]C[x];B[jj])";
const GBK: &[u8] = b"(;GM[4]RU[0]CA[gb2312];B[hh]C[\x91\x5D];W[ii])";

fn without_charset(bytes: &[u8]) -> Vec<u8> {
    let at = bytes.windows(2).position(|name| name == b"CA").unwrap();
    [&bytes[..at], b"AP", &bytes[at + 2..]].concat()
}

#[test]
fn each_game_is_decoded_by_its_own_charset_before_it_is_parsed() {
    let file = RecordFile::read([SHIFT_JIS, &without_charset(GBK), b"\n", GBK].concat()).unwrap();
    let game = |number| file.game(Some(number));
    assert_eq!(game(1).unwrap().notation(), "h8,{表},i7,{x},j6");
    assert_eq!(game(1).unwrap().player(Mark::X).name(), "表");
    assert!(matches!(game(2), Err(RecordError::Undecodable(1, _))));
    assert_eq!(game(3).unwrap().notation(), "h8,{慮},i7");
    let saved_again = opened("(;CA[gb2312];B[hh]C[慮];W[ii])");
    assert_eq!(saved_again.unwrap().notation(), "h8,{慮},i7");
}

#[test]
fn without_a_charset_text_that_does_not_decode_never_changes_the_moves() {
    let unnamed = without_charset(SHIFT_JIS);
    assert!(matches!(
        opened(&unnamed),
        Err(RecordError::Undecodable(..))
    ));
    let named = RecordFile::read_as(&unnamed, "sjis").unwrap();
    assert_eq!(named.game(None), opened(SHIFT_JIS));
    let harmless = b"(;RU[0]PB[M\xFCller];B[hh]C[\xBA\xDA];W[ii])";
    assert_eq!(opened(harmless).unwrap().moves().len(), 2);
    assert_eq!(notes(harmless), [Note::Garbled("UTF-8")]);
}

#[test]
fn a_game_that_is_cut_short_does_not_swallow_the_next() {
    let file = RecordFile::read(format!("(;GM[4];B[hh]C[never closed\n{SGF}")).unwrap();
    assert!(file.game(Some(1)).is_err());
    assert_eq!(file.game(Some(2)), opened(SGF));
}

#[test]
fn psq_keeps_the_levels_the_names_and_who_started() {
    let players = [Player::person("Ada"), Player::computer(Level::Seven)];
    let mut game = Terms {
        rules: five(),
        players,
        mark: Mark::O,
        ..Terms::default()
    }
    .game();
    game.play_moves("h8").unwrap();
    let text = Format::Psq.write(&game).unwrap();
    assert_eq!(text, "Piskvorky 15x15, 0:7, 1\n8,8,0\nAda\nComputer\n-1\n");
    assert_eq!(opened(text), Ok(game));
    let programs = opened(PSQ).unwrap();
    assert_eq!(
        programs.player(Mark::O),
        &Player::new("two.exe", Some(Level::Best))
    );
    let from_parlour_1 = opened("Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n").unwrap();
    assert_eq!(from_parlour_1.computer_to_move(), None);
}

#[test]
fn a_gomocup_footer_gives_the_rule() {
    for (league, rules) in [
        ("Renju", five().renju(true)),
        ("Standard1", five().exact(true)),
        ("Caro", five().caro(true).exact(true)),
        ("Freestyle15_2", five()),
    ] {
        let text = format!("{PSQ}1,{league}\n");
        assert_eq!(
            (opened(&text).unwrap().rules(), notes(&text)),
            (rules, vec![])
        );
    }
}

#[test]
fn numbered_moves_are_read_with_or_without_headers() {
    for text in ["1. h8 i9 2. j8", "Round 2\n\n1.h8 2.i9\n3.j8\n", "h8i9j8\n"] {
        assert_eq!(opened(text).unwrap().notation(), "h8,i9,j8", "{text}");
    }
    let headers = "[Black \"ann\"]\n[White \"ben\"]\n[GameType \"61,13\"]\n\n";
    let kept = format!("{headers}1. c3 m12 2. d3 white 3. -- m10 4.\ne3 1-0\n\n");
    let swapped = format!("{headers}1. c3 m12 2. d3 black 3. m10 e3 1-0\n");
    let file = RecordFile::read(format!("{kept}{headers}1. c3 c3\n{swapped}")).unwrap();
    assert!(file.game(Some(2)).is_err());
    for (number, black, result) in [(1, "ann", "1-0"), (3, "ben", "0-1")] {
        let game = file.game(Some(number)).unwrap();
        assert_eq!(game.notation(), format!("c3,m12,d3,m10,e3,{result}"));
        assert_eq!(
            (game.player(Mark::X).name(), game.rules().width()),
            (black, 13)
        );
    }
    assert_refused("1. h8 17", "could name cells");
    assert_refused("1. h8 r17", "r17 is off the board");
    let size = "19".parse().ok();
    assert!(record("1. h8 r17", RuleChoice { size, ..renju() }).is_ok());
}

#[test]
fn a_forbidden_last_move_is_left_out_with_a_note() {
    let as_renju = |moves| {
        Format::Sgf
            .write(&game(five(), moves))
            .unwrap()
            .replace("RU[0]", "RU[4]")
    };
    let game = opened(as_renju(DOUBLE_THREE)).unwrap();
    assert_eq!(
        (game.moves().len(), game.outcome()),
        (8, Some(Status::Won(Mark::O)))
    );
    assert_eq!(
        notes(as_renju(DOUBLE_THREE)),
        [Note::ForbiddenMove(cell("g8"))]
    );
    assert_refused(&as_renju(&format!("{DOUBLE_THREE}a9")), "move 9");
}

#[test]
fn each_game_of_a_file_opens_by_itself() {
    for text in [
        format!("{SGF}(;B[hh];W[hh]) (a remark) (;B[aa]) (;B["),
        format!("{PSQ}Piskvorky 15x15\n0,1,0\nPiskvorky 15x15\n1,1,0\nPiskvorky"),
    ] {
        let file = RecordFile::read(&text).unwrap();
        let moves = |number| Some(file.game(Some(number)).ok()?.moves().len());
        assert_eq!(
            [0, 1, 2, 3, 4, 5].map(moves),
            [None, Some(3), None, Some(1), None, None]
        );
        assert_eq!(opened(text), Err(RecordError::ManyGames(4)));
    }
}

#[test]
fn a_bad_record_is_refused_with_the_cause() {
    for (sound, bad, cause) in [
        ("B[hh]", "B[hh]C[open", "runs on into the move ;W[ig]"),
        ("SZ[15]", "SZ[40]", "cannot be 40×40"),
        ("RU[0]", "RU[2]", "says RU[2]"),
        ("W[ig]", "W[ip]", "\"ip\" is not a point of the 15×15 board"),
        ("W[ig]", "W[i9]", "\"i9\" is not a point"),
        ("W[ig]", "W[hh]", "move 2: h8 is already taken"),
        ("W[ig]", "AE[hh]", "edits the board"),
        ("W[ig]", "W ig", "is not an SGF property"),
        ("RU[0]", "AB[aa:ea]", "X cannot be to move"),
        (")", "", "cut short"),
    ] {
        assert_refused(&SGF.replace(sound, bad), cause);
    }
    assert_refused(&PSQ.replace("9,7", "16,7"), "\"16,7\" is not a point");
    let overline = game(five().exact(true), "a1a3b1b3c1c3e1e3f1f3d1h8");
    assert_refused(&Format::Psq.write(&overline).unwrap(), "states no rule");
    assert_refused(&"(;".repeat(400_000), "cut short");
    let huge = RecordFile::read(SGF.repeat(RecordFile::MAX_BYTES / SGF.len() + 1));
    assert_eq!(huge.unwrap_err(), RecordError::TooLarge(16));
    assert_refused(
        &format!("(;AB{})", "[aa:oo]".repeat(5_000)),
        "limit of 1,000,000",
    );
    assert_refused("", "empty");
    let many = RecordFile::read("(;)".repeat(RecordFile::MAX_GAMES + 1));
    assert_eq!(many.unwrap_err(), RecordError::TooManyGames);
    for other in [
        "<?xml version=\"1.0\"?>\n<move>h8 h9</move>",
        "a,b\n1,2",
        "h8i9\nh8g7",
    ] {
        assert_eq!(opened(other), Err(RecordError::UnknownFormat));
    }
}

#[test]
fn what_is_lost_either_way_is_named() {
    let unread = |text: &str| record(text, RuleChoice::default()).unwrap().loss;
    let rich = unread("(;DT[2024];B[hh]LB[aa:A])").unwrap();
    assert_eq!(rich.details, [Detail::Labels, Detail::Others]);
    assert_eq!(unread(SGF), None);
    assert_eq!(unread(PSQ).unwrap().details, [Detail::Times]);
    assert_eq!(
        notes(PSQ.replace("9,7", "9;7"))[0],
        Note::NotAMove("9;7,0".into())
    );

    let renju = game(five().renju(true), "h8 {Centre.} i9 (h9) 1-0");
    assert_eq!(Format::Sgf.cannot_hold(&renju), None);
    assert_eq!(
        Format::Psq.cannot_hold(&renju).unwrap().to_string(),
        "PSQ cannot hold the rule, variations, comments, the result"
    );
    let players = [Player::person("Ada"), Player::computer(Level::Easy)];
    let mut odd = Game::new(rules(7, 6, 4).misere(true), players, Mark::O);
    odd.play_moves("a1 * a2").unwrap();
    assert_eq!(Format::Toml.cannot_hold(&odd), None);
    assert_eq!(
        Format::Sgf.cannot_hold(&odd).unwrap().details,
        [
            Detail::LineLength,
            Detail::Misere,
            Detail::Place,
            Detail::Level,
            Detail::Starter
        ]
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
        name in prop::sample::select(&["", "Zoë", r"a]b\c[(;", "(;GM[4", "3,4"][..]),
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
            let text = format.write(&game)?;
            let (exact, renju, caro) = (rules.is_exact(), rules.is_renju(), rules.is_caro());
            let replayed = record(&text, RuleChoice { exact, renju, caro, ..RuleChoice::default() })?.game;
            prop_assert_eq!(replayed.moves(), game.moves());
            prop_assert_eq!(opened(&text).as_ref() == Ok(&game), format.cannot_hold(&game).is_none());
        }
    }
}
