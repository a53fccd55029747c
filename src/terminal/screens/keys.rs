//! Single keys and the whole screen. However their use ends, the terminal is put back as it was.

use std::io::{self, stdout};
use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use crate::terminal::signals::{HeldSignal, INTERRUPT, TERMINATE};

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub(crate) fn are_available() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The terminal in raw mode, for as long as this lives.
pub(crate) struct Keys {
    _held: [HeldSignal; 2],
}

impl Keys {
    pub(crate) fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Restore first, or a panic's message would vanish with the alternate screen.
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

    pub(crate) fn full_screen(self) -> io::Result<Self> {
        IS_FULL_SCREEN.store(true, Relaxed);
        execute!(stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(self)
    }

    pub(crate) fn with_mouse(self) -> io::Result<Self> {
        execute!(stdout(), EnableMouseCapture)?;
        Ok(self)
    }

    /// The next event, if one comes in time. A signal to stop arrives as Ctrl-C.
    pub(crate) fn poll(&self, timeout: Duration) -> io::Result<Option<Event>> {
        if TERMINATE.has_arrived() || INTERRUPT.has_arrived() {
            return Ok(Some(Event::Key(KeyEvent::new(
                KeyCode::Char('c'),
                KeyModifiers::CONTROL,
            ))));
        }
        if !event::poll(timeout)? {
            return Ok(None);
        }
        let event = event::read()?;
        // Windows also reports a key going up.
        Ok((!event.is_key_release()).then_some(event))
    }

    pub(crate) fn wait(&self) -> io::Result<Event> {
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
        TERMINATE.exit_if_arrived();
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

pub(crate) fn is_interrupt(event: &Event) -> bool {
    event.as_key_event().is_some_and(|key| {
        key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
    })
}

/// The character that a key types.
pub(super) fn character(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    key.code.as_char().filter(|_| !has_control)
}

/// A key without its modifiers, in lower case. Ctrl-C and Ctrl-D are Escape, and `=` is `+`.
pub(crate) fn code(event: &Event) -> Option<KeyCode> {
    let key = event.as_key_event()?;
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(match key.code {
        KeyCode::Char('c' | 'd') if has_control => KeyCode::Esc,
        KeyCode::Char('j' | 'm') if has_control => KeyCode::Enter,
        KeyCode::Char('=') => KeyCode::Char('+'),
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        code => code,
    })
}
