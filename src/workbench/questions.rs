//! Choosing what a quiz asks.

use super::{Context, Failure, Workbench};
use crate::base::Random;
use crate::command::About;
use crate::games::State;
use crate::study::quiz::{self, Question, Subject};

/// The moves in the table of a question on UCT.
const MAX_ROWS: usize = 64;

impl Workbench {
    /// `round` counts the questions asked, so that each is a new one.
    pub(crate) fn question(
        &self,
        subject: Option<Subject>,
        about: About,
        round: u64,
        context: &Context<'_>,
    ) -> Result<Question, Failure> {
        let mut random = Random::new(&[self.settings.seed(), round]);
        // An empty or a finished board gives nothing to work out.
        let has_nothing_to_ask = self.is_blank() || self.state().is_over();
        let about = if subject.is_none() && has_nothing_to_ask {
            About::Random
        } else {
            about
        };
        let drawn = random.pick(&self.subjects(about, round));
        let subject = subject.or(drawn).unwrap_or(Subject::Minimax);
        let player = self.player();
        let state = match about {
            About::Random => {
                quiz::random_position(subject, self.state(), &player.strength, &mut random)
            }
            About::Here => self.position_to_ask_about(subject)?.clone(),
        };
        let numbering = self.numbering(context);
        let watch = context.watch;
        Ok(quiz::question(
            &state,
            subject,
            &player,
            numbering,
            &mut random,
            watch,
        )?)
    }

    /// Those to draw from when the person names none.
    fn subjects(&self, about: About, round: u64) -> Vec<Subject> {
        let state = self.state();
        let mut subjects = Subject::all();
        match about {
            About::Random if !state.is_written_tree() => {}
            About::Random => subjects.retain(|&subject| subject != Subject::Strength),
            About::Here => subjects.retain(|subject| subject.suits(state)),
        }
        if round == 0 {
            subjects.retain(|subject| subject.is_basic());
        }
        subjects
    }

    fn position_to_ask_about(&self, subject: Subject) -> Result<&State, Failure> {
        match subject {
            Subject::Strength => self.board("quiz strength"),
            Subject::Uct if self.state().is_chance() => Err(Failure::new(
                "At a chance node UCT does not choose. Make a move, or try `quiz uct random`.",
            )),
            Subject::Uct if self.state().moves().len() > MAX_ROWS => {
                Err(Failure::new(format_args!(
                    "That is too many moves for a table: the most is {MAX_ROWS}. Try `quiz uct random`."
                )))
            }
            _ => self.unfinished(),
        }
    }
}
