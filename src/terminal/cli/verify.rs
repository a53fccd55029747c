//! `plywise verify`: looking for faults in a teacher's rules.

use clap::{Args, value_parser};

use super::options::USUAL_SEED;
use crate::base::Json;
use crate::base::syntax::parse_all;
use crate::examine::rules::{launch, verify};
use crate::games::{RuleBook, RulesSource, State};
use crate::terminal::console::{Console, Exit};

const EXAMPLES: &str = "\
`plywise starter rules` prints a short game to start from.

Examples:
  plywise verify kalah.py
  plywise verify rules java Rules.java";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct VerifyArguments {
    /// The random games to play
    #[arg(long, value_name = "N", default_value = "200", value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    #[arg(from_global)]
    seed: Option<u64>,
    /// A Python file, or `rules` and a command
    #[arg(required = true, value_name = "FILE")]
    rules: Vec<String>,
}

pub(super) fn run(task: &VerifyArguments, console: &Console) -> Result<(), Exit> {
    let source = match &task.rules[..] {
        [first, command @ ..] if first == "rules" && !command.is_empty() => {
            RulesSource::Command(command.to_vec())
        }
        [only] => parse_all(only, RulesSource::parse).unwrap_or(RulesSource::Python(only.clone())),
        command => RulesSource::Command(command.to_vec()),
    };
    let seed = task.seed.unwrap_or(USUAL_SEED);
    let found = console.watched(|watch| {
        let start = State::from(RuleBook::open(source.clone(), launch(&source)?, watch)?.start());
        start.asking(watch, || verify::verify(&start, task.games, seed, watch))
    });
    let found = found.map_err(|stop| console.complain(&stop.into()))?;
    if console.is_json {
        console.print_json(&Json::of(&found))
    } else {
        console.print(&verify::show(&found))
    }
}
