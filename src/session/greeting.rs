//! The first screen: the board, and one line that says what to type.

use super::files;
use super::storage::Storage;
use crate::base::words::counted;
use crate::script::StepKind;
use crate::view::{Text, Tone, text};
use crate::workbench::Workbench;

pub(super) fn greeting(bench: &Workbench, storage: &dyn Storage) -> Text {
    let rules = bench.state().rules_in_words();
    let title = Tone::Strong
        .on(concat!("plywise ", env!("CARGO_PKG_VERSION")))
        .then(format!("  {rules}"));
    let invitation =
        "Type a cell such as b2 to move, `help` for more, or `tui` for a board to click.";
    Text::default()
        .line(title)
        .apart(text::report(&bench.report(Vec::new())))
        .apart(text::say(invitation))
        .prose(Tone::Note, offer_to_resume(storage).unwrap_or_default())
}

fn offer_to_resume(storage: &dyn Storage) -> Option<String> {
    let last_game = files::autosaved_games(storage).next()?;
    let steps = last_game.script.moves.iter();
    let moves = steps.filter(|step| matches!(step.kind, StepKind::Move { .. }));
    Some(format!(
        "Type `resume` to go on with your last game ({}).",
        counted(moves.count(), "move")
    ))
}
