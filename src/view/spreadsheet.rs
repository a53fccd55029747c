//! Rows for a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};

use super::visible;

/// One line of CSV that is safe to open, also in a spreadsheet that splits it at `;`.
pub(crate) fn row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let cells: Vec<String> = cells
        .into_iter()
        .map(|cell| as_text(cell.as_ref()))
        .collect();
    let quoting = if cells.iter().any(|cell| cell.contains(';')) {
        QuoteStyle::NonNumeric
    } else {
        QuoteStyle::Necessary
    };
    let mut writer = WriterBuilder::new()
        .quote_style(quoting)
        .from_writer(Vec::new());
    // Writing to memory does not fail.
    let _ = writer.write_record(cells);
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// The cell with no tabs or other control characters, and with no formula at its start or after a
/// `;`. Quotes would not do: a spreadsheet that splits at `;` heeds them only in the first column.
fn as_text(cell: &str) -> String {
    let cell = visible(cell);
    let parts: Vec<String> = cell.split(';').map(marked_if_formula).collect();
    parts.join(";")
}

fn marked_if_formula(text: &str) -> String {
    let is_skipped = |character: char| character.is_whitespace() || character == '"';
    if text
        .trim_start_matches(is_skipped)
        .starts_with(['=', '+', '-', '@'])
    {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}
