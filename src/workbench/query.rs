//! The commands that only look.

use super::{Context, Failure, GameReport, Report, StrengthOf, Workbench};
use crate::base::Random;
use crate::base::words::counted;
use crate::command::{About, Query, Setting, SettingName};
use crate::games::tic_tac_toe::Board;
use crate::games::{Move, MoveError, MoveText, State};
use crate::player::{Engine, Extent, MAX_ROWS, Player, Tree};
use crate::script::{LESSONS, Script};
use crate::study::quiz::{Question, Subject};
use crate::study::{
    SoFar, accuracy, compare, conventions, hint, matches, quiz, review, solution, trace,
};

/// A homework tree with no more leaves than this is shown whole.
const SMALL_TREE: usize = 64;

impl Workbench {
    pub(super) fn query(
        &self,
        query: &Query,
        context: &mut Context<'_>,
    ) -> Result<Report, Failure> {
        let (player, seed, watch) = (self.player(), self.settings.seed(), context.watch);
        Ok(match query {
            Query::Board => Report::Game(self.standing()),
            Query::Moves => Report::Moves(self.standing()),
            Query::Settings => self.report_settings(None),
            Query::Strength(side) => {
                let board = *self.board("show strength")?;
                Report::Strength(StrengthOf {
                    state: board.into(),
                    side: side.unwrap_or(board.position.turn()),
                    strength: player.strength,
                })
            }
            Query::Tree { levels, from } => {
                let extent = Extent {
                    from: self.path(from, context)?,
                    levels: *levels,
                    max_rows: MAX_ROWS,
                };
                Report::Tree(Box::new(tree(self.state(), player, seed, extent, context)?))
            }
            Query::Why => Report::Why(Box::new(self.why(context)?)),
            Query::Hint => {
                let hint = hint::hint(
                    self.unfinished()?,
                    player.adviser(self.rules()),
                    seed,
                    watch,
                )?;
                Report::Hint(hint.ok_or_else(|| Failure::new("There is no move to make."))?)
            }
            Query::Trace if !player.algorithm.looks_ahead() => {
                return Err(Failure::new(format_args!(
                    "There is no trace of `{}`. First `set search` to average, minimax or alphabeta.",
                    player.algorithm
                )));
            }
            Query::Trace => Report::Trace(trace::trace(self.unfinished()?, &player, seed, watch)?),
            Query::Nodes => Report::Nodes(conventions::node_counts(
                self.unfinished()?,
                &player,
                watch,
            )?),
            Query::Solve => Report::Solution(solution::solve(
                self.unfinished()?,
                &mut Engine::perfect(watch),
            )?),
            Query::SolveAll => Report::Solution(solution::solve_all(self.unfinished()?, watch)?),
            Query::Compare => so_far(
                compare::compare(self.unfinished()?, &player, seed, watch),
                |found| Report::Comparison(found.into()),
            )?,
            Query::Review(None) => so_far(review::review(self.stack(), watch), Report::Review)?,
            Query::Review(Some(number)) => {
                let played = counted(self.stack().plies(), "move");
                let found =
                    review::move_review(self.stack(), usize::try_from(*number).unwrap_or(0), watch);
                let found = found.ok_or_else(|| {
                    Failure::new(format_args!(
                        "There is no move {number}: the game has {played}."
                    ))
                })?;
                so_far(found, |found| Report::MoveReview(found.into()))?
            }
            Query::Count => {
                self.board("count")?;
                Report::Count(self.state().clone(), self.state().game_size(watch)?.into())
            }
            Query::Accuracy => Report::Accuracy(
                accuracy::accuracy(
                    &self.empty_board("accuracy")?,
                    &player,
                    seed,
                    context.cache,
                    watch,
                )?
                .into(),
            ),
            Query::Match { games, players } => {
                let filled_in = |named: &Vec<Setting>| {
                    named
                        .iter()
                        .fold(player.clone(), |player, setting| setting.apply(player))
                };
                Report::Match(
                    matches::play_match(
                        &self.empty_board("match")?,
                        *games,
                        players.each_ref().map(filled_in),
                        seed,
                        watch,
                    )?
                    .into(),
                )
            }
            Query::Lessons => {
                let title = |text: &str| {
                    Script::read(text.as_bytes())
                        .ok()
                        .and_then(|script| script.heading.title)
                        .unwrap_or_default()
                };
                Report::Lessons(
                    LESSONS
                        .iter()
                        .map(|(name, text)| (*name, title(text)))
                        .collect(),
                )
            }
            Query::Help(topic) => Report::Help(*topic),
        })
    }

    pub(crate) fn standing(&self) -> GameReport {
        GameReport {
            stack: self.stack().clone(),
            computer: self.settings.computer(),
            events: Vec::new(),
        }
    }

