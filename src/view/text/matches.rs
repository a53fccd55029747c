//! Text.

use crate::study::matches::Match;
use crate::view::Text;

pub(super) fn show(_: &Match) -> Text {
    Text::default()
}
