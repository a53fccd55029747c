//! The commands that only look.

use std::sync::PoisonError;

use super::{Context, Failure, Report, SettingsEvent, StrengthOf, Workbench};
use crate::base::Random;
use crate::base::words::counted;
use crate::command::{About, Query, Setting};
use crate::game::{Move, MoveError, MoveText};
use crate::games::State;
use crate::player::{Engine, Player};
use crate::script::{LESSONS, Script};
use crate::study::quiz::{self, Question, Subject};
use crate::study::{
    SoFar, accuracy, cases, compare, conventions, hint, matches, review, solution, trace,
};

impl Workbench {
    pub(super) fn query(&self, query: &Query, context: &Context<'_>) -> Result<Report, Failure> {
        let player = self.player();
        let seed = self.settings.seed();
        let watch = context.watch;
        Ok(match query {
            Query::Board => Report::Game(self.game_report()),
            Query::Variations => Report::Variations(self.game_report()),
            Query::Moves => Report::Moves(self.game_report()),
            Query::Score => Report::Score(self.game_report()),
            Query::Rules => Report::Rules(self.state().clone()),
            Query::Settings => Report::Settings(self.settings_report(SettingsEvent::Shown)),
            Query::Strength(side) => {
                let state = self.board("show strength")?.clone();
                let side = side.unwrap_or(state.turn());
                Report::Strength(StrengthOf {
                    state,
                    side,
                    strength: player.strength,
                    after: None,
                })
            }
            Query::StrengthAfter(text) => {
                let now = self.board("show strength")?;
                let (before, choice) = self.move_now_or_earlier(now, text, context)?;
                Report::Strength(StrengthOf {
                    state: before.after(choice),
                    side: before.turn(),
                    strength: player.strength,
                    after: Some((before.clone(), choice)),
                })
            }
            Query::Tree { levels, from } => {
                Report::Tree(self.tree_to_show(*levels, from, context)?.into())
            }
            Query::Why => {
                let tree = self.why(context)?;
                let defeat = review::defeat(self.stack(), tree.root.state.turn(), watch)?;
                Report::Why(tree.into(), defeat.map(Box::new))
            }
            Query::WhyNot(text) => Report::WhyNot(self.why_not(text, context)?.into()),
            Query::Hint | Query::Solve | Query::SolveAll if self.state().has_many_players() => {
                Report::Tree(self.tree_of_utilities(context)?.into())
            }
            Query::Solve | Query::SolveAll if self.state().unknown().is_some() => {
                Report::Cases(cases::cases(self.unfinished()?, &player, watch)?.into())
            }
            Query::Hint => {
                self.check_in_play(context)?;
                let adviser = player.adviser(self.state());
                Report::Hint(hint::hint(self.stack(), adviser, seed, watch)?)
            }
            Query::Trace if !player.algorithm.has_trace() && !player.uses_max_n(self.state()) => {
                return Err(Failure::new(format_args!(
                    "There is no trace of `{}`. First `set search` to average, expectimax, minimax, alphabeta or mcts.",
                    player.algorithm
                )));
            }
            Query::Trace => Report::Trace(trace::trace(self.unfinished()?, &player, seed, watch)?),
            Query::Nodes => Report::Nodes(conventions::node_counts(
                self.unfinished()?,
                &player,
                watch,
            )?),
            Query::Solve => {
                let mut engine = Engine::perfect(watch);
                Report::Solution(solution::solve(self.unfinished()?, &mut engine)?)
            }
            Query::SolveAll => Report::Solution(solution::solve_all(self.unfinished()?, watch)?),
            Query::Compare => {
                let found = compare::compare(self.unfinished()?, &player, seed, watch);
                so_far(found, |found| Report::Comparison(found.into()))?
            }
            Query::Review { .. } if self.state().has_many_players() => {
                return Err(Failure::new(
                    "`review` is for two sides, of which one loses what the other gains. `show tree` gives each player's choice.",
                ));
            }
            Query::Review { number, depth } => match number {
                Some(number) => self.review_move(*number, *depth, context)?,
                None => so_far(review::review(self.stack(), *depth, watch), Report::Review)?,
            },
            Query::Count(Some(plies)) => {
                let found = self.state().count_by_ply(*plies, watch);
                so_far(found, |counts| {
                    Report::PlyCounts(self.state().clone(), counts)
                })?
            }
            Query::Count(None) => {
                let state = self.board("count")?;
                Report::Count(state.clone(), state.game_size(watch)?.into())
            }
            Query::Accuracy => {
                let start = self.first_position("accuracy")?;
                let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
                let found = accuracy::accuracy(&start, &player, seed, &mut cache, watch)?;
                Report::Accuracy(found.into())
            }
            Query::Match {
                games,
                players: [a, b],
            } => {
                let start = self.first_position("match")?;
                let players = [self.player_with(a)?, self.player_with(b)?];
                Report::Match(matches::play_match(&start, *games, players, seed, watch)?.into())
            }
            Query::Lessons => Report::Lessons(lesson_titles()),
            Query::Help(topic) => Report::Help(*topic, self.state().clone()),
        })
    }

