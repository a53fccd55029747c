//! Where the person is in the tree, and what each action does to it.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};

use super::menu::{self, MenuEntry};
use crate::explain::{Explorer, Fold, Sorting, TreeError};
use crate::game::Move;
use crate::player::Player;
use crate::terminal::screens::keys;
use crate::terminal::screens::window::{self, Targets};
use crate::view::Control;

pub(super) struct Cursor {
    /// The path to the selected node, which is always shown.
    pub path: Vec<Move>,
    pub sorting: Sorting,
    /// The selected entry, while the menu is open.
    pub menu: Option<usize>,
    /// The first row on the screen.
    pub top: usize,
    /// Whether the node has just been opened, so that its children should come into view.
    pub has_opened: bool,
}

impl Cursor {
    pub(super) fn at_root() -> Self {
        Self {
            path: Vec::new(),
            sorting: Sorting::Tried,
            menu: None,
            top: 0,
            has_opened: false,
        }
    }

    pub(super) fn act(
        &mut self,
        action: TreeAction,
        explorer: &mut Explorer,
    ) -> Result<(), TreeError> {
        self.has_opened = false;
        let tree = explorer.tree();
        match (action, self.menu) {
            (TreeAction::Down(rows), Some(entry)) => {
                let last = menu::entries(&tree.player, &tree.root.state).len() - 1;
                self.menu = Some(entry.saturating_add_signed(rows).min(last));
            }
            (TreeAction::Enter | TreeAction::Open, Some(entry))
            | (TreeAction::Choose(entry), _) => {
                self.choose(entry, explorer)?;
            }
            (TreeAction::Menu | TreeAction::Close | TreeAction::Escape, Some(_)) => {
                self.menu = None
            }
            (TreeAction::Menu, None) => {
                let entries = menu::entries(&tree.player, &tree.root.state);
                self.menu = entries.iter().position(|entry| entry.player == tree.player);
            }
            (TreeAction::Deeper(change), _) => {
                let player = menu::with_more_effort(&tree.player, &tree.root.state, change);
                set_player(explorer, player)?;
            }
            _ => {
                self.menu = None;
                self.act_on_tree(action, explorer)?;
            }
        }
        Ok(())
    }

    fn choose(&mut self, entry: usize, explorer: &mut Explorer) -> Result<(), TreeError> {
        let tree = explorer.tree();
        let entries = menu::entries(&tree.player, &tree.root.state);
        // A click that waited for some work may be meant for a longer menu.
        let Some(MenuEntry { player, .. }) = entries.into_iter().nth(entry) else {
            return Ok(());
        };
        // A setting may be changed again, to go through its values.
        let is_setting = player.algorithm == tree.player.algorithm && player != tree.player;
        self.menu = is_setting.then_some(entry);
        set_player(explorer, player)
    }

    fn act_on_tree(
        &mut self,
        action: TreeAction,
        explorer: &mut Explorer,
    ) -> Result<(), TreeError> {
        let rows = explorer.rows(self.sorting);
        let selected = rows
            .iter()
            .position(|row| row.path == self.path)
            .unwrap_or(0);
        let path_at = |index: usize| rows[index.min(rows.len() - 1)].path.clone();
        match (action, rows[selected].fold) {
            (TreeAction::Down(count), _) => {
                self.path = path_at(selected.saturating_add_signed(count))
            }
            (TreeAction::SelectRow(index), _) => self.path = path_at(index),
            (TreeAction::ToggleRow(index), _) => {
                self.path = path_at(index);
                self.act_on_tree(TreeAction::Enter, explorer)?;
            }
            (TreeAction::Open | TreeAction::Enter, Fold::Closed) => {
                explorer.open(&self.path)?;
                self.has_opened = true;
            }
            (TreeAction::Open, Fold::Open) => self.path = path_at(selected + 1),
            (TreeAction::Close | TreeAction::Enter, _) if self.path.is_empty() => {}
            (TreeAction::Close | TreeAction::Enter, Fold::Open) => explorer.close(&self.path),
            (TreeAction::Close, _) => {
                self.path.pop();
            }
            (TreeAction::BestLine, _) => self.follow_best_line(explorer)?,
            (TreeAction::Sort, _) if self.sorting == Sorting::Tried => {
                self.sorting = Sorting::ByValue
            }
            (TreeAction::Sort, _) => self.sorting = Sorting::Tried,
            _ => {}
        }
        Ok(())
    }

    /// From the selected node, or from the root if the search goes no further there.
    fn follow_best_line(&mut self, explorer: &mut Explorer) -> Result<(), TreeError> {
        let end = explorer.open_best_line(&self.path)?;
        self.path = if end == self.path {
            explorer.open_best_line(&[])?
        } else {
            end
        };
        Ok(())
    }
}

fn set_player(explorer: &mut Explorer, player: Player) -> Result<(), TreeError> {
    if player == explorer.tree().player {
        return Ok(());
    }
    explorer.set_player(player)
}

const WHEEL_ROWS: isize = 3;
const PAGE_ROWS: isize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TreeAction {
    /// So many rows down.
    Down(isize),
    Open,
    Close,
    /// Opens or closes the selected row, or takes the selected entry of the menu.
    Enter,
    /// A click on the numbers of this row.
    SelectRow(usize),
    /// A click on the move of this row.
    ToggleRow(usize),
    /// A click on this entry of the menu.
    Choose(usize),
    BestLine,
    Sort,
    Menu,
    /// So many plies deeper.
    Deeper(i32),
    PlayToHere,
    /// Closes the menu, stops the running job, or leaves.
    Escape,
    Quit,
}

impl TreeAction {
    pub(super) fn of(
        event: &Event,
        targets: &Targets<Self>,
        controls: &[Vec<Control<Self>>],
    ) -> Option<Self> {
        match event {
            _ if keys::is_interrupt(event) => Some(Self::Quit),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => window::clicked(targets, *mouse),
                MouseEventKind::ScrollDown => Some(Self::Down(WHEEL_ROWS)),
                MouseEventKind::ScrollUp => Some(Self::Down(-WHEEL_ROWS)),
                _ => None,
            },
            _ => Self::of_key(keys::code(event)?, controls),
        }
    }

    fn of_key(code: KeyCode, controls: &[Vec<Control<Self>>]) -> Option<Self> {
        Some(match code {
            KeyCode::Up | KeyCode::Char('k') => Self::Down(-1),
            KeyCode::Down | KeyCode::Char('j') => Self::Down(1),
            KeyCode::PageUp => Self::Down(-PAGE_ROWS),
            KeyCode::PageDown => Self::Down(PAGE_ROWS),
            KeyCode::Home => Self::Down(isize::MIN),
            KeyCode::End => Self::Down(isize::MAX),
            KeyCode::Right | KeyCode::Char('l') => Self::Open,
            KeyCode::Left | KeyCode::Char('h') | KeyCode::Backspace => Self::Close,
            KeyCode::Enter | KeyCode::Char(' ') => Self::Enter,
            // A key may be pressed ahead of the page that enables it, so a disabled one counts too.
            KeyCode::Char(letter) => window::pressed(controls.iter().flatten(), letter)?,
            KeyCode::Esc => Self::Escape,
            _ => return None,
        })
    }
}
