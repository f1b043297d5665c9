//! The opponent and the coach, on a thread of their own so that the screen never waits for them.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use parlour_tictactoe::{Cell, Coach, Game, Level, Outlook, Position, Review, Step, Variation};

use crate::tictactoe::computer::{Advice, Computer};
use crate::tictactoe::{options::Effort, wording::CellNames};

#[derive(Clone, PartialEq)]
pub(super) enum Question {
    Turn(Box<Game>, Level),
    Hint(Box<Game>, CellNames),
    Values(Position),
    Analysis(Position),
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
    question: Question,
    hurry: &AtomicBool,
    mut reply: impl FnMut(Answer),
) {
    let clock = computer.effort.watch();
    let watch = |_| {
        if hurry.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            clock.check()
        }
    };
    let answer = match question {
        Question::Turn(game, level) => Answer::Turn(computer.opponent.steps(&game, level, watch)),
        Question::Hint(game, names) => Answer::Hint(computer.advice(&game, names, watch)),
        Question::Values(position) => Answer::Values(computer.coach.values(&position, watch)),
        Question::Analysis(position) => Answer::Analysis(computer.coach.analyse(
            &position,
            Coach::USUAL_LINES,
            watch,
            |lines| {
                reply(Answer::Deepening(lines.to_vec()));
            },
        )),
        Question::Review(mut review) => {
            computer.coach.review(&mut review, watch);
            Answer::Review(review)
        }
    };
    reply(answer);
}

type Job = (Question, Arc<AtomicBool>, mpsc::Sender<Answer>);

pub(super) struct Worker {
    jobs: mpsc::Sender<Job>,
    task: Option<Task>,
}

/// A question being worked on. Dropping it stops the work, and its answer goes nowhere.
struct Task {
    question: Question,
    hurry: Arc<AtomicBool>,
    answer: mpsc::Receiver<Answer>,
}

impl Worker {
    pub(super) fn spawn(effort: Effort) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<Job>();
        thread::Builder::new().spawn(move || {
            let mut computer = Computer::new(effort);
            for (question, hurry, reply) in inbox {
                // Sending fails only if the answer is no longer wanted.
                answer(&mut computer, question, &hurry, |answer| {
                    drop(reply.send(answer))
                });
            }
        })?;
        Ok(Self { jobs, task: None })
    }

    /// Carries on if this is the question in hand, and otherwise drops that one for it.
    pub(super) fn work_on(&mut self, question: Option<Question>) {
        if self.task.as_ref().map(|task| &task.question) == question.as_ref() {
            return;
        }
        self.task = question.and_then(|question| {
            let (hurry, (reply, answer)) = (Arc::<AtomicBool>::default(), mpsc::channel());
            self.jobs
                .send((question.clone(), hurry.clone(), reply))
                .ok()?;
            Some(Task {
                question,
                hurry,
                answer,
            })
        });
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
        let answer = self.task.as_ref()?.answer.try_recv().ok()?;
        self.task
            .take_if(|_| !matches!(answer, Answer::Deepening(_)));
        Some(answer)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.hurry.store(true, Relaxed);
    }
}
