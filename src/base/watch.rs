//! How long work is stopped and reports its progress.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use web_time::Instant;

use super::Value;

/// A fraction of this size has about 30,000 digits above and below the line. One sum of two takes up to 0.2 s.
const MAX_VALUE_BYTES: usize = 25_000;

/// Why a search ended without an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The person, or an observer, called it off.
    #[error("Stopped by Ctrl-C.")]
    Interrupted,
    /// The time allowed ran out.
    #[error("Timed out. Allow more with --timeout, or ask for less work.")]
    TimedOut,
    /// The work would pass a limit. The text says which, and what to do instead.
    #[error("{0}")]
    TooLarge(String),
    /// The search would end on a node that nothing rates. The text names the node.
    #[error("{0}")]
    MissingEstimate(String),
    /// The search cannot be made on this game as it is set. The text says why, and what to do.
    #[error("{0}")]
    Unsuited(String),
    /// A search to the end of the game has met a line that does not end.
    #[error(
        "Play can go in circles here, so a search to the end would never finish. \
         Give it a depth, as with `set depth 6`."
    )]
    Endless,
    /// The rules of a class's own game gave no sound answer. The text says where, and why.
    #[error("{0}")]
    Rules(String),
}

impl Stop {
    /// Each different denominator makes a mean's own longer.
    pub(crate) fn mean_too_long() -> Self {
        Self::TooLarge(
            "The exact mean would be a fraction of more than 30,000 digits, since the formula divides by so many \
             different numbers. Lower the depth, or divide by something simpler."
                .into(),
        )
    }
}

/// How far a piece of work has come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub elapsed: Duration,
    pub positions: u64,
    /// Parts finished and parts in all, where the work knows them.
    pub parts: Option<(u64, u64)>,
}

type Listener = Box<dyn Fn(Progress) + Send + Sync>;

/// Watches over one command. Clones share everything, across threads too.
#[derive(Clone)]
pub(crate) struct Watch(Arc<Shared>);

struct Shared {
    started: Instant,
    /// The microseconds from `started` to the last restart.
    restarted_at: AtomicU64,
    /// Why the work so far must be thrown away.
    halted: Mutex<Option<Stop>>,
    interrupted: Arc<AtomicBool>,
    timeout: Option<Duration>,
    listener: Listener,
    positions: AtomicU64,
    parts_done: AtomicU64,
    parts: AtomicU64,
}

impl Watch {
    pub(crate) fn new(
        interrupted: Arc<AtomicBool>,
        timeout: Option<Duration>,
        listener: Listener,
    ) -> Self {
        Self(Arc::new(Shared {
            started: Instant::now(),
            restarted_at: AtomicU64::new(0),
            halted: Mutex::default(),
            interrupted,
            timeout,
            listener,
            positions: AtomicU64::new(0),
            parts_done: AtomicU64::new(0),
            parts: AtomicU64::new(0),
        }))
    }

    /// Records that `positions` more were looked at, and says whether to go on. Call it every few milliseconds.
    pub(crate) fn tick(&self, positions: u64) -> Result<(), Stop> {
        self.check()?;
        let shared = &*self.0;
        let restarted_at = Duration::from_micros(shared.restarted_at.load(Relaxed));
        let elapsed = shared.started.elapsed().saturating_sub(restarted_at);
        if shared.interrupted.load(Relaxed) {
            return Err(Stop::Interrupted);
        }
        if shared.timeout.is_some_and(|timeout| elapsed > timeout) {
            return Err(Stop::TimedOut);
        }
        let positions = shared.positions.fetch_add(positions, Relaxed) + positions;
        let parts_done = shared.parts_done.load(Relaxed);
        let parts = shared.parts.load(Relaxed);
        (shared.listener)(Progress {
            elapsed,
            positions,
            parts: (parts > 0).then_some((parts_done, parts)),
        });
        Ok(())
    }

    /// Stops the work from inside a method that cannot fail. The first reason is kept.
    pub(crate) fn halt(&self, reason: Stop) {
        self.halted().get_or_insert(reason);
    }

    /// Fails if the work was halted. Whatever it has found since is then not to be trusted.
    pub(crate) fn check(&self) -> Result<(), Stop> {
        self.halted().clone().map_or(Ok(()), Err)
    }

    fn halted(&self) -> MutexGuard<'_, Option<Stop>> {
        self.0.halted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn downgrade(&self) -> WeakWatch {
        WeakWatch(Arc::downgrade(&self.0))
    }

    /// Begins the time and the counts anew, for a search that is kept from one piece of work to the next.
    pub(crate) fn restart(&self) {
        let now = self.0.started.elapsed().as_micros() as u64;
        self.0.restarted_at.store(now, Relaxed);
        self.0.positions.store(0, Relaxed);
        self.expect_parts(0);
    }

    /// Announces that the work from here on has this many parts.
    pub(crate) fn expect_parts(&self, parts: u64) {
        self.0.parts_done.store(0, Relaxed);
        self.0.parts.store(parts, Relaxed);
    }

    pub(crate) fn finish_parts(&self, parts: u64) {
        self.0.parts_done.fetch_add(parts, Relaxed);
    }

    pub(crate) fn pacer(&self) -> Pacer {
        Pacer {
            watch: self.clone(),
            steps: 0,
        }
    }
}

/// A watch that never stops the work and tells no one.
impl Default for Watch {
    fn default() -> Self {
        Self::new(Arc::default(), None, Box::new(|_| ()))
    }
}

/// A watch, for as long as its command runs.
#[derive(Default)]
pub(crate) struct WeakWatch(Weak<Shared>);

impl WeakWatch {
    pub(crate) fn upgrade(&self) -> Option<Watch> {
        self.0.upgrade().map(Watch)
    }

    pub(crate) fn is(&self, watch: &Watch) -> bool {
        self.0.as_ptr() == Arc::as_ptr(&watch.0)
    }
}

/// Looks at the watch once in many steps, so that an inner loop can afford to.
#[derive(Clone)]
pub(crate) struct Pacer {
    watch: Watch,
    steps: u32,
}

impl Pacer {
    const STEPS_PER_TICK: u32 = 512;

    #[inline]
    pub(crate) fn step(&mut self) -> Result<(), Stop> {
        self.steps(1)
    }

    /// Call it after each addition to a running sum. A long fraction makes that slow, so it looks at the watch at once.
    #[inline]
    pub(crate) fn step_for(&mut self, sum: &Value) -> Result<(), Stop> {
        match sum.heap_bytes() {
            ..256 => Ok(()),
            256..=MAX_VALUE_BYTES => self.watch.tick(0),
            _ => Err(Stop::mean_too_long()),
        }
    }

    #[inline]
    pub(crate) fn steps(&mut self, count: u32) -> Result<(), Stop> {
        self.steps += count;
        if self.steps < Self::STEPS_PER_TICK {
            return Ok(());
        }
        let steps = std::mem::take(&mut self.steps);
        self.watch.tick(steps.into())
    }
}
