//! The commands that move about a game's lines, and edit them.

use parlour_tictactoe::Step;

use super::console::Exit;
use super::session::Session;
use crate::tictactoe::study::{Bookmark, alternatives, is_plain, whole_line};
use crate::tictactoe::wording::joined;

pub(super) const HELP: &str = "\
To try other moves without changing the game:
  moves         list this line, with the other moves that have been tried in brackets
  goto N        show the board after move N; what you play from there is a variation
  back, next    go one move back or on
  main          return to the game
  promote       make this variation the game, and play on from here
  delete        delete the last move, and all that follows it
  comment TEXT  add to the comment on the last move; uncomment removes it";

impl Session<'_> {
    /// Carries out a command if it is one of these, and says whether it was.
    pub(super) fn ran_on_lines(&mut self, command: &str, rest: &str) -> Result<bool, Exit> {
        let ply = self.game.moves().len();
        match (command, rest) {
            ("moves", "") => self.list_moves()?,
            ("goto", number) => self.go_to_ply(number.parse().ok())?,
            ("back", "") => self.go_to_ply(ply.checked_sub(1))?,
            ("next", "") => self.go_to_ply(Some(ply + 1))?,
            ("main", "") => {
                if let Some(bookmark) = self.bookmark.take() {
                    bookmark.restore(&mut self.game);
                }
                if !self.game.is_on_main_line() {
                    self.game = self.game.main_line();
                }
                self.show_change()?;
            }
            ("promote", "") => {
                self.game.promote();
                self.bookmark = None;
                self.console
                    .say("This is the main line, and play goes on from here.")?;
                self.show_change()?;
            }
            ("delete", "") if self.game.steps().is_empty() => {
                self.console.say("There is no move to delete.")?;
            }
            ("delete", "") => {
                let before = self.game.outline().count();
                self.begin_study();
                self.game.delete();
                let count = before - self.game.outline().count();
                self.console.say(format_args!("Moves deleted: {count}."))?;
                self.show_change()?;
            }
            ("comment", "") => self
                .console
                .say("Type the comment too, as in: comment Too slow.")?,
            ("comment", text) => {
                self.game
                    .set_comment(&format!("{}\n{text}", self.game.comment()));
                self.autosave()?;
            }
            ("uncomment", "") => {
                self.game.set_comment("");
                self.autosave()?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Says what is known here: the comment, and the moves that follow.
    pub(super) fn describe_place(&mut self) -> Result<(), Exit> {
        let comment = self.game.comment().to_owned();
        if !comment.is_empty() {
            self.console.say(comment)?;
        }
        let is_studying = self.bookmark.is_some();
        if !self.game.is_on_main_line() && (is_studying || !is_plain(&self.game)) {
            self.console.say(
                "This is a variation. Type main to return to the game, or promote to replace it.",
            )?;
        }
        let next = self.game.branches_after(self.game.steps().len());
        if is_studying && !next.is_empty() {
            self.console
                .say(format_args!("Played from here: {}.", self.listed(next)))?;
        }
        Ok(())
    }

    fn begin_study(&mut self) {
        self.bookmark
            .get_or_insert_with(|| Bookmark::at(&self.game));
    }

    fn go_to_ply(&mut self, ply: Option<usize>) -> Result<(), Exit> {
        let last = whole_line(&self.game).moves().len();
        let Some(ply) = ply.filter(|&ply| ply <= last) else {
            return self
                .console
                .say(format_args!("This line runs from move 0 to move {last}."));
        };
        self.begin_study();
        self.game.go_to_ply(ply);
        self.show_change()
    }

    fn list_moves(&mut self) -> Result<(), Exit> {
        let (line, mut ply, mut words) = (whole_line(&self.game), 0, Vec::new());
        for (index, &step) in line.steps().iter().enumerate() {
            if step.cell().is_some() {
                ply += 1;
                words.push(format!("{ply}."));
            }
            words.push(self.listed([step]));
            let others = alternatives(&line, index);
            if !others.is_empty() {
                words.push(format!("({})", self.listed(others)));
            }
        }
        match words.is_empty() {
            true => self.console.say("There are no moves yet."),
            false => self.console.say(words.join(" ")),
        }
    }

    fn listed(&self, steps: impl IntoIterator<Item = Step>) -> String {
        joined(
            steps.into_iter().map(|step| self.names.as_pressed(step)),
            ", ",
        )
    }
}
