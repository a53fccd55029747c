//! What a command answers, as plain data. Only a view turns it into characters.

use std::sync::Arc;

use super::variations::Variations;
use crate::command::{Computer, Setting, SettingName, Topic};
use crate::explain::Tree;
use crate::fast::{GameSize, PlyCount};
use crate::game::Move;
use crate::games::{MoveStack, State};
use crate::player::Player;
use crate::script::{Heading, Mover};
use crate::search::Side;
use crate::strength::Strength;
use crate::study::accuracy::Accuracy;
use crate::study::cases::Cases;
use crate::study::compare::Comparison;
use crate::study::conventions::NodeCounts;
use crate::study::hint::Hint;
use crate::study::matches::Match;
use crate::study::quiz::Question;
use crate::study::review::{Defeat, MoveReview, Review};
use crate::study::solution::Solution;
use crate::study::trace::Trace;
use crate::study::why_not::WhyNot;

#[derive(Clone, Debug)]
pub(crate) enum Report {
    Game(GameReport),
    Moves(GameReport),
    Variations(GameReport),
    Score(GameReport),
    Rules(State),
    Settings(SettingsReport),
    Strength(StrengthOf),
    Tree(Box<Tree>),
    /// The tree behind the computer's move, and how it won if it has.
    Why(Box<Tree>, Option<Box<Defeat>>),
    WhyNot(Box<WhyNot>),
    Nodes(NodeCounts),
    Hint(Hint),
    Trace(Trace),
    Solution(Solution),
    /// The solution of a tree with an unknown leaf.
    Cases(Box<Cases>),
    Count(State, Box<GameSize>),
    /// From the first ply after the state.
    PlyCounts(State, Vec<PlyCount>),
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
    /// With the current game, whose terms it lists.
    Help(Option<Topic>, State),
    Notice(Notice),
}

#[derive(Clone, Debug)]
pub(crate) struct GameReport {
    pub stack: MoveStack,
    pub variations: Variations,
    /// Which of them the stack follows, counted from 0.
    pub line: usize,
    pub heading: Arc<Heading>,
    pub computer: Computer,
    /// How it came about.
    pub events: Vec<GameEvent>,
}

#[derive(Clone, Debug)]
pub(crate) struct SettingsReport {
    pub all: Vec<Setting>,
    /// The names of those that the person set.
    pub chosen: Vec<SettingName>,
    pub event: SettingsEvent,
    /// Whether the change put moves that were taken back aside, for `resume`.
    pub put_moves_aside: bool,
    pub player: Player,
    pub current: GameReport,
}

impl SettingsReport {
    /// All but the advanced settings that the person has not set or just unset.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Setting> {
        self.all.iter().filter(|setting| {
            let name = setting.name();
            let is_changed =
                matches!(self.event, SettingsEvent::Changed(changed) if changed == name);
            !name.info().is_advanced || is_changed || self.chosen.contains(&name)
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) enum SettingsEvent {
    Shown,
    Changed(SettingName),
    /// With the settings that were cleared.
    Reset(Vec<SettingName>),
}

#[derive(Clone, Debug)]
pub(crate) enum GameEvent {
    /// With the settings that carry over.
    Started(Vec<Setting>),
    /// Settings that did not carry over, since the new game could not finish its search.
    TooSlow(Vec<Setting>),
    /// A sentence on something that the person may not expect.
    Remark(String),
    /// The move at this place in the stack, counted from 0.
    Played(usize, Mover),
    /// The last so many moves.
    PlayedLine(usize),
    TookBack(Vec<Move>),
    Redid(Vec<Move>),
    /// After `goto` or `variation`.
    WentTo,
    /// The names of the moves that went with it.
    DroppedLine(Vec<String>),
    /// What is written beside the last move.
    Note(String),
    Opened(Heading),
    /// The file named no game, so it was read as the current one.
    GameAssumed,
    Loaded(String),
    Saved(String),
    /// With how many more games `resume` has.
    Resumed {
        others: usize,
    },
    MentionWhy,
}

#[derive(Clone, Debug)]
pub(crate) struct StrengthOf {
    pub state: State,
    pub side: Side,
    pub strength: Strength,
    /// The position before and the move, if a move was asked about.
    pub after: Option<(State, Move)>,
}

/// The answers of commands that only touch a file or end something.
#[derive(Clone, Debug)]
pub(crate) enum Notice {
    Recording {
        file: String,
    },
    Noted,
    /// A note was put on the last of these moves, or with none on the game.
    NotedOn(MoveStack),
    /// The note that was taken away.
    NoteDropped(String),
    /// The `expect` that was stored.
    Checked(crate::base::Json),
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
    /// The files in the current folder that may be games.
    SavedGames(Vec<String>),
    /// The games of a file that has several. One that cannot be read is `None`.
    GamesInFile(Vec<Option<ListedGame>>),
    ClearScreen,
    Quit,
}

#[derive(Clone, Debug)]
pub(crate) struct ListedGame {
    pub players: Vec<String>,
    pub title: Option<String>,
    pub moves: usize,
}
