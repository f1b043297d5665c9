//! Saving, resuming and reviewing games.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use parlour_tictactoe::{Game, Level, Mark, RecordFile};
use serde_json::json;
use tempfile::TempDir;

use crate::program::{Run, command, finish};
use crate::tictactoe_dialogue::assert_says_in_order;

const ADA_AND_BO: &str = "--name Ada --name Bo --mark x";

pub(crate) struct Folder(pub(crate) TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Runs `parlour tictactoe` here, with answers that are parted by commas.
    pub(crate) fn run(&self, arguments: &str, answers: &str) -> Run {
        let mut command = command(&["tictactoe"]);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        finish(&mut command, answers.replace(',', "\n").as_bytes())
    }

    pub(crate) fn play(&self, options: &str, answers: &str) -> Run {
        self.run(&format!("{ADA_AND_BO} {options}"), answers)
    }

    /// Resumes a game, and waits until it has been read.
    fn resume(&self, name: &str) -> Child {
        let mut command = command(&["tictactoe", "--resume", name]);
        let mut child = command.current_dir(&self.0).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.as_mut().unwrap());
        output.read_line(&mut String::new()).unwrap();
        child
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub(crate) fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub(crate) fn game(&self, name: &str) -> Game {
        let file = RecordFile::read(self.text(name)).unwrap();
        file.game(None).unwrap()
    }

    pub(crate) fn board(&self, name: &str) -> String {
        self.game(name).position().to_string()
    }

    pub(crate) fn count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn the_file_follows_every_move_and_undo_and_nothing_else_is_left_behind() {
    let folder = Folder::new();
    assert_eq!(folder.play("--save g.toml", "5,1,9,undo").code, 0);
    assert_eq!(
        (folder.board("g.toml").as_str(), folder.count()),
        ("O../.X./...", 1)
    );
}

#[test]
fn a_file_that_exists_is_replaced_only_by_force() {
    let folder = Folder::new();
    folder.write("g.toml", "precious");
    folder.play("--save g.toml", "5").assert_refused("--force");
    assert_says_in_order(
        &folder.play("", "5,save g.toml"),
        &["Not saved", "save! g.toml"],
    );
    assert_eq!(folder.text("g.toml"), "precious");
    folder.play("", "5,save! g.toml,1,save");
    assert_eq!(folder.board("g.toml"), "O../.X./...");
    folder.play("--save g.toml --force", "9");
    assert_eq!(folder.board("g.toml"), ".../.../..X");
}

#[test]
fn rematches_go_to_numbered_files_and_step_over_those_that_exist() {
    let folder = Folder::new();
    folder.write("g-3.toml", "precious");
    folder.play("--save g.toml", "1,4,2,5,3,y,1,4");
    let run = folder.run("--resume g-2.toml", "2,5,3,y,5");
    assert_says_in_order(&run, &["Bo wins!", "Score: Ada 1, Bo 1, drawn 0"]);
    let boards = ["g.toml", "g-2.toml", "g-4.toml"].map(|name| folder.board(name));
    assert_eq!(boards, ["XXX/OO./...", "OOO/XX./...", ".../.X./..."]);
    assert_eq!(folder.text("g-3.toml"), "precious");
}

#[test]
fn a_resumed_game_keeps_its_level_and_rules_and_may_be_saved_elsewhere() {
    let folder = Folder::new();
    folder.run(
        "--vs hard --misere --size 4",
        "Ada,o,1,save 'my game.toml',save old.toml",
    );
    let run = folder.run("--resume old.toml --save new.toml", "undo");
    assert!(!run.stdout.contains("name"), "{run:?}");
    let (old, new) = (folder.game("old.toml"), folder.game("new.toml"));
    assert_eq!((old.moves().len(), new.moves().len()), (2, 0));
    assert_eq!(
        (new.player(Mark::X).level(), new.rules()),
        (Some(Level::Hard), old.rules())
    );
    assert_eq!(folder.game("my game.toml"), old);
    folder
        .run("--resume old.toml --size 5", "")
        .assert_refused("has its own rules");
}

#[test]
fn a_failed_save_says_so_and_the_game_goes_on() {
    let folder = Folder::new();
    let run = folder.play("", "1,4,save nowhere/g.toml,2,5,3");
    assert!(
        run.stderr.contains("cannot save to nowhere/g.toml") && run.code == 0,
        "{run:?}"
    );
    assert_says_in_order(&run, &["Ada wins!"]);
    let run = folder.play("--save nowhere/g.toml", "1,4,2,5,3");
    run.assert_refused("cannot save");
    assert_says_in_order(&run, &["Ada wins!"]);
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    let path = folder.0.path().join("g.toml");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    folder
        .run("--resume g.toml", "1")
        .assert_refused("read-only");
    assert_eq!(
        (folder.board("g.toml").as_str(), folder.count()),
        (".../.X./...", 1)
    );
}

#[test]
#[cfg(unix)]
fn saving_through_a_link_keeps_the_link() {
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    std::os::unix::fs::symlink("g.toml", folder.0.path().join("link.toml")).unwrap();
    folder.run("--resume link.toml", "1");
    assert_eq!(folder.board("g.toml"), "O../.X./...");
}

#[test]
#[cfg(unix)]
fn saving_through_a_dangling_link_creates_its_target() {
    let folder = Folder::new();
    let link = folder.0.path().join("link.toml");
    std::os::unix::fs::symlink("g.toml", &link).unwrap();
    assert_eq!(folder.play("--save link.toml", "5,1").code, 0);
    assert!(link.is_symlink());
    assert_eq!(folder.board("g.toml"), "O../.X./...");
}

#[test]
#[cfg(unix)]
fn a_save_keeps_the_mode_and_another_hard_link_keeps_the_old_game() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    let path = folder.0.path().join("g.toml");
    fs::hard_link(&path, folder.0.path().join("other.toml")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    folder.run("--resume g.toml", "1");
    let mode = fs::metadata(&path).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);
    assert_eq!(
        ["g.toml", "other.toml"].map(|name| folder.board(name)),
        ["O../.X./...", ".../.X./..."]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_save_keeps_extended_attributes() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    let (path, mut value) = (folder.0.path().join("g.toml"), [0_u8; 4]);
    // Not every file system has them.
    let has_them = setxattr(&path, "user.tag", b"club", XattrFlags::empty()).is_ok();
    folder.run("--resume g.toml", "1");
    let kept = getxattr(&path, "user.tag", &mut value[..]).map(|_| value);
    assert_eq!(folder.board("g.toml"), "O../.X./...");
    assert_eq!(kept == Ok(*b"club"), has_them);
}

#[test]
fn two_games_resumed_from_one_file_are_both_kept() {
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    folder.write("g-copy.toml", "precious");
    let mut slower = folder.resume("g.toml");
    folder.run("--resume g.toml", "1");
    slower
        .stdin
        .take()
        .unwrap()
        .write_all(b"9\n3\nsave\n")
        .unwrap();
    let output = slower.wait_with_output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && notes.matches("now saved to g-copy-2.toml").count() == 1,
        "{notes}"
    );
    assert_eq!(
        ["g.toml", "g-copy-2.toml"].map(|name| folder.board(name)),
        ["O../.X./...", "..X/.X./..O"]
    );
    assert_eq!(
        (folder.text("g-copy.toml").as_str(), folder.count()),
        ("precious", 3)
    );
}

