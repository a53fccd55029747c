//! The grammar of what follows a command's name.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{eof, not, opt, peek, value};
use nom::multi::{many0, many1};
use nom::sequence::{preceded, terminated};

use super::setting::within;
use super::{
    About, Change, Command, Edit, Export, Format, InnerValues, IoCommand, PictureOf, Query,
    TreeOptions, setting_grammar,
};
use crate::base::syntax::{
    Parsed, expect, is_blank, keyword, natural, one_of, refuse, skip_blanks, unquoted, word,
};
use crate::base::words::listed;
use crate::game::{MoveText, side};
use crate::games::parse_game;
use crate::study::quiz::Subject;

type Rule = for<'a> fn(&'a str) -> Parsed<'a, Query>;

/// What `show` can show.
pub(super) const SHOWN: &[(&str, Rule)] = &[
    ("board", |input| Ok((input, Query::Board))),
    ("moves", |input| Ok((input, Query::Moves))),
    ("score", |input| Ok((input, Query::Score))),
    ("rules", |input| Ok((input, Query::Rules))),
    ("variations", |input| Ok((input, Query::Variations))),
    ("settings", |input| Ok((input, Query::Settings))),
    ("strength", strength),
    ("tree", tree),
    ("nodes", |input| Ok((input, Query::Nodes))),
];

const MAX_PLIES_COUNTED: u64 = 200;
const MAX_REVIEW_DEPTH: u64 = 64;
const MAX_GAMES: u64 = 1_000_000;

pub(super) fn show(input: &str) -> Parsed<'_, Command> {
    if skip_blanks(input).is_empty() {
        return Ok((input, Query::Board.into()));
    }
    let (rest, rule) = one_of("something to show", SHOWN)(input)?;
    rule.map(Command::from).parse(rest)
}

fn strength(input: &str) -> Parsed<'_, Query> {
    let (rest, side) = opt(side).parse(input)?;
    if side.is_some() || skip_blanks(rest).is_empty() {
        return Ok((rest, Query::Strength(side)));
    }
    preceded(opt(keyword("after")), MoveText::any)
        .map(Query::StrengthAfter)
        .parse(input)
}

pub(super) fn why(input: &str) -> Parsed<'_, Command> {
    // A move's name would take a question mark for a part of itself.
    let question = input.trim_end().trim_end_matches('?');
    if skip_blanks(question).is_empty() {
        return Ok((&input[input.len()..], Query::Why.into()));
    }
    let (rest, asked) = preceded(opt(keyword("not")), MoveText::any).parse(question)?;
    let rest = &input[question.len() - rest.len()..];
    Ok((
        rest.trim_start_matches([' ', '?']),
        Query::WhyNot(asked).into(),
    ))
}

fn tree(input: &str) -> Parsed<'_, Query> {
    let (rest, (levels, from)) = (opt(levels), opt(from)).parse(input)?;
    Ok((
        rest,
        Query::Tree {
            levels,
            from: from.unwrap_or_default(),
        },
    ))
}

pub(super) fn plies(input: &str) -> Parsed<'_, Option<u64>> {
    opt(alt((
        value(u64::MAX, keyword("all")),
        within("The number of plies", 1..=u64::MAX),
    )))
    .parse(input)
}

fn levels(input: &str) -> Parsed<'_, u32> {
    let number = within("The number of levels", 1..=u64::MAX)
        .map(|levels| levels.try_into().unwrap_or(u32::MAX));
    alt((
        number,
        value(u32::MAX, alt((keyword("all"), keyword("full")))),
    ))
    .parse(input)
}

fn from(input: &str) -> Parsed<'_, Vec<MoveText>> {
    // These follow the moves in `export`.
    let option = alt(["blank", "key", "merged", "merge", "top", "all", "full"].map(keyword));
    preceded(
        keyword("from"),
        expect(
            "the moves to follow, such as `from b2 a1`",
            many1(preceded(not(option), MoveText::any_in_path)),
        ),
    )
    .parse(input)
}

pub(super) fn solve(input: &str) -> Parsed<'_, Command> {
    let (rest, all) = opt(keyword("all")).parse(input)?;
    let query = if all.is_some() {
        Query::SolveAll
    } else {
        Query::Solve
    };
    Ok((rest, query.into()))
}

