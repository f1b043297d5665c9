//! A size on the first line, then cells: whatever is accepted is on the board and reads back.
#![no_main]

use parlour_tictactoe::{Game, Mark, Player, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (size, moves) = text.split_once('\n').unwrap_or(("3", text));
    let Ok(rules) = size.parse().map(Rules::for_size) else {
        return;
    };
    match rules.parse_cell(moves) {
        Ok(cell) => {
            let number = rules.number(cell).expect("the cell is on the board");
            assert_eq!(rules.parse_cell(&cell.to_string()).ok(), Some(cell));
            assert_eq!(rules.parse_cell(&number.to_string()).ok(), Some(cell));
        }
        Err(error) => assert!(error.to_string().len() < 1000),
    }
    let mut game = Game::new(rules, ["", ""].map(Player::person), Mark::X);
    let _ = game.play_moves(moves);
    assert_eq!(
        game.moves().len() + game.position().free_cells().count(),
        rules.cell_count()
    );
});
