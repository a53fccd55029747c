//! The games, lessons and questions that the page offers.

use serde::Serialize;

use super::buttons::Button;
use crate::base::Random;
use crate::game::Offer;
use crate::games::{game_offers, read_game};
use crate::study::quiz::Subject;
use crate::view::picture;
use crate::workbench::lesson_titles;

const PLIES_PICTURED: usize = 4;

#[derive(Debug, Serialize)]
pub(super) struct Menus {
    pub games: Vec<GameCard>,
    pub lessons: Vec<Button>,
    /// Each command may be followed by `here` or `random`.
    pub questions: Vec<Button>,
}

#[derive(Debug, Serialize)]
pub(super) struct GameCard {
    #[serde(flatten)]
    pub offer: &'static Offer,
    pub svg: Option<String>,
}

impl Menus {
    pub(super) fn new() -> Self {
        let card = |offer| GameCard {
            offer,
            svg: picture_of(offer),
        };
        let lesson = |(name, title): (&str, String)| Button::new(title, format!("replay {name}"));
        let question = |subject| Button::new(topic(subject), format!("quiz {subject}"));
        let mut questions = vec![Button::new("Any question", "quiz")];
        questions.extend(Subject::usual().into_iter().map(question));
        Self {
            games: game_offers().map(card).collect(),
            lessons: lesson_titles().into_iter().map(lesson).collect(),
            questions,
        }
    }
}

fn picture_of(offer: &Offer) -> Option<String> {
    let mut state = read_game(&offer.usual()).ok()?.state().clone();
    let mut random = Random::new(&[0]);
    // A board that starts empty would say little.
    if state.diagram()?.pieces().next().is_none() {
        for _ in 0..PLIES_PICTURED {
            state = state.after(random.pick(&state.moves())?);
        }
    }
    let mut diagram = state.diagram()?;
    diagram.clicks.clear();
    Some(picture::board_svg(&diagram))
}

fn topic(subject: Subject) -> &'static str {
    match subject {
        Subject::Strength => "The strength of a board",
        Subject::Average => "The average of a move",
        Subject::Minimax => "The minimax value",
        Subject::Pruned => "The leaves that alpha-beta prunes",
        Subject::Evaluated => "The leaves that alpha-beta evaluates",
        Subject::AlphaBeta => "Alpha and beta at a node",
        Subject::Expectimax => "The expectimax value",
        Subject::Uct => "The next move of Monte Carlo search (UCT)",
        Subject::Quiescence => "The value with quiescence",
        Subject::Unknown => "An unknown leaf",
        Subject::Players => "Several players",
    }
}