pub(super) fn review(input: &str) -> Parsed<'_, Command> {
    let (rest, number) = opt(within("A move's number", 1..=u64::MAX)).parse(input)?;
    let plies = expect(
        "how far to look, as in `review depth 6`",
        within("The depth", 1..=MAX_REVIEW_DEPTH),
    );
    let (rest, depth) = opt(preceded(keyword("depth"), plies)).parse(rest)?;
    let depth = depth.map(|plies| plies as u32);
    Ok((rest, Query::Review { number, depth }.into()))
}

pub(super) fn count(input: &str) -> Parsed<'_, Command> {
    let (rest, plies) = opt(within("The number of plies", 1..=MAX_PLIES_COUNTED)).parse(input)?;
    Ok((rest, Query::Count(plies.map(|plies| plies as u32)).into()))
}

pub(super) fn matches(input: &str) -> Parsed<'_, Command> {
    let games = expect(
        "the number of games, as in `match 100 average vs random`",
        within("The number of games", 1..=MAX_GAMES),
    );
    let versus = expect(
        "`vs` and a second player",
        alt((
            keyword("vs"),
            keyword("vs."),
            keyword("versus"),
            keyword("against"),
        )),
    );
    let (rest, (games, first, (), second)) = (
        games,
        setting_grammar::player,
        versus,
        setting_grammar::player,
    )
        .parse(input)?;
    Ok((
        rest,
        Query::Match {
            games: games as u32,
            players: [first, second],
        }
        .into(),
    ))
}

pub(super) fn quiz(input: &str) -> Parsed<'_, Command> {
    let about = || {
        let here = value(About::Here, keyword("here"));
        opt(here.or(value(About::Random, keyword("random"))))
    };
    let (rest, before) = about().parse(input)?;
    let (rest, subject) = if skip_blanks(rest).is_empty() {
        (rest, None)
    } else {
        subject.map(Some).parse(rest)?
    };
    let (rest, after) = about().parse(rest)?;
    Ok((
        rest,
        IoCommand::Quiz {
            subject,
            about: before.or(after),
        }
        .into(),
    ))
}

fn subject(input: &str) -> Parsed<'_, Subject> {
    one_of("a question", Subject::ALIASES)(input)
        .or_else(|_| one_of("a question", Subject::WORDS)(input))
}

/// All the rest, as it was written, less any quotes around it.
pub(super) fn text<'a>(wanted: &str) -> impl FnMut(&'a str) -> Parsed<'a, String> {
    move |input| match unquoted(input.trim_matches(is_blank)) {
        "" => refuse(&input[input.len()..], format!("Add {wanted}.")),
        text => Ok((&input[input.len()..], text.to_owned())),
    }
}

pub(super) fn file(input: &str) -> Parsed<'_, String> {
    preceded(
        opt(terminated(alt((keyword("as"), keyword("to"))), peek(word))),
        text("a file name"),
    )
    .parse(input)
}

/// The file that a command opens. With no name, the command lists those that there are.
pub(super) fn file_to_open(input: &str, command: fn(String) -> IoCommand) -> Parsed<'_, Command> {
    if skip_blanks(input).is_empty() {
        return Ok((input, IoCommand::ListFiles.into()));
    }
    file.map(|file| command(file).into()).parse(input)
}

pub(super) fn setup(input: &str) -> Parsed<'_, Command> {
    text("a board: its rows from the top, with X, O, and . for an empty cell, or the game's own notation")
        .map(|board| Change::Setup(board).into())
        .parse(input)
}

/// A keyword with nothing after it.
fn alone<'a>(name: &'static str) -> impl FnMut(&'a str) -> Parsed<'a, ()> {
    move |input| terminated(keyword(name), eof_after_blanks).parse(input)
}

fn eof_after_blanks(input: &str) -> Parsed<'_, &str> {
    eof(skip_blanks(input))
}

pub(super) fn note(input: &str) -> Parsed<'_, Command> {
    alt((
        value(Edit::DropNote, alone("drop")),
        text("the note").map(Edit::Note),
    ))
    .map(|edit| IoCommand::Edit(edit).into())
    .parse(input)
}

pub(super) fn record(input: &str) -> Parsed<'_, Command> {
    if alt((alone("start"), alone("on"))).parse(input).is_ok() {
        return refuse(
            skip_blanks(input),
            "To start, name the file: `record week9`.",
        );
    }
    let edit = alt((
        value(Edit::Stop, alt((alone("stop"), alone("end"), alone("off")))),
        value(Edit::Drop, alone("drop")),
        preceded(keyword("title"), text("the title")).map(Edit::Title),
    ));
    alt((
        edit.map(IoCommand::Edit),
        text("a file name, or `stop`").map(IoCommand::Record),
    ))
    .map(Command::from)
    .parse(input)
}

