//! Alpha-beta on several threads, with exactly the counts of one.
//!
//! A move's window depends on the moves before it, so it seems that it must wait for them. But it depends only on
//! their true values, which the fast minimax finds far sooner. So the top of the tree is planned first, with every
//! window and cut. The subtrees below it are then walked in any order, and their counts added up.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::subproblem::{Subproblem, Walked};
use super::walker::Walker;
use crate::base::Stop;
use crate::fast::MachineRater;
use crate::games::tic_tac_toe::Position;
use crate::search::Cutoff;
use crate::strength::Score;

/// A node at the top of the tree.
enum Planned<S> {
    /// One thread walks all of it. The number is its place in the list of tasks.
    Task(usize),
    /// Alpha-beta tries these children, and cuts the rest.
    Split(Subproblem<S>, Vec<Self>),
}

/// Walks `problem` with one thread for each walker, in tasks that start `plies` below it.
pub(super) fn walk<R: MachineRater<Position>>(
    walkers: &mut [Walker<R>],
    problem: Subproblem<R::Score>,
    plies: u32,
) -> Result<Walked<R::Score>, Stop> {
    let mut tasks = Vec::new();
    let top = plan(&mut walkers[0], problem, plies, &mut tasks)?;
    let results = walk_tasks(walkers, tasks)?;
    Ok(add_up(&mut walkers[0], &top, &results))
}

fn plan<R: MachineRater<Position>>(
    walker: &mut Walker<R>,
    problem: Subproblem<R::Score>,
    plies: u32,
    tasks: &mut Vec<Subproblem<R::Score>>,
) -> Result<Planned<R::Score>, Stop> {
    let position = problem.position();
    let is_leaf = problem.depth() == 0 || walker.rules.is_won(&position);
    if plies == 0 || is_leaf || walker.recall(&problem).is_some() {
        tasks.push(problem);
        return Ok(Planned::Task(tasks.len() - 1));
    }
    let mut children = Vec::new();
    let mut best = -R::Score::INFINITY;
    for cell in walker.ordered(&position, problem.depth())? {
        let child = problem.after(cell, best);
        children.push(plan(walker, child, plies - 1, tasks)?);
        best = best.max(-foresee(walker, child)?);
        if walker.config.cutoff.cuts(&best, &problem.beta) {
            break;
        }
    }
    Ok(Planned::Split(problem, children))
}

/// A value that narrows and cuts in the parent just as the one that alpha-beta will hand back.
fn foresee<R: MachineRater<Position>>(
    walker: &mut Walker<R>,
    problem: Subproblem<R::Score>,
) -> Result<R::Score, Stop> {
    let mut alpha = problem.alpha;
    // A strict cut must tell a value equal to alpha from one below it.
    if walker.config.cutoff == Cutoff::Strict && alpha != -R::Score::INFINITY {
        alpha = alpha.below();
    }
    walker
        .minimax
        .negamax(&problem.position(), problem.depth(), alpha, problem.beta)
}

/// The result of each task, in the order of the tasks.
fn walk_tasks<R: MachineRater<Position>>(
    walkers: &mut [Walker<R>],
    tasks: Vec<Subproblem<R::Score>>,
) -> Result<Vec<Walked<R::Score>>, Stop> {
    // Tasks differ widely in size, so each thread takes the next when it is free.
    let queue = Mutex::new(tasks.into_iter().enumerate());
    let next_task = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = |walker: &mut Walker<R>| {
        let mut results = Vec::new();
        while let Some((index, task)) = next_task() {
            results.push((index, walker.walk(task)?));
        }
        Ok(results)
    };
    let by_thread: Vec<_> = walkers
        .par_iter_mut()
        .map(work)
        .collect::<Result<_, Stop>>()?;
    let mut results = by_thread.concat();
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, walked)| walked).collect())
}

fn add_up<R: MachineRater<Position>>(
    walker: &mut Walker<R>,
    node: &Planned<R::Score>,
    results: &[Walked<R::Score>],
) -> Walked<R::Score> {
    let (problem, children) = match node {
        Planned::Task(index) => return results[*index],
        Planned::Split(problem, children) => (problem, children),
    };
    let mut total = Walked {
        value: -R::Score::INFINITY,
        inner_nodes: 1,
        leaves: 0,
    };
    for child in children {
        let walked = add_up(walker, child, results);
        total.value = total.value.max(-walked.value);
        total.inner_nodes += walked.inner_nodes;
        total.leaves += walked.leaves;
    }
    walker.remember(*problem, total);
    total
}
