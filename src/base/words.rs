//! Small helpers for messages that people read.

use std::fmt::Display;

/// The candidate that `word` is most likely a typing mistake for.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    if length > 40 {
        return None;
    }
    let distance = |candidate: &str| {
        let cut_short = length >= 3 && candidate.starts_with(&word);
        if cut_short {
            1
        } else {
            strsim::damerau_levenshtein(&word, candidate)
        }
    };
    let allowed = if length <= 4 { 1 } else { 2 };
    let scored = candidates
        .into_iter()
        .map(|candidate| (distance(candidate), candidate));
    scored
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(count: impl Display) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) && &digits[..index] != "-" {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `1,200 moves`, `2 plies`, `3 leaves`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    if count == "1" {
        return format!("1 {noun}");
    }
    match noun {
        "ply" => format!("{count} plies"),
        "reply" => format!("{count} replies"),
        "leaf" => format!("{count} leaves"),
        "loss" => format!("{count} losses"),
        _ => format!("{count} {noun}s"),
    }
}

/// `a, b or c`, with `last` as the final joining word.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The start of someone's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

/// The first `max_characters` of a text, and then dots if there are more.
pub(crate) fn shortened(text: &str, max_characters: usize) -> String {
    match text.char_indices().nth(max_characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Declares an enum whose variants are typed as words, with one list behind parsing, help and completion.
macro_rules! worded {
    ($(#[$outer:meta])* $visibility:vis enum $name:ident { $($(#[$inner:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name { $($(#[$inner])* $variant,)+ }

        impl $name {
            pub(crate) const WORDS: &[(&str, Self)] = &[$(($word, Self::$variant),)+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(Self::WORDS[*self as usize].0)
            }
        }
    };
}
pub(crate) use worded;
