//! Move strings, SGF and PSQ on the command line.

use serde_json::json;

use crate::tictactoe_dialogue::assert_says_in_order;
use crate::tictactoe_saving::Folder;

const SGF: &str = "(;GM[4]SZ[15]RU[4]DT[2024]PB[Ada]PW[Bo];B[hh]C[a comment];W[ig])";
const PSQ: &str = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nAda\nBo\n-1\n";

#[test]
fn every_command_takes_moves_that_run_together() {
    let folder = Folder::new();
    let four = "--size 15 --moves H8a1H9a2_h10_A3h11h7";
    assert_eq!(
        folder.run(&format!("status {four}"), "").lines(),
        ["x to move"]
    );
    assert_eq!(folder.run(&format!("best {four}"), "").lines(), ["h12"]);
    assert_eq!(
        folder.run(&format!("solve {four}"), "").lines(),
        ["win h12"]
    );
    assert_says_in_order(&folder.play(four, "h12"), &["Ada wins!"]);
    assert_says_in_order(
        &folder.run("review --moves a3b3", ""),
        &["Move 2: Player 2 played b3"],
    );
    for command in ["status", "review", "play"] {
        folder
            .run(&format!("{command} --moves h8i9"), "")
            .assert_refused("--size 15");
    }
}

#[test]
fn convert_goes_by_extension_and_says_what_is_lost() {
    let folder = Folder::new();
    folder.write("in.txt", SGF);
    let run = folder.run("convert in.txt g.PSQ", "");
    assert!(
        run.stderr.contains("not carried over: details")
            && run.stderr.contains("PSQ cannot hold the rule, comments"),
        "{run:?}"
    );
    assert_eq!((folder.text("g.PSQ").as_str(), run.code), (PSQ, 0));
    let run = folder.run("convert --renju g.PSQ g.toml --json", "");
    assert_eq!(
        run.json(),
        [json!({"from": "psq", "to": "toml", "moves": 2, "notes": []})]
    );
    folder.run("convert g.toml g.sgf", "");
    assert_eq!(
        folder.game("g.sgf").position(),
        folder.game("in.txt").position()
    );
    folder
        .run("convert g.toml g.txt", "")
        .assert_refused(".toml, .sgf or .psq");
    folder
        .run("convert g.PSQ g.sgf", "")
        .assert_refused("--force");
    assert!(
        folder
            .run("convert g.PSQ g.sgf --force", "")
            .stderr
            .contains("states no rule")
    );
    assert!(!folder.game("g.sgf").rules().is_renju());
    folder
        .run("convert --caro in.txt new.toml", "")
        .assert_refused("has its own rules");
}

#[test]
fn a_file_of_many_games_needs_game() {
    let folder = Folder::new();
    folder.write("many.sgf", &format!("{SGF}\n(;SZ[3];B[aa];W[ba])"));
    for command in [
        "review many.sgf",
        "--resume many.sgf",
        "convert many.sgf g.toml",
    ] {
        folder
            .run(command, "")
            .assert_refused("--game 1 to --game 2");
        folder
            .run(&format!("{command} --game 3"), "")
            .assert_refused("there is no game 3");
        assert_eq!(folder.run(&format!("{command} --game 2"), "").code, 0);
    }
    assert_eq!(folder.board("g.toml"), "XO./.../...");
}

#[test]
fn a_resumed_record_is_left_alone_for_a_saved_game_beside_it() {
    let folder = Folder::new();
    for (name, text, saved) in [("g.sgf", SGF, "g.toml"), ("g.psq", PSQ, "g-copy.toml")] {
        folder.write(name, text);
        let run = folder.run(&format!("--resume {name}"), "j10,k11");
        assert_eq!(
            run.stderr.matches(&format!("saved to {saved}")).count(),
            1,
            "{run:?}"
        );
        assert_eq!(
            (folder.text(name).as_str(), folder.game(saved).moves().len()),
            (text, 4)
        );
    }
}

#[test]
fn toml_is_never_written_over_a_record_whatever_its_name() {
    let folder = Folder::new();
    folder.write("g.toml", SGF);
    folder
        .play("--save g.toml --force", "5")
        .assert_refused("TOML is never written over");
    assert!(
        folder
            .run("--resume g.toml", "a1,save! g.toml")
            .stderr
            .contains("never written over")
    );
    folder
        .run("convert g.toml g.toml --force", "")
        .assert_refused("never written over");
    assert_eq!(folder.text("g.toml"), SGF);
}

#[test]
fn a_save_follows_its_extension_but_a_resumed_saved_game_stays_toml() {
    let folder = Folder::new();
    let run = folder.play("--misere --save g.psq", "5,1,save g.toml");
    assert_eq!(
        run.stderr.matches("PSQ cannot hold the misère").count(),
        1,
        "{run:?}"
    );
    assert!(
        folder
            .text("g.psq")
            .ends_with("\n2,2,0\n1,1,0\nAda\nBo\n-1\n")
    );
    folder.write("old.sgf", &folder.text("g.toml"));
    folder.run("--resume old.sgf", "9");
    assert!(
        folder
            .text("old.sgf")
            .contains(r#"moves = ["b2", "a3", "c1"]"#)
    );
}
