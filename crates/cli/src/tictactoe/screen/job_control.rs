//! Ctrl-C and Ctrl-Z, which raw mode turns into plain keys, and stops that come from outside.

pub(super) use platform::JobControl;

#[cfg(unix)]
mod platform {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::{io, thread, time::Duration};

    use rustix::process::{Signal, getpgrp, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGINT, SIGSTOP, SIGTSTP};
    use signal_hook::{flag, low_level};

    /// Keeps a background job from spinning where SIGTTOU is ignored.
    const BACKGROUND_PAUSE: Duration = Duration::from_millis(25);

    #[derive(Default)]
    pub(crate) struct JobControl {
        asked_to_stop: Arc<AtomicBool>,
        continued: Arc<AtomicBool>,
    }

    impl JobControl {
        pub(crate) fn new() -> io::Result<Self> {
            let job = Self::default();
            flag::register(SIGTSTP, job.asked_to_stop.clone())?;
            flag::register(SIGCONT, job.continued.clone())?;
            Ok(job)
        }

        /// Whether SIGTSTP or SIGCONT has come. After either, the terminal must be set up afresh.
        pub(crate) fn has_signal(&self) -> bool {
            self.asked_to_stop.load(SeqCst) || self.continued.load(SeqCst)
        }

        /// Does what the terminal does for Ctrl-Z: signals the whole job, wrapper scripts included.
        ///
        /// We stop by that same signal. A later one of our own could come after the shell had seen
        /// the wrapper stop and continued the job, and then nothing would continue us.
        pub(crate) fn suspend(&self) {
            with_default_action(SIGTSTP, || signal_the_job(Signal::TSTP));
        }

        /// Does what the terminal does for Ctrl-C.
        pub(crate) fn interrupt(&self) {
            signal_the_job(Signal::INT);
            let _ = low_level::emulate_default_handler(SIGINT);
        }

        /// Stops if that was asked, and stays stopped until the job is in the foreground or `is_ending`.
        pub(crate) fn wait(&self, is_ending: impl Fn() -> bool) {
            // Restoring the terminal from the background may itself have stopped us, until `fg`.
            if self.asked_to_stop.load(SeqCst) && !self.continued.load(SeqCst) {
                let _ = low_level::raise(SIGSTOP);
            }
            // After `bg`, the whole job must stop again, or its shell would not continue it for `fg`.
            while !is_ending() && is_foreground() == Some(false) {
                let _ = kill_current_process_group(Signal::TTOU);
                thread::sleep(BACKGROUND_PAUSE);
            }
            self.asked_to_stop.store(false, SeqCst);
            self.continued.store(false, SeqCst);
        }
    }

    #[allow(unsafe_code)]
    fn with_default_action(signal: libc::c_int, work: impl FnOnce()) {
        // SAFETY: all zeros is a valid `sigaction`, and means the default action.
        let [default, mut handler]: [libc::sigaction; 2] = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live values.
        unsafe { libc::sigaction(signal, &raw const default, &raw mut handler) };
        work();
        // SAFETY: this puts back the action that was there.
        unsafe { libc::sigaction(signal, &raw const handler, std::ptr::null_mut()) };
    }

    /// `None` if this is not our controlling terminal.
    fn is_foreground() -> Option<bool> {
        Some(tcgetpgrp(io::stdin()).ok()? == getpgrp())
    }

    fn signal_the_job(signal: Signal) {
        if is_foreground() == Some(true) {
            let _ = kill_current_process_group(signal);
        }
    }
}

#[cfg(not(unix))]
mod platform {
    /// There is no job control here.
    pub(crate) struct JobControl;

    impl JobControl {
        pub(crate) fn new() -> std::io::Result<Self> {
            Ok(Self)
        }

        pub(crate) fn has_signal(&self) -> bool {
            false
        }

        pub(crate) fn suspend(&self) {}

        pub(crate) fn interrupt(&self) {}

        pub(crate) fn wait(&self, _is_ending: impl Fn() -> bool) {}
    }
}
