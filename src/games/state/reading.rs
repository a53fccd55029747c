//! From written moves to the legal moves of any game.

use super::State;
use crate::base::words::excerpt;
use crate::game::{LineError, Move, MoveError, MoveText, Notation, Numbering, Square};
use crate::games::list::with_game;

#[derive(Clone, Copy)]
enum Writing {
    Typed(Numbering),
    Recorded,
}

impl State {
    /// A move's name as if it were typed.
    pub(crate) fn move_text(&self, choice: Move) -> MoveText {
        let name = self.name(choice);
        let read = MoveText::read_any(&name).ok();
        // The class's own game may call a move anything.
        let is_exact = |text: &MoveText| self.class_game().is_none() || text.to_string() == name;
        read.filter(is_exact).unwrap_or(MoveText::Word(name))
    }

    /// The line of play from here whose moves have these names, if there is one.
    pub(crate) fn line_with_names(&self, names: &[String]) -> Option<Vec<Move>> {
        let mut state = self.clone();
        let mut line = Vec::new();
        for name in names {
            let choice = state.move_with_name(name)?;
            state = state.after(choice);
            line.push(choice);
        }
        Some(line)
    }

    /// The name of a move, as a person with this numbering must type it.
    pub(crate) fn name_as_typed(&self, choice: Move, numbering: Numbering) -> String {
        let text = self.move_text(choice);
        let reads_back = self.read_move(&text, numbering) == Ok(choice);
        match text {
            // Names count from 1, and this person counts from 0.
            MoveText::Number(number) if !reads_back => (number - 1).to_string(),
            _ => self.name(choice),
        }
    }

    /// The text as a move, if it is a cell or is written like a move of this game. It may be illegal.
    pub(crate) fn recognise_move(&self, text: &str) -> Option<MoveText> {
        if let Some(named) = self.class_move(text) {
            return Some(named);
        }
        let text = MoveText::read_any(text).ok()?;
        self.check_form(&text).is_ok().then_some(text)
    }

    /// A legal move of the class's own game, whose name may have blanks or commas in it.
    pub(crate) fn class_move(&self, text: &str) -> Option<MoveText> {
        let choice = self.class_game()?.move_named(text.trim())?;
        Some(self.move_text(choice))
    }

    /// The legal move that a text names.
    pub(crate) fn read_move(
        &self,
        text: &MoveText,
        numbering: Numbering,
    ) -> Result<Move, MoveError> {
        self.check_form(text)?;
        self.check_unfinished()?;
        with_game!(&self.position, game => game.read_move(text, numbering))
    }

    /// The forced pass that must come before a written move, unless that move is the pass itself.
    pub(crate) fn pass_left_out_before(&self, text: &MoveText) -> Option<Move> {
        let pass = self.forced_pass()?;
        (self.read_move(text, Numbering::FromOne) != Ok(pass)).then_some(pass)
    }

    /// The line of play from here that some texts name. One text may be a whole transcript.
    /// Passes may be left out, and later moves may settle what a shortened one stands for.
    pub(crate) fn read_line(
        &self,
        texts: &[MoveText],
        numbering: Numbering,
    ) -> Result<Vec<Move>, LineError> {
        let example = self.example_move().map(|choice| self.move_text(choice));
        let moves = match *texts {
            // Where a move is one number, `3, 4` is two moves.
            [MoveText::RowColumn(one, other)] if matches!(example, Some(MoveText::Number(_))) => {
                vec![MoveText::Number(one), MoveText::Number(other)]
            }
            _ if let Some(game) = self.class_game() => game.joined(texts),
            _ => self.single_moves(texts),
        };
        self.read_from(&moves, 0, Writing::Typed(numbering))
    }

    /// The same for the single moves of a record, which may also play on past a draw by length.
    pub(crate) fn read_record(&self, texts: &[MoveText]) -> Result<Vec<Move>, LineError> {
        self.read_from(texts, 0, Writing::Recorded)
    }

