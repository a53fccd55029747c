//! The current board alone, large and with its labels.

use svg::node::element::Group;

use super::dot::label::{self, BoardLook};
use super::draw::Drawing;
use super::figure::board::{BoardArt, LABEL_ROOM, SQUARE, colours_in_words};
use super::figure::palette::{INK, MUTED};
use super::figure::prose;
use super::html::{page_style, tagged};
use super::svg::board;
use super::svg::page::{SvgPage, text};
use super::tex;
use crate::base::Json;
use crate::command::Format;
use crate::game::{Diagram, Goal};
use crate::games::MoveStack;
use crate::view::json::game;
use crate::view::text::state::{game_status, score};

/// About how many pixels the board's longer side takes.
const BOARD_SIZE: i32 = 400;
const LARGEST_SQUARE: i32 = 100;

pub(crate) struct Slide<'a> {
    pub stack: &'a MoveStack,
    /// Anyone's text: it may hold any characters.
    pub title: Option<&'a str>,
    pub note: Option<&'a str>,
}

/// What a slide shows. The words are lists of paragraphs.
struct Content {
    art: BoardArt,
    title: Vec<String>,
    note: Vec<String>,
    /// Whose turn it is or who won, and which colour is whose.
    standing: Vec<String>,
    /// For a browser's tab or a screen reader.
    name: String,
    /// The side of a square, in pixels.
    square: i32,
}

impl Slide<'_> {
    /// Fails if the game has no board.
    pub(crate) fn draw(&self, format: Format) -> Result<Drawing, String> {
        let Some(content) = self.content() else {
            return Err("A homework tree has no board. Leave out `board` to draw the tree.".into());
        };
        let content = match format {
            Format::Html => content.page(),
            Format::Svg => content.image(),
            Format::Dot => content.graph(),
            Format::Tex => content.document(),
            Format::Json => self.json(),
        };
        Ok(Drawing {
            content,
            nodes: 1,
            advice: None,
        })
    }

    fn content(&self) -> Option<Content> {
        let state = self.stack.now();
        let art = match self.stack.history().last() {
            Some((before, choice)) => BoardArt::after(before, choice),
            None => state.diagram().map(BoardArt::new),
        };
        let as_text = || Some(BoardArt::new(Diagram::of_text(&state.written_out()?)));
        let art = art.or_else(as_text)?;
        let longer_side = art.diagram.rows().max(art.diagram.columns()) as i32;
        let title = prose::paragraphs(self.title.unwrap_or_default());
        let position_name = format!("{}: {}", state.game_name(), state.notation());
        Some(Content {
            name: title.first().cloned().unwrap_or(position_name),
            title,
            note: prose::paragraphs(self.note.unwrap_or_default()),
            standing: std::iter::once(standing(self.stack))
                .chain(colours_in_words(state))
                .collect(),
            square: (BOARD_SIZE / longer_side.max(1)).min(LARGEST_SQUARE),
            art,
        })
    }

    fn json(&self) -> String {
        let mut answer = Json::of(&game(self.stack));
        answer.set_some("title", self.title);
        answer.set_some("note", self.note);
        format!("{answer:#}\n")
    }
}

fn standing(stack: &MoveStack) -> String {
    let state = stack.now();
    let line = match state.goal() {
        Goal::Margin { .. } => score(state).then(". ").then(game_status(stack)),
        Goal::Win(_) | Goal::Payoff => game_status(stack),
    };
    line.plain()
}

impl Content {
    /// A length on the board, in pixels.
    fn pixels(&self, length: i32) -> i32 {
        length * self.square / SQUARE
    }

    fn room(&self) -> i32 {
        let (width, _) = self.art.size();
        self.pixels(width + 2 * LABEL_ROOM).max(BOARD_SIZE * 3 / 4)
    }

    fn image(&self) -> String {
        let (width, height) = self.art.size();
        let mut page = SvgPage::new(self.room());
        page.write("title", 22, &self.title);
        page.write("note", 15, &self.note);
        let scale = f64::from(self.square) / f64::from(SQUARE);
        let board = board::labelled(&self.art).set("transform", format!("scale({scale})"));
        let left = (self.room() - self.pixels(width)) / 2;
        let top = page.y + self.pixels(LABEL_ROOM);
        page.place(left, top, board);
        page.y = top + self.pixels(height + self.art.foot_room()) + 12;
        for line in &self.standing {
            page.y += 27;
            page.place(
                self.room() / 2,
                page.y,
                Group::new().add(text("standing", 0, 0, line)),
            );
        }
        page.finish(&self.name, self.room(), false)
    }

    fn page(&self) -> String {
        format!(
            include_str!("html/slide.html"),
            name = prose::markup(&self.name),
            style = page_style(false) + include_str!("html/slide.css"),
            title = tagged("h1", "", &self.title),
            note = tagged("p", "", &self.note),
            board = board::image(&self.art)
                .set("role", "img")
                .set("aria-label", &*self.name),
            standing = tagged("p", "", &self.standing),
        )
    }

    fn graph(&self) -> String {
        let parts = [
            (&self.title[..], INK, 22),
            (&self.note, INK, 15),
            (&self.standing, INK, 18),
        ];
        let heading = label::paragraphs(&parts, self.room());
        let look = BoardLook {
            frame: MUTED,
            square: self.square,
            is_faded: false,
        };
        format!(
            "digraph board {{\n  graph [fontname=Helvetica, pad=0.3, labelloc=t, label=<{heading}>];\n  \
             board [fontname=Helvetica, shape=plain, label=<{}>];\n}}\n",
            label::labelled_board(&self.art, look)
        )
    }

    fn document(&self) -> String {
        let mut body = tex::lines("titleline", 22, &self.title, self.room());
        body += &tex::lines("noteline", 15, &self.note, self.room());
        body += &format!("\\hbox{{{}}}\n\\bigskip\n", tex::labelled_board(&self.art));
        body += &tex::lines("noteline", 15, &self.standing, self.room());
        // TeX's words are smaller than the image's, and so is its board.
        tex::standalone(
            &tex::board_definitions(&self.art, self.square * 2 / 3),
            &body,
        )
    }
}
