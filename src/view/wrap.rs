//! Breaking a paragraph into lines, for the terminal and for pictures.

/// What becomes of a word that is wider than a whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LongWords {
    /// It sticks out, so that a file's name can still be copied.
    Keep,
    Split,
}

/// Breaks a paragraph at spaces into lines no wider than `room`, as `width` measures text.
/// An empty paragraph is one empty line.
pub(crate) fn wrap(
    paragraph: &str,
    room: usize,
    long_words: LongWords,
    width: impl Fn(&str) -> usize,
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0;
    for word in paragraph.split_inclusive(' ') {
        let is_split = long_words == LongWords::Split && width(word.trim_end()) > room;
        let pieces: Vec<&str> = if is_split {
            word.split_inclusive(|_| true).collect()
        } else {
            vec![word]
        };
        for piece in pieces {
            let visible_width = width(piece.trim_end());
            if used > 0 && visible_width > 0 && used + visible_width > room {
                lines.push(line.trim_end().to_owned());
                line.clear();
                used = 0;
            }
            line.push_str(piece);
            used += width(piece);
        }
    }
    lines.push(line.trim_end().to_owned());
    lines
}

#[cfg(test)]
mod tests {
    use super::{LongWords, wrap};

    #[test]
    fn lines_break_at_spaces_and_long_words_as_asked() {
        let lines = |text: &str, long_words: LongWords| wrap(text, 5, long_words, str::len);
        assert_eq!(lines("ab cd  ef g", LongWords::Keep), ["ab cd", "ef g"]);
        assert_eq!(lines("abcdefg hi", LongWords::Keep), ["abcdefg", "hi"]);
        assert_eq!(lines("abcdefg hi", LongWords::Split), ["abcde", "fg hi"]);
        assert_eq!(lines("", LongWords::Split), [""]);
    }
}
