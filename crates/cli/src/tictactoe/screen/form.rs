//! The start screen's state: who plays, and which game.

use parlour_tictactoe::{Game, Level, Mark, Opening, Rules, Size};

use super::action::{Action, Field};
use super::game_screen::MOST_NUMBERED_CELLS;
use crate::tictactoe::start::NewGame;

const LONGEST_NAME: usize = 24;

/// Each named game, with its width, height, line and Gomocup rule number.
const GAMES: [(&str, [usize; 3], u64); 4] = [
    ("tic-tac-toe", [3, 3, 3], 0),
    ("four in a row", [7, 6, 4], 0),
    ("five in a row", [15, 15, 5], 0),
    ("renju", [15, 15, 5], 4),
];

/// Each choice of the `Rule` field, with its Gomocup number and what it means.
const RULES: [(&str, u64, &str); 5] = [
    ("freestyle", 0, "A longer line counts too."),
    ("exact", 1, "A longer line does not count."),
    ("caro", 8, "A line shut at both ends fails."),
    ("exact caro", 9, "A shut or longer line fails."),
    ("renju", 4, "The starter has forbidden moves."),
];

pub(super) struct Form {
    pub(super) new_game: NewGame,
    pub(super) focus: Field,
    /// The place in `GAMES` of the game that is chosen; `None` for a custom one.
    named: Option<usize>,
}

/// How the start screen is left.
pub(super) enum Exit {
    Start(Box<Game>),
    Back,
    Quit,
}

impl Form {
    pub(super) fn new(new_game: NewGame) -> Self {
        let is_plain = new_game.opening == Opening::Free && !new_game.computer_first;
        Self {
            named: (0..GAMES.len()).find(|&game| is_plain && named_rules(game) == new_game.rules),
            new_game,
            focus: Field::Opponent,
        }
    }

    /// Filled in for another game like this one.
    pub(super) fn like(game: &Game) -> Self {
        let game = game.clone().restarted();
        let [one, two] = game.marks().map(|mark| game.player(mark));
        Self::new(NewGame {
            rules: game.rules(),
            opening: game.opening(),
            names: [one, two]
                .map(|player| player.level().is_none().then(|| player.name().to_owned())),
            mark: Some(game.marks()[0]),
            level: two.level(),
            ..NewGame::default()
        })
    }

    pub(super) fn fields(&self) -> Vec<Field> {
        use Field::{Connect, Height, Misere, Name, Opponent, Rule, Starter, Width};
        let has_computer = self.new_game.level.is_some();
        let mut fields = vec![Opponent, Name(0), Field::Mark];
        fields.extend((!has_computer).then_some(Name(1)));
        fields.push(Field::Game);
        if self.named.is_none() {
            fields.extend([Width, Height, Connect, Misere, Rule, Field::Opening]);
            fields.extend(has_computer.then_some(Starter));
        }
        fields
    }

    /// `None` for a custom game.
    pub(super) fn game_name(&self) -> Option<&'static str> {
        self.named.map(|game| GAMES[game].0)
    }

    /// The name of the rule in force, and what it means.
    pub(super) fn rule(&self) -> (&'static str, &'static str) {
        let number = self.new_game.rules.gomocup_rule();
        let (name, _, meaning) = RULES
            .iter()
            .find(|rule| rule.1 == number)
            .unwrap_or(&RULES[0]);
        (name, meaning)
    }

    pub(super) fn takes_text(&self) -> bool {
        matches!(self.focus, Field::Name(_))
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Exit> {
        match (action, self.focus) {
            (Action::Enter, _) => return Some(Exit::Start(self.new_game.game().into())),
            (Action::Escape, _) => return Some(Exit::Back),
            (Action::Arrow(0, up), _) => self.focus = cycled(&self.fields(), self.focus, -up),
            (Action::Tab(way), _) => self.focus = cycled(&self.fields(), self.focus, way),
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
                let is_small = rules.cell_count() <= MOST_NUMBERED_CELLS;
                let levels = if is_small { Level::NAMED } else { Level::ALL };
                let opponents: Vec<_> = [None]
                    .into_iter()
                    .chain(levels.iter().copied().map(Some))
                    .collect();
                new_game.level = cycled(&opponents, new_game.level, steps);
                new_game.names[1] = None;
            }
            Field::Mark => new_game.mark = Some(new_game.mark.unwrap_or(Mark::X).other()),
            Field::Starter => new_game.computer_first ^= true,
            Field::Game => {
                let games: Vec<_> = (0..GAMES.len()).map(Some).chain([None]).collect();
                self.named = cycled(&games, self.named, steps);
                if let Some(game) = self.named {
                    new_game.rules = named_rules(game);
                    (new_game.opening, new_game.computer_first) = (Opening::Free, false);
                }
            }
            Field::Width => new_game.rules = resized(rules, side(rules.width()), rules.height()),
            Field::Height => new_game.rules = resized(rules, rules.width(), side(rules.height())),
            Field::Connect => {
                new_game.rules = rules.with_connect(side(rules.connect())).unwrap_or(rules);
            }
            Field::Misere => new_game.rules = rules.misere(!rules.is_misere()),
            Field::Rule => {
                let choices = RULES
                    .iter()
                    .filter_map(|rule| rules.with_gomocup_rule(rule.1));
                new_game.rules = cycled(&Vec::from_iter(choices), rules, steps);
            }
            Field::Opening => {
                new_game.opening =
                    cycled(&[Opening::Free, Opening::Swap2], new_game.opening, steps);
            }
        }
    }
}

fn named_rules(game: usize) -> Rules {
    let (_, [width, height, connect], rule) = GAMES[game];
    let rules = Rules::new(width, height, connect).ok();
    rules
        .and_then(|rules| rules.with_gomocup_rule(rule))
        .expect("the named games exist")
}

/// A line of the usual length follows the size; one that was chosen stays, as far as it fits.
fn resized(rules: Rules, width: usize, height: usize) -> Rules {
    let Ok(size) = Size::new(width, height) else {
        return rules;
    };
    let usual = |size| Rules::for_size(size).connect();
    let resized = rules.with_size(size);
    match resized.with_connect(usual(size)) {
        Ok(following) if rules.connect() == usual(rules.size()) => following,
        _ => resized,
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
