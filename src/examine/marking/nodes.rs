//! Checking the node counts that a program gives with its moves.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::TestSet;
use crate::base::{Stop, Watch};
use crate::examine::program::Answer;
use crate::games::State;
use crate::player::{Engine, Player};
use crate::search::Algorithm;
use crate::study::conventions::{Convention, node_counts};

/// Every way of counting is first tried on about this many positions, and only the best on all.
const FIRST_TRIAL: usize = 50;

/// The three columns of `show nodes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountedNodes {
    WithRoot,
    WithoutRoot,
    Leaves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counting {
    pub convention: Convention,
    pub counted: CountedNodes,
}

#[derive(Clone, Debug)]
pub(crate) struct NodeCheck {
    /// The positions for which a count was given.
    pub given: u64,
    /// The way of counting the standard's search that comes closest.
    pub counting: Counting,
    /// The counts that differ from it, the simplest first.
    pub wrong: Vec<WrongCount>,
    /// A way of counting some other search, if that gives them all too.
    pub other_search: Option<Counting>,
}

#[derive(Clone, Debug)]
pub(crate) struct WrongCount {
    pub state: State,
    pub said: String,
    pub right: BigUint,
}

/// A position, and what was said of it in each round.
type GivenCounts<'a> = (&'a State, Vec<&'a String>);

impl NodeCheck {
    /// `None` if no count was given. `rounds` holds each round's answers, in the order of the questions.
    pub(crate) fn of(
        test_set: &TestSet,
        rounds: &[&[Option<Answer>]],
        watch: &Watch,
    ) -> Result<Option<Self>, Stop> {
        let mut given: Vec<GivenCounts<'_>> = Vec::new();
        for (number, question) in test_set.questions.iter().enumerate() {
            let said: Vec<&String> = rounds
                .iter()
                .filter_map(|answers| answers[number].as_ref()?.nodes.as_ref())
                .collect();
            if question.is_small && !said.is_empty() {
                given.push((&question.state, said));
            }
        }
        let Some((simplest, _)) = given.first() else {
            return Ok(None);
        };
        let standard = &test_set.plan.standard;
        let player = Player {
            depth: test_set.plan.search_depth(),
            ..standard.clone()
        };
        let counts = node_counts(simplest, &player, watch)?;
        let conventions = counts.sizes.iter().map(|(convention, _)| *convention);
        let (own, others): (Vec<Convention>, Vec<Convention>) =
            conventions.partition(|&convention| match standard.algorithm {
                Algorithm::Perfect => true,
                Algorithm::AlphaBeta if counts.followed != Some(Convention::AsSet) => {
                    convention != Convention::Minimax
                }
                _ => Some(convention) == counts.followed,
            });

        watch.expect_parts(0);
        let mut counter = NodeCounter {
            player,
            watch,
            sizes: FxHashMap::default(),
        };
        let Some((mut counting, mut wrong)) = counter.closest(&own, &given)? else {
            return Ok(None);
        };
        let mut other_search = None;
        if let Some((other, misses)) = counter.closest(&others, &given)?
            && misses.is_empty()
        {
            other_search = Some(other);
        }
        // Counts that are another search's are set against the standard's own, not its nearest variant.
        if other_search.is_some()
            && !wrong.is_empty()
            && let Some(followed) = counts.followed.filter(|followed| own.contains(followed))
            && let Some(plain) = counter.closest(&[followed], &given)?
        {
            (counting, wrong) = plain;
        }
        Ok(Some(Self {
            given: given.len() as u64,
            counting,
            wrong,
            other_search,
        }))
    }
}

/// A count for each of [`CountedNodes`], in that order.
type Columns = [BigUint; 3];

/// Works out each tree's size once.
struct NodeCounter<'a> {
    player: Player,
    watch: &'a Watch,
    sizes: FxHashMap<&'a State, Vec<(Convention, Columns)>>,
}

impl<'a> NodeCounter<'a> {
    /// The way of counting that leaves the fewest counts wrong, and those counts.
    fn closest(
        &mut self,
        conventions: &[Convention],
        given: &[GivenCounts<'a>],
    ) -> Result<Option<(Counting, Vec<WrongCount>)>, Stop> {
        let step = given.len().div_ceil(FIRST_TRIAL);
        let some: Vec<GivenCounts<'a>> = given.iter().rev().step_by(step).cloned().collect();
        let mut trials: Vec<(Counting, usize)> = Vec::new();
        for &convention in conventions {
            for counted in [
                CountedNodes::WithRoot,
                CountedNodes::WithoutRoot,
                CountedNodes::Leaves,
            ] {
                let counting = Counting {
                    convention,
                    counted,
                };
                trials.push((counting, self.wrong_counts(counting, &some)?.len()));
            }
        }
        trials.sort_by_key(|(_, misses)| *misses);
        for &(counting, _) in trials.iter().filter(|(_, misses)| *misses == 0) {
            if self.wrong_counts(counting, given)?.is_empty() {
                return Ok(Some((counting, Vec::new())));
            }
        }
        let Some(&(closest, _)) = trials.first() else {
            return Ok(None);
        };
        Ok(Some((closest, self.wrong_counts(closest, given)?)))
    }

    fn wrong_counts(
        &mut self,
        counting: Counting,
        given: &[GivenCounts<'a>],
    ) -> Result<Vec<WrongCount>, Stop> {
        let mut wrong = Vec::new();
        for (state, said) in given {
            let right =
                self.columns(state, counting.convention)?[counting.counted as usize].clone();
            let digits = right.to_string();
            if let Some(&said) = said.iter().find(|said| said.replace(',', "") != digits) {
                wrong.push(WrongCount {
                    state: State::clone(state),
                    said: said.clone(),
                    right,
                });
            }
        }
        Ok(wrong)
    }

    fn columns(&mut self, state: &'a State, convention: Convention) -> Result<Columns, Stop> {
        let known = self.sizes.entry(state).or_default();
        if let Some((_, columns)) = known.iter().find(|(other, _)| *other == convention) {
            return Ok(columns.clone());
        }
        self.watch.tick(0)?;
        let (size, roots) = if convention == Convention::AsSet {
            let work = Engine::new(self.player.clone(), self.watch).work(state)?;
            (work.size, work.passes)
        } else {
            let player = self.player.using(Algorithm::AlphaBeta);
            (convention.tree_size(state, &player, self.watch)?, 1)
        };
        let columns = [size.nodes.clone(), size.nodes - roots, size.leaves];
        known.push((convention, columns.clone()));
        Ok(columns)
    }
}
