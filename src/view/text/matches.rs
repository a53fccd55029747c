//! The result of a match, and how much to read into it.

use super::{aside, search_notes};
use crate::base::words::{counted, grouped};
use crate::search::Side;
use crate::study::matches::{Match, MatchRecord};
use crate::view::{Align, Line, Text, Tone, WIDTH};

pub(super) fn show(played: &Match) -> Text {
    let Match {
        start,
        players,
        seed,
        records,
    } = played;
    let overall = played.overall();
    let heading = format!(
        "{} of {}, changing sides, with random ties (seed {seed}).",
        counted(overall.games(), "game"),
        start.game_name()
    );
    let mut names = Text::default();
    let mut notes = Vec::new();
    for (letter, player) in ["A", "B"].into_iter().zip(players) {
        let name = Text::wrapped(Tone::Plain, &player.to_string(), WIDTH - 7);
        names = names.then(Text::default().line(Tone::Strong.on(letter)).beside(name));
        let idle = search_notes::idle_settings(player, start);
        if !idle.is_empty() {
            notes.push(format!("For {letter}: {}", idle.join(" ")));
        }
    }

    let row = |label: &str, tone: Tone, record: MatchRecord| -> Vec<Line> {
        let counts =
            [record.wins, record.draws, record.losses].map(|count| tone.on(grouped(count)));
        let margin = if record.games() == 0 {
            String::new()
        } else {
            margin(record.mean_margin().to_f64())
        };
        [tone.on(label)]
            .into_iter()
            .chain(counts)
            .chain([tone.on(margin)])
            .collect()
    };
    let rows = [
        ["", "wins", "draws", "losses", "mean margin"]
            .map(|label| Tone::Dim.on(label))
            .into(),
        row("A as X", Tone::Plain, records[Side::X]),
        row("A as O", Tone::Plain, records[Side::O]),
        row("A in all", Tone::Strong, overall),
    ];
    let aligns = [
        Align::Left,
        Align::Right,
        Align::Right,
        Align::Right,
        Align::Right,
    ];
    Text::default()
        .prose(Tone::Plain, heading)
        .then(names.indented(2))
        .apart(Text::table(&aligns, rows).indented(2))
        .apart(verdict(played))
        .then(aside(notes.join("\n")))
}

fn verdict(played: &Match) -> Text {
    let [least, most] = played.interval();
    let overall = played.overall();
    let unit = if played.start.win_value().is_some() {
        "a win counts 1"
    } else {
        "in points"
    };
    let interval = format!(
        "95% interval for A's mean margin ({unit}): {} to {}.",
        margin(least),
        margin(most)
    );
    let (tone, verdict) = if overall.draws == overall.games() {
        (
            Tone::Note,
            "Every game was drawn: this match cannot tell the players apart.",
        )
    } else if played.could_be_chance() {
        (
            Tone::Note,
            "That includes 0, so the difference could be chance. More games may tell.",
        )
    } else if least > 0.0 {
        (
            Tone::Strong,
            "A is the stronger: the difference is too large to put down to chance.",
        )
    } else {
        (
            Tone::Strong,
            "B is the stronger: the difference is too large to put down to chance.",
        )
    };
    Text::default()
        .prose(Tone::Plain, interval)
        .prose(tone, verdict)
}

fn margin(margin: f64) -> String {
    if margin == 0.0 {
        "0.00".into()
    } else {
        format!("{margin:+.2}")
    }
}
