//! Text.

use crate::study::count::Count;
use crate::view::Text;

pub(super) fn show(_: &Count) -> Text {
    Text::default()
}
