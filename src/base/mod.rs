//! What every layer needs and no game owns: exact numbers, seeded chance, bounded memory, stopping.

mod greatest;
mod json;
mod memo;
#[cfg(test)]
pub(crate) mod property_tests;
mod random;
pub(crate) mod syntax;
mod value;
mod watch;
pub(crate) mod words;

pub(crate) use greatest::greatest;
pub(crate) use json::{Json, JsonObject, json_text, written_fields};
pub(crate) use memo::{Memo, RecentCache, SharedMemo};
pub(crate) use random::Random;
pub(crate) use value::MAX_DIGITS;
pub use value::Value;
pub use watch::Stop;
pub(crate) use watch::{Pacer, Progress, Watch, WeakWatch};
