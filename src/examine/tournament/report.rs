//! A tournament as text, as JSON, as a spreadsheet, and as games that replay.

use serde::Serialize;

use super::standings::EntrantRecord;
use super::{PlayedGame, Standings, Tournament};
use crate::base::words::{counted, grouped};
use crate::base::{Json, JsonObject};
use crate::examine::opponent::NoMove;
use crate::games::State;
use crate::script::{Heading, Remarks, Script, Step, StepKind};
use crate::search::Side;
use crate::view::number::plain;
use crate::view::{Align, Line, Text, Tone, WIDTH, spreadsheet};

const COLUMNS: [&str; 7] = [
    "rank", "name", "wins", "draws", "losses", "forfeits", "points",
];

/// A longer name loses its middle in the standings.
const MAX_NAME_LENGTH: usize = 32;

pub(crate) fn show(tournament: &Tournament, standings: &Standings) -> Text {
    let heading = format!(
        "{} of {}, {} to a pair, from openings of {} (seed {}).",
        counted(standings.games, "game"),
        tournament.start.game_name(),
        grouped(tournament.games),
        counted(tournament.opening_plies, "ply"),
        tournament.seed
    );
    Text::default()
        .prose(Tone::Dim, heading)
        .apart(standings_table(standings))
        .apart(Text::default().line(Tone::Dim.on("The points of each row against each column:")))
        .then(cross_table(standings))
        .apart(forfeits(standings))
}

fn standings_table(standings: &Standings) -> Text {
    let headings = ["", "Name", "Points", "Wins", "Draws", "Losses", "Forfeits"];
    let mut rows = vec![Vec::from(headings.map(|heading| Tone::Dim.on(heading)))];
    for (place, number) in standings.best_first().into_iter().zip(1..) {
        let record = &standings.records[place];
        let mut row = vec![
            Tone::Dim.on(grouped(number)),
            shortened(&record.name).into(),
            Tone::Strong.on(record.points().rounded(1)),
        ];
        let counts = [record.wins, record.draws, record.losses, record.forfeits];
        row.extend(counts.map(|count| Line::from(grouped(count))));
        rows.push(row);
    }
    let mut aligns = [Align::Right; 7];
    aligns[1] = Align::Left;
    Text::table(&aligns, rows)
}

fn shortened(name: &str) -> String {
    let length = name.chars().count();
    if length <= MAX_NAME_LENGTH {
        return name.to_owned();
    }
    // Paths may differ at either end, as do `ann/Player.java` and `week9/ann.py`.
    let kept = (MAX_NAME_LENGTH - "..".len()) / 2;
    let start: String = name.chars().take(kept).collect();
    let end: String = name.chars().skip(length - kept).collect();
    format!("{start}..{end}")
}

/// The entrants have their numbers from the standings. Columns that do not fit go in a further table.
fn cross_table(standings: &Standings) -> Text {
    let order = standings.best_first();
    let cell = |row: usize, column: usize| {
        let points = &standings.records[row].points_against[column];
        points.as_ref().map_or("-".into(), plain)
    };
    let mut width = order.len().to_string().len();
    for &row in &order {
        for &column in &order {
            width = width.max(cell(row, column).len());
        }
    }
    let padded = |text: String| format!(" {text:>width$}");
    let numbered: Vec<(usize, usize)> = (1..).zip(order.iter().copied()).collect();
    let mut text = Text::default();
    for columns in numbered.chunks(WIDTH / (width + 1) - 1) {
        let numbers: String = columns
            .iter()
            .map(|(number, _)| padded(number.to_string()))
            .collect();
        let mut table = Text::default().line(Tone::Dim.on(padded(String::new()) + &numbers));
        for &(number, row) in &numbered {
            let cells: String = columns
                .iter()
                .map(|&(_, column)| padded(cell(row, column)))
                .collect();
            table.push(Tone::Dim.on(padded(number.to_string())).then(cells));
        }
        text = text.apart(table);
    }
    text
}

