//! Takes over the terminal, and gives it back on every way out: return, error, panic or signal.

use std::io::{self, BufWriter, Stdout};
use std::{env, panic};

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer, style::Color};

pub(super) struct FullScreen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    has_colour: bool,
}

impl FullScreen {
    pub(super) fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        signals::give_back_before_dying()?;
        let screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?,
            has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        };
        take_over()?;
        Ok(screen)
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        // Held for the whole frame, so that a signal cannot give the terminal back halfway through.
        let _whole_frame = io::stdout().lock();
        self.terminal.draw(|frame| {
            paint(frame.buffer_mut());
            if !self.has_colour {
                frame
                    .buffer_mut()
                    .content
                    .iter_mut()
                    .for_each(|cell| cell.fg = Color::Reset);
            }
        })?;
        Ok(())
    }

    /// What Ctrl-Z does to any other program.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        give_back();
        signals::stop();
        take_over()?;
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// What Ctrl-C does to any other program.
    pub(super) fn interrupt(&self) -> ! {
        give_back();
        signals::interrupt();
        std::process::exit(130)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All)
    )?;
    // The game can be played without either.
    let _ = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
    Ok(())
}

/// Failures are dropped: the terminal may be gone, and each step is worth trying by itself.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
mod signals {
    use std::{io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    pub(super) fn give_back_before_dying() -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                let _no_more_frames = io::stdout().lock();
                super::give_back();
                let _ = emulate_default_handler(signal);
            }
        })?;
        Ok(())
    }

    pub(super) fn stop() {
        let _ = emulate_default_handler(SIGTSTP);
    }

    pub(super) fn interrupt() {
        let _ = emulate_default_handler(SIGINT);
    }
}

/// Elsewhere there are no such signals.
#[cfg(not(unix))]
mod signals {
    pub(super) fn give_back_before_dying() -> std::io::Result<()> {
        Ok(())
    }

    pub(super) fn stop() {}

    pub(super) fn interrupt() {}
}
