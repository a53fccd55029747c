//! Several pieces of work at once, with the results in the order of the work.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

/// As much as the main thread has, for deep searches.
const STACK_BYTES: usize = 8 << 20;

/// Does `work` for each item, on `jobs` threads. `take` gets each result as soon as all before it are known.
/// If it fails, no more work is begun.
pub(crate) fn in_order<T: Send, R: Send, E>(
    items: Vec<T>,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let mut waiting = VecDeque::new();
    let mut receivers = Vec::new();
    for item in items {
        let (sender, receiver) = mpsc::channel::<R>();
        waiting.push_back((item, sender));
        receivers.push(receiver);
    }
    let waiting = Mutex::new(waiting);
    let queue = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || queue().pop_front();
    let worker = || {
        while let Some((item, sender)) = next() {
            let _ = sender.send(work(item));
        }
    };
    thread::scope(|scope| {
        let builder = || thread::Builder::new().stack_size(STACK_BYTES);
        let threads = (0..jobs).flat_map(|_| builder().spawn_scoped(scope, worker));
        if threads.count() == 0 {
            worker();
        }
        let mut results = receivers.iter().map_while(|receiver| receiver.recv().ok());
        let taking = results.try_for_each(take);
        queue().clear();
        taking
    })
}
