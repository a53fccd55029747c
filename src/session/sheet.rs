//! Rows for a spreadsheet.

use crate::view::visible;

/// One line of CSV that is safe to open: no cell can be taken for a formula, or holds a control character.
pub(crate) fn row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let defused = cells.into_iter().map(|cell| match visible(cell.as_ref()) {
        cell if cell.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{cell}"),
        cell => cell,
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory does not fail.
    let _ = writer.write_record(defused);
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
