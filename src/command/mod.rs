//! What a person can ask for.

mod picture;

pub(crate) use picture::{Format, Inner, Thinning};
