//! Signals that end the program, put off while a save or the full screen must be finished first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

struct Flags {
    acts_at_once: Arc<AtomicBool>,
    /// The number of the signal that has come, or 0.
    received: Arc<AtomicUsize>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags {
        acts_at_once: Arc::new(true.into()),
        received: Arc::default(),
    };
    let signals = consts::TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = (signals.chain([consts::SIGHUP])).filter(|&signal| !is_ignored(signal));
    for signal in signals {
        // A signal whose handler cannot be set keeps its default action.
        let _ = flag::register_conditional_default(signal, flags.acts_at_once.clone())
            .and_then(|_| flag::register_usize(signal, flags.received.clone(), signal as _));
    }
    flags
});

/// Whether the signal is ignored, as SIGHUP is under `nohup`. A handler would undo that.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Whether a signal has come, and waits for a [`Deferral`] to end.
pub(crate) fn is_pending() -> bool {
    FLAGS.received.load(SeqCst) != 0
}

/// A signal that comes while this exists ends the program when the outermost one is dropped.
pub(crate) struct Deferral {
    is_outermost: bool,
}

impl Deferral {
    pub(crate) fn begin() -> Self {
        Self {
            is_outermost: FLAGS.acts_at_once.swap(false, SeqCst),
        }
    }

    pub(crate) fn has_signal(&self) -> bool {
        is_pending()
    }

    /// Lets any further signal act at once, before a write that may block.
    pub(crate) fn heed_the_next(&self) {
        FLAGS.acts_at_once.store(true, SeqCst);
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        FLAGS.acts_at_once.store(self.is_outermost, SeqCst);
        if self.is_outermost && is_pending() {
            let _ = low_level::emulate_default_handler(FLAGS.received.load(SeqCst) as _);
        }
    }
}