fn forfeits(standings: &Standings) -> Text {
    let mut text = Text::default();
    for place in standings.best_first() {
        let record = &standings.records[place];
        if let Some(first) = &record.first_forfeit {
            let heading = format!(
                "{} forfeited {}. The first:",
                record.name,
                counted(record.forfeits, "game")
            );
            text = text
                .prose(Tone::Note, heading)
                .then(Text::wrapped(Tone::Plain, &first.message(), WIDTH - 2).indented(2));
        }
    }
    text
}

#[derive(Serialize)]
struct StandingEntry<'a> {
    rank: usize,
    name: &'a str,
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
    points: Json,
    /// The points against each opponent, by its name.
    against: Json,
    first_forfeit: Option<String>,
}

/// One for each entrant, the best first.
pub(crate) fn json_lines(standings: &Standings) -> Vec<Json> {
    let order = standings.best_first();
    order
        .iter()
        .map(|&place| entry(standings, &standings.records[place], &order))
        .collect()
}

fn entry(standings: &Standings, record: &EntrantRecord, order: &[usize]) -> Json {
    let mut against = JsonObject::new();
    for &other in order {
        if let Some(points) = &record.points_against[other] {
            against.insert(standings.records[other].name.clone(), points.into());
        }
    }
    Json::of(&StandingEntry {
        rank: standings.rank(record),
        name: &record.name,
        wins: record.wins,
        draws: record.draws,
        losses: record.losses,
        forfeits: record.forfeits,
        points: record.points().into(),
        against: against.into(),
        first_forfeit: record.first_forfeit.as_ref().map(NoMove::message),
    })
}

/// The standings, and then a column for each opponent.
pub(crate) fn csv(standings: &Standings) -> String {
    let order = standings.best_first();
    let names = order
        .iter()
        .map(|&place| standings.records[place].name.as_str());
    let mut text = spreadsheet::row(COLUMNS.into_iter().chain(names));
    for &place in &order {
        let record = &standings.records[place];
        let mut cells = vec![standings.rank(record).to_string(), record.name.clone()];
        cells.extend(
            [record.wins, record.draws, record.losses, record.forfeits]
                .map(|count| count.to_string()),
        );
        cells.push(plain(&record.points()));
        for &other in &order {
            cells.push(
                record.points_against[other]
                    .as_ref()
                    .map(plain)
                    .unwrap_or_default(),
            );
        }
        text += &spreadsheet::row(cells);
    }
    text
}

pub(crate) fn script(tournament: &Tournament, names: &[String], game: &PlayedGame) -> Script {
    let mut moves: Vec<Step> = Vec::new();
    for (state, choice) in tournament.start.walk(&game.moves) {
        moves.push(StepKind::plain_move(state.move_text(choice)).into());
    }
    if let Some(last_of_opening) = moves[..game.opening_plies].last_mut() {
        last_of_opening.remarks.note =
            Some("The opening ends here, and the players take over.".into());
    }
    if let (Some(no_move), Some(winner)) = (&game.forfeit, game.winner) {
        let mut step = Step::from(StepKind::Nothing);
        step.remarks.note = Some(start_of_forfeit_note(winner.other()) + &no_move.message());
        moves.push(step);
    }
    let [x_name, o_name] = Side::BOTH.map(|side| &names[game.entrants[side]]);
    Script {
        heading: Heading {
            title: Some(format!("{x_name} (X) against {o_name} (O)")),
            remarks: Remarks::default(),
        },
        game: Some(tournament.start.clone()),
        moves,
        ..Script::default()
    }
}

/// The note with which [`script`] ends a forfeited game, if this is one. Its moves lead to `end`.
pub(crate) fn forfeit_note(script: &Script, end: &State) -> Option<String> {
    let last = script.moves.last()?;
    let note = last.remarks.note.as_ref()?;
    let is_forfeit = last.kind == StepKind::Nothing
        && !end.is_over()
        && note.starts_with(&start_of_forfeit_note(end.turn()));
    is_forfeit.then(|| note.clone())
}

fn start_of_forfeit_note(loser: Side) -> String {
    format!("{loser} forfeits. ")
}
