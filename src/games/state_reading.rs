//! From written moves to the legal moves of any game.

use super::list::{State, with_game};
use super::{GameState, LineError, Move, MoveError, MoveText, Numbering};

impl State {
    /// A move's name as if it were typed.
    pub(crate) fn move_text(&self, choice: Move) -> MoveText {
        MoveText::read_any(&self.name(choice)).expect("a move's name can be read back")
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
        let text = MoveText::read_any(text).ok()?;
        self.check_form(&text).is_ok().then_some(text)
    }

    /// The legal move that a text names.
    pub(crate) fn read_move(
        &self,
        text: &MoveText,
        numbering: Numbering,
    ) -> Result<Move, MoveError> {
        self.check_form(text)?;
        self.check_unfinished()?;
        with_game!(self, game => game.read_move(text, numbering).map(Into::into))
    }

    /// The line of play from here that some texts name. One text may be a whole transcript.
    pub(crate) fn read_line(
        &self,
        texts: &[MoveText],
        numbering: Numbering,
    ) -> Result<Vec<Move>, LineError> {
        let mut state = self.clone();
        let mut line = Vec::new();
        for (index, text) in self.single_moves(texts).into_iter().enumerate() {
            let choice = state
                .read_move(&text, numbering)
                .map_err(|cause| LineError {
                    number: index + 1,
                    cause,
                })?;
            state = state.after(choice);
            line.push(choice);
        }
        Ok(line)
    }

    /// The texts with each transcript among them taken apart.
    pub(crate) fn single_moves(&self, texts: &[MoveText]) -> Vec<MoveText> {
        let split = |text: &MoveText| {
            with_game!(self, game => game.split_transcript(text))
                .unwrap_or_else(|| vec![text.clone()])
        };
        texts.iter().flat_map(split).collect()
    }

    /// A word that means nothing in this game is taken for a cell with a slip in it.
    fn check_form(&self, text: &MoveText) -> Result<(), MoveError> {
        let MoveText::Word(word) = text else {
            return Ok(());
        };
        if with_game!(self, game => game.is_move_word(word)) {
            return Ok(());
        }
        match MoveText::read(word) {
            Ok(_) => Ok(()),
            Err(slip) => Err(MoveError::Illegal(slip.message)),
        }
    }
}
