//! The plywise program.

fn main() {}
