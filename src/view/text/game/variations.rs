//! `variations`: a game's lines as a numbered tree.

use super::state::game_status;
use crate::games::{MoveStack, State};
use crate::view::{Line, Text, Tone, WIDTH, aside, say};
use crate::workbench::GameReport;

/// Deeper branches are indented no further, so that their moves still have room.
const MAX_INDENT: usize = 12;
const BRANCH: &str = "├─ ";
const LAST_BRANCH: &str = "└─ ";

/// Moves that follow each other with no branch between them.
struct Stretch {
    /// The oldest line that has them.
    line: usize,
    /// How many moves come before them.
    plies: usize,
    state: State,
    /// What is drawn before the first row, and before those under it.
    first_prefix: String,
    prefix: String,
}

struct VariationTree<'a> {
    game: &'a GameReport,
    /// The columns that a line's number takes.
    margin: usize,
    text: Text,
}

pub(crate) fn show(game: &GameReport) -> Text {
    let note = game.heading.remarks.note.as_ref();
    let about_game = note.map(|note| Text::wrapped(Tone::Note, &format!("\"{note}\""), WIDTH));
    about_game.unwrap_or_default().then(lines(game))
}

fn lines(game: &GameReport) -> Text {
    let count = game.variations.count();
    if count == 0 {
        return say("No moves yet.");
    }
    let mut tree = VariationTree {
        game,
        margin: format!("line {count}  ").len(),
        text: Text::default(),
    };
    let mut waiting = vec![Stretch {
        line: 0,
        plies: 0,
        state: game.stack.start().clone(),
        first_prefix: String::new(),
        prefix: String::new(),
    }];
    while let Some(stretch) = waiting.pop() {
        waiting.extend(tree.draw(stretch).into_iter().rev());
    }
    let tip = match count {
        1 => "A move after `undo` starts another line. `goto N` goes to move N.",
        _ => "`variation N` goes to the end of a line, and `goto N` to its move N.",
    };
    let legend = format!("◀ marks the line that you are on, and brackets where you are. {tip}");
    tree.text.apart(aside(legend))
}

impl VariationTree<'_> {
    /// Draws a stretch, and gives those that branch off at its end.
    fn draw(&mut self, mut stretch: Stretch) -> Vec<Stretch> {
        let kept = self.game.variations.line(stretch.line);
        let mut words = Vec::new();
        let is_root = stretch.first_prefix.is_empty();
        if is_root && (self.game.stack.plies() == 0 || !kept.children_after(0).is_empty()) {
            words.push(self.marked("start", Tone::Dim, &stretch));
        }
        // A branch has its first move, though other branches begin there too.
        let mut takes_next = !is_root;
        while let Some(noted) = kept.own_moves.get(stretch.plies - kept.shared)
            && (takes_next || kept.children_after(stretch.plies).is_empty())
        {
            takes_next = false;
            let name = stretch.state.name(noted.choice);
            let tone = Tone::Mark(stretch.state.turn());
            stretch.state = stretch.state.after(noted.choice);
            stretch.plies += 1;
            let number = Tone::Dim.on(format!("{}.", stretch.plies));
            words.push(number.then(self.marked(&name, tone, &stretch)));
            if let Some(note) = noted.note.text() {
                let quoted = format!("\"{note}\"");
                words.extend(self.note_words(&quoted, &stretch));
            }
        }
        if stretch.plies < kept.plies() {
            self.add_rows(words, None, &stretch);
            return branches(&stretch, kept.children_after(stretch.plies));
        }
        let moves = self.game.variations.moves(stretch.line);
        let whole = MoveStack::after(self.game.stack.start(), &moves);
        if whole.is_over() && !stretch.state.is_written_tree() {
            words.push(game_status(&whole));
        }
        if stretch.line == self.game.line {
            words.push(Tone::Strong.on("◀"));
        }
        self.add_rows(words, Some(stretch.line + 1), &stretch);
        Vec::new()
    }

    /// In brackets if the stretch has come to the current position.
    fn marked(&self, name: &str, tone: Tone, stretch: &Stretch) -> Line {
        let plies = self.game.stack.plies();
        let line = self.game.variations.oldest_through(self.game.line, plies);
        if (stretch.line, stretch.plies) == (line, plies) {
            tone.on(format!("({name})"))
        } else {
            tone.on(name)
        }
    }

    fn note_words(&self, note: &str, stretch: &Stretch) -> Vec<Line> {
        let room = self.room(stretch);
        let mut words = Vec::new();
        for word in note.split_whitespace() {
            words.extend_from_slice(Text::wrapped(Tone::Note, word, room).lines());
        }
        words
    }

    fn room(&self, stretch: &Stretch) -> usize {
        WIDTH - self.margin - stretch.prefix.chars().count()
    }

    /// Fills rows with the words. The first has the line's number, if a line ends with them.
    fn add_rows(&mut self, words: Vec<Line>, number: Option<usize>, stretch: &Stretch) {
        let margin = self.margin;
        let label = number
            .map(|number| format!("line {number}"))
            .unwrap_or_default();
        let mut row = Tone::Strong
            .on(format!("{label:margin$}"))
            .and(Tone::Dim, &stretch.first_prefix);
        for (index, word) in words.into_iter().enumerate() {
            if index > 0 && row.width() + 1 + word.width() > WIDTH {
                self.text.push(row);
                row = Line::from(" ".repeat(margin)).and(Tone::Dim, &stretch.prefix);
            } else if index > 0 {
                row = row.then(" ");
            }
            row = row.then(word);
        }
        self.text.push(row);
    }
}

/// The ways on from the end of a stretch: along its own line, and along each of these.
fn branches(stretch: &Stretch, others: Vec<usize>) -> Vec<Stretch> {
    let indent: String = stretch.prefix.chars().take(3 * MAX_INDENT).collect();
    let last = others.len();
    let mut branches = Vec::new();
    for (index, line) in [stretch.line].into_iter().chain(others).enumerate() {
        let (first, under) = if index == last {
            (LAST_BRANCH, "   ")
        } else {
            (BRANCH, "│  ")
        };
        branches.push(Stretch {
            line,
            plies: stretch.plies,
            state: stretch.state.clone(),
            first_prefix: format!("{indent}{first}"),
            prefix: format!("{indent}{under}"),
        });
    }
    branches
}
