//! The file of a lesson that is being recorded. It is whole after every change.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files;
use super::storage::Storage;
use crate::script::{Heading, Script, ScriptSize, Step, last_steps};
use crate::workbench::Failure;

pub(super) struct LessonFile {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    script: Script,
    /// The size of the text that is now in the file.
    size: ScriptSize,
}

impl LessonFile {
    pub(super) fn create(
        storage: Arc<dyn Storage>,
        path: PathBuf,
        script: Script,
    ) -> Result<Self, Failure> {
        let text = files::write_script(&*storage, &path, &script)?;
        Ok(Self {
            storage,
            path,
            size: ScriptSize::of(&text),
            script,
        })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn heading(&self) -> &Heading {
        &self.script.heading
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.script.moves
    }

    pub(super) fn set_heading(&mut self, heading: Heading) -> Result<(), Failure> {
        self.write_whole(Script {
            heading,
            ..self.script.clone()
        })
    }

    /// Keeps the first `kept` steps, and puts others after them.
    pub(super) fn replace_steps(&mut self, kept: usize, steps: Vec<Step>) -> Result<(), Failure> {
        if self.write_only_the_end(kept, &steps)? {
            self.script.moves.truncate(kept);
            self.script.moves.extend(steps);
            return Ok(());
        }
        let mut script = self.script.clone();
        script.moves.truncate(kept);
        script.moves.extend(steps);
        self.write_whole(script)
    }

    /// Makes the change in a time that does not grow with the lesson, and says whether it could.
    fn write_only_the_end(&mut self, kept: usize, steps: &[Step]) -> Result<bool, Failure> {
        let old_end = last_steps(&self.steps()[kept..]);
        let new_end = last_steps(steps);
        if kept == 0 || !steps.iter().all(Step::reads_back) {
            return Ok(false);
        }
        let size = self.size.replacing(&old_end, &new_end);
        if !size.is_surely_allowed(kept + steps.len())
            || !self
                .storage
                .replace_end(&self.path, self.size.bytes, &old_end, &new_end)?
        {
            return Ok(false);
        }
        self.size = size;
        Ok(true)
    }

    fn write_whole(&mut self, script: Script) -> Result<(), Failure> {
        *self = Self::create(Arc::clone(&self.storage), self.path.clone(), script)?;
        Ok(())
    }
}
