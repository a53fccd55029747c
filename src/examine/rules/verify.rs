//! `plywise verify`: random games that look for faults in the rules, and measure the game.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::base::words::{counted, excerpt, grouped};
use crate::base::{Random, Stop, Value, Watch};
use crate::games::{LONGEST_GAME, MAX_SMALL_GAME, State};
use crate::search::Side;
use crate::view::{Align, Line, Text, Tone, aside};

/// No further game is begun once so many positions have been checked.
const ENOUGH_POSITIONS: usize = 20_000;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Verification {
    game: String,
    games: u32,
    wins_for_x: u32,
    wins_for_o: u32,
    draws: u32,
    /// The games that were given up.
    unfinished: u32,
    /// The moves in a position.
    branching: Spread,
    /// The plies in a game.
    length: Spread,
    /// All that play can reach, if the game is small.
    positions: Option<usize>,
    /// The power of ten nearest to the number of possible games.
    games_magnitude: Option<u32>,
    /// Why the notation will not do for `setup` or for students' programs.
    notation_fault: Option<String>,
}

#[derive(Debug, Default, Serialize)]
struct Spread {
    least: usize,
    mean: f64,
    most: usize,
}

struct Verifier<'a> {
    watch: &'a Watch,
    /// By their notation.
    checked: FxHashMap<String, Vec<State>>,
    positions_checked: usize,
    has_met_a_circle: bool,
    notation_fault: Option<String>,
}

/// Fails with the first fault that it meets.
pub(crate) fn verify(
    start: &State,
    games: u32,
    seed: u64,
    watch: &Watch,
) -> Result<Verification, Stop> {
    let mut verifier = Verifier {
        watch,
        checked: FxHashMap::default(),
        positions_checked: 0,
        has_met_a_circle: false,
        notation_fault: None,
    };
    let mut found = Verification {
        game: start.game_name(),
        ..Verification::default()
    };
    let mut random = Random::new(&[seed]);
    let (mut branchings, mut lengths, mut products) = (Vec::new(), Vec::new(), Vec::new());
    while found.games < games && verifier.positions_checked < ENOUGH_POSITIONS {
        let (choices, outcome) = verifier.play(start, &mut random)?;
        found.games += 1;
        match outcome.as_ref().map(Side::ahead) {
            Some(Some(Side::X)) => found.wins_for_x += 1,
            Some(Some(Side::O)) => found.wins_for_o += 1,
            Some(None) => found.draws += 1,
            None => found.unfinished += 1,
        }
        lengths.push(choices.len());
        products.push(choices.iter().map(|&moves| moves as f64).product::<f64>());
        branchings.extend(choices);
    }
    if found.unfinished == found.games {
        return Err(Stop::Rules(format!(
            "No random game of {} ended within {} plies. Is `terminal` ever true?",
            found.game,
            grouped(LONGEST_GAME)
        )));
    }
    if let Some(book) = start.rule_book() {
        let all = book.whole_game()?;
        found.positions = (!all.is_empty()).then_some(all.len());
        for position in all {
            verifier.check(&position.into())?;
        }
    }
    // Knuth's estimate: the mean, over random games, of the product of the choices on the way.
    let possible_games = products.iter().sum::<f64>() / products.len() as f64;
    let is_meaningful =
        found.positions.is_none() && !verifier.has_met_a_circle && possible_games.is_finite();
    Ok(Verification {
        branching: Spread::of(&branchings),
        length: Spread::of(&lengths),
        games_magnitude: is_meaningful.then(|| possible_games.log10().round() as u32),
        notation_fault: verifier.notation_fault,
        ..found
    })
}

impl Verifier<'_> {
    /// Gives the number of moves in each position of a random game, and its result if it ends.
    fn play(
        &mut self,
        start: &State,
        random: &mut Random,
    ) -> Result<(Vec<usize>, Option<Value>), Stop> {
        let mut state = start.clone();
        let mut choices = Vec::new();
        let mut stood = FxHashSet::default();
        loop {
            self.check(&state)?;
            self.has_met_a_circle |= !stood.insert(state.clone());
            let moves = state.moves();
            let choice = match state.probabilities() {
                Some(probabilities) => random.pick_weighted(&moves, &probabilities),
                None => random.pick(&moves),
            };
            let Some(choice) = choice.filter(|_| choices.len() < LONGEST_GAME) else {
                return Ok((choices, state.outcome()));
            };
            choices.push(moves.len());
            state = state.after(choice);
        }
    }

    /// Asks all that can be asked about a position, and asks twice.
    fn check(&mut self, state: &State) -> Result<(), Stop> {
        let notation = state.notation_with_turn();
        self.watch.tick(1)?;
        let alike = self.checked.entry(notation).or_default();
        let Some(position) = state.class_game().filter(|_| !alike.contains(state)) else {
            return Ok(());
        };
        alike.push(state.clone());
        self.positions_checked += 1;
        for term in state.info().term_names() {
            state.count_term(term, Side::X);
        }
        position.ask_again()?;
        if self.notation_fault.is_some() {
            return Ok(());
        }
        if alike.len() > 1 {
            self.notation_fault = Some(format!(
                "Two positions are written `{}`, so a student's program cannot tell them apart.",
                excerpt(&state.notation())
            ));
        } else if let Err(Stop::Rules(cause)) = position.read_back() {
            self.notation_fault = Some(format!(
                "`setup` needs a `parse` that undoes `notation`. {cause}"
            ));
        }
        Ok(())
    }
}

impl Spread {
    fn of(counts: &[usize]) -> Self {
        let mean = counts.iter().sum::<usize>() as f64 / counts.len().max(1) as f64;
        Self {
            least: counts.iter().copied().min().unwrap_or(0),
            mean: (mean * 10.0).round() / 10.0,
            most: counts.iter().copied().max().unwrap_or(0),
        }
    }

    fn in_words(&self, unit: &str) -> String {
        format!(
            "{} {unit} on average, from {} to {}",
            self.mean, self.least, self.most
        )
    }
}

pub(crate) fn show(found: &Verification) -> Text {
    let games = counted(found.games, "random game");
    let (verdict, mut size) = match found.positions {
        Some(positions) => (
            format!("{games} and in every position"),
            counted(positions, "position"),
        ),
        None => (
            games,
            format!("more than {} positions", grouped(MAX_SMALL_GAME)),
        ),
    };
    if let Some(power) = found.games_magnitude {
        size += &format!(", and roughly 10^{power} games");
    }
    let mut results = format!(
        "X won {}, O won {}, and {} drawn",
        found.wins_for_x, found.wins_for_o, found.draws
    );
    if found.unfinished > 0 {
        results += &format!(
            "; {} given up after {} plies",
            found.unfinished,
            grouped(LONGEST_GAME)
        );
    }
    let rows = [
        ("Branching", found.branching.in_words("moves")),
        ("Length", found.length.in_words("plies")),
        ("Size", size),
        ("Results", results),
    ];
    let rows = rows.map(|(label, words)| vec![Tone::Dim.on(label), Line::from(words)]);
    let note = found
        .notation_fault
        .as_deref()
        .and_then(|fault| fault.lines().next());
    Text::default()
        .prose(
            Tone::Good,
            format!("{}: no fault in {verdict}.", found.game),
        )
        .then(Text::table(&[Align::Left; 2], rows).indented(2))
        .then(aside(note.unwrap_or_default()))
}
