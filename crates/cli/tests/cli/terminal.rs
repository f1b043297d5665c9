//! Runs the program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::{Arc, mpsc};
use std::{thread, time::Duration};

use pty_process::blocking::{Command, Pts, Pty};
use rustix::process::Signal;
use rustix::termios::{LocalModes, tcgetattr};

pub(crate) const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");

/// Only a program that hangs comes near this.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// Tests in the background or under `nohup` may ignore these signals, and a program would inherit
/// that. It inherits no handler.
pub(crate) fn heed_signals() {
    for signal in [Signal::HUP, Signal::INT, Signal::TSTP, Signal::TTOU] {
        signal_hook::flag::register_conditional_default(signal.as_raw(), Arc::new(true.into()))
            .unwrap();
    }
}

pub(crate) struct Terminal {
    pty: Arc<Pty>,
    /// Held open, so that its modes can be read after the program has gone.
    pts: Pts,
    pub(crate) child: Child,
    output: mpsc::Receiver<u8>,
}

impl Terminal {
    pub(crate) fn running(arguments: &[&str]) -> Self {
        Self::of(PARLOUR, arguments)
    }

    /// Runs a shell script, in which `$0` is the program.
    pub(crate) fn scripted(script: &str) -> Self {
        Self::of("sh", &["-c", script, PARLOUR])
    }

    pub(crate) fn of(program: &str, arguments: &[&str]) -> Self {
        heed_signals();
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let mut command = Command::new(program).args(arguments).env("TERM", "xterm");
        let child = command.spawn_borrowed(&pts).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let reader = pty.clone();
        thread::spawn(move || {
            let bytes = std::io::BufReader::new(&*reader).bytes();
            bytes
                .map_while(Result::ok)
                .try_for_each(|byte| sender.send(byte))
        });
        Self {
            pty,
            pts,
            child,
            output,
        }
    }

    pub(crate) fn press(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub(crate) fn wait_for(&self, text: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let Ok(byte) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in {:?}", String::from_utf8_lossy(&seen));
            };
            seen.push(byte);
        }
    }

    pub(crate) fn is_raw(&self) -> bool {
        !tcgetattr(&self.pts)
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    /// Waits for the mouse, the screen, the cursor and the keyboard to be given back.
    #[track_caller]
    pub(crate) fn restored(&mut self) -> ExitStatus {
        for code in ["\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h"] {
            self.wait_for(code);
        }
        let status = self.child.wait().unwrap();
        assert!(!self.is_raw());
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