    pub(super) fn report_settings(&self, changed: Option<SettingName>) -> Report {
        let chosen = self.settings.chosen().map(Setting::name).collect();
        Report::Settings {
            all: self.settings.all(self.rules()),
            chosen,
            changed,
            current: self.standing(),
        }
    }

    pub(crate) fn board(&self, command: &str) -> Result<&Board, Failure> {
        let refusal = || {
            Failure::new(format_args!(
                "`{command}` needs a board, and this is a homework tree. Try `new classic` or `new scoring`."
            ))
        };
        self.state().board().ok_or_else(refusal)
    }

    fn empty_board(&self, command: &str) -> Result<Board, Failure> {
        Ok(Board::empty(
            self.board(command)?.rules,
            self.settings.first(),
        ))
    }

    fn unfinished(&self) -> Result<&State, MoveError> {
        MoveError::if_over(self.state()).map(|()| self.state())
    }

    /// The moves that some spellings name, one after the other from here.
    fn path(&self, move_texts: &[MoveText], context: &Context<'_>) -> Result<Vec<Move>, Failure> {
        let (mut state, mut path) = (self.unfinished()?.clone(), Vec::new());
        for move_text in move_texts {
            let choice = move_text
                .resolve(&state, self.numbering(context))
                .map_err(|error| Failure::new(format_args!("In `from`: {error}")))?;
            state = state.after(choice);
            path.push(choice);
        }
        Ok(path)
    }

    fn why(&self, context: &Context<'_>) -> Result<Tree, Failure> {
        let history = self.stack().history().zip(&self.game.move_notes);
        let last = history
            .filter_map(|((state, played), move_note)| {
                Some((state, played, move_note.chosen_by.clone()?))
            })
            .last();
        let Some((state, played, (player, seed))) = last else {
            return Err(Failure::new(
                "The computer has not moved in this game. `show tree` shows what it would do now.",
            ));
        };
        let tree = tree(
            state,
            player,
            seed,
            Extent {
                from: Vec::new(),
                levels: None,
                max_rows: MAX_ROWS,
            },
            context,
        )?;
        if tree.root.best != Some(played) {
            return Err(Failure::new(format_args!(
                "The file says that the computer chose {}, but its settings lead to another move. `undo`, then `show tree`.",
                state.name(played)
            )));
        }
        Ok(tree)
    }

    /// The tree for a picture: by default a board's first level, or as much of a homework tree as there is.
    pub(crate) fn tree_to_draw(
        &self,
        levels: Option<u32>,
        from: &[MoveText],
        max_rows: usize,
        context: &Context<'_>,
    ) -> Result<Tree, Failure> {
        let levels = levels.or(self.rules().is_none().then_some(u32::MAX));
        let extent = Extent {
            from: self.path(from, context)?,
            levels,
            max_rows,
        };
        tree(
            self.state(),
            self.player(),
            self.settings.seed(),
            extent,
            context,
        )
    }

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
        let about = if subject.is_none() && (self.is_blank() || self.state().is_over()) {
            About::Random
        } else {
            about
        };
        let any: Vec<Subject> = Subject::WORDS.iter().map(|(_, subject)| *subject).collect();
        let fitting = if about == About::Here || self.rules().is_none() {
            Subject::fitting(self.state())
        } else {
            &any
        };
        let subject = subject.or(random.pick(fitting)).unwrap_or(Subject::Minimax);
        let state = match (about, subject) {
            (About::Random, _) => subject.random_state(self.state(), &mut random),
            (About::Here, Subject::Strength) => State::Board(*self.board("quiz strength")?),
            (About::Here, _) => self.unfinished()?.clone(),
        };
        Ok(quiz::question(
            &state,
            subject,
            &self.player(),
            &mut random,
            context.watch,
        )?)
    }
}

fn tree(
    state: &State,
    player: Player,
    seed: u64,
    extent: Extent,
    context: &Context<'_>,
) -> Result<Tree, Failure> {
    let whole = extent.levels.is_none()
        && matches!(state.after_all(&extent.from), State::Tree(tree_state) if tree_state.subtree.leaves() <= SMALL_TREE);
    let levels = extent.levels.unwrap_or(1);
    let extent = if whole {
        Extent {
            levels: Some(u32::MAX),
            ..extent
        }
    } else {
        extent
    };
    Ok(Tree {
        levels,
        ..Engine::new(player, context.watch).tree(state, seed, &extent)?
    })
}

/// Work that was stopped fails, but shows what it has.
fn so_far<T>(
    (found, ending): SoFar<T>,
    report: impl FnOnce(T) -> Report,
) -> Result<Report, Failure> {
    match ending {
        Ok(()) => Ok(report(found)),
        Err(stop) => Err(Failure::from(stop).keeping(report(found))),
    }
}
