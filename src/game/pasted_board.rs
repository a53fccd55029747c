//! Boards as programs print them. One rule reads them all: split the text into cells, find the
//! signs that they use, and give each sign one meaning or refuse it by name.

use super::MoveText;
pub(crate) use super::pasted_rows::GridSize;
use super::pasted_rows::{BARS, Rows, columns_named, is_null, rows_of};
use crate::base::syntax::is_blank;
use crate::base::words::{counted, excerpt};
use crate::search::Side;

/// Signs that only ever stand for an empty cell.
const EMPTY: &str = ". - _ · • e E □ ⬜ ⬛ 🟩 🟦 ➖";
/// Signs that stand for an empty cell in some programs, and for a piece in others.
const DOUBTFUL: &str = "0 * ○ ⚪ ⚫";

/// Why a text is no position of the game. Each holds the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    /// More lines might make a board of it.
    #[error("{0}")]
    Incomplete(String),
    #[error("{0}")]
    Unreadable(String),
    /// It is a board, but no game leads to it.
    #[error("{0}")]
    Unreachable(String),
}

impl BoardError {
    pub(crate) fn is_incomplete(&self) -> bool {
        matches!(self, Self::Incomplete(_))
    }
}

/// How one game's boards are written. `P` is its kind of piece.
pub(crate) struct Legend<'a, P> {
    pub game: &'a str,
    pub size: GridSize,
    /// X's first kind of piece and O's, and then any others.
    pub pieces: &'a [P],
    /// The ways to write them, such as `"X O"` and `"1 2"`. A board keeps to one.
    /// Case matters only if some sign is in lower case.
    pub alphabets: &'a [&'a str],
    /// What a piece is called, and how best to write the cells.
    pub noun: &'a str,
    pub advice: &'a str,
}

