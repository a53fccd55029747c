//! Work on another thread, so that a full-screen view can go on drawing and reading keys.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use crate::base::{Progress, Stop, Watch};

const FRAME: Duration = Duration::from_millis(40);

/// Runs one job at a time, each under the same watch. Clones share it.
#[derive(Clone)]
pub(super) struct Background {
    watch: Watch,
    should_stop: Arc<AtomicBool>,
    latest: Arc<Mutex<Option<Progress>>>,
}

impl Background {
    pub(super) fn new(timeout: Option<Duration>) -> Self {
        let should_stop = Arc::new(AtomicBool::new(false));
        let latest = Arc::new(Mutex::new(None));
        let noted = Arc::clone(&latest);
        let note = move |progress: Progress| {
            if let Ok(mut noted) = noted.try_lock() {
                *noted = Some(progress);
            }
        };
        Self {
            watch: Watch::new(Arc::clone(&should_stop), timeout, Box::new(note)),
            should_stop,
            latest,
        }
    }

    /// See [`Watch::check`].
    pub(super) fn check(&self) -> Result<(), Stop> {
        self.watch.check()
    }

    /// Until the job ends, `each_frame` is given its progress, and says whether to stop it.
    pub(super) fn run<T: Send>(
        &self,
        job: impl FnOnce(&Watch) -> T + Send,
        mut each_frame: impl FnMut(Option<Progress>) -> io::Result<bool>,
    ) -> io::Result<T> {
        self.watch.restart();
        self.should_stop.store(false, Relaxed);
        if let Ok(mut latest) = self.latest.lock() {
            *latest = None;
        }
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(move || drop(sender.send(job(&self.watch))));
            loop {
                match receiver.recv_timeout(FRAME) {
                    Err(RecvTimeoutError::Timeout) => {}
                    done => return done.map_err(io::Error::other),
                }
                let progress = self.latest.lock().ok().and_then(|latest| *latest);
                let should_stop = each_frame(progress);
                // The scope waits for the job, so after an error too it must be told to end.
                if !matches!(should_stop, Ok(false)) {
                    self.should_stop.store(true, Relaxed);
                }
                should_stop?;
            }
        })
    }
}
