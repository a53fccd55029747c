//! A player against perfect play: the share of right moves, a bar for each move number, and the worst cases.

use std::cmp::Ordering;

use crate::base::Value;
use crate::base::words::{counted, grouped};
use crate::games::State;
use crate::player::Ties;
use crate::search::{Algorithm, BySide, Side};
use crate::study::accuracy::{Accuracy, Coverage, Forced, SAMPLES_PER_MOVE, Tally, Worst};
use crate::view::number::percent;
use crate::view::{Align, Line, Text, Tone, WIDTH};

const BAR_WIDTH: u64 = 20;

/// A longer chart is set in two columns, so that the report fits a screen.
const ROWS_IN_ONE_COLUMN: usize = 8;
/// With more move numbers than this, several share a bar.
const MAX_BARS: usize = 24;

pub(crate) fn show(accuracy: &Accuracy) -> Text {
    let Accuracy {
        start,
        player,
        by_move,
        coverage,
        ..
    } = accuracy;
    let overall = accuracy.overall();
    let share = percent(overall.kept, overall.positions);
    let kept = grouped(overall.kept);
    let heading = Text::default()
        .prose(Tone::Plain, format!("In {}: {player}.", start.game_name()))
        .prose(Tone::Dim, tie_rule(accuracy));
    let (figure, ending) = match coverage {
        Coverage::Exhaustive(worst) => {
            let positions = counted(overall.positions, "position");
            (
                format!("{share}: {kept} of {positions}"),
                worst_cases(accuracy, worst),
            )
        }
        Coverage::Sampled => {
            let positions = counted(overall.positions, "sampled position");
            (
                format!("about {share}: {kept} of {positions}"),
                sample(accuracy),
            )
        }
    };
    heading
        .prose(
            Tone::Strong,
            format!("It keeps the best result in {figure}."),
        )
        .apart(chart(by_move))
        .apart(ending)
}

/// Which move is judged where the search leaves more than one.
fn tie_rule(Accuracy { player, seed, .. }: &Accuracy) -> String {
    match (player.algorithm, player.ties) {
        (Algorithm::Random, _) => format!("Its moves are drawn by lot, with seed {seed}."),
        (Algorithm::Mcts, _) => format!("Its playouts are drawn by lot, with seed {seed}."),
        (_, Ties::Random) => format!("Ties random: drawn by lot, with seed {seed}."),
        (_, Ties::First) => format!(
            "Ties first: the first move tried, in {} order.",
            player.order
        ),
        (_, Ties::Quickest) => {
            "Ties quickest: as in play, with the opening move drawn by lot.".into()
        }
    }
}

fn chart(by_move: &[(u32, Tally)]) -> Text {
    let moves_to_a_bar = by_move.len().div_ceil(MAX_BARS).max(1);
    let bars: Vec<(String, Tally)> = by_move.chunks(moves_to_a_bar).map(together).collect();
    let column = |bars: &[(String, Tally)]| {
        let heading = vec![Tone::Dim.on("move"), Line::default(), Tone::Dim.on("kept")];
        let rows = bars.iter().map(|(label, tally)| {
            vec![
                label.into(),
                bar(*tally),
                percent(tally.kept, tally.positions).into(),
            ]
        });
        Text::table(
            &[Align::Right, Align::Left, Align::Right],
            [heading].into_iter().chain(rows),
        )
    };
    if bars.len() <= ROWS_IN_ONE_COLUMN {
        return column(&bars).indented(2);
    }
    let (left, right) = bars.split_at(bars.len().div_ceil(2));
    column(left).beside(column(right)).indented(2)
}

/// One bar's label, such as `7` or `7-9`, and its tally.
fn together(moves: &[(u32, Tally)]) -> (String, Tally) {
    let label = match moves {
        [(first, _), .., (last, _)] => format!("{first}-{last}"),
        _ => moves[0].0.to_string(),
    };
    let tally = Tally {
        positions: moves.iter().map(|(_, tally)| tally.positions).sum(),
        kept: moves.iter().map(|(_, tally)| tally.kept).sum(),
    };
    (label, tally)
}

