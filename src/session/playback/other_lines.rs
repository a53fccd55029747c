//! The moves of a script that are kept but not shown: `redo` and `variations`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Playback;
use crate::base::Watch;
use crate::script::{Step, StepKind};
use crate::study::solved_table::SolvedTableCache;
use crate::workbench::Failure;

impl Playback {
    /// Plays the script's `redo` moves and its variations, and comes back.
    pub(super) fn add_other_lines(
        &mut self,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<(), Failure> {
        let opened = Arc::clone(&self.opened);
        let script = &opened.script;
        let plies = self.bench.stack().plies();
        self.play_moves(&script.redo, "`redo`, ", watch, cache)?;
        let main_line = self.bench.line();

        let mut numbered = BTreeMap::new();
        let mut unnumbered = vec![main_line];
        for (variation, place) in script.variations.iter().zip(1..) {
            watch.tick(0)?;
            let list = format!("variation {}", variation.number.unwrap_or(place));
            let parent = variation.from.and_then(|from| numbered.get(&from).copied());
            self.bench
                .go_to(parent.unwrap_or(main_line), variation.after)
                .map_err(|failure| self.failure_at(&failure, &list))?;
            self.play_moves(&variation.moves, &format!("{list}, "), watch, cache)?;
            if let Some(number) = variation.number {
                numbered.insert(number, self.bench.line());
            } else {
                unnumbered.push(self.bench.line());
            }
        }
        self.bench.go_to(main_line, plies)?;

        if !script.variations.is_empty() {
            let mut order = unnumbered;
            for (number, line) in numbered {
                order.insert((number - 1).min(order.len()), line);
            }
            self.bench.reorder_lines(&order);
        }
        Ok(())
    }

    /// Plays a list that may hold only moves. `list` names it in a message.
    fn play_moves(
        &mut self,
        steps: &[Step],
        list: &str,
        watch: &Watch,
        cache: &mut SolvedTableCache,
    ) -> Result<(), Failure> {
        for (step, number) in steps.iter().zip(1..) {
            let result = match step.kind {
                StepKind::Move { .. } => self.perform(step, watch, cache),
                _ => Err(Failure::new("This list holds only moves. Remove the step.")),
            };
            result.map_err(|failure| self.locate(&failure, list, number, step))?;
        }
        Ok(())
    }
}
