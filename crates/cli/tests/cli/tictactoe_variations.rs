//! Variations and problems, on the command line and in the dialogue.

use std::fs;

use crate::tictactoe_dialogue::assert_says_in_order;
use crate::tictactoe_saving::Folder;

const FOUR: &str = "--size 4 --connect 3";
/// Each side has an open three, and the file says that O is to move.
const PROBLEM: &str = "(;GM[4]SZ[15]RU[renju]PL[W]AB[ee:ge]AW[ek:gk])";

#[test]
fn a_move_after_an_undo_leaves_a_finished_game_whole() {
    let folder = Folder::new();
    folder.play(&format!("{FOUR} --save g.toml"), "a1,a2,b1,b2,c1");
    let run = folder.run("--resume g.toml", "undo,d4");
    assert_says_in_order(&run, &["This is a variation."]);
    assert_eq!(folder.game("g.toml").notation(), "a1,a2,b1,b2,c1,(d4,*)");
    assert_eq!(folder.run("status g.toml", "").lines(), ["x won"]);
    assert_says_in_order(&folder.run("--resume g.toml", "main"), &["Ada wins!"]);
}

#[test]
fn on_3x3_the_dialogue_says_nothing_of_variations() {
    let run = Folder::new().play("", "1,4,2,5,3,undo,9,6,help,review");
    assert_says_in_order(&run, &["Ada wins!", "Bo wins!", "Score: Ada 0, Bo 1"]);
    assert!(!run.stdout.contains("variation"), "{run:?}");
}

#[test]
fn trial_moves_are_kept_and_the_game_goes_on_where_it_stood() {
    let folder = Folder::new();
    let options = format!("{FOUR} --vs easy --moves a1a2b1d4 --save g.toml");
    let run = folder.play(
        &options,
        "goto 9,goto 1,b2,c2,comment Try This,back,back,main,moves",
    );
    let sayings = [
        "from move 0 to move 4",
        "Played from here: a2.",
        "Played from here: a2, b2.",
        "Ada (X), your move: \n1. a1 2. a2 (b2) 3. b1 4. d4",
    ];
    assert_says_in_order(&run, &sayings);
    assert_eq!(
        folder.game("g.toml").notation(),
        "a1,a2,(b2,c2,{Try This}),b1,d4"
    );
    folder.run("--resume g.toml", "goto 1,b2,promote,goto 1,a2,delete");
    assert_eq!(folder.game("g.toml").notation(), "a1,b2,*,c2,{Try This}");
}

#[test]
fn a_comment_typed_into_a_saved_game_is_still_there_after_a_move() {
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    folder.write("g.toml", &(folder.text("g.toml") + "# Bo's first game\n"));
    assert_says_in_order(
        &folder.run("--resume g.toml", "undo,1"),
        &["Bo's first game"],
    );
    assert!(folder.text("g.toml").contains("\n# Bo's first game\n"));
}

#[test]
fn an_uneven_position_needs_its_side_to_move() {
    let run = |arguments: &str| Folder::new().run(arguments, "");
    run("solve XX./.../...").assert_refused("--to-move");
    run("solve --to-move o").assert_refused("needs a position");
    assert_eq!(run("best XX./.../... --to-move x").lines(), ["c3"]);
    assert_eq!(
        run("status XX./.../... --to-move o --moves 9,3").lines(),
        ["x won"]
    );
    assert_says_in_order(
        &run("review --position XX./.../OO. --to-move o --moves 4,3"),
        &["Move 1: Player 2 played a2"],
    );
}

#[test]
fn a_problem_is_played_by_the_side_to_move_and_saved_with_its_set_up() {
    let folder = Folder::new();
    let run = folder.run(
        "--position OO./.../... --to-move o --vs best --name Ada --save g.sgf",
        "3",
    );
    assert_says_in_order(&run, &["Ada (O), your move", "Ada wins!"]);
    let run = folder.run("status g.sgf", "");
    assert!(
        run.stdout == "o won\n" && run.stderr.contains("--ply 0"),
        "{run:?}"
    );
    assert_eq!(folder.run("best g.sgf --ply 0", "").lines(), ["c3"]);
    folder
        .run("status g.sgf --ply 2", "")
        .assert_refused("ends after move 1");
    folder
        .run("convert g.sgf g.psq", "")
        .assert_refused("PSQ cannot hold a set-up");
}

#[test]
fn a_file_is_asked_about_like_a_position() {
    let folder = Folder::new();
    folder.write("p.sgf", PROBLEM);
    assert_eq!(
        folder.run("status p.sgf X../.../...", "").lines(),
        ["o to move"; 2]
    );
    assert_eq!(
        folder.run("status p.sgf --to-move x", "").lines(),
        ["x to move"]
    );
    let solved = folder.run("solve p.sgf", "");
    assert!(
        ["win d5\n", "win h5\n"].contains(&solved.stdout.as_str()),
        "{solved:?}"
    );
    folder
        .run("status missing.sgf", "")
        .assert_refused("cannot read");
    folder
        .run("status --ply 1", "")
        .assert_refused("need a game's file");
    let run = folder.run("--resume p.sgf --vs easy", "");
    assert_says_in_order(&run, &["(O), your move"]);
    assert_eq!(folder.count(), 1);
}

#[test]
fn a_record_that_leaves_something_open_names_the_option_for_it() {
    let folder = Folder::new();
    let text = b"(;GM[1]SZ[15];B[hh]C[\x95\x5C];W[ii])";
    fs::write(folder.0.path().join("g.sgf"), text).unwrap();
    folder.run("status g.sgf", "").assert_refused("--encoding");
    folder
        .run("status g.sgf --encoding sjis", "")
        .assert_refused("--renju");
    folder.run("convert g.sgf g.toml --encoding sjis --renju", "");
    assert_eq!(folder.game("g.toml").notation(), "h8,{表},i7");
}

#[test]
fn a_person_takes_over_a_game_between_two_programs() {
    let folder = Folder::new();
    folder.write(
        "g.psq",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n0,Renju\n",
    );
    assert_says_in_order(
        &folder.run("--resume g.psq", ""),
        &["(renju)", "B.zip (O), your move"],
    );
}
