//! Text.

use crate::study::accuracy::Accuracy;
use crate::view::Text;

pub(super) fn show(_: &Accuracy) -> Text {
    Text::default()
}