#[test]
fn save_asks_before_it_replaces_a_file_that_has_changed() {
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    let mut game = folder.resume("g.toml");
    folder.write("g.toml", "precious");
    game.stdin.take().unwrap().write_all(b"save\n").unwrap();
    let output = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        output.contains("Not saved") && folder.text("g.toml") == "precious",
        "{output}"
    );
}

#[test]
fn a_good_save_makes_up_for_a_failed_one() {
    let folder = Folder::new();
    let run = folder.play("--save nowhere/g.toml", "5,save g.toml,1");
    assert!(
        run.code == 0 && run.stderr.contains("cannot save"),
        "{run:?}"
    );
    assert_eq!(folder.board("g.toml"), "O../.X./...");
}

#[test]
#[cfg(unix)]
fn a_signal_in_the_middle_of_saving_leaves_one_whole_file() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;
    crate::terminal::heed_signals();
    let folder = Folder::new();
    folder.play("--save g.toml", "5");
    for signal in [Signal::TERM, Signal::HUP, Signal::INT].repeat(3) {
        let mut game = folder.resume("g.toml");
        let answers = "undo\n5\n".repeat(50);
        game.stdin
            .as_mut()
            .unwrap()
            .write_all(answers.as_bytes())
            .unwrap();
        // The signal is sent as soon as a save is seen to be under way.
        (0..20_000).find(|_| folder.count() > 1);
        kill_process(Pid::from_child(&game), signal).unwrap();
        let _open = game.stdin.take();
        assert_eq!(game.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(folder.count() == 1 && folder.game("g.toml").moves().len() <= 1);
    }
}

#[test]
fn a_missing_damaged_newer_or_huge_file_is_refused_with_the_cause() {
    let folder = Folder::new();
    folder
        .run("review g.toml", "")
        .assert_refused("cannot read the saved game g.toml");
    let huge = "version = 3\n".to_owned() + &"#".repeat(4 << 20);
    for (text, cause) in [
        ("version = 1\nmoves = [", "damaged: line 2"),
        ("version = 4", "newer"),
        ("<html>", "unknown format"),
        (&huge, "limit of 4 MB"),
    ] {
        folder.write("g.toml", text);
        folder.run("--resume g.toml", "5").assert_refused(cause);
        assert!(folder.text("g.toml") == text);
    }
}

#[test]
fn review_prints_one_line_for_each_mistake() {
    let folder = Folder::new();
    folder.play("--save g.toml", "1,2,5,3,9");
    assert_eq!(
        folder.run("review g.toml", "").lines(),
        ["Move 2: Bo played b3, which turned a draw into a loss; b2 was better (proved)."]
    );
    assert_eq!(
        folder.run("review --json g.toml", "").json(),
        [json!({
            "position": "X../.../...", "to_move": "o",
            "ply": 2, "move": "b3", "before": "draw", "after": "loss", "better": "b2", "proved": true,
        })]
    );
    folder.play("--save fine.toml", "1,5");
    let run = folder.run("review fine.toml", "");
    assert!(
        run.code == 0 && run.stdout.is_empty() && run.stderr.contains("No move"),
        "{run:?}"
    );
}
