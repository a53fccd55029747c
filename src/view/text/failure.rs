//! Why a command failed.

use unicode_width::UnicodeWidthStr;

use crate::base::syntax::SyntaxError;
use crate::view::{Line, Text, Tone, visible};
use crate::workbench::Failure;

/// The message, under the spot that it is about. Without a width it is one line, as suits a log.
pub(crate) fn failure(failure: &Failure, width: Option<usize>) -> Text {
    let width = width.unwrap_or(usize::MAX);
    // A traceback follows its heading, and keeps its lines.
    let mut lines = failure.message.split("\n  ").map(visible);
    let mut message = Text::wrapped(Tone::Bad, &lines.next().unwrap_or_default(), width);
    for line in lines {
        message.push(format!("  {line}"));
    }
    match &failure.syntax_error {
        Some(error) => pointer(error).then(message),
        None => message,
    }
}

fn pointer(SyntaxError { line, span, .. }: &SyntaxError) -> Text {
    // Only what is near the spot, since the line may be huge.
    let start = line.ceil_char_boundary(span.start.saturating_sub(36));
    let end = line.floor_char_boundary(start + 70);
    let spot_end = span.end.min(end);
    let dots_before = if start > 0 { "..." } else { "" };
    let dots_after = if end < line.len() { "..." } else { "" };

    let before = visible(&format!("  {dots_before}{}", &line[start..span.start]));
    let spot = visible(&line[span.start..spot_end]);
    let after = format!("{}{dots_after}", &line[spot_end..end]);
    let carets = "^".repeat(spot.width().max(1));
    Text::default()
        .line(Line::from(&before).and(Tone::Strong, &spot).then(after))
        .line(Line::from(" ".repeat(before.width())).and(Tone::Bad, carets))
}