    /// The current player, changed by some settings.
    pub(crate) fn player_with(&self, settings: &[Setting]) -> Result<Player, Failure> {
        let mut player = self.player();
        for setting in settings {
            self.check_terms(setting)?;
            player = setting.apply(player);
        }
        Ok(player)
    }

    /// A move that can be made now, or else the latest of that name, with the position before it.
    fn move_now_or_earlier<'a>(
        &'a self,
        now: &'a State,
        text: &MoveText,
        context: &Context<'_>,
    ) -> Result<(&'a State, Move), MoveError> {
        let read = |state: &State| state.read_move(text, self.numbering(context));
        read(now).map(|choice| (now, choice)).or_else(|error| {
            let history = self.stack().history();
            let named = history.filter(|&(before, played)| read(before) == Ok(played));
            named.last().ok_or(error)
        })
    }

    fn first_position(&self, command: &str) -> Result<State, Failure> {
        Ok(self.board(command)?.start(self.settings.first()))
    }

    fn review_move(
        &self,
        number: u64,
        depth: Option<u32>,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        let place = usize::try_from(number).unwrap_or(usize::MAX);
        let Some(found) = review::move_review(self.stack(), place, depth, context.watch) else {
            let played = counted(self.stack().plies(), "move");
            return Err(Failure::new(format_args!(
                "There is no move {number}: the game has {played}."
            )));
        };
        so_far(found, |found| Report::MoveReview(found.into()))
    }

    /// `round` counts the questions asked, so that each is a new one.
    pub(crate) fn question(
        &self,
        subject: Option<Subject>,
        about: Option<About>,
        round: u64,
        context: &Context<'_>,
    ) -> Result<Question, Failure> {
        let mut random = Random::new(&[self.settings.seed(), round]);
        // An empty or a finished board gives nothing to work out.
        let has_nothing_to_ask = self.is_blank() || self.state().is_over();
        let about = match about {
            Some(about) => about,
            None if subject.is_none() && has_nothing_to_ask => About::Random,
            None => About::Here,
        };
        let drawn =
            Subject::only_one_for(self.state()).or(random.pick(&self.subjects(about, round)));
        let subject = subject.or(drawn).unwrap_or(Subject::Minimax);
        if subject == Subject::Quiescence && !subject.suits(self.state()) {
            return Err(Failure::new(
                "Quiescence needs a game with captures. `help games` lists the games.",
            ));
        }
        let player = self.player();
        let state = match about {
            About::Random => {
                quiz::random_position(subject, self.state(), &player, &mut random, context.watch)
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
        let mut subjects = Subject::usual();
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
            Subject::Unknown | Subject::Players if !subject.suits(self.state()) => {
                Err(Failure::new(
                    "That needs a homework tree of its own kind. Ask about a `random` one.",
                ))
            }
            Subject::Uct if self.state().is_chance() => Err(Failure::new(
                "At a chance node UCT does not choose. Make a move, or ask about a `random` position.",
            )),
            Subject::Uct if self.state().moves().len() > MAX_ROWS => {
                Err(Failure::new(format_args!(
                    "That is too many moves for a table: the most is {MAX_ROWS}. Ask about a `random` position."
                )))
            }
            _ => self.unfinished(),
        }
    }
}

/// Each lesson's name and title.
pub(crate) fn lesson_titles() -> Vec<(&'static str, String)> {
    let title = |text: &str| Script::read(text.as_bytes()).ok()?.heading.title;
    LESSONS
        .iter()
        .map(|(name, text)| (*name, title(text).unwrap_or_default()))
        .collect()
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

/// The moves in the table of a question on UCT.
const MAX_ROWS: usize = 64;
