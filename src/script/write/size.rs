//! Holding a growing script to the reader's limits, without reading all of it again.

use crate::script::limits::{MAX_SCRIPT_BYTES, MAX_STEPS, MAX_VALUES};
use crate::script::{Script, Step};

#[derive(Clone, Copy)]
pub(crate) struct ScriptSize {
    pub bytes: usize,
    /// At least the number of values, since commas and brackets in text count too.
    separators: usize,
}

impl ScriptSize {
    pub(crate) fn of(text: &str) -> Self {
        Self {
            bytes: text.len(),
            separators: text.matches([',', '[', '{']).count(),
        }
    }

    /// The size once a part of the text has given way to another.
    pub(crate) fn replacing(self, old_part: &str, new_part: &str) -> Self {
        let old = Self::of(old_part);
        let new = Self::of(new_part);
        Self {
            bytes: self.bytes - old.bytes + new.bytes,
            separators: self.separators - old.separators + new.separators,
        }
    }

    pub(crate) fn is_surely_allowed(self, steps: usize) -> bool {
        self.bytes <= MAX_SCRIPT_BYTES && self.separators <= MAX_VALUES && steps <= MAX_STEPS
    }
}

impl Step {
    /// Whether the reader takes it as it is written.
    pub(crate) fn reads_back(&self) -> bool {
        let alone = Script {
            moves: vec![self.clone()],
            ..Script::default()
        };
        Script::read(alone.write().as_bytes()).is_ok()
    }
}
