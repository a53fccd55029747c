//! The result of a match, and how much to read into it.

use crate::base::words::{counted, grouped};
use crate::search::Side;
use crate::study::matches::{Match, MatchRecord};
use crate::view::text::search::notes;
use crate::view::{Align, Line, Text, Tone, WIDTH, aside, say, titles};

pub(crate) fn show(played: &Match) -> Text {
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
        let idle = notes::idle_settings(player, start);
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
        titles(["", "wins", "draws", "losses", "mean margin"]),
        row("A as X", Tone::Plain, records[Side::X]),
        row("A as O", Tone::Plain, records[Side::O]),
        row("A in all", Tone::Strong, overall),
    ];
    let mut aligns = [Align::Right; 5];
    aligns[0] = Align::Left;
    say(heading)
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
    let text = say(interval);
    if overall.draws == overall.games() {
        let verdict = "Every game was drawn: this match cannot tell the players apart.";
        return text.prose(Tone::Note, verdict);
    }
    if played.could_be_chance() {
        let verdict = "That includes 0, so the difference could be chance. More games may tell.";
        return text.prose(Tone::Note, verdict);
    }
    let stronger = if least > 0.0 { "A" } else { "B" };
    let verdict =
        format!("{stronger} is the stronger: the difference is too large to put down to chance.");
    text.prose(Tone::Strong, verdict)
}

fn margin(margin: f64) -> String {
    if margin == 0.0 {
        "0.00".into()
    } else {
        format!("{margin:+.2}")
    }
}
