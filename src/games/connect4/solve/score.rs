//! One small number for both the result and its distance.
//!
//! A draw scores 0. A win scores the turns that the winner had left, the winning one included,
//! so a sooner win scores more. A loss scores minus the winner's score.
//! A score does not depend on where a search began, so a table can keep it as it is.

/// For the side to move.
pub(super) type WinScore = i32;

/// Less than any score. A win takes seven discs, so no board gives more than 29.
pub(super) const BELOW_ALL: WinScore = -32;

/// The score of a win by a disc that is played while so many cells are empty.
pub(super) fn of_win(empty: i32) -> WinScore {
    (empty + 1).max(0) / 2
}

/// The least score of a win in at most `plies`, or `None` if the winner has no turn by then.
pub(super) fn of_last_win_within(
    plies: u32,
    empty: u32,
    winner_moves_first: bool,
) -> Option<WinScore> {
    let is_winners = |ply: &u32| (ply % 2 == 1) == winner_moves_first;
    let ply = (1..=plies.min(empty)).rfind(is_winners)?;
    Some(of_win((empty + 1 - ply) as i32))
}

/// How long an unfinished game with this score lasts.
pub(super) fn plies_to_the_end(score: WinScore, empty: u32) -> u32 {
    let empty = empty as i32;
    let plies = match score {
        0 => empty,
        1.. => 1 + 2 * (of_win(empty) - score),
        _ => 2 + 2 * (of_win(empty - 1) + score),
    };
    plies as u32
}

/// The side to move gets at least `target` exactly when its opponent does not get this.
pub(super) fn opposite(target: WinScore) -> WinScore {
    1 - target
}