/// Rounded down, so that only a flawless move number has a full bar.
fn bar(Tally { positions, kept }: Tally) -> Line {
    let filled = kept * BAR_WIDTH / positions;
    Line::from("█".repeat(filled as usize))
        .and(Tone::Dim, "░".repeat((BAR_WIDTH - filled) as usize))
}

fn sample(accuracy: &Accuracy) -> Text {
    let [least, most] = accuracy.overall().interval().map(|share| share * 1000.0);
    let reach = if accuracy.start.is_quick_to_solve() {
        ""
    } else {
        " They are late enough to be solved quickly: `match` tests the opening."
    };
    let method = format!(
        "There are too many positions to try them all. These come from random games (seed {}), up to \
         {SAMPLES_PER_MOVE} for each move number, so compare the share only with other samples.{reach} \
         A sample cannot tell the worst that can be forced.",
        accuracy.seed
    );
    Text::default()
        .line(format!(
            "95% interval: {:.1}% to {:.1}%.",
            least.floor() / 10.0,
            most.ceil() / 10.0
        ))
        .prose(Tone::Dim, method)
}

fn worst_cases(Accuracy { start, player, .. }: &Accuracy, worst: &BySide<Worst>) -> Text {
    let heading = match (player.algorithm, player.ties) {
        (Algorithm::Mcts, _) => "The worst that an opponent can force with this seed:",
        (Algorithm::Random, _) | (_, Ties::Random | Ties::Quickest) => {
            "The worst that an opponent can force, however the lots fall:"
        }
        (_, Ties::First) => "The worst that an opponent can force:",
    };
    let mut text = Text::default().line(heading);
    let mut has_lines = false;
    for side in Side::BOTH {
        let Worst {
            perfect,
            any_luck,
            this_seed,
        } = &worst[side];
        let forced = this_seed.as_ref().unwrap_or(any_luck);
        let label = Line::from("  As ")
            .and(Tone::Mark(side), side.to_string())
            .then(", ");
        let result = outcome(start, &forced.result);
        text = if forced.result == *perfect {
            text.line(
                label
                    .and(Tone::Good, result)
                    .then(": as good as perfect play."),
            )
        } else {
            has_lines = true;
            let remark = format!(", where perfect play gets {}:", outcome(start, perfect));
            text.line(label.and(Tone::Bad, result).then(remark))
                .then(commands(start, forced))
        };
    }
    if player.algorithm == Algorithm::Mcts {
        let [x, o] = Side::BOTH.map(|side| outcome(start, &worst[side].any_luck.result));
        let luck =
            format!("Unlucky playouts may favour any move. That allows {x} as X and {o} as O.");
        text = text.prose(Tone::Plain, luck);
    }
    if has_lines {
        text.prose(
            Tone::Dim,
            "Paste a game, and `review` shows where it went wrong.",
        )
    } else {
        text
    }
}

/// `a draw`, `a loss`, `a win by 3`.
fn outcome(game: &State, result: &Value) -> String {
    let (kind, margin) = match result.cmp(&Value::from(0)) {
        Ordering::Equal => return "a draw".into(),
        Ordering::Greater => ("a win", result.clone()),
        Ordering::Less => ("a loss", -result.clone()),
    };
    match game.win_value() {
        Some(_) => kind.into(),
        None => format!("{kind} by {margin}"),
    }
}

/// The commands that play a game. Where one line is too short, each line can be pasted as it stands.
fn commands(start: &State, forced: &Forced) -> Text {
    const INDENT: usize = 4;
    const PREPARATION: &str = "set computer none; new";
    let mut names = Vec::new();
    let mut state = start.clone();
    for &choice in &forced.line {
        // The prompt makes a forced pass by itself.
        if state.forced_pass().is_none() {
            names.push(state.name(choice));
        }
        state = state.after(choice);
    }
    let moves = names.join("; ");
    let joined = format!("{PREPARATION}; {moves}");
    let text = if INDENT + joined.len() <= WIDTH {
        Text::default().line(Tone::Note.on(joined))
    } else {
        let moves = Text::wrapped(Tone::Note, &moves, WIDTH - INDENT);
        Text::default().line(Tone::Note.on(PREPARATION)).then(moves)
    };
    text.indented(INDENT)
}
