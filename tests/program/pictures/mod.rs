//! `export`, through the binary.

mod boards;
mod examples;
mod programs;
mod searches;
mod trees;
mod worksheets;
