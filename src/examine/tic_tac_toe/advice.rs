//! What to tell a student about each fault: what the program does, and where to look.

use super::{Averaged, Fault, Mix, Pick, Unseen};
use crate::base::words::{counted, excerpt, listed};
use crate::games::Numbering;
use crate::games::tic_tac_toe::Rules;
use crate::search::Side;

pub(crate) fn advice(fault: &Fault, rules: Rules) -> String {
    match fault {
        Fault::Sign(mixes) => format!(
            "{} Take the maximum on its own turns and the minimum on the opponent's, with every value from its \
             own view.",
            signs(mixes)
        ),
        Fault::OneSide(side) => format!(
            "It is right as {side} and wrong as {}. Look for a fixed '{side}' where the side to move belongs. \
             If it is meant to play only {side}, use --side {}.",
            side.other(),
            side.to_string().to_lowercase()
        ),
        Fault::RowColumn => "It swaps row and column. Give the row first; in a name such as c1 the letter is the \
                             column. Look for board[x][y] where board[y][x] is meant."
            .into(),
        Fault::Numbering { agreed, used } => format!(
            "It counts {}, but its answers were read as counted {}. Change that, or use --numbering {used}.",
            counting(*used),
            counting(*agreed)
        ),
        Fault::LostDefault(default) => format!(
            "When every move loses it answers `{}`, since no move beats the first best value. Start that below \
             the value of a loss, or start from the first legal move.",
            excerpt(default)
        ),
        Fault::BoundAsTie => "It takes an alpha-beta bound for a tie: after a cut, a value equal to the best means \
                              \"at most\". At the root compare with >, not >=, or give each move a fresh window."
            .into(),
        Fault::FixedOrder(order) => format!(
            "It always takes the first free cell of the order {}, so the values play no part. Look for >= at the \
             root with pruning that returns alpha, or a best value that is never updated.",
            order.iter().map(|&cell| rules.name(cell)).collect::<Vec<String>>().join(" ")
        ),
        Fault::MissingLine(unseen) => format!(
            "It does not see {}. Check the list of lines, or the loop bounds, where it looks for one.",
            lines(*unseen, rules)
        ),
        Fault::FullBoardDraw => {
            "It calls a full board a draw, but the last move can win. Look for a line first, and then for a full \
             board."
                .into()
        }
        Fault::Shallow(depth) => format!(
            "It plays as if it stopped at depth {depth}, and misses what lies more than {} ahead. Look for a \
             depth limit, or a loop that returns early.",
            counted(depth, "ply")
        ),
        Fault::Averaging(averaged, depth) => averaging(*averaged, *depth),
        Fault::SlowWin => "It is sound, but all wins look alike to it, so it passes over a win in one. Make a win \
                           worth a little less for each ply that it takes."
            .into(),
    }
}

fn signs(mixes: &[(Side, Mix)]) -> String {
    match mixes {
        [(_, one), (_, other)] if one == other => format!("It {}.", mix(*one)),
        _ => mixes
            .iter()
            .map(|(side, each)| format!("As {side} it {}.", mix(*each)))
            .collect::<Vec<_>>()
            .join(" "),
    }
}

fn mix(mix: Mix) -> String {
    match mix {
        Mix::Winner => "values a win alike whoever makes it, as when a negation is missing".into(),
        Mix::Turn => "searches as if it moved again after its own move".into(),
        Mix::Levels { root, own, other } => {
            let slips = [
                (root == Pick::Minimum, "minimises at the root"),
                (own == Pick::Minimum, "minimises on its later turns"),
                (other == Pick::Maximum, "maximises on the opponent's turns"),
            ];
            listed(
                slips
                    .into_iter()
                    .filter_map(|(is_made, slip)| is_made.then_some(slip)),
                "and",
            )
        }
    }
}

fn counting(numbering: Numbering) -> &'static str {
    match numbering {
        Numbering::FromZero => "from 0",
        Numbering::FromOne => "from 1",
        Numbering::Numpad => "like a numeric keypad",
    }
}

fn lines(unseen: Unseen, rules: Rules) -> String {
    let has_one_each = rules.rows() == rules.k() && rules.cols() == rules.k();
    match unseen {
        Unseen::Line(cells) => {
            format!(
                "the line {}",
                cells
                    .iter()
                    .map(|cell| rules.name(cell))
                    .collect::<Vec<String>>()
                    .join(" ")
            )
        }
        Unseen::Rows => "the rows".into(),
        Unseen::Columns => "the columns".into(),
        Unseen::FallingDiagonals => "the diagonals that run down to the right".into(),
        Unseen::RisingDiagonals => "the diagonals that run down to the left".into(),
        Unseen::Diagonals if has_one_each => "both diagonals".into(),
        Unseen::Diagonals => "the diagonals".into(),
    }
}

fn averaging(averaged: Averaged, depth: Option<u32>) -> String {
    let over = match averaged {
        Averaged::Replies => "the opponent's replies",
        Averaged::BothSides => "both sides' moves",
        Averaged::Leaves => "the leaves below each move",
    };
    let limit: String = depth
        .map(|depth| format!(" to depth {depth}"))
        .unwrap_or_default();
    let mut advice = format!(
        "It averages over {over}{limit}, but the opponent will choose the reply that is worst for it: take the \
         minimum there."
    );
    if averaged == Averaged::BothSides {
        let depth: String = depth.map_or_else(|| "full".into(), |depth| depth.to_string());
        advice += &format!(" If averaging is the task, use --against \"average depth {depth}\".");
    }
    advice
}
