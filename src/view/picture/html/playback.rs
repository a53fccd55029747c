//! The steps of the search, tied to the cards that the page shows them on.

use serde::Serialize;

use crate::explain::{SearchAction, SearchStep};
use crate::game::Move;
use crate::search::Algorithm;
use crate::view::narration::Narrator;
use crate::view::number;
use crate::view::picture::figure::request::Picture;
use crate::view::picture::figure::{Card, Figure, prose};

/// One step, as the viewer reads it.
#[derive(Serialize)]
pub(crate) struct Frame {
    node: usize,
    kind: Kind,
    text: String,
    /// Alpha and beta at the card, under alpha-beta.
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<[String; 2]>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Enter,
    /// Something happens at a card whose value is not yet known.
    Stay,
    Cut,
    /// The card's value is known.
    Settle,
}

/// Empty on a worksheet, and under a search that has no steps.
pub(crate) fn frames(picture: &Picture<'_>, figure: &Figure) -> Vec<Frame> {
    let tree = picture.tree;
    let narrator = Narrator::new(tree.player.algorithm, &tree.root.state);
    if picture.is_worksheet() {
        return Vec::new();
    }
    tree.steps
        .iter()
        .filter_map(|step| frame(step, &tree.from, narrator, figure))
        .collect()
}

/// `from` leads from the root of the search to that of the figure.
fn frame(step: &SearchStep, from: &[Move], narrator: Narrator, figure: &Figure) -> Option<Frame> {
    let path = step.path.strip_prefix(from)?;
    let kind = match step.action {
        SearchAction::Enter => Kind::Enter,
        SearchAction::StandPat(_) | SearchAction::Narrow => Kind::Stay,
        SearchAction::Cut(_) => Kind::Cut,
        SearchAction::Leaf(_)
        | SearchAction::Known(_)
        | SearchAction::Hit(..)
        | SearchAction::Return(_) => Kind::Settle,
    };
    let text = prose::typeset(&narrator.tell(step));
    match (figure.descend(path), kind) {
        (Some(node), _) => Some(Frame {
            node,
            kind,
            text: with_working(text, step, &figure.cards[node]),
            tag: (narrator.algorithm == Algorithm::AlphaBeta).then(|| window(step)),
        }),
        // A move that was thinned out still has a say in its parent's value, so its last step is told there.
        (None, Kind::Settle) => Some(Frame {
            node: figure.descend(path.split_last()?.1)?,
            kind: Kind::Stay,
            text: format!("{text} (not drawn)"),
            tag: None,
        }),
        (None, _) => None,
    }
}

/// The step that gives a mean shows the sum behind it, where the narrator has not.
fn with_working(text: String, step: &SearchStep, card: &Card) -> String {
    let is_final = matches!(
        step.action,
        SearchAction::Known(_) | SearchAction::Return(_)
    );
    match &card.working {
        Some(working) if is_final && !text.contains('=') => format!("{text} = {working}"),
        _ => text,
    }
}

fn window(step: &SearchStep) -> [String; 2] {
    let alpha = prose::typeset(&number::limit(&step.window.alpha));
    let beta = prose::typeset(&number::limit(&step.window.beta));
    [format!("α {alpha}"), format!("β {beta}")]
}
