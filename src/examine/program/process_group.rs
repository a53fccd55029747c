//! A process with all that it starts, so that they can be ended together.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub(super) struct ProcessGroup {
    pub head: Child,
    /// `None` once they have been ended.
    watchdog: Option<Watchdog>,
}

impl ProcessGroup {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let watchdog = Watchdog::for_command(&mut command)?;
        Ok(Self {
            head: command.spawn()?,
            watchdog: Some(watchdog),
        })
    }

    /// How the head has exited, if it has. The rest are then ended, since they may hold its pipes open.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        let status: ExitStatus = self.head.try_wait().ok()??;
        self.end();
        Some(status)
    }

    pub(super) fn is_ended(&self) -> bool {
        self.watchdog.is_none()
    }

    pub(super) fn end(&mut self) {
        if let Some(watchdog) = self.watchdog.take() {
            watchdog.end(&mut self.head);
            let _ = self.head.kill();
            let _ = self.head.wait();
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end();
    }
}

/// A shell that leads the process group, and kills the group when its own input closes.
/// That happens however plywise ends, so not even `kill -9` leaves a student's endless loop behind.
#[cfg(unix)]
struct Watchdog(Child);

#[cfg(unix)]
impl Watchdog {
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
        let watchdog = Self(
            shell
                .spawn()
                .map_err(|error| io::Error::other(format!("/bin/sh: {error}")))?,
        );
        command.process_group(watchdog.0.id().cast_signed());
        Ok(watchdog)
    }

    fn end(self, _head: &mut Child) {
        drop(self);
    }
}

#[cfg(unix)]
impl Drop for Watchdog {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// Windows finds descendants through their parent, so only while that is running.
#[cfg(not(unix))]
struct Watchdog;

#[cfg(not(unix))]
impl Watchdog {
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
