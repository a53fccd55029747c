//! A node in words, for a screen reader and for whoever selects it on the page.

use super::figure::{AsideKind, Card, Figure, Shape, Status};

/// The name of the move that leads to a card. The root's is empty.
pub(super) fn move_name(figure: &Figure, card: &Card) -> String {
    match card.parent.zip(card.choice) {
        Some((parent, choice)) => figure.cards[parent].state.name(choice),
        None => String::new(),
    }
}

/// What a node is called, with what is known of it before the search: `b2 (O to move)`.
pub(super) fn title(figure: &Figure, card: &Card) -> String {
    let name = match card.state.node_name() {
        Some(name) => name,
        None if card.parent.is_none() => "This position".to_owned(),
        None => move_name(figure, card),
    };
    let mut facts = vec![match card.shape {
        Shape::Leaf => "a leaf".to_owned(),
        Shape::Chance => "chance".to_owned(),
        _ => format!("{} to move", card.state.mover_name()),
    }];
    if !card.probability.is_empty() {
        facts.push(format!("probability {}", card.probability));
    }
    format!("{name} ({})", facts.join(", "))
}

/// The title, and all that the search says of the node.
pub(super) fn description(figure: &Figure, card: &Card) -> String {
    let value = &card.value;
    let value_in_words = match (card.status, &card.working) {
        (Status::Blank, _) => "to be filled in".to_owned(),
        (Status::Pruned | Status::Spared, _) => "never looked at".to_owned(),
        (Status::Unrated, _) => "not rated".to_owned(),
        (Status::Bound, _) => format!("worth {value}, which is only a bound"),
        (Status::Exact, Some(working)) => format!("worth {working} = {value}"),
        (Status::Exact, None) => format!("worth {value}"),
    };
    let mut facts = vec![value_in_words];
    for (line, aside) in card.asides.iter().enumerate() {
        // A remark may take several lines.
        let goes_on =
            line > 0 && [aside.kind, card.asides[line - 1].kind] == [AsideKind::Remark; 2];
        match facts.last_mut() {
            Some(remark) if goes_on => *remark += &format!(" {}", aside.text),
            _ => facts.push(aside.text.clone()),
        }
    }
    if card.on_best_line {
        facts.push("on the best line".to_owned());
    }
    format!("{}: {}.", title(figure, card), facts.join("; "))
}
