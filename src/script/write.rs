//! Writing a script: a key to a line and a step to a line, so that it reads and diffs well.

use serde_json::{Value as Json, json};

use super::schema::{DetailedStep, File, FileMove, FileSettings, FileStep};
use super::{FORMAT, Mover, Script, ScriptGame, Step, StepKind};
use crate::command::Setting;
use crate::games::{MoveText, State};

impl Script {
    pub(crate) fn write(&self) -> String {
        let Json::Object(fields) = json!(self.file()) else {
            return String::new();
        };
        let own = &self.heading.remarks.extra;
        let written = fields
            .iter()
            .filter(|(key, value)| !value.is_null() || own.contains_key(*key))
            .map(|(key, value)| {
                let value = match value {
                    Json::Array(steps)
                        if !steps.is_empty()
                            && ["before", "moves", "redo"].contains(&key.as_str()) =>
                    {
                        format!(
                            "[\n    {}\n  ]",
                            steps
                                .iter()
                                .map(on_one_line)
                                .collect::<Vec<_>>()
                                .join(",\n    ")
                        )
                    }
                    _ => on_one_line(value),
                };
                format!("  {}: {value}", json!(key))
            });
        format!("{{\n{}\n}}\n", written.collect::<Vec<_>>().join(",\n"))
    }

    fn file(&self) -> File {
        let steps = |steps: &[Step]| steps.iter().map(file_step).collect::<Vec<_>>();
        let (game, tree, start) = match &self.game {
            None => (None, None, self.start.clone()),
            Some(ScriptGame::Board(rules)) => (Some(rules.to_string()), None, self.start.clone()),
            Some(ScriptGame::Tree(tree_state)) => {
                let root = State::Tree(tree_state.clone())
                    .side_name(tree_state.turn)
                    .to_owned();
                (
                    Some("tree".into()),
                    serde_json::from_str(&tree_state.subtree.to_string()).ok(),
                    Some(root),
                )
            }
        };
        let settings = self
            .settings
            .iter()
            .map(|setting| (setting.name().to_string(), setting.json()))
            .collect();
        File {
            format: Some(FORMAT),
            title: self.heading.title.clone(),
            note: self.heading.remarks.note.clone(),
            extra: self.heading.remarks.extra.clone(),
            game,
            tree,
            start,
            numbering: self
                .numbering
                .map(|numbering| Setting::Numbering(numbering).json()),
            settings: (!self.settings.is_empty()).then_some(FileSettings(settings)),
            before: (!self.before.is_empty()).then(|| steps(&self.before)),
            moves: steps(&self.moves),
            redo: Some(steps(&self.redo)),
        }
    }
}

impl Setting {
    /// A number as a number, and anything else as it is typed.
    pub(crate) fn json(&self) -> Json {
        let text = self.to_string();
        text.parse::<u64>()
            .ok()
            .filter(|_| !matches!(self, Self::Strength(_)))
            .map_or(text.into(), Json::from)
    }
}

fn file_step(step: &Step) -> FileStep {
    let (note, extra) = (step.remarks.note.clone(), step.remarks.extra.clone());
    let detailed = DetailedStep {
        note,
        extra,
        expect: step.expect.clone(),
        ..DetailedStep::default()
    };
    FileStep::Detailed(Box::new(match &step.kind {
        StepKind::Move {
            move_text,
            player: None,
            by: Mover::Person,
        } if step.remarks.is_empty() && step.expect.is_none() => {
            return FileStep::Move(file_move(move_text));
        }
        StepKind::Move {
            move_text,
            player,
            by,
        } => DetailedStep {
            player: player.map(|side| side.to_string()),
            r#move: Some(file_move(move_text)),
            computer: (*by == Mover::Computer).then_some(true),
            ..detailed
        },
        StepKind::Run(text, _) => DetailedStep {
            run: Some(text.clone()),
            ..detailed
        },
        StepKind::Nothing => detailed,
    }))
}

fn file_move(move_text: &MoveText) -> FileMove {
    match *move_text {
        MoveText::Name(..) | MoveText::Word(_) => FileMove::Name(move_text.to_string()),
        MoveText::Number(number) => FileMove::Number(number),
        MoveText::RowColumn(row, col) => FileMove::Pair([row, col]),
    }
}

/// With a space after each comma and colon.
fn on_one_line(value: &Json) -> String {
    match value {
        Json::Array(items) => format!(
            "[{}]",
            items.iter().map(on_one_line).collect::<Vec<_>>().join(", ")
        ),
        Json::Object(fields) => {
            let fields: Vec<String> = fields
                .iter()
                .map(|(key, value)| format!("{}: {}", json!(key), on_one_line(value)))
                .collect();
            format!("{{{}}}", fields.join(", "))
        }
        _ => value.to_string(),
    }
}
