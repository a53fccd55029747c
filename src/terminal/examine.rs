//! `plywise examine`.

use clap::Args;

use super::console::{Console, Exit};
use crate::workbench::Workbench;

#[derive(Args)]
pub(super) struct Examine {
    /// The program and its arguments
    #[arg(last = true, required = true)]
    program: Vec<String>,
}

/// `bench` holds what `--game`, `--numbering` and `--seed` say.
pub(super) fn run(_examine: &Examine, _bench: &Workbench, _console: &Console) -> Result<(), Exit> {
    Err(Exit::Failed)
}
