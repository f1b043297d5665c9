//! Sets the terminal up, and restores it on every way out: return, error, panic, stop or signal.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, iter, panic, thread};

use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer, style::Color};

use super::job_control::JobControl;
use crate::signals::Deferral;

/// How soon a signal, a closed terminal or an answer from the computer is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(25);

pub(super) struct FullScreen {
    /// Its own `drop` panics if the terminal has closed, and [`restore`] does that work anyway.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_colour: bool,
    events: Receiver<io::Result<Event>>,
    job: JobControl,
    deferral: Deferral,
}

impl FullScreen {
    pub(super) fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let (sender, events) = mpsc::sync_channel(0);
        let screen = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
            has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            events,
            job: JobControl::new()?,
            deferral: Deferral::begin(),
        };
        screen.job.wait(|| screen.deferral.has_signal());
        set_up()?;
        // Crossterm's `read` and `poll` never return once the terminal has closed, hence a thread.
        thread::Builder::new()
            .spawn(move || iter::repeat_with(event::read).try_for_each(|read| sender.send(read)))?;
        Ok(screen)
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            let buffer = frame.buffer_mut();
            paint(buffer);
            if !self.has_colour {
                buffer.set_style(buffer.area, Color::Reset);
            }
        })?;
        Ok(())
    }

    /// Waits for an event. `None` asks for a new frame: the job was stopped and has been continued,
    /// or `is_busy` and an answer may have come.
    pub(super) fn next_event(&mut self, is_busy: bool) -> io::Result<Option<Event>> {
        loop {
            self.check_open()?;
            if self.job.has_signal() {
                restore();
                return self.resume().map(|()| None);
            }
            match self.events.recv_timeout(POLL_INTERVAL) {
                Ok(event) => return event.map(Some),
                Err(_) if is_busy => return Ok(None),
                Err(_) => {}
            }
        }
    }

    /// What Ctrl-Z does to any other program.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        restore();
        self.job.suspend();
        self.resume()
    }

    /// What Ctrl-C does to any other program.
    pub(super) fn interrupt(&self) -> ! {
        restore();
        self.job.interrupt();
        std::process::exit(130)
    }

    fn resume(&mut self) -> io::Result<()> {
        self.job.wait(|| self.deferral.has_signal());
        self.check_open()?;
        set_up()?;
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// After a signal the error is never seen: it drops this screen, and the signal then acts.
    fn check_open(&self) -> io::Result<()> {
        if self.deferral.has_signal() || !io::stdin().is_terminal() {
            return Err(io::Error::other("the terminal has closed"));
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn set_up() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    // The game can be played without either.
    let _ = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
    Ok(())
}

/// Failures are dropped: the terminal may be gone, and each step is worth trying by itself.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
