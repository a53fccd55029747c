//! A tournament as text, as JSON, as a spreadsheet, and as games that replay.

use serde::Serialize;

use super::{Forfeit, PlayedGame, Standings, Tournament};
use crate::base::words::{counted, grouped};
use crate::base::{Json, JsonObject};
use crate::games::State;
use crate::script::{Heading, Remarks, Script, Step, StepKind};
use crate::search::Side;
use crate::view::number::plain;
use crate::view::{Align, Line, Text, Tone, WIDTH, aside, spreadsheet, titles};

const COLUMNS: [&str; 8] = [
    "rank", "name", "wins", "draws", "losses", "forfeits", "points", "margin",
];

/// A longer name loses its middle in the standings.
const MAX_NAME_LENGTH: usize = 26;

pub(crate) fn show(tournament: &Tournament, standings: &Standings) -> Text {
    let lengths = || standings.openings.iter().map(Vec::len);
    let longest = counted(lengths().max().unwrap_or_default(), "ply");
    let plies = match lengths().min() {
        Some(shortest) if Some(shortest) != lengths().max() => format!("{shortest} to {longest}"),
        _ => longest,
    };
    let heading = format!(
        "{} of {}, {} to a pair, from {} of {plies} (seed {}).",
        counted(standings.games, "game"),
        tournament.start.game_name(),
        grouped(tournament.games),
        counted(standings.openings.len(), "opening"),
        tournament.seed
    );
    aside(heading)
        .apart(standings_table(standings))
        .apart(remarks(standings))
        .apart(cross_table(standings))
        .apart(forfeits(standings))
}

/// Its rank, or for a gauntlet's built-in player a letter.
fn label(standings: &Standings, place: usize) -> String {
    let Some(rank) = standings.rank(place) else {
        let letter = ('A'..='Z').cycle().nth(place - standings.field.programs);
        return String::from_iter(letter);
    };
    rank.to_string()
}

fn standings_table(standings: &Standings) -> Text {
    let headings = [
        "", "Name", "Points", "Margin", "", "Wins", "Draws", "Losses", "Forfeits",
    ];
    let mut rows = vec![titles(headings)];
    for place in standings.best_first() {
        let record = &standings.records[place];
        let is_close = standings.is_apart_from_next(place) == Some(false);
        let mut row = vec![
            Tone::Dim.on(label(standings, place)),
            shortened(&record.name).into(),
            Tone::Strong.on(record.points().rounded(1)),
            record.margin().rounded(1).into(),
            Tone::Note.on(if is_close { "~" } else { "" }),
        ];
        let counts = [record.wins, record.draws, record.losses, record.forfeits];
        row.extend(counts.map(|count| Line::from(grouped(count))));
        rows.push(row);
    }
    Text::table(&names_to_the_left(headings.len()), rows)
}

fn names_to_the_left(columns: usize) -> Vec<Align> {
    let mut aligns = vec![Align::Right; columns];
    aligns[1] = Align::Left;
    aligns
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

fn remarks(standings: &Standings) -> Text {
    let places = 0..standings.records.len();
    let neighbours = Vec::from_iter(places.filter_map(|place| standings.is_apart_from_next(place)));
    let mut text = aside("Points, give or take the margin, are a 95% interval.");
    if neighbours.contains(&false) {
        let remark = "~ cannot be told apart from the next below. More --games may part them.";
        text = text.prose(Tone::Note, remark);
    } else if !neighbours.is_empty() {
        text = text.prose(Tone::Dim, "Each can be told apart from the next below.");
    }
    if standings.endless_games > 0 {
        let games = counted(standings.endless_games, "game");
        let remark = format!("The draws include {games} that would not end.");
        text = text.prose(Tone::Note, remark);
    }
    text
}

/// A large class's would not fit, and says little with so few games to a pair.
fn cross_table(standings: &Standings) -> Text {
    let field = standings.field;
    let (rows, mut columns): (Vec<usize>, Vec<usize>) =
        (standings.best_first().into_iter()).partition(|&place| field.is_ranked(place));
    if !field.is_gauntlet {
        columns.clone_from(&rows);
    }
    let label = |place: usize| Tone::Dim.on(label(standings, place));
    let mut cells = vec![vec![Line::default(); 2]];
    cells[0].extend(columns.iter().map(|&column| label(column)));
    for &row in &rows {
        let record = &standings.records[row];
        let mut line = vec![label(row), shortened(&record.name).into()];
        for &column in &columns {
            let points = record.points_against(column);
            line.push(points.as_ref().map_or("-".into(), plain).into());
        }
        cells.push(line);
    }
    let table = Text::table(&names_to_the_left(2 + columns.len()), cells);
    if table.width() > WIDTH {
        return aside("--csv gives the points of each pair.");
    }
    let title = Tone::Dim.on("The points of each row against each column:");
    Text::default().line(title).then(table)
}

fn forfeits(standings: &Standings) -> Text {
    let mut text = Text::default();
    for place in standings.best_first() {
        let record = &standings.records[place];
        if let Some(first) = &record.first_forfeit {
            let games = counted(record.forfeits, "game");
            let mut heading = format!("{} forfeited {games}", record.name);
            if record.games_given_up > 0 {
                let given_up = grouped(record.games_given_up);
                heading += &format!(", the last {given_up} after it was given up on");
            }
            text = text
                .prose(Tone::Note, heading + ". The first:")
                .then(Text::wrapped(Tone::Plain, &first.message(), WIDTH - 2).indented(2));
        }
    }
    text
}

#[derive(Serialize)]
struct StandingEntry<'a> {
    rank: Option<usize>,
    name: &'a str,
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
    points: Json,
    margin: Json,
    apart_from_next: Option<bool>,
    /// The points against each opponent, by its name.
    against: Json,
    first_forfeit: Option<String>,
}

/// One for each entrant, the best first.
pub(crate) fn json_lines(standings: &Standings) -> Vec<Json> {
    let order = standings.best_first();
    order
        .iter()
        .map(|&place| entry(standings, place, &order))
        .collect()
}

fn entry(standings: &Standings, place: usize, order: &[usize]) -> Json {
    let record = &standings.records[place];
    let mut against = JsonObject::new();
    for &other in order {
        if let Some(points) = record.points_against(other) {
            against.insert(standings.records[other].name.clone(), points.into());
        }
    }
    Json::of(&StandingEntry {
        rank: standings.rank(place),
        name: &record.name,
        wins: record.wins,
        draws: record.draws,
        losses: record.losses,
        forfeits: record.forfeits,
        points: record.points().into(),
        margin: record.margin().into(),
        apart_from_next: standings.is_apart_from_next(place),
        against: against.into(),
        first_forfeit: record.first_forfeit.as_ref().map(Forfeit::message),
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
        let rank = standings.rank(place).map(|rank| rank.to_string());
        let mut cells = vec![rank.unwrap_or_default(), record.name.clone()];
        cells.extend(
            [record.wins, record.draws, record.losses, record.forfeits]
                .map(|count| count.to_string()),
        );
        cells.extend([record.points(), record.margin()].iter().map(plain));
        for &other in &order {
            let points = record.points_against(other);
            cells.push(points.as_ref().map(plain).unwrap_or_default());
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
    if let (Some(forfeit), Some(winner)) = (&game.forfeit, game.winner) {
        let mut step = Step::from(StepKind::Nothing);
        step.remarks.note = Some(start_of_forfeit_note(winner.other()) + &forfeit.message());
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
