//! What a command answers, as plain data. Only a view turns it into characters.

use crate::command::{Computer, Setting, SettingName, Topic};

use crate::games::{GameSize, State};
use crate::games::{Move, MoveStack};
use crate::player::Tree;
use crate::script::{Heading, Mover};
use crate::search::Side;
use crate::strength::Strength;
use crate::study::accuracy::Accuracy;
use crate::study::compare::Comparison;
use crate::study::conventions::NodeCounts;
use crate::study::hint::Hint;
use crate::study::matches::Match;
use crate::study::quiz::Question;
use crate::study::review::{MoveReview, Review};
use crate::study::solution::Solution;
use crate::study::trace::Trace;

#[derive(Clone, Debug)]
pub(crate) enum Report {
    Game(GameReport),
    Moves(GameReport),
    /// Every setting, the names of those that the person set, and what the command was about if not all of them.
    Settings {
        all: Vec<Setting>,
        chosen: Vec<SettingName>,
        changed: Option<SettingName>,
        current: GameReport,
    },
    Strength(StrengthOf),
    Tree(Box<Tree>),
    /// The tree behind the computer's move.
    Why(Box<Tree>),
    Nodes(NodeCounts),
    Hint(Hint),
    Trace(Trace),
    Solution(Solution),
    Count(State, Box<GameSize>),
    Comparison(Box<Comparison>),
    Review(Review),
    MoveReview(Box<MoveReview>),
    Accuracy(Box<Accuracy>),
    Match(Box<Match>),
    Question(Box<Question>),
    /// Whether the answer was right. `None` if the person gave up.
    Marked(Box<Question>, Option<bool>),
    /// Each name and title.
    Lessons(Vec<(&'static str, String)>),
    Help(Option<Topic>),
    Notice(Notice),
}

#[derive(Clone, Debug)]
pub(crate) struct GameReport {
    pub stack: MoveStack,
    pub computer: Computer,
    /// How it came about.
    pub events: Vec<GameEvent>,
}

#[derive(Clone, Debug)]
pub(crate) enum GameEvent {
    /// With the settings that carry over.
    Started(Vec<Setting>),
    /// The game was named by its size alone.
    Guessed(String),
    /// The move at this place in the stack, counted from 0.
    Played(usize, Mover),
    TookBack(Vec<Move>),
    Redid(Vec<Move>),
    Opened(Heading),
    /// The file named no game, so it was read as the one in hand.
    GameAssumed,
    Loaded(String),
    Saved(String),
    /// With how many more games `resume` has.
    Resumed {
        others: usize,
    },
    MentionWhy,
    MentionResume,
}

#[derive(Clone, Debug)]
pub(crate) struct StrengthOf {
    pub state: State,
    pub side: Side,
    pub strength: Strength,
}

/// The answers of commands that only touch a file or end something.
#[derive(Clone, Debug)]
pub(crate) enum Notice {
    Recording {
        file: String,
    },
    Noted,
    /// The `expect` that was stored.
    Checked(serde_json::Value),
    /// The command that was taken out, and the state without it.
    Dropped(String, GameReport),
    Recorded {
        file: String,
        steps: usize,
    },
    Exported {
        file: String,
        nodes: usize,
        advice: Option<String>,
    },
    Quit,
}
