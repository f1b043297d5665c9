//! The start screen's state: who plays, and by what rules.

use parlour_tictactoe::{Game, Level, Mark, Rules, Size};

use super::action::Action;
use crate::tictactoe::start::NewGame;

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
    pub(super) new_game: NewGame,
    pub(super) focus: Field,
}

/// How the start screen is left.
pub(super) enum Exit {
    Start(Game),
    Back,
    Quit,
}

impl Form {
    pub(super) fn new(new_game: NewGame) -> Self {
        Self {
            new_game,
            focus: Field::Opponent,
        }
    }

    /// Filled in for another game like this one.
    pub(super) fn like(game: &Game) -> Self {
        let [one, two] = game.marks().map(|mark| game.player(mark));
        Self::new(NewGame {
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
        let second = if self.new_game.level.is_some() {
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

    pub(super) fn act(&mut self, action: Action) -> Option<Exit> {
        match (action, self.focus) {
            (Action::Enter, _) => return Some(Exit::Start(self.new_game.game())),
            (Action::Escape, _) => return Some(Exit::Back),
            (Action::Arrow(0, up), _) => self.focus = cycled(&self.fields(), self.focus, -up),
            (Action::Arrow(right, _), _) => self.adjust(right),
            (Action::Adjust(field, steps), _) => {
                self.focus = field;
                self.adjust(steps);
            }
            (Action::Type(symbol), Field::Name(player)) => {
                let name = self.new_game.names[player].get_or_insert_default();
                name.extend((name.chars().count() < LONGEST_NAME).then_some(symbol));
            }
            (Action::Erase, Field::Name(player)) => {
                self.new_game.names[player].get_or_insert_default().pop();
            }
            (Action::Type('q' | 'Q'), _) => return Some(Exit::Quit),
            (Action::Type(' '), _) => self.adjust(1),
            (Action::Type(letter), Field::Mark) => {
                self.new_game.mark = letter.to_string().parse().ok().or(self.new_game.mark);
            }
            _ => {}
        }
        None
    }

    fn adjust(&mut self, steps: isize) {
        let new_game = &mut self.new_game;
        let rules = new_game.rules;
        let side = |side: usize| side.saturating_add_signed(steps);
        match self.focus {
            _ if steps == 0 => {}
            Field::Name(_) => {}
            Field::Opponent => {
                let opponents: Vec<_> = [None]
                    .into_iter()
                    .chain(Level::ALL.iter().copied().map(Some))
                    .collect();
                new_game.level = cycled(&opponents, new_game.level, steps);
                new_game.names[1] = None;
            }
            Field::Mark => new_game.mark = Some(new_game.mark.unwrap_or(Mark::X).other()),
            Field::Starter => new_game.computer_first ^= true,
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
            Field::Misere => new_game.rules = rules.misere(!rules.is_misere()),
            Field::Exact => new_game.rules = rules.exact(!rules.is_exact()),
        }
    }

    /// A line of the usual length follows the size; one that was chosen stays, as far as it fits.
    fn resize(&mut self, width: usize, height: usize) {
        let (old, Ok(size)) = (self.new_game.rules, Size::new(width, height)) else {
            return;
        };
        let is_usual = old.connect() == Rules::for_size(old.size()).connect();
        let connect = if is_usual { Rules::for_size(size) } else { old }.connect();
        self.set_board((width, height, connect.min(width.max(height))));
    }

    /// Changes nothing if there is no such game.
    fn set_board(&mut self, (width, height, connect): (usize, usize, usize)) {
        let old = self.new_game.rules;
        if let Ok(rules) = Rules::new(width, height, connect) {
            self.new_game.rules = rules.misere(old.is_misere()).exact(old.is_exact());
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
