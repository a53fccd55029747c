//! A process with all that it starts, so that they can be ended together.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub(super) struct Family {
    pub head: Child,
    /// `None` once they have been ended.
    keeper: Option<Keeper>,
}

impl Family {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let keeper = Keeper::for_command(&mut command)?;
        Ok(Self {
            head: command.spawn()?,
            keeper: Some(keeper),
        })
    }

    /// How the head has exited, if it has. The rest are then ended, since they may hold its pipes open.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        let status: ExitStatus = self.head.try_wait().ok()??;
        self.end();
        Some(status)
    }

    pub(super) fn is_ended(&self) -> bool {
        self.keeper.is_none()
    }

    pub(super) fn end(&mut self) {
        if let Some(keeper) = self.keeper.take() {
            keeper.end(&mut self.head);
            let _ = self.head.kill();
            let _ = self.head.wait();
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

/// A shell that leads the family's process group, and kills the group when its own input closes.
/// That happens however plywise ends, so not even `kill -9` leaves a student's endless loop behind.
#[cfg(unix)]
struct Keeper(Child);

#[cfg(unix)]
impl Keeper {
    fn for_command(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", "read line; kill -s KILL 0"])
            .process_group(0);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let keeper = Self(
            shell
                .spawn()
                .map_err(|error| io::Error::other(format!("/bin/sh: {error}")))?,
        );
        command.process_group(keeper.0.id().cast_signed());
        Ok(keeper)
    }

    fn end(self, _head: &mut Child) {
        drop(self);
    }
}

#[cfg(unix)]
impl Drop for Keeper {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// Windows finds descendants through their parent, so only while that is running.
#[cfg(not(unix))]
struct Keeper;

#[cfg(not(unix))]
impl Keeper {
    fn for_command(_command: &mut Command) -> io::Result<Self> {
        Ok(Self)
    }

    fn end(self, head: &mut Child) {
        if matches!(head.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &head.id().to_string()])
                .output();
        }
    }
}
