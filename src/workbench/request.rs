//! The way in for every command.

use super::{Context, Failure, Report, Workbench};
use crate::command::Request;

impl Workbench {
    /// A failure changes nothing, except that moves completed before a stop stay.
    pub(crate) fn run(
        &mut self,
        request: &Request,
        context: &mut Context<'_>,
    ) -> Result<Report, Failure> {
        match request {
            Request::Change(change) => self.change(change, context),
            Request::Query(query) => self.query(query, context),
        }
    }
}
