use parlour_tictactoe::{
    Coach, ComputerOptions, Game, Level, Mark, Opening, Opponent, Player, Review, Rules,
    Scoreboard, Step, StepError, Terms,
};

use crate::{cell, patiently, rules};

/// Ada opens as X, and has won twice to the other's once.
fn against(other: Player, steps: &str) -> Game {
    let mut game = Terms {
        rules: rules(15, 15, 5),
        opening: Opening::Swap2,
        players: [Player::person("Ada"), other],
        score: Scoreboard {
            x: 2,
            o: 1,
            draws: 0,
        },
        ..Terms::default()
    }
    .game();
    game.play_moves(steps).unwrap();
    game
}

fn swap2(steps: &str) -> Game {
    against(Player::person("Bo"), steps)
}

fn wins(game: &Game) -> [u32; 2] {
    game.marks().map(|mark| game.score().wins(mark))
}

#[test]
fn each_stage_has_its_player_and_its_choices() {
    for (steps, player, to_place, choices, adas_mark) in [
        ("", "Ada", 3, 0, Mark::X),
        ("h8", "Ada", 2, 0, Mark::X),
        ("h8i9j10", "Bo", 0, 3, Mark::X),
        ("h8i9j10 take-o", "Bo", 0, 0, Mark::X),
        ("h8i9j10 take-x", "Ada", 0, 0, Mark::O),
        ("h8i9j10 take-x a1", "Bo", 0, 0, Mark::O),
        ("h8i9j10 place-two", "Bo", 2, 0, Mark::X),
        ("h8i9j10 place-two a1", "Bo", 1, 0, Mark::X),
        ("h8i9j10 place-two a1b1", "Ada", 0, 2, Mark::X),
        ("h8i9j10 place-two a1b1 take-x", "Bo", 0, 0, Mark::X),
        ("h8i9j10 place-two a1b1 TAKE-O", "Ada", 0, 0, Mark::O),
    ] {
        let game = swap2(steps);
        let name = game.player_to_act().unwrap().name();
        assert_eq!(
            (
                name,
                game.moves_to_place(),
                game.choices().len(),
                game.marks()[0]
            ),
            (player, to_place, choices, adas_mark),
            "{steps}"
        );
        assert_eq!(game.instruction().is_some(), to_place + choices > 0);
        assert_eq!(wins(&game), [2, 1], "{steps}");
        assert_eq!(crate::opened(crate::saved(&game)), Ok(game));
    }
}

#[test]
fn a_move_in_place_of_a_choice_takes_the_side_to_move() {
    assert_eq!(swap2("h8i9j10a1"), swap2("h8i9j10 take-o a1"));
    let game = swap2("h8i9j10 place-two a1b1c1");
    assert_eq!((game.marks()[0], game.opening_plies()), (Mark::O, 5));
}

#[test]
fn a_refused_step_changes_nothing() {
    for (steps, choice) in [
        ("h8", Step::Take(Mark::X)),
        ("h8i9j10 take-x", Step::Take(Mark::O)),
        ("h8i9j10 place-two a1b1", Step::PlaceTwo),
    ] {
        let mut game = swap2(steps);
        assert_eq!(game.step(choice), Err(StepError::NotOffered(choice)));
        assert!(game.play(cell("h8")).is_err());
        assert_eq!(game, swap2(steps));
    }
}

#[test]
fn the_score_follows_the_player_into_the_rematch_which_the_other_opens() {
    let game = swap2("h8 a1 h9 take-x a2 h10 a3 h11 a4 h12");
    assert_eq!(game.result().unwrap(), "Bo wins!");
    let rematch = game.rematch();
    assert_eq!((wins(&game), wins(&rematch)), ([2, 2], [2, 2]));
    assert_eq!(rematch.player_to_act().unwrap().name(), "Bo");
    let game = swap2("h8 a1 o9 take-x a2 h10 a3 h11 a4 h12 a5");
    assert_eq!((wins(&game), wins(&game.rematch())), ([3, 1], [3, 1]));
}

#[test]
fn undo_and_redo_go_through_the_choices() {
    let steps = ["h8", "i9", "j10", "place-two", "a1", "b1", "take-o", "c1"];
    let mut game = swap2(&steps.join(" "));
    for count in (0..steps.len()).rev() {
        assert!(game.undo());
        let shorter = swap2(&steps[..count].join(" "));
        assert_eq!(
            (game.steps(), game.position(), game.score()),
            (shorter.steps(), shorter.position(), shorter.score())
        );
        assert_eq!(game.marks()[0] == Mark::O, count > 6);
    }
    while game.redo() {}
    assert_eq!(game, swap2(&steps.join(" ")));
}

#[test]
fn undo_takes_back_the_computers_choice_with_the_move_before_it() {
    for steps in ["h8i9j10 take-x", "h8i9j10 take-o a1"] {
        let whole = against(Player::computer(Level::Best), steps);
        let mut game = whole.clone();
        assert!(game.undo());
        assert_eq!((game.steps().len(), game.marks()[0]), (2, Mark::X));
        assert!(game.redo() && game == whole);
    }
}

#[test]
fn the_computer_opens_with_three_moves_and_takes_the_better_side() {
    let mut opponent = Opponent::new(ComputerOptions::default().nodes(20_000));
    let mut steps = |played| opponent.steps(&swap2(played), Level::Easy, patiently);
    let mut game = swap2("");
    steps("")
        .into_iter()
        .for_each(|step| game.step(step).unwrap());
    assert_eq!((game.moves().len(), game.choices().len()), (3, 3));
    assert_eq!(steps("h8 a1 h9"), [Step::Take(Mark::X)]);
    assert_eq!(steps("a1 h8 o15"), [Step::Take(Mark::O)]);
    assert_eq!(steps("a1 h8 o15 place-two h9 a15"), [Step::Take(Mark::O)]);
}

#[test]
fn a_review_blames_the_choice_of_side_and_not_the_marks_before_it() {
    let blamed = |opening| {
        let mut game = crate::game(Rules::default(), "").with_opening(opening);
        game.play_moves("a3 b3 b2 c1 c3").unwrap();
        let (mut coach, mut review) = (Coach::new(ComputerOptions::default()), Review::new(&game));
        while !review.is_finished() {
            coach.review(&mut review, patiently);
        }
        Vec::from_iter(review.mistakes().iter().map(|mistake| mistake.ply()))
    };
    assert_eq!(
        (blamed(Opening::Free), blamed(Opening::Swap2)),
        (vec![2, 5], vec![3, 5])
    );
}
