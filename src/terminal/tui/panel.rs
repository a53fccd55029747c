//! Beside the board: the score, the buttons, and the dialog at the end of a game.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Clear};

use super::action::Action;
use super::screen::{Overlay, Screen, Values};
use super::theme::{Border, Theme};
use crate::view::{Line, Text, Tone, text};

pub(super) const WIDTH: u16 = 27;
pub(super) const HEIGHT: u16 = 16;

/// The buttons of the dialog: key, label and action.
pub(super) const ENDINGS: [(char, &str, Action); 3] = [
    ('p', "Play again", Action::New),
    ('r', "Review", Action::Review),
    ('q', "Quit", Action::Quit),
];

pub(super) fn draw(screen: &Screen, frame: &mut Frame<'_>, area: Rect) -> Vec<(Rect, Action)> {
    let (board, theme) = (
        screen
            .pending
            .map_or(screen.board, |cell| screen.board.after(cell)),
        screen.theme,
    );
    let score = if board.rules.is_scoring() {
        text::state::score(&board.into())
    } else {
        Line::default()
    };
    let status = text::state::status(&board.into());
    let head = Text::default()
        .line(
            Tone::Strong
                .on("plywise")
                .and(Tone::Dim, format!("  {}", board.rules)),
        )
        .line(score.clone());
    let area = Rect {
        y: area.y + (area.height - HEIGHT) / 2,
        height: HEIGHT,
        ..area
    };
    if let Some(Overlay::Ending { focus }) = screen.overlay {
        return dialog(
            theme,
            &Text::default().line(status).line(score),
            focus,
            frame,
            area,
        );
    }
    frame.render_widget(theme.paragraph(&head.line(status)), area);

    let (player, settings) = (screen.bench.player(), screen.bench.settings());
    let starter = if settings.computer().plays(settings.first()) {
        "computer"
    } else {
        "you"
    };
    let level = if player.algorithm.looks_ahead() {
        format!("Level {}", player.depth)
    } else {
        "No level".into()
    };
    let shown = if matches!(screen.values, Values::Hidden) {
        "off"
    } else {
        "on"
    };
    let rows = [
        vec![
            ('u', "Undo".into(), Action::Undo),
            ('r', "Redo".into(), Action::Redo),
        ],
        vec![('n', "New game".into(), Action::New)],
        vec![('e', "Earlier game (resume)".into(), Action::Resume)],
        vec![('g', "Computer moves".into(), Action::Go)],
        vec![('w', "Why that move?".into(), Action::Why)],
        vec![],
        vec![(
            'o',
            format!("Opponent: {}", player.algorithm),
            Action::Opponent,
        )],
        vec![
            ('-', level, Action::Easier),
            ('+', String::new(), Action::Harder),
        ],
        vec![(
            's',
            format!("Starts: {} ({starter})", settings.first()),
            Action::First,
        )],
        vec![('v', format!("Values: {shown}"), Action::Values)],
        vec![],
        vec![('q', "Quit".into(), Action::Quit)],
    ];
    let mut targets = Vec::new();
    for (row, y) in rows.into_iter().zip(area.y + 4..) {
        let mut x = area.x;
        for (key, label, action) in row {
            let line = Tone::Note.on(format!("[{key}]")).then(format!(" {label}"));
            let button = Rect::new(x, y, line.width() as u16, 1).intersection(area);
            frame.render_widget(theme.paragraph(&Text::default().line(line)), button);
            targets.push((button, action));
            x = button.right() + 1;
        }
    }
    targets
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
    frame.render_widget(
        theme.paragraph(verdict).centered(),
        Rect {
            y: inner.y + 1,
            height: 2,
            ..inner
        },
    );
    frame.render_widget(
        theme
            .paragraph(&text::aside("u undoes, Esc closes"))
            .centered(),
        Rect {
            y: inner.bottom() - 1,
            height: 1,
            ..inner
        },
    );
    let buttons = ENDINGS
        .into_iter()
        .enumerate()
        .map(|(index, (key, label, action))| {
            let button = Rect::new(
                inner.x + 3,
                inner.y + 4 + 3 * index as u16,
                inner.width - 6,
                3,
            );
            let (edge, tone) = if index == focus {
                (Border::Focused, Tone::Note)
            } else {
                (Border::Plain, Tone::Plain)
            };
            let face = Text::default().line(Tone::Note.on(format!("[{key}] ")).then(label));
            let block = Block::bordered()
                .border_set(theme.border(edge))
                .border_style(theme.style(tone));
            frame.render_widget(theme.paragraph(&face).centered().block(block), button);
            (button, action)
        });
    buttons.collect()
}

/// A report over the whole screen. `top` is brought back within the text.
pub(super) fn draw_page(
    theme: Theme,
    page: &Text,
    top: &mut usize,
    frame: &mut Frame<'_>,
) -> Vec<(Rect, Action)> {
    let area = frame.area();
    let (body, foot) = (
        Rect {
            height: area.height - 1,
            ..area
        },
        Rect {
            y: area.bottom() - 1,
            height: 1,
            ..area
        },
    );
    let hidden = page.lines().len().saturating_sub(body.height.into());
    *top = hidden.min(*top);
    let more = if *top < hidden {
        "More below: the arrow keys scroll. "
    } else {
        ""
    };
    frame.render_widget(Clear, area);
    frame.render_widget(
        theme.paragraph(&page.lines()[*top..].iter().cloned().collect()),
        body,
    );
    frame.render_widget(
        theme.paragraph(
            &Text::default().line(Tone::Note.on(format!("{more}Enter or a click goes back."))),
        ),
        foot,
    );
    vec![(area, Action::Escape)]
}
