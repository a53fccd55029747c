//! Rows for a spreadsheet.

use super::visible;

/// One line of CSV that is safe to open.
pub(crate) fn row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let cells = cells.into_iter().map(|cell| as_text(cell.as_ref()));
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory does not fail.
    let _ = writer.write_record(cells);
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// The cell with no control characters, and marked as text if it could be taken for a formula.
fn as_text(cell: &str) -> String {
    let cell = visible(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}
