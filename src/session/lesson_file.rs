//! The file of a lesson that is being recorded. It is whole after every change.

use std::path::{Path, PathBuf};

use super::writer::{Replaceable, Writer};
use crate::script::{Heading, Script, ScriptSize, Step, last_steps};
use crate::workbench::Failure;

pub(super) struct LessonFile {
    path: PathBuf,
    script: Script,
    /// What was last written, and its size.
    text: String,
    size: ScriptSize,
}

impl LessonFile {
    pub(super) fn create(writer: &Writer, path: PathBuf, script: Script) -> Result<Self, Failure> {
        let text = writer.write_script(&path, &script, Replaceable::Nothing)?;
        Ok(Self {
            path,
            script,
            size: ScriptSize::of(&text),
            text,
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

    pub(super) fn set_heading(&mut self, writer: &Writer, heading: Heading) -> Result<(), Failure> {
        let script = Script {
            heading,
            ..self.script.clone()
        };
        self.write_whole(writer, script)
    }

    /// Keeps the first `kept` steps, and puts others after them.
    pub(super) fn replace_steps(
        &mut self,
        writer: &Writer,
        kept: usize,
        steps: Vec<Step>,
    ) -> Result<(), Failure> {
        if self.write_only_the_end(writer, kept, &steps)? {
            self.script.moves.truncate(kept);
            self.script.moves.extend(steps);
            return Ok(());
        }
        let mut script = self.script.clone();
        script.moves.truncate(kept);
        script.moves.extend(steps);
        self.write_whole(writer, script)
    }

    /// Makes the change without writing and checking the whole lesson again, and says whether it could.
    fn write_only_the_end(
        &mut self,
        writer: &Writer,
        kept: usize,
        steps: &[Step],
    ) -> Result<bool, Failure> {
        if kept == 0 || !steps.iter().all(Step::reads_back) {
            return Ok(false);
        }
        let old_end = last_steps(&self.steps()[kept..]);
        let new_end = last_steps(steps);
        let Some(start) = self.text.strip_suffix(&old_end).map(str::len) else {
            return Ok(false);
        };
        let size = self.size.replacing(&old_end, &new_end);
        if !size.is_surely_allowed(kept + steps.len()) || !writer.finds(&self.path, &self.text) {
            return Ok(false);
        }
        writer
            .storage
            .replace_end(&self.path, start, &old_end, &new_end)?;
        self.text.replace_range(start.., &new_end);
        self.size = size;
        Ok(true)
    }

    fn write_whole(&mut self, writer: &Writer, script: Script) -> Result<(), Failure> {
        self.text = writer.write_script(&self.path, &script, Replaceable::Recorded(&self.text))?;
        self.size = ScriptSize::of(&self.text);
        self.script = script;
        Ok(())
    }
}
