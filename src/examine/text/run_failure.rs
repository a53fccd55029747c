//! Why a program gave no answer.

use crate::base::words::{counted, excerpt, listed, shortened};
use crate::examine::program::{RunFailure, Trouble, question_line};
use crate::games::State;
use crate::search::Side;
use crate::view::{Text, Tone};

/// How many lines of standard error are shown from its start, and how many from its end.
const FIRST_LINES: usize = 3;
const LAST_LINES: usize = 9;

/// In characters.
const LONGEST_QUOTE: usize = 200;

pub(crate) fn show(run_failure: &RunFailure) -> Text {
    let text = Text::default().prose(Tone::Bad, message(run_failure));
    let mut lines: Vec<&str> = run_failure
        .stderr
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    if lines.is_empty() {
        return text;
    }
    if lines.len() > FIRST_LINES + 1 + LAST_LINES {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, ["..."]);
    }
    let quoted = |line: &str| {
        Tone::Plain.on(line
            .replace('\t', "    ")
            .chars()
            .take(LONGEST_QUOTE)
            .collect::<String>())
    };
    let stderr: Text = lines.into_iter().map(quoted).collect();
    text.apart(
        Text::default()
            .line(Tone::Dim.on("Its standard error:"))
            .then(stderr.indented(2)),
    )
}

/// A few words for a table.
pub(super) fn summary(trouble: &Trouble) -> &'static str {
    match trouble {
        Trouble::Missing(_) => "not found",
        Trouble::Unstartable(_) => "does not start",
        Trouble::Ended(_) => "ends with no answer",
        Trouble::Silent(_) => "no answer in time",
        Trouble::TimedOut => "timed out",
        Trouble::Unflushed => "does not flush",
        Trouble::Prompt(_) => "prints a prompt",
        Trouble::Chatter(_) => "prints extra lines",
        Trouble::Flood => "floods its output",
    }
}

/// The cause and the remedy.
pub(crate) fn message(run_failure: &RunFailure) -> String {
    let first = cause_and_remedy(run_failure);
    match run_failure.times {
        1 => first,
        times => format!("{first} It was given up on after {times} such failures."),
    }
}

fn cause_and_remedy(run_failure: &RunFailure) -> String {
    let RunFailure {
        trouble,
        state,
        answered,
        ..
    } = run_failure;
    let question = question_line(state);
    let asked: String = match answered {
        0 => format!("`{question}`, the first that it was asked"),
        _ => format!("`{question}`, after {}", counted(answered, "answer")),
    };
    match trouble {
        Trouble::Missing(name) if name.contains(' ') => {
            format!("The program `{name}` was not found. If that is a program and its arguments, leave out the quotes.")
        }
        Trouble::Missing(name) => format!(
            "The program `{name}` was not found. Check the name, give its path, or name what runs it, as in \
             `-- python3 player.py`."
        ),
        Trouble::Unstartable(reason) => format!(
            "The program could not be started: {reason}. Make it executable, or name what runs it, as in \
             `-- python3 player.py`."
        ),
        Trouble::Ended(how) => {
            let ending = match exception(run_failure) {
                Some(exception) => format!("failed with `{exception}` on"),
                None => format!("ended ({how}) with no answer to"),
            };
            let hint = hint_on_ending(run_failure);
            format!("The program {ending} {asked}. Run it and type that line to see why.{hint}")
        }
        Trouble::Silent(limit) => format!(
            "The program gave no answer in {} s to {asked}. Look for an endless loop, or a wait for more input. \
             If it is only slow, allow more with --move-time.",
            limit.as_secs_f64()
        ),
        Trouble::TimedOut => format!(
            "Timed out with no answer to {asked}. Allow more with --timeout, or ask less with --positions."
        ),
        Trouble::Unflushed => "The program answered only when its input was closed. Read one line at a time, end \
                               each answer with a line break, and flush it: print(move, flush=True) in Python, \
                               fflush(stdout) in C."
            .into(),
        Trouble::Prompt(line) => format!(
            "The program printed `{}`, which has a prompt or other text beside the move. Print the move alone, \
             and the rest to standard error. A value needs its label, as in `c3 value 100`.",
            excerpt(line)
        ),
        Trouble::Chatter(lines) => format!(
            "The program printed more than one line for {asked}: {}. Print the move alone, and debugging lines \
             to standard error.",
            listed(lines.iter().map(|line| quoted(line)), "and")
        ),
        Trouble::Flood => format!(
            "The program flooded its output with thousands of characters on one line, in answer to {asked}. \
             Print one move, and then a line break."
        ),
    }
}

