//! Choosing what a quiz asks.

use super::{Context, Failure, Workbench};
use crate::base::Random;
use crate::command::About;
use crate::study::quiz::{self, Question, Subject};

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
        let any: Vec<Subject> = Subject::WORDS.iter().map(|(_, subject)| *subject).collect();
        let fitting = if about == About::Here || !self.state().has_board() {
            Subject::fitting(self.state())
        } else {
            &any
        };
        let subject = subject.or(random.pick(fitting)).unwrap_or(Subject::Minimax);
        let state = match (about, subject) {
            (About::Random, _) => subject.random_state(self.state(), &mut random),
            (About::Here, Subject::Strength) => self.board("quiz strength")?.clone(),
            (About::Here, _) => self.unfinished()?.clone(),
        };
        let question = quiz::question(&state, subject, &self.player(), &mut random, context.watch)?;
        Ok(question)
    }
}
