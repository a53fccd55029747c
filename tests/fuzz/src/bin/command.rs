#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| plywise_fuzz::command(text));
