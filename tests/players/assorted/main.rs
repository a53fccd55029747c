//! Players of several games, put together from the parts in which students' programs differ. The tests build this with `rustc`.
//!
//! It shares nothing with plywise. Its arguments are a game and a file, whose name is a list of switches, as in
//! `assorted connect4 depth=3,weights=1_0_2,order=centre,ties=random`. It is sound unless a switch begins with `bug=`.

mod games;
mod monte_carlo;
mod search;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io::stdin;
use std::path::Path;

use games::{Game, Position, Step};

struct Player {
    switches: Vec<String>,
    game: Game,
    /// One for each of the game's features.
    weights: Vec<f64>,
    dice: Cell<u64>,
    /// For each cell, how often a move from it has caused a cut since the program started.
    cuts: RefCell<[i32; 65]>,
}

impl Player {
    fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn setting(&self, name: &str) -> Option<&str> {
        let mut switches = self.switches.iter();
        switches.find_map(|given| given.strip_prefix(name)?.strip_prefix('='))
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.setting(name)?.parse().ok()
    }

    fn roll(&self, sides: usize) -> usize {
        let next = self.dice.get().wrapping_mul(6364136223846793005);
        self.dice.set(next.wrapping_add(1442695040888963407));
        (self.dice.get() >> 33) as usize % sides
    }

    /// What an unfinished position is worth to X.
    fn evaluate(&self, position: &Position) -> f64 {
        if self.weights.is_empty() {
            return 0.0;
        }
        let features = self.game.features(position);
        let sum: f64 = features.iter().zip(&self.weights).map(|(a, b)| a * b).sum();
        sum + self.number("noise").map_or(0, |most| self.roll(most)) as f64
    }

    fn ordered_steps(&self, position: &Position) -> Vec<Step> {
        let mut steps = self.game.steps(position);
        let columns = self.game.columns as i32;
        match self.setting("order") {
            Some("reverse") => steps.reverse(),
            Some("columns") => steps.sort_by_key(|step| step.route[0] as i32 % columns),
            Some("centre") => steps.sort_by_key(|step| self.game.off_centre(step.route[0])),
            Some("shuffled") => steps.sort_by_cached_key(|_| self.roll(1000)),
            Some("history") => steps.sort_by_key(|step| -self.cuts.borrow()[step.route[0]]),
            Some("promising") => steps.sort_by_cached_key(|step| {
                (-100.0 * position.sign() * self.evaluate(&step.after)) as i64
            }),
            _ => {}
        }
        steps
    }

    fn choose(&self, position: &Position) -> Step {
        let steps = self.ordered_steps(position);
        let is_win = |step: &&Step| {
            let result = self.game.result(&step.after);
            result.is_some_and(|for_x| for_x * position.sign() > 0.0)
        };
        if self.has("takes-wins")
            && let Some(step) = steps.iter().find(is_win)
        {
            return step.clone();
        }
        if self.roll(100) < self.number("explores").unwrap_or(0) {
            return steps[self.roll(steps.len())].clone();
        }
        if let Some(playouts) = self.number("uct") {
            monte_carlo::uct(self, position, playouts)
        } else if let Some(playouts) = self.number("playouts") {
            monte_carlo::flat(self, position, playouts)
        } else {
            search::choose(self, position)
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let switches = Path::new(&arguments[2]).file_name().unwrap();
    let switches = switches.to_str().unwrap().split(',').map(String::from);
    let mut player = Player {
        switches: switches.collect(),
        game: Game::named(&arguments[1]),
        weights: Vec::new(),
        dice: Cell::new(0),
        cuts: RefCell::new([0; 65]),
    };
    if let Some(weights) = player.setting("weights") {
        player.weights = weights
            .split('_')
            .map(|each| each.parse().unwrap())
            .collect();
    }
    player.game.unseen_direction = player.number("bug=direction");
    player.dice.set(player.number("seed").unwrap_or(0) as u64);
    let mut answers = HashMap::new();
    for line in stdin().lines().map_while(Result::ok) {
        if !player.has("remembers") {
            answers.clear();
        }
        let position = player.game.read(&line);
        let think = || player.game.name(&player.choose(&position));
        println!("{}", answers.entry(line).or_insert_with(think));
    }
}
