//! The start screen's state: who plays, and which game.

use parlour_tictactoe::{Game, Level, Opening, Player, Rules, Size, Terms};

use super::action::{Action, Field};
use crate::tictactoe::start::take_mark;

/// On a board with no more cells than this, the levels that have names are enough.
const SMALL_BOARD: usize = 25;
const LONGEST_NAME: usize = 24;

/// Each named game, with its width, height, line and Gomocup rule number.
pub(super) const GAMES: [(&str, [usize; 3], u64); 4] = [
    ("tic-tac-toe", [3, 3, 3], 0),
    ("four in a row", [7, 6, 4], 0),
    ("five in a row", [15, 15, 5], 0),
    ("renju", [15, 15, 5], 4),
];

/// Each choice of the `Rule` field, with its Gomocup number and what it means.
pub(super) const RULES: [(&str, u64, &str); 5] = [
    ("freestyle", 0, "A longer line counts too."),
    ("exact", 1, "A longer line does not count."),
    ("caro", 8, "A line shut at both ends fails."),
    ("exact caro", 9, "A shut or longer line fails."),
    ("renju", 4, "The starter has forbidden moves."),
];

pub(super) struct Form {
    /// All but the players, which follow from the names as typed and the level.
    pub(super) terms: Terms,
    pub(super) names: [String; 2],
    pub(super) level: Option<Level>,
    pub(super) focus: Field,
    /// The place in `GAMES` of the game that is chosen; `None` for a custom one.
    pub(super) named: Option<usize>,
}

impl Form {
    pub(super) fn new(terms: Terms) -> Self {
        let is_plain = terms.opening == Opening::Free && terms.first == terms.mark;
        let name = |player: &Player| player.chosen_name().unwrap_or_default().to_owned();
        Self {
            names: terms.players.each_ref().map(name),
            level: terms.players[1].level(),
            focus: Field::Opponent,
            named: (0..GAMES.len()).find(|&game| is_plain && named_rules(game) == terms.rules),
            terms,
        }
    }

    /// Filled in for another game like this one.
    pub(super) fn like(game: &Game) -> Self {
        let mut terms = game.terms().clone();
        (terms.first, terms.score) = (terms.mark, Default::default());
        Self::new(terms)
    }

    pub(super) fn game(&self) -> Game {
        let ([one, two], mut terms) = (&self.names, self.terms.clone());
        terms.players = [Player::person(one), Player::new(two, self.level)];
        terms.game()
    }

    pub(super) fn fields(&self) -> Vec<Field> {
        use Field::{Connect, Height, Misere, Name, Opponent, Rule, Starter, Width};
        let mut fields = vec![Opponent, Name(0), Field::Mark];
        fields.extend(self.level.is_none().then_some(Name(1)));
        fields.push(Field::Game);
        if self.named.is_none() {
            fields.extend([Width, Height, Connect, Misere, Rule, Field::Opening]);
            fields.extend(self.level.map(|_| Starter));
        }
        fields
    }

    pub(super) fn act(&mut self, action: Action) {
        match (action, self.focus) {
            (Action::Arrow(0, up), _) => self.focus = cycled(&self.fields(), self.focus, -up),
            (Action::Arrow(right, _), _) => self.adjust(right),
            (Action::Adjust(field, steps), _) => {
                self.focus = field;
                self.adjust(steps);
            }
            (Action::Type(symbol), Field::Name(player)) => {
                let name = &mut self.names[player];
                name.extend((name.chars().count() < LONGEST_NAME).then_some(symbol));
            }
            (Action::Erase, Field::Name(player)) => drop(self.names[player].pop()),
            (Action::Type(' '), _) => self.adjust(1),
            (Action::Type(letter), Field::Mark) if let Ok(mark) = letter.to_string().parse() => {
                take_mark(&mut self.terms, mark);
            }
            _ => {}
        }
    }

    fn adjust(&mut self, steps: isize) {
        let (rules, terms) = (self.terms.rules, &mut self.terms);
        let side = |side: usize| side.saturating_add_signed(steps);
        match self.focus {
            _ if steps == 0 => {}
            Field::Name(_) => {}
            Field::Opponent => {
                let is_small = rules.cell_count() <= SMALL_BOARD;
                let levels = if is_small { Level::NAMED } else { Level::ALL };
                let opponents = [None].into_iter().chain(levels.iter().copied().map(Some));
                self.level = cycled(&Vec::from_iter(opponents), self.level, steps);
                self.names[1].clear();
                terms.first = self.level.map_or(terms.mark, |_| terms.first);
            }
            Field::Mark => take_mark(terms, terms.mark.other()),
            Field::Starter => terms.first = terms.first.other(),
            Field::Game => {
                let games: Vec<_> = (0..GAMES.len()).map(Some).chain([None]).collect();
                self.named = cycled(&games, self.named, steps);
                if let Some(game) = self.named {
                    terms.rules = named_rules(game);
                    (terms.opening, terms.first) = (Opening::Free, terms.mark);
                }
            }
            Field::Width => terms.rules = resized(rules, side(rules.width()), rules.height()),
            Field::Height => terms.rules = resized(rules, rules.width(), side(rules.height())),
            Field::Connect => {
                terms.rules = rules.with_connect(side(rules.connect())).unwrap_or(rules)
            }
            Field::Misere => terms.rules = rules.misere(!rules.is_misere()),
            Field::Rule => {
                let choices = RULES.iter().filter_map(|it| rules.with_gomocup_rule(it.1));
                terms.rules = cycled(&Vec::from_iter(choices), rules, steps);
            }
            Field::Opening => {
                terms.opening = cycled(&[Opening::Free, Opening::Swap2], terms.opening, steps);
            }
        }
    }
}

fn named_rules(game: usize) -> Rules {
    let (_, [width, height, connect], rule) = GAMES[game];
    let rules = Rules::new(width, height, connect).ok();
    let rules = rules.and_then(|rules| rules.with_gomocup_rule(rule));
    rules.expect("the named games exist")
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
    let place = choices.iter().position(|&choice| choice == current);
    choices[(place.unwrap_or(0) as isize + steps).rem_euclid(choices.len() as isize) as usize]
}
