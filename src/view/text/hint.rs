//! A hint: the move, what it does on the board, and what the search makes of it.

use super::state::points_for;
use super::{aside, grid};
use crate::base::words::{counted, listed};
use crate::games::tic_tac_toe::{Board, WIN};
use crate::games::{Move, State};
use crate::player::Algorithm;
use crate::study::hint::Hint;
use crate::view::{Text, Tone, number};

pub(super) fn show(hint: &Hint) -> Text {
    let Hint { state, best, .. } = hint;
    let deeds = state
        .board()
        .map(|board| deeds(board, *best))
        .filter(|deeds| !deeds.is_empty());
    let deeds = deeds
        .map(|deeds| format!("It {}. ", listed(deeds, "and")))
        .unwrap_or_default();
    let words = Text::default()
        .line(Tone::Good.on(format!("Try {}.", state.name(*best))))
        .then(Text::wrapped(Tone::Plain, &(deeds + &verdict(hint)), 46));
    let text = match state {
        State::Board(board) => grid::starred(board, best.cell().into()).beside(words),
        State::Tree(_) => words,
        _ => todo!(),
    };
    text.then(aside("`show tree` compares all the moves."))
}

fn deeds(board: &Board, choice: Move) -> Vec<String> {
    let (Board { rules, position }, cell) = (board, choice.cell());
    let (side, after) = (position.turn(), position.after(cell));
    if rules.is_won(&after) {
        return vec!["wins at once".into()];
    }
    let (points, made) = (
        points_for(board, choice),
        rules.threats(&after, side) - rules.threats(position, side),
    );
    let deeds = [
        (points > 0).then(|| format!("scores {points}")),
        rules
            .threats(position, side.other())
            .contains(cell)
            .then(|| format!("blocks a threat of {}", side.other())),
        (!made.is_empty()).then(|| format!("makes {}", counted(made.len(), "new threat"))),
    ];
    deeds.into_iter().flatten().collect()
}

fn verdict(
    Hint {
        state,
        player,
        value,
        ..
    }: &Hint,
) -> String {
    let Some(value) = value else {
        return String::new();
    };
    let (side, ahead) = (
        state.side_name(state.viewpoint()),
        counted(player.plies(state), "ply"),
    );
    let racing = state.is_race();
    match player.algorithm {
        Algorithm::Average => {
            format!(
                "Looking {ahead} ahead, no move has a better average: {} for {side}.",
                value.rounded(2)
            )
        }
        Algorithm::Mcts => {
            format!(
                "Most playouts went that way, with a mean reward of {}.",
                value.rounded(2)
            )
        }
        _ if player.plies(state) == state.plies_left() || racing && value.abs() == WIN.into() => {
            format!(
                "With best play, {}.",
                super::solution::result(state, state.viewpoint(), value)
            )
        }
        _ => format!(
            "Looking {ahead} ahead, it is worth {} to {side} against the best replies.",
            number::plain(value)
        ),
    }
}
