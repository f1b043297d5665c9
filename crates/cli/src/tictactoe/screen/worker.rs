//! The opponent and the coach, on a thread of their own so that the screen never waits for them.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use parlour_tictactoe::{Cell, Coach, Hint, Level, Opponent, Outlook, Position, Review};

use crate::tictactoe::options::Effort;

#[derive(Clone, PartialEq)]
pub(super) enum Question {
    Move(Position, Level),
    Hint(Position),
    Values(Position),
    /// One more step of this review.
    Review(Box<Review>),
}

pub(super) enum Answer {
    Move(Cell),
    Hint(Hint),
    Values(Vec<(Cell, Outlook)>),
    Review(Box<Review>),
}

pub(super) struct Computer {
    opponent: Opponent,
    coach: Coach,
    effort: Effort,
}

impl Computer {
    pub(super) fn new(effort: Effort) -> Self {
        Self {
            opponent: Opponent::new(effort.options()),
            coach: Coach::new(effort.options()),
            effort,
        }
    }

    /// `None` if the game is over.
    pub(super) fn answer(&mut self, question: Question, hurry: &AtomicBool) -> Option<Answer> {
        let clock = self.effort.watch();
        let watch = |_| {
            if hurry.load(Relaxed) {
                ControlFlow::Break(())
            } else {
                clock.check()
            }
        };
        Some(match question {
            Question::Move(position, level) => {
                Answer::Move(self.opponent.choose(&position, level, watch)?.cell())
            }
            Question::Hint(position) => Answer::Hint(self.coach.hint(&position, watch)?),
            Question::Values(position) => Answer::Values(self.coach.values(&position, watch)),
            Question::Review(mut review) => {
                self.coach.review(&mut review, watch);
                Answer::Review(review)
            }
        })
    }
}

type Job = (Question, Arc<AtomicBool>, mpsc::Sender<Answer>);

pub(super) struct Worker {
    requests: mpsc::Sender<Job>,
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
        let (requests, inbox) = mpsc::channel::<Job>();
        thread::Builder::new().spawn(move || {
            let mut computer = Computer::new(effort);
            for (question, hurry, reply) in inbox {
                // Sending fails only if the answer is no longer wanted.
                let _ = computer
                    .answer(question, &hurry)
                    .map(|answer| reply.send(answer));
            }
        })?;
        Ok(Self {
            requests,
            task: None,
        })
    }

    /// Carries on if this is the question in hand, and otherwise drops that one for it.
    pub(super) fn work_on(&mut self, question: Option<Question>) {
        if self.task.as_ref().map(|task| &task.question) == question.as_ref() {
            return;
        }
        self.task = question.and_then(|question| {
            let (hurry, (reply, answer)) = (Arc::<AtomicBool>::default(), mpsc::channel());
            self.requests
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
        self.task = None;
        Some(answer)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.hurry.store(true, Relaxed);
    }
}