#[derive(Clone)]
enum ExportOption {
    Levels(u32),
    From(Vec<MoveText>),
    Inner(InnerValues),
    Windows,
    Board,
    Merged,
    Top(u64),
}

pub(super) fn export(input: &str) -> Parsed<'_, Command> {
    let (after_file, (file, format)) = picture_file(skip_blanks(input))?;
    let (rest, options) = many0(alt((
        levels.map(ExportOption::Levels),
        from.map(ExportOption::From),
        value(ExportOption::Inner(InnerValues::Blank), keyword("blank")),
        value(ExportOption::Inner(InnerValues::Key), keyword("key")),
        value(
            ExportOption::Windows,
            alt((keyword("windows"), keyword("window"))),
        ),
        value(ExportOption::Board, keyword("board")),
        value(
            ExportOption::Merged,
            alt((keyword("merged"), keyword("merge"))),
        ),
        preceded(
            keyword("top"),
            expect(
                "how many moves to keep",
                within("The number of moves", 1..=64),
            ),
        )
        .map(ExportOption::Top),
    )))
    .parse(after_file)?;
    let subject = match options[..] {
        [ExportOption::Board] => Some(PictureOf::Board),
        _ => tree_options(options).map(PictureOf::Tree),
    };
    let Some(subject) = subject else {
        let reason = "`board` draws the board alone, so it takes none of a tree's options.";
        return refuse(skip_blanks(after_file), reason);
    };
    let export = Export {
        file,
        format,
        subject,
    };
    Ok((rest, IoCommand::Export(export).into()))
}

/// `None` if one of the options is not for a tree.
fn tree_options(options: Vec<ExportOption>) -> Option<TreeOptions> {
    let mut tree = TreeOptions::default();
    for option in options {
        match option {
            ExportOption::Levels(levels) => tree.levels = Some(levels),
            ExportOption::From(from) => tree.from = from,
            ExportOption::Inner(inner) => tree.inner = inner,
            ExportOption::Merged => tree.thinning.merged = true,
            ExportOption::Top(moves) => tree.thinning.top = Some(moves as usize),
            ExportOption::Windows => tree.windows = true,
            ExportOption::Board => return None,
        }
    }
    Some(tree)
}

/// The name ends at the last word with a known extension, so it may hold spaces without quotes.
fn picture_file(input: &str) -> Parsed<'_, (String, Format)> {
    let word_ends = input.rmatch_indices(is_blank).map(|(end, _)| end);
    for end in std::iter::once(input.len()).chain(word_ends).take(100) {
        let name = unquoted(&input[..end]);
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        if let Some((_, format)) = Format::WORDS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension))
        {
            return Ok((&input[end..], (name.to_owned(), *format)));
        }
    }
    let extensions = listed(
        Format::WORDS
            .iter()
            .map(|(extension, _)| format!(".{extension}")),
        "or",
    );
    refuse(
        input,
        format!("Give a file name that ends in {extensions}."),
    )
}

pub(super) fn new(input: &str) -> Parsed<'_, Command> {
    let (input, _) = opt(keyword("game")).parse(input)?;
    if skip_blanks(input).is_empty() {
        return Ok((input, Change::New(None).into()));
    }
    parse_game
        .map(|game| Change::New(Some(game)).into())
        .parse(input)
}

pub(super) fn line(input: &str) -> Parsed<'_, Command> {
    let moves = expect("the moves to play, such as `line b2 a1`", MoveText::list);
    moves.map(|moves| Change::Line(moves).into()).parse(input)
}

pub(super) fn goto(input: &str) -> Parsed<'_, Command> {
    let place = alt((
        natural.map(Some),
        value(Some(0), keyword("start")),
        value(None, keyword("end")),
    ));
    expect("a number of moves from the start, as in `goto 4`", place)
        .map(|plies| Change::Goto(plies).into())
        .parse(input)
}

pub(super) fn variation(input: &str) -> Parsed<'_, Command> {
    let number = || expect("a line's number, as `variations` shows it", natural);
    alt((
        preceded(keyword("drop"), number()).map(Change::DropVariation),
        number().map(Change::Variation),
    ))
    .map(Command::from)
    .parse(input)
}
