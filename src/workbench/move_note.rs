//! What is written beside a move.

use std::sync::Arc;

use crate::player::Player;
use crate::script::Remarks;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MoveNote {
    /// The player and the seed that chose it, if the computer did.
    pub(super) chosen_by: Option<Arc<(Player, u64)>>,
    pub(super) remarks: Arc<Remarks>,
    /// What a file that ended with this move said after it.
    pub(super) afterword: Option<Arc<Remarks>>,
}

impl MoveNote {
    pub(super) fn all_remarks(&self) -> Remarks {
        let mut remarks = Remarks::clone(&self.remarks);
        if let Some(afterword) = &self.afterword {
            remarks.append(Remarks::clone(afterword));
        }
        remarks
    }

    /// The words for a person to read.
    pub(crate) fn text(&self) -> Option<String> {
        self.all_remarks().note
    }

    /// Takes the words away. People's own keys stay.
    pub(super) fn take_text(&mut self) -> Option<String> {
        let mut remarks = self.all_remarks();
        let text = remarks.note.take();
        self.remarks = Arc::new(remarks);
        self.afterword = None;
        text
    }
}
