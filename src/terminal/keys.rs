//! Single keys and the whole screen. However their use ends, the terminal is put back as it was.

use std::io::{self, stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::signals::{Held, INTERRUPT, TERMINATE};

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub(super) fn are_available() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The terminal in raw mode, for as long as this lives.
pub(super) struct Keys {
    _held: [Held; 2],
}

impl Keys {
    pub(super) fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Before the message, which the alternate screen would swallow.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        INTERRUPT.fresh_flag();
        let keys = Self {
            _held: [INTERRUPT.hold(), TERMINATE.hold()],
        };
        terminal::enable_raw_mode()?;
        Ok(keys)
    }

    pub(super) fn full_screen(self) -> io::Result<Self> {
        IS_FULL_SCREEN.store(true, Relaxed);
        execute!(stdout(), EnterAlternateScreen, cursor::Hide).map(|()| self)
    }

    pub(super) fn with_mouse(self) -> io::Result<Self> {
        execute!(stdout(), EnableMouseCapture).map(|()| self)
    }

    /// The next event, if one comes in time. A signal to stop arrives as Ctrl-C.
    pub(super) fn poll(&self, patience: Duration) -> io::Result<Option<Event>> {
        if TERMINATE.has_arrived() || INTERRUPT.has_arrived() {
            return Ok(Some(Event::Key(KeyEvent::new(
                KeyCode::Char('c'),
                KeyModifiers::CONTROL,
            ))));
        }
        let event = event::poll(patience)?.then(event::read).transpose()?;
        // Windows also reports a key going up.
        Ok(event.filter(|event| !event.is_key_release()))
    }

    pub(super) fn wait(&self) -> io::Result<Event> {
        loop {
            if let Some(event) = self.poll(Duration::from_millis(50))? {
                return Ok(event);
            }
        }
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        restore();
        TERMINATE.obey();
    }
}

fn restore() {
    // Each part is tried whatever became of the last: the terminal may be gone.
    if IS_FULL_SCREEN.swap(false, Relaxed) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
    }
    let _ = terminal::disable_raw_mode();
}

pub(super) fn is_interrupt(event: &Event) -> bool {
    event.as_key_event().is_some_and(|key| {
        key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
    })
}

/// A key without its modifiers, in lower case. Ctrl-C and Ctrl-D are Escape.
pub(super) fn code(event: &Event) -> Option<KeyCode> {
    let key = event.as_key_event()?;
    Some(
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c' | 'd'), true) => KeyCode::Esc,
            (KeyCode::Char('j' | 'm'), true) => KeyCode::Enter,
            (KeyCode::Char(letter), _) => KeyCode::Char(letter.to_ascii_lowercase()),
            (code, _) => code,
        },
    )
}
