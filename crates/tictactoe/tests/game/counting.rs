use std::collections::HashMap;

use parlour_tictactoe::{Mark, Position, Rules, Status};

use crate::{rules, successors};

/// Games won by X, won by O, and drawn.
type Endings = [u64; 3];

/// How many positions there are, and how the games end.
fn census(rules: Rules) -> (usize, Endings) {
    let mut seen = HashMap::new();
    let endings = endings(Position::new(rules), &mut seen);
    (seen.len(), endings)
}

fn endings(position: Position, seen: &mut HashMap<Position, Endings>) -> Endings {
    if let Some(&known) = seen.get(&position) {
        return known;
    }
    let total = match position.status() {
        Status::Won(Mark::X) => [1, 0, 0],
        Status::Won(Mark::O) => [0, 1, 0],
        Status::Draw => [0, 0, 1],
        Status::ToMove(_) => successors(&position)
            .map(|(_, next)| endings(next, seen))
            .fold([0; 3], |sum, more| {
                [0, 1, 2].map(|kind| sum[kind] + more[kind])
            }),
    };
    seen.insert(position, total);
    total
}

#[test]
fn three_by_three_has_5478_positions_and_255168_games() {
    assert_eq!(census(Rules::default()), (5_478, [131_184, 77_904, 46_080]));
}

#[test]
fn misere_swaps_the_winners() {
    assert_eq!(
        census(Rules::default().misere(true)),
        (5_478, [77_904, 131_184, 46_080])
    );
}

#[test]
fn four_by_three_has_111973_positions_and_151188768_games() {
    let (positions, endings) = census(rules(4, 3, 3));
    assert_eq!(
        (positions, endings.iter().sum::<u64>()),
        (111_973, 151_188_768)
    );
}
