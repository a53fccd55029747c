//! What is on the screen, and what a key or a click there means.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Paragraph, Wrap};

use super::action::Action;
use super::theme::Theme;
use super::{board, panel};
use crate::games::Move;
use crate::games::tic_tac_toe::{Board, Cell};
use crate::player::Node;
use crate::terminal::keys;
use crate::view::{Line, Look, Text, Tone, text};
use crate::workbench::Workbench;

pub(super) struct Screen {
    /// As of the last command that finished.
    pub bench: Workbench,
    pub board: Board,
    pub theme: Theme,
    pub cursor: Cell,
    /// The person's mark, shown while the computer thinks about its reply.
    pub pending: Option<Cell>,
    pub values: Values,
    pub overlay: Option<Overlay>,
    pub message: Text,
    pub busy: Option<String>,
    /// What can be clicked, as last drawn. Later ones lie on top.
    targets: Vec<(Rect, Action)>,
}

pub(super) enum Values {
    Hidden,
    Wanted,
    Known(Box<Node>),
}

pub(super) enum Overlay {
    /// The game is over. One of [`panel::ENDINGS`] has the focus.
    Ending { focus: usize },
    /// A report, scrolled so that this line is at the top.
    Page { text: Text, top: usize },
}

impl Screen {
    /// `None` for a homework tree.
    pub(super) fn new(bench: &Workbench, look: Look) -> Option<Self> {
        let board = *bench.state().board()?;
        let mut screen = Self {
            bench: bench.clone(),
            board,
            theme: Theme(look),
            cursor: Cell::at(0),
            pending: None,
            values: Values::Hidden,
            overlay: None,
            message: text::say("Click, or use the arrow keys and Enter."),
            busy: None,
            targets: Vec::new(),
        };
        screen.overlay = screen.ending();
        Some(screen)
    }

    /// Catches up with the session after a command.
    pub(super) fn follow(&mut self, bench: &Workbench) {
        if (bench.state(), bench.player()) != (self.bench.state(), self.bench.player())
            && matches!(self.values, Values::Known(_))
        {
            self.values = Values::Wanted;
        }
        self.board = bench.state().board().copied().unwrap_or(self.board);
        (self.bench, self.pending) = (bench.clone(), None);
        self.overlay = self.ending();
    }

    fn ending(&self) -> Option<Overlay> {
        self.board
            .legal()
            .is_empty()
            .then_some(Overlay::Ending { focus: 0 })
    }

    pub(super) fn lacks_values(&self) -> bool {
        matches!(self.values, Values::Wanted) && !self.board.legal().is_empty()
    }

    pub(super) fn last_move(&self) -> Option<Cell> {
        self.pending
            .or(self.bench.stack().played().last().copied().map(Move::cell))
    }

    pub(super) fn interpret(&self, event: &Event) -> Option<Action> {
        let action = match (event, keys::code(event), &self.overlay) {
            _ if keys::is_interrupt(event) => Action::Quit,
            (Event::Mouse(mouse), _, overlay) => match (mouse.kind, overlay) {
                (MouseEventKind::Down(MouseButton::Left), _) => {
                    self.targets
                        .iter()
                        .rfind(|(area, _)| area.contains((mouse.column, mouse.row).into()))?
                        .1
                }
                (MouseEventKind::ScrollDown, Some(Overlay::Page { .. })) => Action::Arrow(3, 0),
                (MouseEventKind::ScrollUp, Some(Overlay::Page { .. })) => Action::Arrow(-3, 0),
                _ => return None,
            },
            (_, Some(KeyCode::Enter | KeyCode::Char(' ' | 'q')), Some(Overlay::Page { .. })) => {
                Action::Escape
            }
            (_, Some(KeyCode::Enter | KeyCode::Char(' ')), Some(Overlay::Ending { focus })) => {
                panel::ENDINGS[*focus].2
            }
            (_, Some(KeyCode::Char('p')), Some(Overlay::Ending { .. })) => Action::New,
            (_, Some(KeyCode::Char('r')), Some(Overlay::Ending { .. })) => Action::Review,
            (_, Some(KeyCode::Esc), None) if self.busy.is_none() => Action::Quit,
            // While the window is too small, nothing is done that the person could not see.
            (_, Some(code), _) if self.targets.is_empty() => {
                Action::of_key(code).filter(|action| *action == Action::Quit)?
            }
            (_, Some(KeyCode::Enter | KeyCode::Char(' ')), None) => Action::Place(self.cursor),
            (_, code, _) => Action::of_key(code?)?,
        };
        // A taken cell does nothing.
        (!matches!(action, Action::Place(cell) if !self.board.legal().contains(cell)))
            .then_some(action)
    }

    /// The part of an action that needs no command.
    pub(super) fn begin(&mut self, action: Action) {
        match (action, &mut self.overlay) {
            (Action::Place(cell), _) => (self.cursor, self.pending) = (cell, Some(cell)),
            (Action::Arrow(down, across), Some(Overlay::Ending { focus })) => {
                *focus = (*focus as isize + down + across).rem_euclid(panel::ENDINGS.len() as isize)
                    as usize;
            }
            (Action::Arrow(down, _), Some(Overlay::Page { top, .. })) => {
                *top = top.saturating_add_signed(down)
            }
            (Action::Arrow(down, across), None) => {
                let (row, col) = self.board.rules.place(self.cursor);
                let next = self.board.rules.cell(
                    row.saturating_add_signed(down),
                    col.saturating_add_signed(across),
                );
                self.cursor = next.unwrap_or(self.cursor);
            }
            (Action::Values, _) => {
                self.values = if matches!(self.values, Values::Hidden) {
                    Values::Wanted
                } else {
                    Values::Hidden
                }
            }
            (Action::Escape, Some(Overlay::Page { .. })) => self.overlay = self.ending(),
            (Action::Escape, _) => self.overlay = None,
            _ => {}
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let (area, (least_width, least_height)) =
            (frame.area(), board::least_size(self.board.rules));
        let (width, height) = (
            least_width + panel::WIDTH + 1,
            least_height.max(panel::HEIGHT) + 2,
        );
        if area.width < width || area.height < height {
            let words = format!(
                "The window is too small: the board needs {width} by {height}. Enlarge it, or press q."
            );
            frame.render_widget(Paragraph::new(words).wrap(Wrap { trim: true }), area);
            self.targets.clear();
            return;
        }
        let [main, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(area);
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel::WIDTH)])
                .spacing(1)
                .areas(main);
        self.targets = [
            board::draw(self, frame, left),
            panel::draw(self, frame, right),
        ]
        .concat();
        let foot_text = match &self.busy {
            Some(busy) => {
                Text::default().line(Tone::Note.on(busy).then(Line::from("  Esc stops.")))
            }
            None => self.message.clone(),
        };
        frame.render_widget(
            self.theme.paragraph(&foot_text).wrap(Wrap { trim: true }),
            foot,
        );
        if let Some(Overlay::Page { text, top }) = &mut self.overlay {
            self.targets = panel::draw_page(self.theme, text, top, frame);
        }
    }
}
