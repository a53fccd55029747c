//! Sharing the window among the board, the score, the buttons and the message.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Block;

use super::action::{Action, endings};
use super::screen::{Overlay, Screen};
use super::{buttons, grid};
use crate::game::Goal;
use crate::games::State;
use crate::terminal::screens::theme::Border;
use crate::terminal::screens::window::{self, Canvas};
use crate::view::{Line, Text, Tone, text};

const MESSAGE_HEIGHT: u16 = 2;
const PANEL_WIDTH: u16 = 27;
const PANEL_HEIGHT: u16 = 16;
/// A lesson or a quiz has fewer buttons.
const STUDY_PANEL_HEIGHT: u16 = 8;
/// Room for most notes, so that the board keeps its size from step to step.
const MIN_WORDS_HEIGHT: u16 = 4;
/// The game's name, the score and whose turn it is.
const HEADING_HEIGHT: u16 = 3;

pub(super) fn draw(screen: &mut Screen, canvas: &mut Canvas<'_, '_, Action>) {
    let (board_width, board_height) = grid::least_size(&screen.diagram);
    let window = canvas.frame.area();
    let (panel_height, words_height) = match &screen.study {
        Some(study) => (STUDY_PANEL_HEIGHT, height_of(&study.words, window.width)),
        None => (PANEL_HEIGHT, 0),
    };
    // A long note is cut short, so that there is still a way to go on.
    let main_height = (board_height + 1).max(panel_height);
    let words_height = words_height.min(window.height.saturating_sub(main_height + MESSAGE_HEIGHT));
    let foot_height = words_height + MESSAGE_HEIGHT;
    let spare = window.height.saturating_sub(board_height + foot_height);
    let board_height = board_height + u16::from(!screen.buttons().is_empty());
    let width = board_width + 1 + PANEL_WIDTH;
    let height = board_height.max(panel_height) + MESSAGE_HEIGHT;
    if !canvas.has_room("the board", Size::new(width, height)) {
        return;
    }
    if let Some(Overlay::Page { text, top }) = &mut screen.overlay {
        return draw_page(text, top, canvas);
    }
    let rows = [
        Constraint::Fill(1),
        Constraint::Length(words_height),
        Constraint::Length(MESSAGE_HEIGHT),
    ];
    let [main, words, foot] = Layout::vertical(rows).areas(window);
    let columns = [Constraint::Fill(1), Constraint::Length(PANEL_WIDTH)];
    let [left, right] = Layout::horizontal(columns).spacing(1).areas(main);
    let left = buttons::draw(screen, canvas, left, spare);
    if screen.diagram.squares.is_empty() {
        canvas.put_text(
            left,
            &Text::default()
                .line("")
                .then(text::state::drawing(&screen.state())),
        );
    } else {
        grid::draw(screen, canvas, left);
    }
    let panel = Rect {
        y: right.y + (right.height - panel_height) / 2,
        height: panel_height,
        ..right
    };
    draw_panel(screen, canvas, panel);
    if let Some(study) = &screen.study {
        canvas.put_wrapped(words, &study.words);
    }

    let message = match &screen.busy {
        Some(busy) => Text::default().line(Tone::Note.on(busy).then("  Esc stops.")),
        None if !screen.typed.is_empty() => Text::default().line(screen.typed_line()),
        None => screen.message.clone(),
    };
    canvas.put_wrapped(foot, &message);
}

fn height_of(words: &Text, width: u16) -> u16 {
    let rows_of = |line: &Line| line.width().div_ceil(width.max(1).into()).max(1);
    let rows: usize = words.lines().iter().map(rows_of).sum();
    u16::try_from(rows).map_or(u16::MAX, |rows| rows.max(MIN_WORDS_HEIGHT))
}

fn draw_panel(screen: &Screen, canvas: &mut Canvas<'_, '_, Action>, area: Rect) {
    let state = screen.state();
    let score = match state.goal() {
        Goal::Margin { .. } => text::state::score(&state),
        Goal::Win(_) | Goal::Payoff => Line::default(),
    };
    let status = match screen.bench.stack() {
        game if game.is_over() => text::state::game_status(game),
        _ => text::state::status(&state).then(movers_colour(&state).unwrap_or_default()),
    };
    if let Some(Overlay::Ending { focus }) = screen.overlay {
        let verdict = Text::default().line(status).line(score);
        return draw_dialog(&verdict, focus, canvas, area);
    }
    let heading = Text::default().line(title(&state)).line(score).line(status);
    canvas.put_text(area, &heading);
    canvas.put_controls(area.x, area.y + HEADING_HEIGHT, 1, &screen.controls());
}

fn title(state: &State) -> Line {
    let game = Tone::Dim.on(state.game_name());
    let whole = Tone::Strong.on("plywise  ").then(game.clone());
    if whole.width() <= PANEL_WIDTH.into() {
        whole
    } else {
        game
    }
}

/// ` (black)`, if the side to move has discs.
fn movers_colour(state: &State) -> Option<String> {
    let first = state.moves().first().copied();
    let diagram = state.diagram_after(first.filter(|_| state.class_game().is_none())?)?;
    let colour = diagram.piece(diagram.last?)?.colour()?;
    Some(format!(" ({colour:?})").to_lowercase())
}

/// It takes the panel's place, so that the last position stays in view.
fn draw_dialog(verdict: &Text, focus: usize, canvas: &mut Canvas<'_, '_, Action>, area: Rect) {
    let Canvas {
        frame,
        theme,
        targets,
    } = canvas;
    let block = Block::bordered()
        .border_set(theme.border(Border::Lined))
        .title(" Game over ");
    let inner = block.inner(area);
    frame.render_widget(block, area);
    let top = Rect::new(inner.x, inner.y + 1, inner.width, 2);
    frame.render_widget(theme.paragraph(verdict).centered(), top);
    let bottom = Rect::new(inner.x, inner.bottom() - 1, inner.width, 1);
    let keys = Tone::Dim.on("u undoes, Esc closes");
    frame.render_widget(theme.line(&keys).centered(), bottom);

    for (index, control) in endings().iter().enumerate() {
        let y = inner.y + 4 + 3 * index as u16;
        let place = Rect::new(inner.x + 3, y, inner.width - 6, 3);
        let (border, tone) = if index == focus {
            (Border::Focused, Tone::Note)
        } else {
            (Border::Plain, Tone::Plain)
        };
        let block = Block::bordered()
            .border_set(theme.border(border))
            .border_style(theme.style(tone));
        let face = Text::default().line(window::face(control));
        frame.render_widget(theme.paragraph(&face).centered().block(block), place);
        targets.push((place, control.command));
    }
}

/// A report over the whole screen. `top` is brought back within the text.
fn draw_page(page: &Text, top: &mut usize, canvas: &mut Canvas<'_, '_, Action>) {
    let area = canvas.frame.area();
    let body = Rect::new(area.x, area.y, area.width, area.height - 1);
    let hidden = page.lines().len().saturating_sub(body.height.into());
    *top = hidden.min(*top);
    let more = if *top < hidden {
        "More below: the arrow keys scroll. "
    } else {
        ""
    };
    let shown: Text = page.lines()[*top..].iter().cloned().collect();
    canvas.put_text(body, &shown);
    let keys = Tone::Note.on(format!("{more}Enter or a click goes back."));
    canvas.put(area.x, body.bottom(), &keys);
    canvas.targets.push((area, Action::Escape));
}