/// What else may be why the program ended, after a space.
fn hint_on_ending(run_failure: &RunFailure) -> String {
    let mut hint = String::new();
    if run_failure.answered == 0 {
        if run_failure.state.start(Side::X) == State::default() {
            hint += " If it plays 3x3, add --game classic.";
        }
        if exception(run_failure).is_none()
            && !run_failure.stderr.to_lowercase().contains("adapter")
        {
            hint += " If it never reads its input, it needs a starter or the cs50 or weiss adapter: \
                     see `plywise starter --help`.";
        }
    } else if run_failure.is_lost {
        hint += " Every move loses there, but it must still return one.";
    }
    hint
}

/// What a program that ended said of the error.
pub(crate) fn exception(run_failure: &RunFailure) -> Option<String> {
    if !matches!(run_failure.trouble, Trouble::Ended(_)) {
        return None;
    }
    let line = exception_in(&run_failure.stderr)?;
    Some(shortened(line, LONGEST_QUOTE))
}

/// The line that goes with a stack trace, or else the last that speaks of an error.
fn exception_in(stderr: &str) -> Option<&str> {
    let lines: Vec<&str> = stderr
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let is_unindented = |line: &&&str| !line.starts_with([' ', '\t']) && **line != "...";
    let last_frame = |start: &str| {
        let is_frame = |line: &&str| !is_unindented(&line) && line.trim_start().starts_with(start);
        lines.iter().rposition(is_frame)
    };
    let names_an_error = |line: &&&str| {
        let line = line.to_lowercase();
        line.contains("error:") || line.contains("exception")
    };
    let line = if let Some(frame) = last_frame("File \"") {
        // Python names it after the trace.
        lines[frame..].iter().find(is_unindented)
    } else if let Some(frame) = last_frame("at ") {
        // Java and JavaScript name it before the trace, and its message may have several lines.
        let mut before = lines[..frame].iter().filter(is_unindented);
        before.clone().rfind(names_an_error).or(before.next_back())
    } else {
        lines.iter().rfind(names_an_error)
    }?;
    let line = line.trim().trim_start_matches("Caused by: ");
    Some(line.trim_start_matches("Exception in thread \"main\" "))
}

/// One paragraph for a failure in the course of a game, where standard error is not shown.
pub(crate) fn in_a_game(run_failure: &RunFailure) -> String {
    let last_line = run_failure.stderr.trim().lines().next_back();
    let last_line = last_line.map(|line| shortened(line.trim(), LONGEST_QUOTE));
    match (&run_failure.trouble, exception(run_failure).or(last_line)) {
        (_, None) => message(run_failure),
        (Trouble::Ended(_), Some(line)) => format!(
            "The program ended on `{}` with `{line}`.",
            question_line(&run_failure.state)
        ),
        (_, Some(line)) => format!("{} Its standard error has `{line}`.", message(run_failure)),
    }
}

fn quoted(line: &str) -> String {
    if line.is_empty() {
        "an empty line".into()
    } else {
        format!("`{}`", excerpt(line))
    }
}

#[cfg(test)]
mod tests {
    use super::exception_in;

    #[test]
    fn the_exception_is_found_among_other_lines() {
        let python = "Error count: 0\nTraceback (most recent call last):\n  File \"p.py\", line 3, in <module>\n    \
                      next(moves)\nStopIteration\n";
        let java = "thinking\nException in thread \"main\" java.lang.NumberFormatException: For input string: \"\"\n\
                    \tat java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)\n\
                    \tat Player.main(Player.java:9)\n";
        let node = "/p.js:2\n  throw new RangeError(\"no move\");\n  ^\n\nRangeError: no move\n    \
                    at choose (/p.js:2:9)\n    at emitError (node:events:517:28)\n\nNode.js v18.19.0\n";
        assert_eq!(exception_in(python), Some("StopIteration"));
        assert_eq!(
            exception_in(java),
            Some("java.lang.NumberFormatException: For input string: \"\"")
        );
        assert_eq!(exception_in(node), Some("RangeError: no move"));
        assert_eq!(exception_in("thinking\n"), None);
    }
}