impl<P: Copy + PartialEq> Legend<'_, P> {
    /// Reads a board. `position` gets its cells in reading order, and the side to move if the text
    /// gives one. It fails with the reason why no game reaches them.
    pub(crate) fn read<G>(
        &self,
        text: &str,
        position: impl FnOnce(&[Option<P>], Option<Side>) -> Result<G, String>,
    ) -> Result<G, BoardError> {
        let (rows, turn) = rows_and_turn(text, self.size, |word| self.side_named(word));
        let signs = self.signs(&rows);
        let reading = self.meanings(&rows, &signs).and_then(|cells| {
            self.check_shape(&rows, &cells)?;
            Ok(cells)
        });
        // A first line of numbers may yet turn out to be the columns' labels.
        let labels = rows.first().and_then(|row| columns_named(&row.concat()));
        let may_go_on = rows.len() < self.size.rows + usize::from(labels.is_some())
            && rows.iter().all(|row| row.len() <= self.size.cols);
        let cells = match reading {
            Ok(cells) => cells,
            Err(message) if may_go_on => return Err(BoardError::Incomplete(message)),
            Err(message) => return Err(BoardError::Unreadable(message)),
        };
        position(&cells, turn).map_err(|mut reason| {
            if signs.iter().all(|sign| sign.parse::<i8>().is_ok()) {
                reason +=
                    " Numbers in a board are read as 0 for empty, 1 for X, and 2 or -1 for O.";
            }
            BoardError::Unreachable(reason)
        })
    }

    /// The side of `x`, of `Black`, or of `*`.
    fn side_named(&self, word: &str) -> Option<Side> {
        let word = match word.to_uppercase().as_str() {
            "BLACK" | "WHITE" | "RED" | "YELLOW" => &word[..1],
            _ => word,
        };
        let in_alphabet = |alphabet: &&str| {
            let mut signs = alphabet.split(' ').zip(Side::BOTH);
            let (_, side) = signs.find(|(sign, _)| sign.eq_ignore_ascii_case(word))?;
            Some(side)
        };
        let is_a_number = word.parse::<i8>().is_ok();
        self.alphabets
            .iter()
            .find_map(in_alphabet)
            .filter(|_| !is_a_number)
    }

    /// Each cell's sign in one spelling. That of a cell that is surely empty is "".
    fn signs(&self, rows: &Rows) -> Vec<String> {
        let keeps_case = self.alphabets.concat().contains(char::is_lowercase);
        let sign = |cell: &str| match cell.parse::<f64>() {
            _ if is_null(cell) || is_among(cell, EMPTY) => String::new(),
            // `-0.` is 0 too.
            Ok(number) => (number + 0.0).to_string(),
            Err(_) if keeps_case => cell.to_owned(),
            Err(_) => cell.to_uppercase(),
        };
        let mut signs: Vec<String> = rows
            .iter()
            .flatten()
            .map(|cell| sign(cell.trim()))
            .collect();
        // Many programs show an empty cell's number.
        let is_number = |sign: &str| sign.parse::<i64>().is_ok();
        let counts_from = |first: usize| {
            let mut numbered = signs.iter().zip(first..);
            numbered.all(|(sign, number)| !is_number(sign) || *sign == number.to_string())
        };
        if !signs.contains(&String::new()) && (counts_from(0) || counts_from(1)) {
            signs
                .iter_mut()
                .filter(|sign| is_number(sign))
                .for_each(String::clear);
        }
        signs
    }

    /// What the signs mean, if every alphabet that has them all agrees.
    fn meanings(&self, rows: &Rows, signs: &[String]) -> Result<Vec<Option<P>>, String> {
        let readings = self
            .alphabets
            .iter()
            .map(|alphabet| self.spell(signs, alphabet));
        let readings: Vec<Vec<Option<P>>> = readings.collect();
        let longest = readings.iter().max_by_key(|cells| cells.len());
        let longest = longest.cloned().unwrap_or_default();
        let mut whole = readings.iter().filter(|cells| cells.len() == signs.len());
        let disputed = whole.find_map(|cells| cells.iter().zip(&longest).position(|(a, b)| a != b));
        match disputed.unwrap_or(longest.len()) {
            place if place < signs.len() => Err(self.refusal(rows, signs, place)),
            _ => Ok(longest),
        }
    }

    /// Names the sign at `place`, or a doubtful one that it clashes with.
    fn refusal(&self, rows: &Rows, signs: &[String], place: usize) -> String {
        let cells = rows.concat();
        let has_it = |alphabet: &&str| is_among(&signs[place], alphabet);
        let is_known = self.alphabets.iter().chain([&DOUBTFUL]).any(has_it);
        let doubtful = signs.iter().find(|sign| is_among(sign, DOUBTFUL));
        let has_an_o = signs.iter().any(|sign| sign == "O");
        let cause = match doubtful.unwrap_or(&cells[place]).as_str() {
            _ if !is_known => format!("`{}` is not a {}.", excerpt(&cells[place]), self.noun),
            "0" if !has_an_o && !signs.contains(&"1".into()) => "Does 0 mean O?".into(),
            sign => format!("`{sign}` could mean more than one thing in that board."),
        };
        format!("{cause} {}", self.advice)
    }

    /// The cells in one alphabet, up to the first sign that it lacks.
    fn spell(&self, signs: &[String], alphabet: &str) -> Vec<Option<P>> {
        let is_used = |sign: &str| signs.iter().any(|other| other == sign);
        // A doubtful sign is empty if both sides have other signs, or if nothing else is empty.
        let has_both_sides = alphabet.split(' ').take(2).all(is_used);
        let is_doubtful = |sign: &str| is_among(sign, DOUBTFUL) && !is_among(sign, alphabet);
        let mut empties = DOUBTFUL
            .split(' ')
            .filter(|sign| is_doubtful(sign))
            .chain([""]);
        empties.find(|sign| is_used(sign));
        let is_settled = has_both_sides || !empties.any(is_used);
        let meaning = |sign: &String| match alphabet.split(' ').position(|own| own == sign) {
            Some(index) => Some(Some(self.pieces[index])),
            None => (sign.is_empty() || is_doubtful(sign) && is_settled).then_some(None),
        };
        signs.iter().map_while(meaning).collect()
    }

    fn check_shape(&self, rows: &Rows, cells: &[Option<P>]) -> Result<(), String> {
        let GridSize { rows: height, cols } = self.size;
        if self.size.fits(rows) {
            return Ok(());
        }
        if rows.iter().any(|row| row.len() < cols) && rows.len() > 1 && !cells.contains(&None) {
            return Err("Empty cells need a sign, since spaces cannot be counted. \
                        Write . for each, as in X.O."
                .into());
        }
        let found = match rows.iter().find(|row| row.len() % cols != 0) {
            Some(row) if cells.len() == height * cols => format!("a row of {}", row.len()),
            _ => counted(cells.len(), "cell"),
        };
        Err(format!(
            "That board has {found}, but {} has {height} rows of {cols}. \
             Write every cell, with . for an empty one, or choose another game.",
            self.game
        ))
    }
}

