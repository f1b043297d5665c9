//! Parlour's own format, in TOML. The game's comments are the file's, so a person can type them in.

use std::{fmt::Display, str::FromStr};

use parlour_text::escaped;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::Spanned;
use toml_parser::{Source, lexer::TokenKind};

use super::error::{Damage, RecordError};
use super::opened::{Record, Stated};
use crate::game::tree::{Node, ROOT};
use crate::game::{Game, MovesError, Terms};
use crate::opening::{Opening, Step};
use crate::player::{Player, Scoreboard};
use crate::{game::notation::line, game::reader::Reader, level::Level, mark::Mark};
use crate::{notation::move_names, position::Status, rule_choice::RuleChoice, size::Size};

/// Each version only adds keys. Version 2 added `opening`, `renju` and `caro`, and version 3
/// `current`, `winner`, `setup` and `variations`.
const VERSION: i64 = 3;
const HEADING: &str =
    "# A game of tic-tac-toe, saved by Parlour. The score is that of the games before it.";
const LONGEST_CAUSE: usize = 120;

/// What every version of the format shares.
#[derive(Deserialize)]
struct Header {
    version: Option<i64>,
}

/// The score comes last and is required, so that a file cut short is noticed.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    #[serde(rename = "version", skip_serializing)]
    _version: i64,
    /// The main line. It is written by hand, for the sake of its comments.
    #[serde(skip_serializing)]
    moves: Spanned<Vec<Spanned<String>>>,
    first: Named<Mark>,
    opening: Option<Named<Opening>>,
    current: Option<String>,
    winner: Option<Winner>,
    setup: Option<SetupRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Variation>,
    rules: RulesRecord,
    players: Vec<PlayerRecord>,
    score: Scoreboard,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Winner {
    X,
    O,
    Nobody,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupRecord {
    x: Vec<String>,
    o: Vec<String>,
    to_move: Named<Mark>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Variation {
    after: usize,
    moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesRecord {
    width: usize,
    height: usize,
    connect: usize,
    misere: bool,
    exact: bool,
    #[serde(default)]
    renju: bool,
    #[serde(default)]
    caro: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerRecord {
    name: String,
    mark: Named<Mark>,
    level: Option<Named<Level>>,
}

/// A value that is stored as its name, in lower case.
#[derive(Clone, Copy)]
struct Named<T>(T);

impl<T: Display> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string().to_lowercase())
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map(Self).map_err(de::Error::custom)
    }
}

/// Whether a line tells that the file is a saved game, sound or not.
pub(super) fn is_own_line(line: &str) -> bool {
    let (key, value) = line.split_once('=').unwrap_or((line, ""));
    match key.trim().trim_matches(['"', '\'']) {
        "version" => value
            .trim_start()
            .starts_with(|digit: char| digit.is_ascii_digit()),
        "moves" => value.trim_start().starts_with('['),
        key => key == "[[players]]" || key == HEADING,
    }
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    match parsed::<Header>(text)?.version {
        Some(1..=VERSION) => parsed::<SavedGame>(text)?.record(text),
        Some(version) if version > VERSION => Err(RecordError::Newer(version)),
        _ => Err(RecordError::NoVersion),
    }
}

fn parsed<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    toml::from_str(text).map_err(|error| {
        let cause: String = error.message().chars().take(LONGEST_CAUSE).collect();
        let before = error.span().and_then(|span| text.get(..span.start));
        let line = before.unwrap_or_default().split('\n').count();
        Damage::Toml(line, escaped(&cause).into_owned())
    })
}

impl SavedGame {
    fn record(self, text: &str) -> Result<Record, RecordError> {
        let mut record = Record::default();
        (record.terms, record.stated) = (self.terms()?, Stated::All);
        let (rules, mut draft) = (record.terms.rules, record.draft);
        // Each node of the main line, with the number of moves that lead to it.
        let mut main = vec![(ROOT, 0)];
        for name in self.moves.get_ref() {
            let (node, plies) = main[main.len() - 1];
            let step = Step::named(name.get_ref(), rules);
            let step = step.map_err(|error| MovesError::Unreadable(plies + 1, error))?;
            let plies = plies + usize::from(step.cell().is_some());
            main.push((draft.add(node, step)?, plies));
        }
        for (&(node, _), comment) in main.iter().zip(self.comments(text)) {
            draft.tree.add_comment(node, &comment);
        }
        draft.tree.stop_at(main[main.len() - 1].0);
        for Variation { after, moves } in &self.variations {
            let &(node, plies) = main.get(*after).ok_or(Damage::Stranded(*after))?;
            let reader = Reader::new(rules, self.first.0).adding_to(draft, node, plies);
            draft = reader.read(moves)?;
        }
        if let Some(setup) = &self.setup {
            for (names, mark) in [(&setup.x, Mark::X), (&setup.o, Mark::O)] {
                for name in names {
                    draft.put(name, mark, rules)?;
                }
            }
            draft.to_move = Some(setup.to_move.0);
        }
        // As far as its steps lead, since the moves may have been edited under them.
        draft.current = self.current.map(|names| {
            let steps = move_names(&names).map_while(|name| Step::named(name, rules).ok());
            draft.tree.follow(steps)
        });
        draft.verdict = self.winner.map(|winner| match winner {
            Winner::X => Status::Won(Mark::X),
            Winner::O => Status::Won(Mark::O),
            Winner::Nobody => Status::Draw,
        });
        Ok(Record { draft, ..record })
    }

