//! An answer as a line of output.

use crate::view::markup::is_control;
use crate::view::{Charset, Look};

/// The line may reach a terminal, so the control characters that JSON allows are escaped too.
pub(crate) fn line(answer: &str, look: Look) -> String {
    let is_ascii_only = look.charset == Charset::Ascii;
    let mut line = String::new();
    for character in answer.chars() {
        if is_control(character) || (is_ascii_only && !character.is_ascii()) {
            for unit in character.encode_utf16(&mut [0; 2]) {
                line += &format!("\\u{unit:04x}");
            }
        } else {
            line.push(character);
        }
    }
    line + "\n"
}
