//! A hint: the move, what it does on the board, and what the search makes of it.

use crate::base::Value;
use crate::base::words::{counted, listed};
use crate::game::Move;
use crate::games::State;
use crate::player::Player;
use crate::search::{Algorithm, Bound};
use crate::study::hint::Hint;
use crate::view::text::game::{grid, state};
use crate::view::{Text, Tone, account, advice, number, say};

/// The words fit beside a board.
const WORDS_WIDTH: usize = 46;

pub(crate) fn show(hint: &Hint) -> Text {
    let Some(best) = hint.best else {
        return words(hint);
    };
    let text = match hint.state.diagram() {
        Some(diagram) => grid::with_star(&diagram, best).beside(words(hint)),
        None => words(hint),
    };
    text.then(advice("`show tree` compares all the moves."))
}

pub(crate) fn words(hint: &Hint) -> Text {
    let Hint { state, best, .. } = hint;
    let Some(best) = *best else {
        let value = hint.value.as_ref();
        let bound = outside_window(state, &hint.player, None, value);
        return say(bound.unwrap_or_else(|| left_to_chance(state, value)));
    };
    Text::default()
        .line(Tone::Good.on(format!("Try {}.", state.name(best))))
        .then(Text::wrapped(
            Tone::Plain,
            &reasons(hint, best),
            WORDS_WIDTH,
        ))
}

/// What the move does on the board, and what the search makes of it.
pub(super) fn reasons(hint: &Hint, best: Move) -> String {
    merits(&hint.state, best) + &verdict(hint)
}

/// In place of a best move, at a root that takes a mean.
pub(super) fn left_to_chance(state: &State, value: Option<&Value>) -> String {
    let reason = if state.is_chance() {
        "chance moves here".to_owned()
    } else {
        format!("expectimax takes {} to move at random", state.mover_name())
    };
    match value {
        Some(mean) => format!(
            "No move is best: {reason}. The mean is {}.",
            number::plain(mean)
        ),
        None => format!("No move is best: {reason}."),
    }
}

/// In place of a best move and its value, if that is only a bound. `taken` is the move that gave it.
pub(super) fn outside_window(
    state: &State,
    player: &Player,
    taken: Option<Move>,
    value: Option<&Value>,
) -> Option<String> {
    let bound = match player.bound_at_root(state, value?) {
        Bound::Exact => return None,
        Bound::Upper => "at most",
        Bound::Lower => "at least",
    };
    let mut words = format!(
        "Outside the window: the value is {bound} {}.",
        number::plain(value?)
    );
    if let Some(taken) = taken {
        let taken = account::move_names(state, &[taken]);
        words += &format!(" {} takes {taken}.", state.mover_name());
    }
    Some(words)
}

fn merits(state: &State, choice: Move) -> String {
    let outcome = state.after(choice).outcome();
    let for_mover = outcome.map(|for_x| state.turn().view(for_x));
    if for_mover.is_some() && for_mover == state.win_value() {
        return "It wins at once. ".into();
    }
    match state.merits(choice) {
        merits if merits.is_empty() => String::new(),
        merits => format!("It {}. ", listed(merits, "and")),
    }
}

fn verdict(hint: &Hint) -> String {
    let Hint { state, player, .. } = hint;
    let Some(value) = &hint.value else {
        return String::new();
    };
    if let Some(words) = outside_window(state, player, None, Some(value)) {
        return words;
    }
    let side = state.viewpoint_name();
    let ahead = counted(hint.depth, "ply");
    // With dice, the value of a whole game is a mean and not a result.
    let has_dice = state.has_chance() && !state.is_written_tree();
    let sees_the_end = hint.depth == state.plies_left() && !has_dice;
    let is_decided = state.is_win_or_loss(value);
    match player.algorithm {
        Algorithm::Average => format!(
            "Looking {ahead} ahead, no move has a better average: {} for {side}.",
            value.rounded(2)
        ),
        Algorithm::Expectimax => format!(
            "Looking {ahead} ahead, it is worth {} to {side} against random replies.",
            number::plain(value)
        ),
        Algorithm::Mcts => format!(
            "No move got more playouts. Its mean reward is {}.",
            value.rounded(2)
        ),
        _ if sees_the_end || is_decided => format!(
            "With best play, {}.",
            state::result(state, state.viewpoint(), value)
        ),
        _ => format!(
            "Looking {ahead} ahead, it is worth {} to {side} against the best replies.",
            number::plain(value)
        ),
    }
}
