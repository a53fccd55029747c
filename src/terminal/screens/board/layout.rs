//! Sharing the window among the board, the score, the buttons and the message.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Block, Paragraph, Wrap};

use super::action::Action;
use super::grid;
use super::screen::{ENDINGS, Overlay, Screen, Values};
use crate::game::Goal;
use crate::games::State;
use crate::terminal::screens::theme::{Border, Theme};
use crate::view::{Line, Text, Tone, text};

const MESSAGE_HEIGHT: u16 = 2;

/// Draws the screen, and notes in it what can be clicked.
pub(super) fn draw(screen: &mut Screen, frame: &mut Frame<'_>) {
    let area = frame.area();
    let (board_width, board_height) = grid::least_size(&screen.diagram);
    let width = board_width + 1 + PANEL_WIDTH;
    let height = board_height.max(PANEL_HEIGHT) + MESSAGE_HEIGHT;
    if area.width < width || area.height < height {
        let words = format!(
            "The window is too small: the board needs {width} by {height}. Enlarge it, or press q."
        );
        frame.render_widget(Paragraph::new(words).wrap(Wrap { trim: true }), area);
        screen.targets.clear();
        return;
    }
    if let Some(Overlay::Page { text, top }) = &mut screen.overlay {
        screen.targets = draw_page(screen.theme, text, top, frame);
        return;
    }
    let rows = [Constraint::Fill(1), Constraint::Length(MESSAGE_HEIGHT)];
    let [main, foot] = Layout::vertical(rows).areas(area);
    let columns = [Constraint::Fill(1), Constraint::Length(PANEL_WIDTH)];
    let [left, right] = Layout::horizontal(columns).spacing(1).areas(main);
    let mut targets = grid::draw(screen, frame, left);
    targets.extend(draw_panel(screen, frame, right));
    screen.targets = targets;

    let message = match &screen.busy {
        Some(busy) => Text::default().line(Tone::Note.on(busy).then("  Esc stops.")),
        None => screen.message.clone(),
    };
    let paragraph = screen.theme.paragraph(&message);
    frame.render_widget(paragraph.wrap(Wrap { trim: true }), foot);
}

const PANEL_WIDTH: u16 = 27;
const PANEL_HEIGHT: u16 = 16;
/// The game's name, the score and whose turn it is.
const HEADING_HEIGHT: u16 = 3;

/// Its key, its label and its action.
type KeyButton = (char, String, Action);

fn draw_panel(screen: &Screen, frame: &mut Frame<'_>, area: Rect) -> Vec<(Rect, Action)> {
    let state = screen.state();
    let theme = screen.theme;
    let area = Rect {
        y: area.y + (area.height - PANEL_HEIGHT) / 2,
        height: PANEL_HEIGHT,
        ..area
    };
    let score = match state.goal() {
        Goal::Margin { .. } => text::state::score(&state),
        Goal::Win(_) | Goal::Payoff => Line::default(),
    };
    let status = text::state::status(&state).then(movers_colour(&state).unwrap_or_default());
    if let Some(Overlay::Ending { focus }) = screen.overlay {
        let verdict = Text::default().line(status).line(score);
        return dialog(theme, &verdict, focus, frame, area);
    }
    let heading = Text::default().line(title(&state)).line(score).line(status);
    frame.render_widget(theme.paragraph(&heading), area);

    let mut targets = Vec::new();
    for (row, y) in buttons(screen).into_iter().zip(area.y + HEADING_HEIGHT..) {
        let mut x = area.x;
        for (key, label, action) in row {
            let line = button_face(key, &label);
            let place = Rect::new(x, y, line.width() as u16, 1).intersection(area);
            frame.render_widget(theme.line(&line), place);
            targets.push((place, action));
            x = place.right() + 1;
        }
    }
    targets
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
    let diagram = state.diagram_after(*state.moves().first()?)?;
    let colour = diagram.piece(diagram.last?)?.colour()?;
    Some(format!(" ({colour:?})").to_lowercase())
}

fn button_face(key: char, label: &str) -> Line {
    Tone::Note.on(format!("[{key}] ")).then(label)
}

/// Row by row.
fn buttons(screen: &Screen) -> Vec<Vec<KeyButton>> {
    let player = screen.bench.player();
    let settings = screen.bench.settings();
    let opponent = format!("Opponent: {}", player.algorithm);
    let mut level = Vec::new();
    if player.algorithm.looks_ahead() && !screen.bench.has_opponent() {
        level.push(('-', format!("Level {}", player.depth), Action::Easier));
        level.push(('+', String::new(), Action::Harder));
    }
    let starts = if settings.computer().plays(settings.first()) {
        format!("Starts: {} (computer)", settings.first())
    } else {
        format!("Starts: {} (you)", settings.first())
    };
    let values = match screen.values {
        Values::Hidden => "Values: off",
        Values::Wanted | Values::Known(_) => "Values: on",
    };
    // A program has no search to explain or to set.
    let (explanation, choice_of_opponent) = if screen.bench.has_opponent() {
        (('w', "Review the game".into(), Action::Review), Vec::new())
    } else {
        (
            ('w', "Why that move?".into(), Action::Why),
            vec![('o', opponent, Action::Opponent)],
        )
    };
    vec![
        Vec::from_iter(screen.pass().map(|pass| ('p', "Pass".into(), pass))),
        vec![
            ('u', "Undo".into(), Action::Undo),
            ('r', "Redo".into(), Action::Redo),
        ],
        vec![('n', "New game".into(), Action::New)],
        vec![('e', "Earlier game (resume)".into(), Action::Resume)],
        vec![('g', "Computer moves".into(), Action::Go)],
        vec![explanation],
        vec![],
        choice_of_opponent,
        level,
        vec![('s', starts, Action::First)],
        vec![('v', values.into(), Action::Values)],
        vec![],
        vec![('q', "Quit".into(), Action::Quit)],
    ]
}

/// It takes the panel's place, so that the last position stays in view.
fn dialog(
    theme: Theme,
    verdict: &Text,
    focus: usize,
    frame: &mut Frame<'_>,
    area: Rect,
) -> Vec<(Rect, Action)> {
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

    let mut targets = Vec::new();
    for (index, (key, label, action)) in ENDINGS.into_iter().enumerate() {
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
        let face = Text::default().line(button_face(key, label));
        frame.render_widget(theme.paragraph(&face).centered().block(block), place);
        targets.push((place, action));
    }
    targets
}

/// A report over the whole screen. `top` is brought back within the text.
fn draw_page(
    theme: Theme,
    page: &Text,
    top: &mut usize,
    frame: &mut Frame<'_>,
) -> Vec<(Rect, Action)> {
    let area = frame.area();
    let body = Rect::new(area.x, area.y, area.width, area.height - 1);
    let foot = Rect::new(area.x, body.bottom(), area.width, 1);
    let hidden = page.lines().len().saturating_sub(body.height.into());
    *top = hidden.min(*top);
    let more = if *top < hidden {
        "More below: the arrow keys scroll. "
    } else {
        ""
    };
    let shown: Text = page.lines()[*top..].iter().cloned().collect();
    frame.render_widget(theme.paragraph(&shown), body);
    let keys = Tone::Note.on(format!("{more}Enter or a click goes back."));
    frame.render_widget(theme.line(&keys), foot);
    vec![(area, Action::Escape)]
}
