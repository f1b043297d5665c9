//! The game as questions and answers, a line each.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use parlour_tictactoe::{Cell, Coach, Game, Level, Mark, Opponent, Rules};

use super::files::{Files, path_typed};
use super::start::{NewGame, Start};
use super::wording::{score_line, sentence};
use super::{drawing, options::Effort, review};
use crate::lines::{LINE_LIMIT, Lines};
use crate::output::{self, GOOD, Output, escaped};
use crate::{input, outcome::Outcome};

const HELP: &str = "\
Type a cell's number, or its column and row, such as a1 for the bottom left. Or type:
  undo       take back your last move
  redo       play it again
  hint       get a good move, and the reason for it
  save FILE  save the game, to carry on later with --resume FILE
  help       show this
  quit       leave";

/// Why the dialogue ends.
enum Exit {
    /// The player said so, or the input ended.
    Left,
    Failed(io::Error),
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

struct Console<'a> {
    lines: Lines<Box<dyn BufRead>>,
    out: &'a mut Output,
}

struct Dialogue<'a> {
    console: Console<'a>,
    game: Game,
    files: &'a mut Files,
    effort: Effort,
    opponent: Opponent,
    coach: Coach,
}

pub(super) fn run(
    start: Start,
    mut files: Files,
    effort: Effort,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    let console = Console {
        lines: Lines::new(Box::new(input::stdin()), LINE_LIMIT),
        out,
    };
    match play_games(console, start, &mut files, effort) {
        Ok(()) | Err(Exit::Left) => Ok(files.outcome()),
        Err(Exit::Failed(error)) => Err(error.into()),
    }
}

fn play_games(
    mut console: Console,
    start: Start,
    files: &mut Files,
    effort: Effort,
) -> Result<(), Exit> {
    let game = match start {
        Start::New(new_game) => console.set_up(new_game)?,
        Start::Resumed(game) => {
            console.say(score_line(&game))?;
            game
        }
    };
    console.say(format_args!(
        "Tic-tac-toe on {}. Type help for help, or quit to leave.",
        game.rules()
    ))?;
    let (opponent, coach) = (
        Opponent::new(effort.options()),
        Coach::new(effort.options()),
    );
    let mut dialogue = Dialogue {
        console,
        game,
        files,
        effort,
        opponent,
        coach,
    };
    dialogue.show_change()?;
    loop {
        match (
            dialogue.game.computer_to_move(),
            dialogue.game.position().to_move(),
        ) {
            (Some(level), _) => dialogue.computers_turn(level)?,
            (None, Some(mark)) => dialogue.persons_turn(mark)?,
            (None, None) => dialogue.offer_rematch()?,
        }
    }
}

impl Console<'_> {
    fn say(&mut self, line: impl Display) -> Result<(), Exit> {
        Ok(writeln!(self.out, "{line}")?)
    }

    fn ask(&mut self, question: impl Display) -> Result<String, Exit> {
        write!(self.out, "{question} ")?;
        self.out.flush()?;
        let answer = self.lines.next_text();
        // Only a terminal echoes the end of the line that was typed.
        if !(matches!(answer, Ok(Some(_))) && input::is_terminal() && self.out.is_terminal()) {
            self.say("")?;
        }
        answer?.ok_or(Exit::Left)
    }

    /// Asks whatever the command line left open.
    fn set_up(&mut self, mut new_game: NewGame) -> Result<Game, Exit> {
        if new_game.names[0].is_none() {
            new_game.names[0] = Some(self.ask("Player 1, what is your name?")?);
        }
        while new_game.mark.is_none() {
            let game = new_game.game();
            let answer = self.ask(format_args!(
                "{}, will you be X or O?",
                game.player(game.marks()[0]).name()
            ))?;
            match answer.parse() {
                Ok(mark) => new_game.mark = Some(mark),
                Err(_) if is_quit(&answer) => return Err(Exit::Left),
                Err(error) => self.say(sentence(error))?,
            }
        }
        if !new_game.is_complete() {
            new_game.names[1] = Some(self.ask("Player 2, what is your name?")?);
        }
        let game = new_game.game();
        let [one, two] = game
            .marks()
            .map(|mark| format!("{} is {mark}", game.player(mark).name()));
        self.say(format_args!("{one}, and {two}."))?;
        Ok(game)
    }
}

