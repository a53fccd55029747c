//! `--save DIR`: a folder of numbered scripts, such as `failure-01.json` and `failure-02.json`, and a report.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::base::Watch;
use crate::base::words::counted;
use crate::script::Script;
use crate::session::{Replaceable, SmallGames, Storage, Writer, with_answers};
use crate::terminal::console::{Console, Exit};
use crate::terminal::disk::files;
use crate::terminal::disk::storage::DiskStorage;
use crate::workbench::{Failure, Workbench};

const REPORT: &str = "report.txt";

pub(super) struct SaveFolder {
    path: PathBuf,
    prefix: &'static str,
    digits: usize,
    /// The files that were there before this run, with the very names that it would write.
    earlier: Vec<PathBuf>,
    /// The report on a program, if one was there before this run.
    earlier_report: Option<PathBuf>,
}

impl SaveFolder {
    pub(super) fn for_games(path: &Path) -> Self {
        Self::look_into(path, "tournament-", 4)
    }

    pub(super) fn for_failures(path: &Path) -> Self {
        Self {
            earlier_report: Some(path.join(REPORT)).filter(|report| report.exists()),
            ..Self::look_into(path, "failure-", 2)
        }
    }

    /// One student's part of the class's folder. It keeps the file's own folders, and never leads outside.
    pub(super) fn for_student(class: &Path, file: &Path) -> Self {
        let names: PathBuf = file
            .components()
            .filter(|part| matches!(part, Component::Normal(_)))
            .collect();
        Self::for_failures(&class.join(names.with_added_extension("failures")))
    }

    fn look_into(path: &Path, prefix: &'static str, digits: usize) -> Self {
        let mut folder = Self {
            path: path.to_owned(),
            prefix,
            digits,
            earlier: Vec::new(),
            earlier_report: None,
        };
        for name in DiskStorage::new().list(path) {
            let number = name.trim_start_matches(prefix).trim_end_matches(".json");
            let file = path.join(&name);
            if number
                .parse()
                .is_ok_and(|number| folder.file(number) == file)
            {
                folder.earlier.push(file);
            }
        }
        folder.earlier.sort();
        folder
    }

    fn file(&self, number: usize) -> PathBuf {
        let Self { prefix, digits, .. } = *self;
        self.path.join(format!("{prefix}{number:0digits$}.json"))
    }

    pub(super) fn has_earlier_files(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn write_report(&self, report: &str) -> Result<(), Failure> {
        make_folder(&self.path)?;
        let writer = Writer {
            storage: Arc::new(DiskStorage::new()),
            has_consent: self.earlier_report.is_some(),
        };
        writer.write(&self.path.join(REPORT), report, Replaceable::Nothing)
    }

    /// Puts these in place of the earlier files. With none, no folder is made.
    pub(super) fn fill(&self, scripts: impl Iterator<Item = Script>) -> Result<(), Failure> {
        let mut writer = Writer {
            storage: Arc::new(DiskStorage::new()),
            has_consent: false,
        };
        let mut left_over: BTreeSet<&PathBuf> = self.earlier.iter().collect();
        for (script, number) in scripts.zip(1..) {
            let script = with_answers(
                script,
                &Workbench::new(0),
                SmallGames::AsNeeded,
                &Watch::default(),
            )?;
            make_folder(&self.path)?;
            let file = self.file(number);
            writer.has_consent = left_over.remove(&file);
            writer.write_script(&file, &script, Replaceable::Nothing)?;
        }
        for file in left_over {
            fs::remove_file(file).map_err(|error| files::cannot("remove", file, &error))?;
        }
        Ok(())
    }
}

/// Before any program runs: makes the folder `top`, and gets consent to replace the earlier files.
pub(super) fn prepare(top: &Path, folders: &[SaveFolder], console: &Console) -> Result<(), Exit> {
    make_folder(top).map_err(|failure| console.complain(&failure))?;
    let scripts = folders.iter().flat_map(|folder| &folder.earlier);
    let reports = folders.iter().flat_map(|folder| &folder.earlier_report);
    let earlier: Vec<&PathBuf> = scripts.chain(reports).collect();
    let Some(first) = earlier.first() else {
        return Ok(());
    };
    let loss = format!(
        "{} already holds {}, such as {}.",
        top.display(),
        counted(earlier.len(), "file"),
        first.display()
    );
    if console.has_force || console.asks(&loss, "Replace them? [y/N] ") {
        return Ok(());
    }
    Err(console.complain(&Failure::new(format_args!(
        "{loss} Choose another folder, or add --force to replace them."
    ))))
}

fn make_folder(path: &Path) -> Result<(), Failure> {
    if path.is_file() {
        return Err(Failure::new(format_args!(
            "Cannot make the folder {}: it is a file. Choose another name.",
            path.display()
        )));
    }
    fs::create_dir_all(path).map_err(|error| files::cannot("make the folder", path, &error))
}
