//! Ctrl-C and the request to terminate. Each ends the program, except while it is held.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// A signal that can be held: it then only sets a flag.
pub(super) struct Signal {
    number: i32,
    arrived: Arc<AtomicBool>,
    is_fatal: Arc<AtomicBool>,
}

pub(super) static INTERRUPT: LazyLock<Signal> = LazyLock::new(|| Signal::new(SIGINT));
pub(super) static TERMINATE: LazyLock<Signal> = LazyLock::new(|| Signal::new(SIGTERM));

/// The signal is held for as long as this lives.
pub(super) struct HeldSignal {
    signal: &'static Signal,
    was_fatal: bool,
}

impl Signal {
    fn new(number: i32) -> Self {
        let arrived = Arc::new(AtomicBool::new(false));
        let is_fatal = Arc::new(AtomicBool::new(true));
        // If a handler cannot be set, the signal still ends the program, and the game is autosaved.
        let _ = flag::register_conditional_default(number, Arc::clone(&is_fatal))
            .and_then(|_| flag::register(number, Arc::clone(&arrived)));
        Self {
            number,
            arrived,
            is_fatal,
        }
    }

    pub(super) fn hold(&'static self) -> HeldSignal {
        HeldSignal {
            signal: self,
            was_fatal: self.is_fatal.swap(false, Relaxed),
        }
    }

    /// Clears the flag that the signal sets, and gives it.
    pub(super) fn fresh_flag(&self) -> Arc<AtomicBool> {
        self.arrived.store(false, Relaxed);
        Arc::clone(&self.arrived)
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.arrived.load(Relaxed)
    }

    /// Ends the program as the signal would have, if it has arrived.
    pub(super) fn exit_if_arrived(&self) {
        if self.has_arrived() {
            let _ = signal_hook::low_level::emulate_default_handler(self.number);
        }
    }
}

impl Drop for HeldSignal {
    fn drop(&mut self) {
        self.signal.is_fatal.store(self.was_fatal, Relaxed);
    }
}

/// Makes a write past the file size limit an error to report, where it would end the program.
pub(super) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}
