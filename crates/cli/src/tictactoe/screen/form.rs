//! The start screen's state: who plays, and by what rules.

use parlour_tictactoe::{Game, Level, Mark, Rules, Size};

use super::action::Action;
use crate::tictactoe::play::Seating;

const LONGEST_NAME: usize = 24;

/// Width, height and line of the boards that are offered ready-made, smallest first.
const BOARDS: [(usize, usize, usize); 8] = [
    (3, 3, 3),
    (4, 4, 4),
    (5, 5, 4),
    (7, 6, 4),
    (10, 10, 5),
    (15, 15, 5),
    (19, 19, 5),
    (26, 26, 5),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Opponent,
    /// Of player 1 or player 2, counted from 0.
    Name(usize),
    Mark,
    Starter,
    Board,
    Width,
    Height,
    Connect,
    Misere,
    Exact,
}

pub(super) struct Form {
    pub(super) seating: Seating,
    pub(super) focus: Field,
}

pub(super) enum Verdict {
    Start(Game),
    Back,
    Quit,
}

impl Form {
    pub(super) fn new(seating: Seating) -> Self {
        Self {
            seating,
            focus: Field::Opponent,
        }
    }

    /// Filled in for another game like this one.
    pub(super) fn like(game: &Game) -> Self {
        let [one, two] = game.marks().map(|mark| game.player(mark));
        Self::new(Seating {
            rules: game.rules(),
            names: [one, two]
                .map(|player| player.level().is_none().then(|| player.name().to_owned())),
            mark: Some(game.marks()[0]),
            level: two.level(),
            computer_first: false,
        })
    }

    pub(super) fn fields(&self) -> [Field; 10] {
        use Field::{Board, Connect, Exact, Height, Misere, Name, Opponent, Starter, Width};
        let second = if self.seating.level.is_some() {
            Starter
        } else {
            Name(1)
        };
        [
            Opponent,
            Name(0),
            Field::Mark,
            second,
            Board,
            Width,
            Height,
            Connect,
            Misere,
            Exact,
        ]
    }

    pub(super) fn takes_text(&self) -> bool {
        matches!(self.focus, Field::Name(_))
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Verdict> {
        match (action, self.focus) {
            (Action::Enter, _) => return Some(Verdict::Start(self.seating.game())),
            (Action::Escape, _) => return Some(Verdict::Back),
            (Action::Arrow(0, up), _) => self.focus = cycled(&self.fields(), self.focus, -up),
            (Action::Arrow(right, _), _) => self.turn(right),
            (Action::Turn(field, steps), _) => {
                self.focus = field;
                self.turn(steps);
            }
            (Action::Type(symbol), Field::Name(seat)) => {
                let name = self.seating.names[seat].get_or_insert_default();
                name.extend((name.chars().count() < LONGEST_NAME).then_some(symbol));
            }
            (Action::Erase, Field::Name(seat)) => {
                self.seating.names[seat].get_or_insert_default().pop();
            }
            (Action::Type('q' | 'Q'), _) => return Some(Verdict::Quit),
            (Action::Type(' '), _) => self.turn(1),
            (Action::Type(letter), Field::Mark) => {
                self.seating.mark = letter.to_string().parse().ok().or(self.seating.mark);
            }
            _ => {}
        }
        None
    }

    fn turn(&mut self, steps: isize) {
        let seating = &mut self.seating;
        let rules = seating.rules;
        let side = |side: usize| side.saturating_add_signed(steps);
        match self.focus {
            _ if steps == 0 => {}
            Field::Name(_) => {}
            Field::Opponent => {
                let opponents: Vec<_> = [None]
                    .into_iter()
                    .chain(Level::ALL.iter().copied().map(Some))
                    .collect();
                seating.level = cycled(&opponents, seating.level, steps);
                seating.names[1] = None;
            }
            Field::Mark => seating.mark = Some(seating.mark.unwrap_or(Mark::X).other()),
            Field::Starter => seating.computer_first ^= true,
            Field::Board => self.set_board(cycled(
                &BOARDS,
                (rules.width(), rules.height(), rules.connect()),
                steps,
            )),
            Field::Width => self.resize(side(rules.width()), rules.height()),
            Field::Height => self.resize(rules.width(), side(rules.height())),
            Field::Connect => {
                self.set_board((rules.width(), rules.height(), side(rules.connect())))
            }
            Field::Misere => seating.rules = rules.misere(!rules.is_misere()),
            Field::Exact => seating.rules = rules.exact(!rules.is_exact()),
        }
    }

    /// A line of the usual length follows the size; one that was chosen stays, as far as it fits.
    fn resize(&mut self, width: usize, height: usize) {
        let (old, Ok(size)) = (self.seating.rules, Size::new(width, height)) else {
            return;
        };
        let is_usual = old.connect() == Rules::for_size(old.size()).connect();
        let connect = if is_usual { Rules::for_size(size) } else { old }.connect();
        self.set_board((width, height, connect.min(width.max(height))));
    }

    /// Changes nothing if there is no such game.
    fn set_board(&mut self, (width, height, connect): (usize, usize, usize)) {
        let old = self.seating.rules;
        if let Ok(rules) = Rules::new(width, height, connect) {
            self.seating.rules = rules.misere(old.is_misere()).exact(old.is_exact());
        }
    }
}

/// The choice so many steps on from `current`, going round; from the first if that is not listed.
fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, steps: isize) -> T {
    let place = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    choices[(place as isize + steps).rem_euclid(choices.len() as isize) as usize]
}
