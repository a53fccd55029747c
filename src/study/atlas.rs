//! Every position of a small game, solved.

/// The last game solved, kept between commands.
#[derive(Default)]
pub(crate) struct AtlasCache;
