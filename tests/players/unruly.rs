//! Programs that do not keep to a line in and a line out. The tests build this with `rustc`.
//!
//! The first argument says how it behaves. Its move is always the first free cell, and in Nim a best one.

use std::io::{Read, Write, stdin, stdout};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, process, thread};

fn first_free(line: &str) -> usize {
    line.replace('/', "").find('.').map_or(0, |place| place + 1)
}

/// Leaves heaps whose xor is 0, if it can.
fn nim_move(line: &str) -> String {
    let heaps: Vec<u8> = line.split(' ').flat_map(str::parse).collect();
    let xor = heaps.iter().fold(0, |xor, heap| xor ^ heap);
    let letters = || ('a'..).zip(heaps.iter().copied());
    let (letter, heap) = letters()
        .find(|(_, heap)| heap ^ xor < *heap)
        .or(letters().find(|(_, heap)| *heap > 0))
        .unwrap();
    format!("{letter}{}", (heap - (heap ^ xor).min(heap)).max(1))
}

fn hang() -> ! {
    thread::sleep(Duration::from_secs(120));
    process::exit(0)
}

/// Starts a child that holds a lock on the file for as long as it lives, and waits until it does.
#[allow(clippy::zombie_processes, reason = "it is left for plywise to end")]
fn start_a_child(lock: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["holds-lock", lock])
        .stdin(Stdio::null())
        .spawn()
        .unwrap();
    while fs::read(format!("{lock}.held")).is_err() {
        thread::sleep(Duration::from_millis(5));
    }
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let habit: &str = &arguments[1];
    if habit == "holds-lock" {
        let file = fs::File::create(&arguments[2]).unwrap();
        file.lock().unwrap();
        fs::write(format!("{}.held", arguments[2]), "").unwrap();
        thread::sleep(Duration::from_secs(60));
        fs::write(format!("{}.outlived", arguments[2]), "").unwrap();
        return;
    }
    if let Some(lock) = arguments.get(2) {
        start_a_child(lock);
    }
    eprintln!("starting as {habit}");
    match habit {
        "banner" => println!("Welcome to tic-tac-toe"),
        "floods-lines" => while writeln!(stdout(), "1").is_ok() {},
        "floods-one-line" => while write!(stdout(), "11111111").is_ok() {},
        "floods-stderr" => loop {
            eprintln!("still thinking");
        },
        "unflushed" => {
            let mut all = String::new();
            stdin().read_to_string(&mut all).unwrap();
            for line in all.lines() {
                println!("{}", first_free(line));
            }
        }
        _ => {}
    }
    let mut is_broken = false;
    for (answered, line) in stdin().lines().map_while(Result::ok).enumerate() {
        let cell: usize = first_free(&line);
        let is_the_one = line == "1 2 2 X";
        match habit {
            "crashes-once" if is_the_one => {
                eprintln!("Traceback:\n  File \"player.py\", line 9\nIndexError: no heap d");
                process::exit(1)
            }
            "hangs-once" if is_the_one => hang(),
            "debugs-once" if is_the_one => println!("cache hit\na1"),
            "breaks-once" if is_the_one || is_broken => {
                is_broken = true;
                println!("???")
            }
            _ if habit.ends_with("-once") => println!("{}", nim_move(&line)),
            "crashes" if answered == 7 => panic!("index 9 is out of range \x1b[2J"),
            "hangs" if answered == 7 => hang(),
            "quits" => return,
            "prompts" => println!("Your move: {cell}"),
            "debugs-before" => println!("thinking about {line}\n{cell}"),
            "debugs-after" => println!("{cell}\n549946"),
            "debugs-late" if answered == 30 => println!("cache hit\n{cell}"),
            "gibberish" => println!("banana"),
            "one-answer" => {
                print!("{cell}");
                return;
            }
            "windows" => print!("{cell}\r\n"),
            _ => println!("{cell}"),
        }
    }
    if habit == "lingers" {
        hang();
    }
}
