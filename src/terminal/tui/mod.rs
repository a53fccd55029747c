//! The clickable board.

pub(super) fn run(_: &mut crate::runner::Session, _: &super::console::Console) -> std::io::Result<()> {
    Ok(())
}
