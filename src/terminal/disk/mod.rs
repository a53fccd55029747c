//! Files on the disk.

pub(super) mod files;
pub(super) mod state_folder;
pub(super) mod storage;
