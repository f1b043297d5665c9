//! The game as questions and answers, a line each.

mod commands;
mod console;

use std::io::Write;

use anyhow::{Context, ensure};
use parlour_tictactoe::{Game, Level, Player, Step};

use self::commands::Dialogue;
use self::console::{Break, Console};
use super::start::{Question, replayed, take_mark};
use super::wording::{CellNames, score_line, sentence};
use super::{computer::Computer, drawing, files::Files, options::Effort, session::Session};
use crate::{outcome::Outcome, output::Output};

/// `questions` is `None` for a game that is resumed.
pub(super) fn run(
    game: Game,
    questions: Option<Vec<Question>>,
    files: Files,
    effort: Effort,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    let mut dialogue = Dialogue {
        console: Console::new(out),
        session: Session::new(game, files, drawing::MOST_NUMBERED_CELLS),
        computer: Computer::new(effort),
    };
    let mut result = dialogue.open(questions);
    loop {
        result = match result {
            Ok(()) => dialogue.turn(),
            Err(Break::Refused(cause)) => dialogue.console.say(sentence(cause)),
            Err(Break::Left) => return Ok(dialogue.session.files.outcome()),
            Err(Break::Failed(error)) => return Err(error.into()),
        };
    }
}

impl Dialogue<'_> {
    fn open(&mut self, questions: Option<Vec<Question>>) -> Result<(), Break> {
        for &question in questions.iter().flatten() {
            self.settle(question)?;
        }
        let game = &self.session.game;
        self.console.say(match (questions, game.instruction()) {
            (None, _) => score_line(game),
            (_, Some(_)) => "The swap2 opening settles who is X and who is O.".to_owned(),
            (_, None) => game.sides(),
        })?;
        let (rules, advice) = (game.rules(), "Type help for help, or quit to leave.");
        self.console
            .say(format!("Tic-tac-toe on {rules}. {advice}"))?;
        self.show()
    }

    fn settle(&mut self, question: Question) -> Result<(), Break> {
        let mut terms = self.session.game.terms().clone();
        match question {
            Question::Name(player) => {
                terms.players[player] = Player::person(&self.console.ask_name(player + 1)?);
            }
            Question::Mark => loop {
                let question = format!("{}, will you be X or O?", terms.players[0].name());
                match self.console.ask(question)?.parse() {
                    Ok(mark) => break take_mark(&mut terms, mark),
                    Err(error) => self.console.say(sentence(error))?,
                }
            },
        }
        self.session.game = replayed(&self.session.game, terms);
        Ok(())
    }

    fn turn(&mut self) -> Result<(), Break> {
        let game = &self.session.game;
        let (ply, is_studying) = (game.moves().len(), self.session.home.is_some());
        let name = game.player_to_act().map_or("", Player::name);
        let question = match (game.position().to_move(), game.choices()) {
            (Some(mark), _) if is_studying => {
                format!("After move {ply}. Try a move for {mark}, or type next, back or main:")
            }
            (None, _) if is_studying => format!("After move {ply}. Type back or main:"),
            (None, _) => return self.offer_rematch(),
            _ if let Some(level) = game.computer_to_move() => return self.computers_turn(level),
            (Some(mark), []) if game.moves_to_place() > 0 => format!("{name}, place an {mark}:"),
            (Some(mark), []) => format!("{name} ({mark}), your move:"),
            (_, [_, _]) => format!("{name}, your choice (x or o):"),
            _ => format!("{name}, your choice (x, o or two):"),
        };
        if let Some(instruction) = game.instruction().filter(|_| !is_studying) {
            self.console.say(instruction)?;
        }
        let answer = self.console.ask(question)?;
        match self.obeyed(&answer)? {
            true => Ok(()),
            false => self.take(&steps_named(&self.session.game, &answer)?),
        }
    }

    fn computers_turn(&mut self, level: Level) -> Result<(), Break> {
        self.console.out.flush()?;
        let (game, watch) = (&self.session.game, self.computer.effort.watch("thinking"));
        let steps = self.computer.opponent.steps(game, level, watch);
        let name = game.player_to_act().map_or("", Player::name);
        let deed = CellNames::new(game.rules(), usize::MAX).steps(&steps);
        self.console.say(format!("{name} {deed}."))?;
        self.take(&steps)
    }

    fn take(&mut self, steps: &[Step]) -> Result<(), Break> {
        if let Some(sides) = self.session.take(steps)? {
            self.console.say(sides)?;
        }
        self.show()
    }

    fn offer_rematch(&mut self) -> Result<(), Break> {
        let answer = self.console.ask("Play again? (y, n or review)")?;
        match answer.to_lowercase().as_str() {
            "y" | "yes" => {
                let next = self.session.game.rematch();
                let starter = next.player(next.first()).name();
                self.console.say(format!("{starter} starts."))?;
                self.session.begin(next);
                self.show()
            }
            "n" | "no" => Err(Break::Left),
            _ if self.obeyed(&answer)? => Ok(()),
            _ => self.console.say(
                "The game is over. Type y for a rematch, n to leave, or review to go through it.",
            ),
        }
    }
}

/// A move or, in a swap2 opening, a choice or several of the moves to be placed.
fn steps_named(game: &Game, answer: &str) -> anyhow::Result<Vec<Step>> {
    let cell = game.rules().parse_cell(answer).map(Step::Place);
    if !game.choices().is_empty() {
        let choice = match answer.to_lowercase().trim_start_matches("take-") {
            "two" | "2" | "place-two" => Some(Step::PlaceTwo),
            // As in the protocol, to swap is to leave the next move to the other player.
            "black" | "swap" => Some(Step::Take(game.first())),
            "white" => Some(Step::Take(game.first().other())),
            mark => mark.parse().ok().map(Step::Take),
        };
        let step = choice
            .filter(|it| game.choices().contains(it))
            .or(cell.ok());
        return Ok(vec![step.context("that is not one of the choices")?]);
    }
    if cell.is_ok() || answer.is_empty() || game.moves_to_place() < 2 {
        return Ok(vec![cell?]);
    }
    let mut tried = game.clone();
    tried.play_moves(answer)?;
    let (steps, most) = (&tried.steps()[game.steps().len()..], game.moves_to_place());
    ensure!(steps.len() <= most, "only {most} moves are yours to place");
    Ok(steps.to_vec())
}
