//! Commands that are piped in.

use std::io::{self, BufRead, BufReader, Read, Stdin};

use super::driver::Driver;
use crate::command::MAX_LINE_BYTES;
use crate::script::{MAX_FILE_BYTES, decode};
use crate::session::Input;
use crate::terminal::console::Exit;
use crate::workbench::Failure;

const UTF_16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

/// Runs standard input until it ends, or a command fails.
pub(crate) fn run(mut driver: Driver<'_>) -> Result<(), Exit> {
    let mut reader = BufReader::new(io::stdin());
    loop {
        match next_input(&mut reader) {
            Input::NoLine => return Ok(()),
            input => driver.run(input, |_| next_input(&mut reader))?,
        }
    }
}

fn next_input(reader: &mut BufReader<Stdin>) -> Input {
    match read_lines(reader) {
        Ok(bytes) if bytes.is_empty() => Input::NoLine,
        Ok(bytes) if is_utf_16(&bytes) && bytes.len() > MAX_FILE_BYTES => Input::Abort(
            Failure::new("That is too much UTF-16 input. Save it as UTF-8."),
        ),
        Ok(bytes) => Input::Piped(decode(&bytes)),
        Err(error) => Input::Abort(Failure::new(format_args!(
            "Cannot read the input: {error}."
        ))),
    }
}

/// Waits for one line, and takes the whole lines that came with it. That way the rule under a
/// board is seen to belong to the board.
fn read_lines(reader: &mut BufReader<Stdin>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let line_limit = MAX_LINE_BYTES + "\r\n".len();
    reader
        .take(line_limit as u64)
        .read_until(b'\n', &mut bytes)?;
    // UTF-16 cannot be cut at a byte. It comes from a file, so all of it is there to be read.
    if is_utf_16(&bytes) {
        reader.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    }
    if let Some(last_break) = reader.buffer().iter().rposition(|&byte| byte == b'\n') {
        bytes.extend(&reader.buffer()[..=last_break]);
        reader.consume(last_break + 1);
    }
    Ok(bytes)
}

fn is_utf_16(bytes: &[u8]) -> bool {
    UTF_16_MARKS.iter().any(|mark| bytes.starts_with(mark))
}