    /// The moves that the texts name from the one at `first` on.
    fn read_from(
        &self,
        texts: &[MoveText],
        first: usize,
        writing: Writing,
    ) -> Result<Vec<Move>, LineError> {
        let mut state = self.clone();
        let mut line = Vec::new();
        for (index, text) in texts.iter().enumerate().skip(first) {
            if let Some(pass) = state.pass_left_out_before(text) {
                state = state.after(pass);
                line.push(pass);
            }
            let numbering = match writing {
                Writing::Typed(numbering) => numbering,
                Writing::Recorded => {
                    state = state.played_on().unwrap_or(state);
                    Numbering::FromOne
                }
            };
            match state.read_move(text, numbering) {
                Ok(choice) => {
                    state = state.after(choice);
                    line.push(choice);
                }
                Err(cause) => {
                    let number = index + 1;
                    line.extend(state.settle(texts, LineError { number, cause }, writing)?);
                    break;
                }
            }
        }
        Ok(line)
    }

    /// The rest of the line from a move that could not be read alone, if just one of its readings
    /// lets all the later moves be played.
    fn settle(
        &self,
        texts: &[MoveText],
        unread: LineError,
        writing: Writing,
    ) -> Result<Vec<Move>, LineError> {
        if self.is_over() {
            return Err(unread);
        }
        let text = &texts[unread.number - 1];
        let mut readings = self.readings(text);
        // A king that jumps round in a ring may go either way, to the same position.
        readings.dedup_by_key(|choice| self.after(*choice));
        let mut lines = Vec::new();
        let mut errors = Vec::new();
        for choice in readings {
            match self.after(choice).read_from(texts, unread.number, writing) {
                Ok(rest) => lines.push([vec![choice], rest].concat()),
                Err(error) => errors.push(error),
            }
        }
        match lines.len() {
            // The reading that goes furthest is the likeliest, so its error is the one to mend.
            0 => Err(errors
                .into_iter()
                .max_by_key(|error| error.number)
                .unwrap_or(unread)),
            1 => Ok(lines.remove(0)),
            _ => Err(unread),
        }
    }

    /// The texts with each transcript among them taken apart.
    pub(crate) fn single_moves(&self, texts: &[MoveText]) -> Vec<MoveText> {
        let split = |text: &MoveText| {
            self.split_transcript(text)
                .unwrap_or_else(|| vec![text.clone()])
        };
        texts.iter().flat_map(split).collect()
    }

    /// The legal move that has exactly this name.
    pub(crate) fn move_with_name(&self, name: &str) -> Option<Move> {
        let mut moves = self.moves().into_iter();
        moves.find(|&choice| self.name(choice) == name)
    }

    /// A legal move to show how one is typed: the manual's `b2` where that is one.
    pub(crate) fn example_move(&self) -> Option<Move> {
        let first = self.moves().first().copied();
        self.move_with_name("b2").or(first)
    }

    /// Whether a move is typed as the name of an empty cell.
    pub(crate) fn is_played_on_cells(&self) -> bool {
        let Some((example, diagram)) = self.example_move().zip(self.diagram()) else {
            return false;
        };
        let landing = diagram.landing(example);
        landing.is_some_and(|square| diagram.squares[square] == Square::Empty)
            && matches!(self.move_text(example), MoveText::Name(..))
    }

    /// `a cell such as b2`, or `a move such as 9-13`.
    pub(crate) fn how_to_move(&self) -> String {
        match self.example_move().map(|example| self.name(example)) {
            Some(name) if self.is_played_on_cells() => format!("a cell such as {name}"),
            Some(name) => format!("a move such as {name}"),
            None => "a move".into(),
        }
    }

    /// Refuses a word that is written like no move of this game.
    fn check_form(&self, text: &MoveText) -> Result<(), MoveError> {
        let MoveText::Word(word) = text else {
            return Ok(());
        };
        if with_game!(&self.position, game => game.is_move_word(word)) {
            return Ok(());
        }
        let expected = self.how_to_move();
        let word = excerpt(word);
        Err(MoveError::Illegal(format!(
            "Expected {expected}, not `{word}`."
        )))
    }
}
