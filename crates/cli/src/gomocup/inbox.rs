//! The manager's commands, read on a thread of their own so that `END` and `YXSTOP` can cut a think short.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::request::Request;
use crate::lines::Lines;

/// A line over `LINE_LIMIT` gets an `ERROR`, and play goes on. One of this length may never end.
const ENDLESS_LINE: usize = 16 << 20;

/// How far ahead of the command in hand the input is read.
const MOST_WAITING: usize = 64;

/// An `END` that comes within this time of a request for a move was sent with it, as a script's is.
const TOGETHER: Duration = Duration::from_millis(100);

struct Received {
    request: io::Result<Request>,
    at: Instant,
    /// How long the reader has waited for input since the last request for a move.
    pause: Duration,
}

pub(super) struct Inbox(Mutex<Queue>);

struct Queue {
    receiver: Receiver<Received>,
    waiting: VecDeque<Received>,
    has_ended: bool,
}

impl Inbox {
    pub(super) fn reading(input: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
        thread::Builder::new().spawn(move || read(Lines::new(input, ENDLESS_LINE), &sender))?;
        Ok(Self(Mutex::new(Queue {
            receiver,
            waiting: VecDeque::new(),
            has_ended: false,
        })))
    }

    /// The next request; `None` at `END`, and at the end of the input.
    pub(super) fn next(&self) -> io::Result<Option<Request>> {
        let queue = &mut *self.queue();
        let next = queue.waiting.pop_front();
        let next = next.or_else(|| queue.receiver.recv().ok());
        let request = next.map(|next| next.request).transpose()?;
        Ok(request.filter(|request| request.command != "END"))
    }

    /// Whether `END` has cut a think short, after which nothing may be printed.
    pub(super) fn has_ended(&self) -> bool {
        self.queue().has_ended
    }

    /// Says stop if the manager has cut short the think in hand.
    ///
    /// A script sends `END` with its last request and closes the input, so it gets a full answer.
    /// A manager keeps the input open.
    pub(super) fn interrupt(&self) -> ControlFlow<()> {
        let queue = &mut *self.queue();
        let room = MOST_WAITING - queue.waiting.len();
        queue.waiting.extend(queue.receiver.try_iter().take(room));
        for Received { request, at, pause } in &queue.waiting {
            match request
                .as_ref()
                .map(|it| (it.asks_for_a_move(), &*it.command))
            {
                Ok((true, _)) => break,
                Ok((_, "YXSTOP")) => return ControlFlow::Break(()),
                Ok((_, "END")) => {
                    // Nothing is sent after `END`, so this takes nothing out.
                    let is_open = matches!(queue.receiver.try_recv(), Err(TryRecvError::Empty));
                    queue.has_ended = *pause > TOGETHER;
                    if queue.has_ended || (is_open && at.elapsed() > TOGETHER) {
                        return ControlFlow::Break(());
                    }
                }
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read(mut lines: Lines<impl BufRead>, sender: &SyncSender<Received>) {
    let mut pause = Duration::ZERO;
    loop {
        let start = Instant::now();
        let Some(request) = Request::read(&mut lines).transpose() else {
            return;
        };
        pause += start.elapsed();
        if request.as_ref().is_ok_and(Request::asks_for_a_move) {
            pause = Duration::ZERO;
        }
        let is_end = request.as_ref().is_ok_and(|it| it.command == "END");
        let (at, has_failed) = (Instant::now(), request.is_err());
        if sender.send(Received { request, at, pause }).is_err() || has_failed {
            return;
        }
        if is_end {
            // The sender lives on for as long as the input stays open and silent.
            let _ = lines.next_bytes();
            return;
        }
    }
}
