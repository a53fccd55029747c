//! What `export` can be asked for.

use crate::base::words::worded;
use crate::game::MoveText;

worded! {
    /// A kind of picture, by its file extension.
    pub(crate) enum Format {
        Html = "html",
        Svg = "svg",
        Dot = "dot",
        Tex = "tex",
        Json = "json",
    }
}

/// What a picture is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureOf {
    Tree(TreeOptions),
    /// The current board alone.
    Board,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeOptions {
    pub levels: Option<u32>,
    pub from: Vec<MoveText>,
    pub inner: InnerValues,
    pub thinning: Thinning,
    /// Whether each node shows its alpha and beta.
    pub windows: bool,
}

/// What a picture shows besides its leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InnerValues {
    #[default]
    Shown,
    /// A worksheet: the inner values, the best line and the pruning are left for the student to fill in.
    Blank,
}

/// How a wide tree is made narrower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Thinning {
    /// One move stands for those that are the same by symmetry.
    pub merged: bool,
    /// Only this many of each node's best moves are drawn.
    pub top: Option<usize>,
}
