//! Work on another thread, so that a full-screen view can go on drawing and reading keys.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::base::{Progress, Watch};
use crate::view::text;

const FRAME: Duration = Duration::from_millis(40);

/// Runs `job`. Until it ends, `each_frame` is given its progress in words, and says whether to stop it.
pub(super) fn run<T: Send>(
    timeout: Option<Duration>,
    job: impl FnOnce(&Watch) -> T + Send,
    mut each_frame: impl FnMut(Option<String>) -> io::Result<bool>,
) -> io::Result<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let latest = Arc::new(Mutex::new(None));
    let watch = Watch::new(Arc::clone(&stop), timeout, noting_in(Arc::clone(&latest)));
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || drop(sender.send(job(&watch))));
        let result = loop {
            match receiver.recv_timeout(FRAME) {
                Err(RecvTimeoutError::Timeout) => {}
                done => break done.map_err(io::Error::other),
            }
            let progress = latest.lock().ok().and_then(|latest| *latest);
            match each_frame(progress.map(text::progress::describe)) {
                Ok(should_stop) => stop.store(should_stop, Relaxed),
                Err(error) => break Err(error),
            }
        };
        // The scope waits for the job, so after an error it must be told to end.
        stop.store(true, Relaxed);
        result
    })
}

fn noting_in(latest: Arc<Mutex<Option<Progress>>>) -> Box<dyn Fn(Progress) + Send + Sync> {
    Box::new(move |progress| {
        if let Ok(mut latest) = latest.try_lock() {
            *latest = Some(progress);
        }
    })
}
