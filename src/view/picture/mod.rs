//! A search's tree as a picture.

use crate::command::{Format, Inner, Thinning};
use crate::player::Tree;

/// The most nodes that a tree may have when it is handed to [`Picture::draw`].
pub(crate) const MOST_NODES: usize = 20_000;

pub(crate) struct Picture<'a> {
    pub tree: &'a Tree,
    /// Anyone's text: it may hold any characters.
    pub title: Option<&'a str>,
    pub note: Option<&'a str>,
    pub inner: Inner,
    pub thinning: Thinning,
}

pub(crate) struct Drawing {
    pub content: String,
    /// The nodes drawn.
    pub nodes: usize,
    /// What would make it more readable, if it is too wide for a slide.
    pub advice: Option<String>,
}

impl Picture<'_> {
    /// An error says which limit of the format the tree passes, and the way out.
    pub(crate) fn draw(&self, _format: Format) -> Result<Drawing, String> {
        Err(String::new())
    }
}
