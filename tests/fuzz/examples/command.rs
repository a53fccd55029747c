#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| plywise::fuzz::command(text));
