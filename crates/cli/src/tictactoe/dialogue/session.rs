//! The turns of a game and its rematches, and the commands that stand in for a move.

use std::io::Write;

use parlour_tictactoe::{Coach, Game, Level, Mark, Review, Step};

use super::console::{Console, Exit};
use super::{answer, variations};
use crate::output::{GOOD, escaped};
use crate::tictactoe::computer::Computer;
use crate::tictactoe::study::{Bookmark, is_plain};
use crate::tictactoe::wording::{CellNames, joined, score_line, sentence};
use crate::tictactoe::{
    analyse, drawing, file_names::path_typed, files::Files, graph, options::Effort, review,
};

const HELP: &str = "\
Type a cell's number, or its column and row, such as a1 for the bottom left. Or type:
  undo       take back your last move
  redo       play it again
  hint       get a good move, and the reason for it
  analyse    see the best moves, and how play would go on
  review     go through the moves so far
  save FILE  save the game, to carry on later with --resume FILE
  help       show this
  quit       leave";

const GRAPH_ROWS: usize = 4;
const GRAPH_WIDTH: usize = 72;

pub(super) struct Session<'a> {
    pub(super) console: Console<'a>,
    pub(super) game: Game,
    /// Where play stood, while the player looks elsewhere in the game.
    pub(super) bookmark: Option<Bookmark>,
    files: &'a mut Files,
    computer: Computer,
    pub(super) names: CellNames,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        console: Console<'a>,
        game: Game,
        files: &'a mut Files,
        effort: Effort,
    ) -> Self {
        Self {
            names: CellNames::new(game.rules(), drawing::MOST_NUMBERED_CELLS),
            computer: Computer::new(effort),
            console,
            bookmark: None,
            game,
            files,
        }
    }

    pub(super) fn run(mut self) -> Result<(), Exit> {
        self.show_change()?;
        loop {
            match (self.game.computer_to_move(), self.game.position().to_move()) {
                _ if self.bookmark.is_some() => self.trial()?,
                (Some(level), _) => self.computers_turn(level)?,
                (None, Some(mark)) => self.persons_turn(mark)?,
                (None, None) => self.offer_rematch()?,
            }
        }
    }

    fn computers_turn(&mut self, level: Level) -> Result<(), Exit> {
        self.console.out.flush()?;
        let watch = self.computer.effort.watch();
        let steps = self.computer.opponent.steps(&self.game, level, move |_| {
            watch.report(|| "thinking".into())
        });
        let name = self.game.player_to_act().ok_or(Exit::Left)?.name();
        let with_numbers = CellNames::new(self.game.rules(), usize::MAX);
        self.console
            .say(format_args!("{name} {}.", with_numbers.steps(&steps)))?;
        self.take(&steps)
    }

    fn persons_turn(&mut self, mark: Mark) -> Result<(), Exit> {
        if let Some(instruction) = self.game.instruction() {
            self.console.say(instruction)?;
        }
        let name = self.game.player_to_act().ok_or(Exit::Left)?.name();
        let answer = self.console.ask(match self.game.choices() {
            [] if self.game.moves_to_place() > 0 => format!("{name}, place an {mark}:"),
            [] => format!("{name} ({mark}), your move:"),
            [_, _] => format!("{name}, your choice (x or o):"),
            _ => format!("{name}, your choice (x, o or two):"),
        })?;
        self.obey(&answer)
    }

    /// While the player looks through the game, they move for both sides.
    fn trial(&mut self) -> Result<(), Exit> {
        let ply = self.game.moves().len();
        let answer = self.console.ask(match self.game.position().to_move() {
            Some(mark) => {
                format!("After move {ply}. Try a move for {mark}, or type next, back or main:")
            }
            None => format!("After move {ply}. Type back or main:"),
        })?;
        self.obey(&answer)
    }

    fn obey(&mut self, answer: &str) -> Result<(), Exit> {
        if self.ran_command(answer)? {
            return Ok(());
        }
        match answer::steps(&self.game, answer) {
            Ok(steps) => self.take(&steps),
            Err(cause) => self.console.say(sentence(cause)),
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
            ("undo", "") if self.bookmark.is_some() => return self.ran_on_lines("back", ""),
            ("redo", "") if self.bookmark.is_some() => return self.ran_on_lines("next", ""),
            ("undo", "") if self.game.undo() => self.show_change()?,
            ("undo", "") => self.console.say("There is no move to undo.")?,
            ("redo", "") if self.game.redo() => self.show_change()?,
            ("redo", "") => self.console.say("There is no move to redo.")?,
            ("hint" | "analyse" | "analyze", "") if self.game.result().is_some() => {
                self.console
                    .say("The game is over: type review to go through it.")?;
            }
            ("hint", "") => self.hint()?,
            ("analyse" | "analyze", "") => self.analyse()?,
            ("review", "") => self.review()?,
            ("save", name) => self.save(name, false)?,
            ("save!", name) => self.save(name, true)?,
            ("help" | "?", "") => {
                self.console.say(HELP)?;
                if self.bookmark.is_some() || !is_plain(&self.game) {
                    self.console.say(variations::HELP)?;
                }
            }
            (command, rest) => return self.ran_on_lines(command, rest),
        }
        Ok(true)
    }

    fn take(&mut self, steps: &[Step]) -> Result<(), Exit> {
        let was_opening = self.game.instruction().is_some();
        let take = if self.bookmark.is_some() {
            Game::try_step
        } else {
            Game::step
        };
        if let Err(error) = steps
            .iter()
            .try_for_each(|&step| take(&mut self.game, step))
        {
            return self.console.say(sentence(self.names.refusal(error)));
        }
        if was_opening && self.game.instruction().is_none() {
            self.console.say(self.game.sides())?;
        }
        self.show_change()
    }

    fn game_in_play(&self) -> Game {
        let restored = self.bookmark.as_ref().map(|home| home.restored(&self.game));
        restored.unwrap_or_else(|| self.game.clone())
    }

    pub(super) fn autosave(&mut self) -> Result<(), Exit> {
        match self.files.autosave(&self.game_in_play()) {
            Ok(None) => Ok(()),
            Ok(Some(note)) => self.console.note(note),
            Err(error) => self.console.report_failed_save(&error),
        }
    }

    /// Saves and draws the game, and announces its end.
    pub(super) fn show_change(&mut self) -> Result<(), Exit> {
        self.autosave()?;
        drawing::draw(
            self.game.position(),
            self.game.moves().last().copied(),
            self.console.out,
        )?;
        self.describe_place()?;
        if let Some(result) = self.game.result() {
            let style = self.console.out.style(GOOD);
            self.console.say(format_args!("{style}{result}{style:#}"))?;
            if self.bookmark.is_none() {
                self.console.say(score_line(&self.game))?;
            }
        }
        Ok(())
    }

    fn hint(&mut self) -> Result<(), Exit> {
        let watch = self.computer.effort.watch();
        let advice = self.computer.advice(&self.game, self.names, move |_| {
            watch.report(|| "thinking".into())
        });
        advice.map_or(Ok(()), |advice| self.console.say(advice.text))
    }

    fn analyse(&mut self) -> Result<(), Exit> {
        let watch = self.computer.effort.watch();
        let watch = move |_| watch.report(|| "analysing".into());
        let position = self.game.position();
        for line in self
            .computer
            .coach
            .analyse(position, Coach::USUAL_LINES, watch, |_| {})
        {
            self.console.say(analyse::line(&line))?;
        }
        Ok(())
    }

    fn review(&mut self) -> Result<(), Exit> {
        let review = review::reviewed(&self.game, self.computer.effort);
        self.draw_graph(&review)?;
        for mistake in review.mistakes() {
            self.console
                .say(mistake.worded(|cell| self.names.of(cell)))?;
        }
        self.console.say(review.summary())?;
        match review.mistakes().first().filter(|_| !is_plain(&self.game)) {
            Some(mistake) => self.console.say(format_args!(
                "To try a better move, type goto {} and then the move.",
                mistake.ply() - 1
            )),
            None => Ok(()),
        }
    }

    /// A bar for each move, in as many strips as the game needs.
    fn draw_graph(&mut self, review: &Review) -> Result<(), Exit> {
        let mark = self.game.first();
        let outlooks = graph::outlooks_for(mark, review);
        for (first, strip) in (1..).step_by(GRAPH_WIDTH).zip(outlooks.chunks(GRAPH_WIDTH)) {
            let last = first + strip.len() - 1;
            self.console.say(format_args!(
                "{mark}'s chances after moves {first} to {last}:"
            ))?;
            for (row, label) in (0..GRAPH_ROWS).rev().zip(["win", "", "", "loss"]) {
                let bars = strip
                    .iter()
                    .map(|&outlook| graph::bar(outlook, row, GRAPH_ROWS));
                self.console
                    .say(format_args!("{label:>4} |{}", joined(bars, "").trim_end()))?;
            }
        }
        Ok(())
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
        match self.files.save(&path, &self.game_in_play()) {
            Ok(report) => self.console.say(escaped(&report)),
            Err(error) => self.console.report_failed_save(&error),
        }
    }
}
