//! `export`, through the binary.

mod boards;
mod examples;
mod programs;
mod trees;
mod worksheets;
