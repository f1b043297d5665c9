//! The opponent and the coach, on a thread of their own so that the screen never waits for them.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{io, thread};

use parlour_tictactoe::{Cell, Coach, Game, Level, Outlook, Review, Step, Variation};

use crate::tictactoe::computer::{Advice, Computer};
use crate::tictactoe::{options::Effort, wording::CellNames};

/// What is asked, and of which game.
pub(super) type Question = (Topic, Game);

#[derive(Clone, PartialEq)]
pub(super) enum Topic {
    Turn(Level),
    Hint(CellNames),
    Values,
    Analysis,
    /// One more position of this review.
    Review(Box<Review>),
}

pub(super) enum Answer {
    Turn(Vec<Step>),
    Hint(Option<Advice>),
    Values(Vec<(Cell, Outlook)>),
    /// The lines so far. More answers to the same question follow.
    Deepening(Vec<Variation>),
    Analysis(Vec<Variation>),
    Review(Box<Review>),
}

/// Works on a question until the time is up or `hurry` is set.
pub(super) fn answer(
    computer: &mut Computer,
    (topic, game): Question,
    hurry: &AtomicBool,
    mut reply: impl FnMut(Answer),
) {
    let (clock, position) = (computer.effort.clock(), game.position());
    let watch = |_| match hurry.load(Relaxed) {
        true => ControlFlow::Break(()),
        false => clock.check(),
    };
    let answer = match topic {
        Topic::Turn(level) => Answer::Turn(computer.opponent.steps(&game, level, watch)),
        Topic::Hint(names) => Answer::Hint(computer.advice(&game, names, watch)),
        Topic::Values => Answer::Values(computer.coach.values(position, watch)),
        Topic::Analysis => {
            let deepened = |lines: &[Variation]| reply(Answer::Deepening(lines.to_vec()));
            let coach = &mut computer.coach;
            Answer::Analysis(coach.analyse(position, Coach::USUAL_LINES, watch, deepened))
        }
        Topic::Review(mut review) => {
            computer.coach.review(&mut review, watch);
            Answer::Review(review)
        }
    };
    reply(answer);
}

pub(super) struct Worker {
    computer: Arc<Mutex<Computer>>,
    task: Option<Task>,
}

/// A question being worked on. Dropping it stops the work, and its answer goes nowhere.
struct Task {
    question: Question,
    hurry: Arc<AtomicBool>,
    answers: mpsc::Receiver<Answer>,
}

impl Worker {
    pub(super) fn new(effort: Effort) -> Self {
        let (computer, task) = (Mutex::new(Computer::new(effort)).into(), None);
        Self { computer, task }
    }

    /// Carries on if this is the question in hand, and otherwise drops that one for it.
    pub(super) fn work_on(&mut self, question: Option<Question>) -> io::Result<()> {
        self.task
            .take_if(|task| Some(&task.question) != question.as_ref());
        let Some(question) = question.filter(|_| self.task.is_none()) else {
            return Ok(());
        };
        let (hurry, (sender, answers)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        self.task = Some(Task {
            question: question.clone(),
            hurry: hurry.clone(),
            answers,
        });
        let computer = self.computer.clone();
        thread::Builder::new().spawn(move || {
            let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
            // Sending fails only if the answer is no longer wanted.
            answer(&mut computer, question, &hurry, |it| drop(sender.send(it)));
        })?;
        Ok(())
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Asks for the best answer so far.
    pub(super) fn hurry(&self) {
        if let Some(task) = &self.task {
            task.hurry.store(true, Relaxed);
        }
    }

    pub(super) fn answer(&mut self) -> Option<Answer> {
        let answer = self.task.as_ref()?.answers.try_recv().ok()?;
        let is_final = !matches!(answer, Answer::Deepening(_));
        self.task.take_if(|_| is_final);
        Some(answer)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.hurry.store(true, Relaxed);
    }
}
