//! Anyone's text, made safe for TeX.

use std::collections::BTreeSet;

/// The characters that pdfLaTeX has only as mathematics.
const SYMBOLS: [(char, &str); 8] = [
    ('−', "-"),
    ('×', r"\times"),
    ('≤', r"\leq"),
    ('≥', r"\geq"),
    ('∞', r"\infty"),
    ('→', r"\to"),
    ('α', r"\alpha"),
    ('β', r"\beta"),
];

/// Text that TeX prints as it stands.
pub(super) fn escaped(text: &str) -> String {
    let mut out = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => out.extend(['\\', character]),
            '\\' => out += r"\textbackslash{}",
            '^' => out += r"\textasciicircum{}",
            '~' => out += r"\textasciitilde{}",
            '`' => out += r"\textasciigrave{}",
            '"' => out += r"\textquotedbl{}",
            // Doubled, these would join into a dash or a quotation mark.
            '-' | '<' | '>' | ',' | '\'' if characters.peek() == Some(&character) => {
                out.extend([character, '{', '}']);
            }
            _ => match SYMBOLS.iter().find(|(symbol, _)| *symbol == character) {
                Some((_, command)) => out += &format!("${command}$"),
                None => out.push(character),
            },
        }
    }
    out
}

/// Declares a stand-in for each character of `body` that pdfLaTeX may lack.
pub(super) fn stand_ins(body: &str) -> String {
    let foreign: BTreeSet<char> = body.chars().filter(|letter| !letter.is_ascii()).collect();
    foreign
        .into_iter()
        .map(|letter| format!("\\standin{{{letter}}}{{{:04X}}}\n", u32::from(letter)))
        .collect()
}
