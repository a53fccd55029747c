//! From the bytes that any editor saves to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 either way round, or else Windows-1252. Every line then ends in a line feed alone.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        // JSON starts with an ASCII character, so a zero byte gives UTF-16 away.
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let text = if encoding == UTF_8 {
        // A file that two editors have touched can hold both, so only the stray bytes are read as Windows-1252.
        let chunks = bytes[mark..].utf8_chunks();
        chunks
            .flat_map(|chunk| {
                [
                    chunk.valid().into(),
                    WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0,
                ]
            })
            .collect()
    } else {
        Cow::into_owned(encoding.decode_without_bom_handling(&bytes[mark..]).0)
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}
