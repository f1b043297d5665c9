//! The recipe for training, in miniature.

use std::fs;

use crate::xtask;

#[test]
fn tuning_moves_some_margins_and_is_the_same_on_two_threads() {
    let folder = tempfile::tempdir().unwrap();
    let tuned = |options: &[&str]| {
        let args = ["train", "margins", "--nodes=60", "--openings=3"];
        xtask(folder.path(), &[&args, options].concat()).unwrap()
    };
    let report = tuned(&[]);
    assert!(report.starts_with("After 3 openings:\n    four_cost: "));
    assert_eq!(tuned(&["--jobs=2"]), report);
    assert_ne!(tuned(&["--seed=2"]), report);
}

#[test]
fn games_played_in_pieces_are_the_same_and_train_a_network_that_plays() {
    let folder = tempfile::tempdir().unwrap();
    let train = |args: &str| {
        let args: Vec<_> = ["train"].into_iter().chain(args.split(' ')).collect();
        xtask(folder.path(), &args)
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    train("play whole --nodes 50 --games 5").unwrap();
    train("play pieces --nodes 50 --games 2 --jobs 2").unwrap();
    train("play pieces --nodes 50 --games 5 --jobs 2").unwrap();
    assert_eq!(read("pieces"), read("whole"));

    let count = read("whole").lines().count();
    let report = train("network weights whole --steps 1").unwrap();
    assert!(count > 50 && report.starts_with(&format!("{count} positions")));
    train("play next --nodes 50 --games 1 --weights weights").unwrap();
    assert!(read("next").starts_with("0 15 renju "));
    let refusal = train("play next --weights whole").unwrap_err();
    assert!(refusal.contains("whole is not a network of this shape"));
}
