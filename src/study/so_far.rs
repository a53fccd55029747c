//! Work that may be stopped halfway.

use crate::base::Stop;

/// What some work had found when it ended, and why it ended early if it did.
pub(crate) type SoFar<T> = (T, Result<(), Stop>);