impl Dialogue<'_> {
    fn computers_turn(&mut self, level: Level) -> Result<(), Exit> {
        self.console.out.flush()?;
        let watch = self.effort.watch();
        let choice = self.opponent.choose(self.game.position(), level, move |_| {
            watch.report(|| "thinking".into())
        });
        let cell = choice.ok_or(Exit::Left)?.cell();
        let computer = self
            .game
            .player(self.game.mover(self.game.moves().len() + 1));
        self.console.say(format_args!(
            "{} plays {}.",
            computer.name(),
            both_names(cell, self.game.rules())
        ))?;
        self.play(cell)
    }

    fn persons_turn(&mut self, mark: Mark) -> Result<(), Exit> {
        let name = self.game.player(mark).name();
        let answer = self
            .console
            .ask(format_args!("{name} ({mark}), your move:"))?;
        if self.ran_command(&answer)? {
            return Ok(());
        }
        match self.game.rules().parse_cell(&answer) {
            Ok(cell) => self.play(cell),
            Err(error) => self.console.say(sentence(error)),
        }
    }

    fn offer_rematch(&mut self) -> Result<(), Exit> {
        let answer = self.console.ask("Play again? (y, n or review)")?;
        match answer.to_lowercase().as_str() {
            "y" | "yes" => {
                self.game = self.game.rematch();
                self.files.begin_next_game();
                self.console.say(format_args!(
                    "{} starts.",
                    self.game.player(self.game.first()).name()
                ))?;
                self.show_change()
            }
            "n" | "no" => Err(Exit::Left),
            _ if self.ran_command(&answer)? => Ok(()),
            _ => self.console.say(
                "The game is over. Type y for a rematch, n to leave, or review to go through it.",
            ),
        }
    }

    /// Carries out the answer if it is a command, and says whether it was.
    fn ran_command(&mut self, answer: &str) -> Result<bool, Exit> {
        let (word, rest) = answer
            .split_once(char::is_whitespace)
            .unwrap_or((answer, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("undo", "") if self.game.undo() => self.show_change()?,
            ("undo", "") => self.console.say("There is no move to undo.")?,
            ("redo", "") if self.game.redo() => self.show_change()?,
            ("redo", "") => self.console.say("There is no move to redo.")?,
            ("hint", "") => self.hint()?,
            ("review", "") => self.review()?,
            ("save", name) => self.save(name, false)?,
            ("save!", name) => self.save(name, true)?,
            ("help" | "?", "") => self.console.say(HELP)?,
            _ if is_quit(answer) => return Err(Exit::Left),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn play(&mut self, cell: Cell) -> Result<(), Exit> {
        match self.game.play(cell) {
            Ok(()) => self.show_change(),
            Err(error) => self.console.say(sentence(error)),
        }
    }

    /// Saves and draws the game, and announces its end.
    fn show_change(&mut self) -> Result<(), Exit> {
        if let Err(error) = self.files.autosave(&self.game) {
            self.report(&error)?;
        }
        drawing::draw(
            self.game.position(),
            self.game.moves().last().copied(),
            self.console.out,
        )?;
        if let Some(result) = self.game.result() {
            let style = self.console.out.style(GOOD);
            self.console.say(format_args!("{style}{result}{style:#}"))?;
            self.console.say(score_line(&self.game))?;
        }
        Ok(())
    }

    fn hint(&mut self) -> Result<(), Exit> {
        let watch = self.effort.watch();
        match self.coach.hint(self.game.position(), move |_| {
            watch.report(|| "thinking".into())
        }) {
            Some(hint) => self.console.say(hint),
            None => self
                .console
                .say("The game is over: type review to go through it."),
        }
    }

    fn review(&mut self) -> Result<(), Exit> {
        let review = review::print_mistakes(&self.game, self.effort, self.console.out)?;
        self.console.say(review.summary())
    }

    fn save(&mut self, name: &str, overwrite: bool) -> Result<(), Exit> {
        let named = (!name.is_empty()).then(|| path_typed(name));
        let Some(path) = named.or_else(|| self.files.usual()) else {
            return self.console.say("Name a file too, as in: save game.toml");
        };
        let shown = escaped(&path.to_string_lossy()).into_owned();
        if self.files.would_overwrite(&path) && !overwrite {
            return self.console.say(format_args!(
                "Not saved: {shown} already exists. To replace it, type: save! {shown}"
            ));
        }
        match self.files.save(&path, &self.game) {
            Ok(()) => self.console.say(format_args!("Saved to {shown}.")),
            Err(error) => self.report(&error),
        }
    }

    fn report(&mut self, failure: &anyhow::Error) -> Result<(), Exit> {
        self.console.out.flush()?;
        output::error(format_args!(
            "{failure:#}; the game goes on, so try save with another name"
        ));
        Ok(())
    }
}

fn is_quit(answer: &str) -> bool {
    ["quit", "q", "exit"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(answer))
}

/// A cell's coordinate and its number, such as `b2 (cell 5)`.
fn both_names(cell: Cell, rules: Rules) -> String {
    format!("{cell} (cell {})", rules.number(cell).unwrap_or_default())
}
