//! The web page: a session that runs in a browser's worker. The JavaScript in `assets/` sends it
//! each [`PageAction`](protocol::PageAction), and shows each [`Update`](protocol::Update). Every rule
//! and search stays in Rust.

#[cfg(target_arch = "wasm32")]
mod bindings;
mod board;
mod buttons;
mod choosers;
mod explanation;
mod link;
mod live_tree;
mod menus;
mod page_view;
mod protocol;
mod speaker;
mod tab;
#[cfg(test)]
mod tests;
mod transcript;