    fn terms(&self) -> Result<Terms, RecordError> {
        let [one, two] = &self.players[..] else {
            return Err(Damage::Players(self.players.len()).into());
        };
        if one.mark.0 == two.mark.0 {
            return Err(Damage::SameMark(one.mark.0).into());
        }
        let rules = &self.rules;
        let choice = RuleChoice {
            size: Some(Size::new(rules.width, rules.height)?),
            connect: Some(rules.connect),
            misere: rules.misere,
            exact: rules.exact,
            renju: rules.renju,
            caro: rules.caro,
            opening: None,
        };
        let player = |record: &PlayerRecord| Player::new(&record.name, record.level.map(|it| it.0));
        Ok(Terms {
            rules: choice.rules()?,
            opening: self.opening.map_or(Opening::Free, |opening| opening.0),
            players: [one, two].map(player),
            mark: one.mark.0,
            first: self.first.0,
            score: self.score,
        })
    }

    /// The comment on the game, then that on each step. One in the list of moves is about the step
    /// before it, and any other is about the game.
    fn comments(&self, text: &str) -> Vec<String> {
        let moves = self.moves.get_ref();
        let mut comments = vec![String::new(); moves.len() + 1];
        // Only the first such line is ours. Any other is part of a comment.
        let mut heading = Some(HEADING);
        let tokens = Source::new(text).lex();
        for token in tokens.filter(|token| token.kind() == TokenKind::Comment) {
            let start = token.span().start();
            let line = &text[start..token.span().end()];
            let index = match self.moves.span().contains(&start) {
                true => moves.partition_point(|name| name.span().start < start),
                false if heading.take_if(|it| *it == line.trim_end()).is_some() => continue,
                false => 0,
            };
            comments[index].extend([line.strip_prefix("# ").unwrap_or(&line[1..]), "\n"]);
        }
        comments
    }
}

pub(super) fn write(game: &Game) -> String {
    let tree = &game.tree;
    let main = tree.path(tree.main_end());
    let hashed = |node, indent: &str| {
        let hashed = |line| format!("{indent}# {line}").trim_end().to_owned() + "\n";
        String::from_iter(tree.comment(node).lines().map(hashed))
    };
    let name = |node| format!("\"{}\"", tree.step(node));
    let moves = if main.iter().all(|&node| tree.comment(node).is_empty()) {
        Vec::from_iter(main.iter().map(|&node| name(node))).join(", ")
    } else {
        let line =
            |&node: &Node| format!("\n  {}, {}", name(node), hashed(node, "  ").trim_start());
        String::from_iter(main.iter().map(|node| line(node).trim_end().to_owned())) + "\n"
    };
    let rest = toml::to_string(&saved(game, &main));
    let rest = rest.expect("TOML can hold any strings and small numbers");
    let comment = hashed(ROOT, "");
    format!("{HEADING}\n{comment}version = {VERSION}\nmoves = [{moves}]\n{rest}")
}

fn saved(game: &Game, main: &[Node]) -> SavedGame {
    let (tree, terms, rules) = (&game.tree, game.terms(), game.rules());
    let is_at_end = game.is_on_main_line() && !game.can_redo();
    let steps = Vec::from_iter(game.steps().iter().map(Step::to_string));
    let mut variations = Vec::new();
    for (after, &node) in [ROOT].iter().chain(main).enumerate() {
        for &branch in tree.children(node).iter().filter(|&&it| tree.is_branch(it)) {
            let moves = line(tree, branch, " ", &[]).join(" ");
            variations.push(Variation { after, moves });
        }
    }
    let player = |(player, mark): (&Player, Mark)| PlayerRecord {
        name: player.name().to_owned(),
        mark: Named(mark),
        level: player.level().map(Named),
    };
    let players = terms.players.iter().zip([terms.mark, terms.mark.other()]);
    SavedGame {
        _version: VERSION,
        moves: Spanned::new(0..0, Vec::new()),
        first: Named(terms.first),
        opening: (terms.opening != Opening::Free).then_some(Named(terms.opening)),
        current: (!is_at_end).then(|| steps.join(" ")),
        winner: game.verdict.map(|verdict| match verdict {
            Status::Won(Mark::X) => Winner::X,
            Status::Won(Mark::O) => Winner::O,
            _ => Winner::Nobody,
        }),
        setup: game.setup().map(|setup| {
            let cells = |mark| setup.cells_of(mark).map(|cell| cell.to_string()).collect();
            SetupRecord {
                x: cells(Mark::X),
                o: cells(Mark::O),
                to_move: Named(setup.turn()),
            }
        }),
        variations,
        rules: RulesRecord {
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            misere: rules.is_misere(),
            exact: rules.is_exact(),
            renju: rules.is_renju(),
            caro: rules.is_caro(),
        },
        players: players.map(player).collect(),
        score: terms.score,
    }
}