fn is_among(sign: &str, signs: &str) -> bool {
    signs.split(' ').any(|other| other == sign)
}

/// The size of a written board, if its rows are of one length. It need not be the game's.
pub(crate) fn measure(text: &str) -> Option<GridSize> {
    let mut sizes = (3..=8).flat_map(|rows| (3..=8).map(move |cols| GridSize { rows, cols }));
    // Labels and frames are taken for cells in too wide a board, so the narrowest comes first.
    sizes.find(|&size| {
        let (rows, _) = rows_and_turn(text, size, Side::named);
        rows.len() == size.rows && size.fits(&rows)
    })
}

/// The side to move is the last word, or stands anywhere before `to move`.
fn rows_and_turn(
    text: &str,
    size: GridSize,
    side_named: impl Fn(&str) -> Option<Side>,
) -> (Rows, Option<Side>) {
    let text = tidied(text);
    let lines: Vec<&str> = text.lines().map(without_remark).collect();
    let board = lines.join("\n");
    if let Some((before, last_word)) = board.trim_end().rsplit_once([' ', '\n'])
        && let Some(turn) = side_named(last_word)
    {
        // Where cells stand apart, a last letter is a cell unless there is one too many.
        let is_a_run = |word: &str| word.len() > 1 && word.contains(['/', '.', '-', '_']);
        let ends_in_a_run =
            !before.contains(BARS) && before.rsplit([' ', '\n']).next().is_some_and(is_a_run);
        let shorter = rows_of(before, size);
        if ends_in_a_run || size.fits(&shorter) && !size.fits(&rows_of(&board, size)) {
            return (shorter, Some(turn));
        }
    }
    let turn = said_to_move(&text).and_then(side_named);
    (rows_of(&board, size), turn)
}

/// With plain spaces, and without the signs that turn the character before them into an emoji.
fn tidied(text: &str) -> String {
    text.replace(['\u{fe0f}', '\u{20e3}'], "")
        .replace(|sign| is_blank(sign) && sign != '\n', " ")
}

fn said_to_move(text: &str) -> Option<&str> {
    let (before, _) = text
        .split_once(" to move")
        .or(text.split_once(" to play"))?;
    Some(before.split_whitespace().last()?.trim_matches(['(', ')']))
}

/// A line less the words that a program prints above or beside its board.
fn without_remark(line: &str) -> &str {
    let line = line.trim();
    let words: Vec<&str> = line.split_whitespace().collect();
    if line.ends_with(':') || words.len() == 3 && said_to_move(line) == Some(words[0]) {
        return "";
    }
    match words.iter().position(|word| is_prose(word)) {
        Some(first @ 2..) if !line.contains(['\'', '"', ']']) || line.contains("    ") => {
            // It starts after a wide gap, or else with the side that it is about.
            let start_of = |word: &str| nom::Offset::offset(line, word);
            let gap = line[..start_of(words[first])].rfind("    ");
            &line[..gap.unwrap_or(start_of(words[first - 1]))]
        }
        _ => line,
    }
}

fn is_prose(text: &str) -> bool {
    let is_a_letter_of_no_mark = |letter: char| letter.is_lowercase() && !"xo".contains(letter);
    let mut words = text.split(|sign: char| !sign.is_alphanumeric());
    words.any(|word| word.len() > 1 && word.contains(is_a_letter_of_no_mark) && !is_null(word))
}

/// Whether a line looks like part of a printed board, and not like a command or a move.
pub(crate) fn is_board_line(line: &str) -> bool {
    let line = tidied(line);
    let row = without_remark(&line);
    let is_one_word = !row.contains(' ') && !row.contains(BARS);
    let is_a_move = MoveText::read(row).is_ok()
        || row.len() == 1 && Side::named(row).is_none()
        || is_one_word && row.contains(|sign: char| sign.is_ascii_digit());
    let has_only_signs = !line.trim().is_empty() && !is_prose(row) && !row.contains('#');
    columns_named(row).is_some_and(|columns| columns > 2) || has_only_signs && !is_a_move
}
