//! Programs that find a move and then write it down in another way than was agreed.

use super::Cause;
use crate::examine::marking::{Attempt, Grade};
use crate::game::{Move, MoveText, Numbering};
use crate::games::State;

pub(crate) const NUMBERINGS: [Numbering; 3] =
    [Numbering::FromZero, Numbering::FromOne, Numbering::Numpad];

/// One or two illegal answers could turn legal under another reading by luck.
const FEWEST_MISREAD: usize = 3;

/// Turns what was written into what was meant.
pub(crate) type Rewriting = Box<dyn Fn(&MoveText) -> Option<MoveText>>;

/// A way to take the answers.
pub(crate) struct Reading {
    /// How it departs from what was agreed.
    pub causes: Vec<Cause>,
    pub numbering: Numbering,
    pub rewrite: Rewriting,
}

impl Reading {
    pub(crate) fn counting(used: Numbering, agreed: Numbering) -> Self {
        let cause = Cause::new(
            "numbering",
            format!(
                "counts {}, but its answers were read as counted {}",
                in_words(used),
                in_words(agreed)
            ),
            format!("Change that, or use --numbering {used}."),
        );
        Self {
            causes: Vec::from_iter((used != agreed).then_some(cause)),
            numbering: used,
            rewrite: Box::new(|text| Some(text.clone())),
        }
    }

    fn choice(&self, state: &State, text: Option<&MoveText>) -> Option<Move> {
        state
            .read_move(&(self.rewrite)(text?)?, self.numbering)
            .ok()
    }

    fn applied_to<'a>(&self, attempts: &[Attempt<'a>]) -> Vec<Attempt<'a>> {
        let reread = |attempt: &Attempt<'a>| {
            let choice = self.choice(&attempt.question.state, attempt.answer.move_text.as_ref());
            Attempt {
                choice,
                grade: Grade::of(attempt.question, choice),
                ..*attempt
            }
        };
        attempts.iter().map(reread).collect()
    }
}

/// What the program meant, and how that departs from what it wrote: the answers as they stand, unless one of
/// the `readings` makes its illegal moves legal.
pub(super) fn as_meant<'a>(
    attempts: &[Attempt<'a>],
    readings: Vec<Reading>,
) -> (Vec<Attempt<'a>>, Vec<Cause>) {
    if count_illegal(attempts) >= FEWEST_MISREAD {
        for reading in readings {
            let meant = reading.applied_to(attempts);
            if count_illegal(&meant) == 0 {
                return (meant, reading.causes);
            }
        }
    }
    (attempts.to_vec(), Vec::new())
}

/// Lost positions are left out, since a program may have no move to write there.
fn count_illegal(attempts: &[Attempt<'_>]) -> usize {
    let is_illegal =
        |attempt: &&Attempt<'_>| attempt.grade == Grade::Illegal && !attempt.question.lost;
    attempts.iter().filter(is_illegal).count()
}

fn in_words(numbering: Numbering) -> &'static str {
    match numbering {
        Numbering::FromZero => "from 0",
        Numbering::FromOne => "from 1",
        Numbering::Numpad => "like a numeric keypad",
    }
}
