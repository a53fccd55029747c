//! The first screen: the board, and one line that says what to type.

use super::files;
use super::storage::Storage;
use crate::base::Watch;
use crate::base::words::counted;
use crate::games::State;
use crate::view::{Text, Tone, WIDTH, text};
use crate::workbench::Workbench;

pub(super) fn greeting(bench: &Workbench, storage: &dyn Storage) -> Text {
    let mut how_to_move = bench.state().how_to_move();
    if bench.state().is_played_on_cells() {
        how_to_move += " to move";
    }
    let invitation = format!("Type {how_to_move}, `help` for more, or `tui` for a board to click.");
    title(bench.state())
        .apart(text::report(&bench.report(Vec::new())))
        .apart(text::say(invitation))
        .prose(Tone::Note, offer_to_resume(storage).unwrap_or_default())
}

/// The program's name and the game's rules, on one line if they fit.
fn title(state: &State) -> Text {
    let name = Tone::Strong.on(concat!("plywise ", env!("CARGO_PKG_VERSION")));
    let rules = state.info().summary.clone();
    let one_line = name.clone().then(format!("  {rules}"));
    if one_line.width() <= WIDTH {
        Text::default().line(one_line)
    } else {
        Text::default().line(name).then(text::say(rules))
    }
}

fn offer_to_resume(storage: &dyn Storage) -> Option<String> {
    let games = storage.autosaved_games();
    let open = |game: &String| files::open_kept(game, &Watch::default()).ok();
    let last_game = games.iter().find_map(open)?;
    let length = match files::moves_in(&last_game.script) {
        0 => String::new(),
        count => format!(" ({})", counted(count, "move")),
    };
    Some(format!(
        "Type `resume` to go on with your last game{length}."
    ))
}
