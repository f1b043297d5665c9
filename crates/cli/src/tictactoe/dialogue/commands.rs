//! The commands that stand in for a move, and what they print.

use std::io::Write;

use anyhow::anyhow;
use parlour_tictactoe::{Coach, Step};

use super::console::{Break, Console};
use crate::output::{self, GOOD, escaped};
use crate::tictactoe::wording::{analysis_line, joined, score_line};
use crate::tictactoe::{
    computer::Computer, drawing, file_names::path_typed, graph, session::Session,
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

const STUDY_HELP: &str = "\
To try other moves without changing the game:
  moves         list this line, with the other moves that have been tried in brackets
  goto N        show the board after move N; what you play from there is a variation
  back, next    go one move back or on
  main          return to the game
  promote       make this variation the game, and play on from here
  delete        delete the last move, and all that follows it
  comment TEXT  add to the comment on the last move; uncomment removes it";

const GRAPH_ROWS: usize = 4;
const GRAPH_WIDTH: usize = 72;

pub(super) struct Dialogue<'a> {
    pub(super) console: Console<'a>,
    pub(super) session: Session,
    pub(super) computer: Computer,
}

impl Dialogue<'_> {
    /// Carries out the answer if it is a command, and says whether it was.
    pub(super) fn obeyed(&mut self, answer: &str) -> Result<bool, Break> {
        let split = answer.split_once(char::is_whitespace);
        let (word, rest) = split.map_or((answer, ""), |(word, rest)| (word, rest.trim()));
        let (word, game) = (word.to_lowercase(), &mut self.session.game);
        match (word.as_str(), rest) {
            ("hint" | "analyse" | "analyze", "") if game.result().is_some() => {
                Err(anyhow!("the game is over: type review to go through it"))?;
            }
            ("hint", "") => self.hint()?,
            ("analyse" | "analyze", "") => self.analyse()?,
            ("review", "") => self.review()?,
            ("moves", "") => self.list_moves()?,
            ("save" | "save!", name) => self.save(name, word == "save!")?,
            ("help" | "?", "") => {
                self.console.say(HELP)?;
                if !game.is_plain() || self.session.home.is_some() {
                    self.console.say(STUDY_HELP)?;
                }
            }
            ("comment", "") => Err(anyhow!("type the comment too, as in: comment Too slow"))?,
            ("comment", text) => game.set_comment(&format!("{}\n{text}", game.comment())),
            ("uncomment", "") => game.set_comment(""),
            _ if self.moved(&word, rest)? => self.show()?,
            _ => return Ok(false),
        }
        self.autosave().map(|()| true)
    }

    /// The same for the commands that go to another place in the game.
    fn moved(&mut self, word: &str, rest: &str) -> Result<bool, Break> {
        let session = &mut self.session;
        let ply = session.game.moves().len();
        match (word, rest) {
            ("undo", "") if session.home.is_none() => session.undo()?,
            ("redo", "") if session.home.is_none() => session.redo()?,
            ("goto", number) => self.go_to_ply(number.parse().ok())?,
            ("back" | "undo", "") => self.go_to_ply(ply.checked_sub(1))?,
            ("next" | "redo", "") => self.go_to_ply(Some(ply + 1))?,
            ("main", "") => {
                session.end_study();
                if !session.game.is_on_main_line() {
                    session.game = session.game.main_line();
                }
            }
            ("promote", "") => {
                session.game.promote();
                session.home = None;
                let news = "This is the main line, and play goes on from here.";
                self.console.say(news)?;
            }
            ("delete", "") if session.game.steps().is_empty() => {
                Err(anyhow!("there is no move to delete"))?;
            }
            ("delete", "") => {
                let before = session.game.outline().count();
                session.begin_study();
                session.game.delete();
                let count = before - session.game.outline().count();
                self.console.say(format!("Moves deleted: {count}."))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn go_to_ply(&mut self, ply: Option<usize>) -> anyhow::Result<()> {
        let last = self.session.game.whole_line().moves().len();
        let ply = ply.filter(|&ply| ply <= last);
        let ply = ply.ok_or_else(|| anyhow!("this line runs from move 0 to move {last}"))?;
        self.session.begin_study();
        self.session.game.go_to_ply(ply);
        Ok(())
    }

    /// Saves and draws the game, says what is known of this place in it, and announces its end.
    pub(super) fn show(&mut self) -> Result<(), Break> {
        self.autosave()?;
        let (game, is_studying) = (&self.session.game, self.session.home.is_some());
        let last = game.moves().last().copied();
        drawing::draw(game.position(), last, self.console.out)?;
        if !game.comment().is_empty() {
            self.console.say(game.comment())?;
        }
        if !game.is_on_main_line() && (is_studying || !game.is_plain()) {
            self.console.say(
                "This is a variation. Type main to return to the game, or promote to replace it.",
            )?;
        }
        let next = self.listed(&game.branches());
        if is_studying && !next.is_empty() {
            self.console.say(format!("Played from here: {next}."))?;
        }
        if let Some(result) = game.result() {
            let style = self.console.out.style(GOOD);
            self.console.say(format!("{style}{result}{style:#}"))?;
            if !is_studying {
                self.console.say(score_line(game))?;
            }
        }
        Ok(())
    }

    fn list_moves(&mut self) -> Result<(), Break> {
        let mut words = Vec::new();
        for entry in self.session.game.entries() {
            words.extend(entry.ply.map(|ply| format!("{ply}.")));
            words.push(self.listed(&[entry.step]));
            if !entry.others.is_empty() {
                words.push(format!("({})", self.listed(&entry.others)));
            }
        }
        match words.is_empty() {
            true => self.console.say("There are no moves yet."),
            false => self.console.say(words.join(" ")),
        }
    }

    fn listed(&self, steps: &[Step]) -> String {
        let names = self.session.names();
        joined(steps.iter().map(|&step| names.as_pressed(step)), ", ")
    }

    fn hint(&mut self) -> Result<(), Break> {
        let (watch, names) = (self.computer.effort.watch("thinking"), self.session.names());
        let advice = self.computer.advice(&self.session.game, names, watch);
        advice.map_or(Ok(()), |advice| self.console.say(advice.text))
    }

    fn analyse(&mut self) -> Result<(), Break> {
        let watch = self.computer.effort.watch("analysing");
        let coach = &mut self.computer.coach;
        let position = self.session.game.position();
        let lines = coach.analyse(position, Coach::USUAL_LINES, watch, |_| {});
        self.console
            .say(joined(lines.iter().map(analysis_line), "\n"))
    }

    /// A bar for each move, in as many strips as the game needs, and then the mistakes.
    fn review(&mut self) -> Result<(), Break> {
        let (game, names) = (&self.session.game, self.session.names());
        let out = &mut *self.console.out;
        let (review, mark) = (self.computer.review(game), game.first());
        let outlooks = graph::outlooks_for(mark, &review);
        for (first, strip) in (1..).step_by(GRAPH_WIDTH).zip(outlooks.chunks(GRAPH_WIDTH)) {
            let last = first + strip.len() - 1;
            writeln!(out, "{mark}'s chances after moves {first} to {last}:")?;
            for (row, label) in (0..GRAPH_ROWS).rev().zip(["win", "", "", "loss"]) {
                let bars = strip.iter().map(|&it| graph::bar(it, row, GRAPH_ROWS));
                writeln!(out, "{label:>4} |{}", String::from_iter(bars).trim_end())?;
            }
        }
        for mistake in review.mistakes() {
            writeln!(out, "{}", mistake.worded(|cell| names.of(cell)))?;
        }
        writeln!(out, "{}", review.summary())?;
        if let Some(mistake) = review.mistakes().first().filter(|_| !game.is_plain()) {
            let ply = mistake.ply() - 1;
            writeln!(
                out,
                "To try a better move, type goto {ply} and then the move."
            )?;
        }
        Ok(())
    }

    fn save(&mut self, name: &str, overwrite: bool) -> Result<(), Break> {
        let (game, files) = (self.session.in_play(), &mut self.session.files);
        let named = (!name.is_empty()).then(|| path_typed(name));
        let Some(path) = named.or_else(|| files.usual()) else {
            return self.console.say("Name a file too, as in: save game.toml");
        };
        let shown = path.display();
        let report = match files.would_overwrite(&path) && !overwrite {
            true => Ok(format!(
                "Not saved: {shown} already exists. To replace it, type: save! {shown}"
            )),
            false => files.save(&path, &game),
        };
        match report {
            Ok(report) => self.console.say(escaped(&report)),
            Err(failure) => self.report(&failure),
        }
    }

    fn autosave(&mut self) -> Result<(), Break> {
        match self.session.autosave() {
            Ok(None) => Ok(()),
            Ok(Some(note)) => Ok(self.console.out.flush().map(|()| output::note(note))?),
            Err(failure) => self.report(&failure),
        }
    }

    fn report(&mut self, failure: &anyhow::Error) -> Result<(), Break> {
        self.console.out.flush()?;
        let advice = "the game goes on, so try save with another name";
        output::error(format!("{failure:#}; {advice}"));
        Ok(())
    }
}
