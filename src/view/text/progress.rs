//! How far a long piece of work has come.

use crate::base::Progress;
use crate::base::words::counted;

pub(crate) fn describe(progress: Progress) -> String {
    let mut words = format!("Working: {:.1} s", progress.elapsed.as_secs_f64());
    if progress.positions > 0 {
        words += &format!(", {}", counted(progress.positions, "position"));
    }
    if let Some((done, all)) = progress.parts {
        words += &format!(", {}% done", done.min(all) * 100 / all);
    }
    words
}
