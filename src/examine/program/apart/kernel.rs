//! What Linux enforces: Landlock for files and signals, and a seccomp filter for what Landlock leaves open.
//!
//! plywise starts a second copy of itself, which gives up its rights and then becomes the student's program.
//! A thread could do that too, but the program could reach all of plywise through that thread until it had ended.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown, lchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// The first argument of the second copy. The scratch folder and the command line follow it.
const CONFINE: &str = "--confine-to";

/// Lists of paths, parted by zero bytes. They are in a part of the scratch folder that the program cannot write in.
const READABLE: &str = "readable";
const WRITABLE: &str = "writable";

/// The rights of this version of Landlock are taken away, as far as the kernel knows them.
const RIGHTS: ABI = ABI::V9;

/// System calls that `libc` does not name on every processor.
const FCHMODAT2: libc::c_long = 452;
const SETXATTRAT: libc::c_long = 463;

/// With this bit, a number is a second way to make the same call.
#[cfg(target_arch = "x86_64")]
const X32_CALL: libc::c_long = 1 << 30;

/// The user and the group that own nothing.
const NOBODY: u32 = 65534;

pub(super) struct Protection {
    landlock: ABI,
    has_filter: bool,
    /// Without Landlock, root can at least run the programs as another user. An autograder is root.
    is_run_as_nobody: bool,
}

impl Protection {
    /// `runner` is the interpreter.
    pub(super) fn for_runner(runner: Option<&Path>) -> Self {
        // The trial binds only its own thread.
        let trial = thread::spawn(|| {
            let landlock = ruleset().and_then(enforce).unwrap_or(ABI::Unsupported);
            (landlock, ignore_calls(landlock).is_ok())
        });
        let (landlock, has_filter) = trial.join().unwrap_or((ABI::Unsupported, false));
        Self {
            landlock,
            has_filter,
            is_run_as_nobody: landlock == ABI::Unsupported
                && rustix::process::geteuid().is_root()
                && is_open_to_all(Path::new("."))
                && runner.is_none_or(is_open_to_all),
        }
    }

    pub(super) fn not_covered(&self) -> Option<&'static str> {
        let has_landlock = self.landlock > ABI::Unsupported;
        Some(match (has_landlock, self.has_filter) {
            (true, true) if self.landlock >= ABI::V6 => return None,
            (true, true) => "end plywise or a classmate's program with a signal",
            (true, false) => {
                "change a file's permissions or length, end other programs, or leave a process behind"
            }
            (false, true) if self.is_run_as_nobody => {
                "read or change by its full path whatever every user may, or end a classmate's program"
            }
            (false, true) => {
                "read or change a classmate's files and the marks by their full paths, or end other programs"
            }
            (false, false) => {
                "read or change a classmate's files and the marks by their full paths, end other programs, \
                 or leave a process behind"
            }
        })
    }

    /// Gets a filled scratch folder ready for its program.
    pub(super) fn prepare(
        &self,
        scratch: &Path,
        readable: &[PathBuf],
        writable: &[PathBuf],
    ) -> io::Result<()> {
        if self.is_run_as_nobody {
            give_to_nobody(scratch)?;
        }
        fs::write(scratch.join(READABLE), list_of(readable))?;
        fs::write(scratch.join(WRITABLE), list_of(writable))
    }

    /// `runner` is the file that `plain` starts. What would keep it from starting must be found here.
    pub(super) fn command(
        &self,
        plain: &Command,
        runner: Option<&Path>,
        scratch: &Path,
    ) -> io::Result<Command> {
        let runner = fs::metadata(runner.ok_or(io::ErrorKind::NotFound)?)?;
        if runner.is_dir() || runner.permissions().mode() & 0o111 == 0 {
            return Err(io::Error::from_raw_os_error(libc::EACCES));
        }
        let mut command = Command::new("/proc/self/exe");
        command.arg(CONFINE).arg(scratch);
        command.arg(plain.get_program()).args(plain.get_args());
        Ok(command)
    }
}

/// If this process is the second copy, it becomes the program, and returns only if it cannot.
pub(crate) fn run_if_confining() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().collect();
    let [_, flag, scratch, program, rest @ ..] = &arguments[..] else {
        return None;
    };
    if flag != CONFINE {
        return None;
    }
    let mut command = Command::new(program);
    let error = match confine(&mut command, Path::new(scratch)) {
        Ok(()) => command.args(rest).exec().into(),
        Err(error) => error,
    };
    eprintln!("Cannot start {}: {error}", program.display());
    Some(ExitCode::FAILURE)
}

fn confine(command: &mut Command, scratch: &Path) -> Result<(), Box<dyn Error>> {
    if rustix::process::geteuid().is_root() && fs::metadata(scratch)?.uid() == NOBODY {
        // A program may open its pipes again, as `/dev/stdin` and the like.
        fchown(io::stdin(), Some(NOBODY), None)?;
        fchown(io::stdout(), Some(NOBODY), None)?;
        fchown(io::stderr(), Some(NOBODY), None)?;
        command.uid(NOBODY).gid(NOBODY);
    }
    let readable = fs::read(scratch.join(READABLE))?;
    let writable = fs::read(scratch.join(WRITABLE))?;
    let reading = AccessFs::from_read(RIGHTS);
    // Root could otherwise make a device file for the whole disk.
    let writing = AccessFs::from_all(RIGHTS) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let rules = ruleset()?
        .add_rules(path_beneath_rules(paths_of(&readable), reading))?
        .add_rules(path_beneath_rules(paths_of(&writable), writing))?;
    // If the kernel has no filters, the trial has found that out and the run has said so.
    let _ = ignore_calls(enforce(rules)?);
    Ok(())
}

fn list_of(paths: &[PathBuf]) -> Vec<u8> {
    let names = paths.iter().map(|path| path.as_os_str().as_bytes());
    names.collect::<Vec<_>>().join(&0)
}

fn paths_of(list: &[u8]) -> impl Iterator<Item = &OsStr> {
    list.split(|&byte| byte == 0).map(OsStr::from_bytes)
}

/// Rules that allow nothing yet.
fn ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_all(RIGHTS))?
        .scope(Scope::from_all(RIGHTS))?
        .create()
}

/// Binds this thread and all that it starts, and gives the kernel's version of Landlock.
fn enforce(rules: RulesetCreated) -> Result<ABI, RulesetError> {
    Ok(match rules.restrict_self()?.landlock {
        LandlockStatus::Available { effective_abi, .. } => effective_abi,
        _ => ABI::Unsupported,
    })
}

/// Makes some system calls do nothing. They seem to succeed, because honest programs make them too.
fn ignore_calls(landlock: ABI) -> Result<(), seccompiler::Error> {
    let when = |argument: u8, test: SeccompCmpOp, value: u64| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
        SeccompRule::new(vec![condition])
    };
    // A compiler must be able to make its output executable. Other modes could lock a file, or open it to all.
    let unless_executable = |mode: u8| -> Result<Vec<SeccompRule>, _> {
        let lacks = |right: u64| when(mode, SeccompCmpOp::MaskedEq(right), 0);
        let has = |right: u64| when(mode, SeccompCmpOp::MaskedEq(right), right);
        let too_few = [0o400, 0o200, 0o100].map(lacks).into_iter();
        too_few.chain([0o4000, 0o2000, 0o002].map(has)).collect()
    };
    let mut calls: BTreeMap<libc::c_long, Vec<SeccompRule>> = BTreeMap::from([
        // A process that cannot leave its group is ended with it.
        (libc::SYS_setsid, Vec::new()),
        (libc::SYS_setpgid, Vec::new()),
        (libc::SYS_setpriority, Vec::new()),
        (libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]),
        (libc::SYS_fchmod, unless_executable(1)?),
        (libc::SYS_fchmodat, unless_executable(2)?),
        (FCHMODAT2, unless_executable(2)?),
        (libc::SYS_fchown, Vec::new()),
        (libc::SYS_fchownat, Vec::new()),
        (libc::SYS_setxattr, Vec::new()),
        (libc::SYS_fsetxattr, Vec::new()),
        (libc::SYS_lsetxattr, Vec::new()),
        (SETXATTRAT, Vec::new()),
        // A file's date may show whether it was handed in late.
        (libc::SYS_utimensat, Vec::new()),
    ]);
    #[cfg(target_arch = "x86_64")]
    calls.extend([
        (libc::SYS_chmod, unless_executable(1)?),
        (libc::SYS_chown, Vec::new()),
        (libc::SYS_lchown, Vec::new()),
        (libc::SYS_utime, Vec::new()),
        (libc::SYS_utimes, Vec::new()),
        (libc::SYS_futimesat, Vec::new()),
    ]);
    if (ABI::V1..ABI::V3).contains(&landlock) {
        calls.insert(libc::SYS_truncate, Vec::new());
    }
    #[cfg(target_arch = "x86_64")]
    for (call, rules) in calls.clone() {
        calls.insert(call | X32_CALL, rules);
    }
    let calls = calls.into_iter().map(|(call, rules)| (call as _, rules));
    let processor = env::consts::ARCH.try_into()?;
    let (others, these) = (SeccompAction::Allow, SeccompAction::Errno(0));
    let filter = SeccompFilter::new(calls.collect(), others, these, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// Whether every user can get to it.
fn is_open_to_all(path: &Path) -> bool {
    let is_open =
        |step: &Path| fs::metadata(step).is_ok_and(|facts| facts.permissions().mode() & 1 == 1);
    fs::canonicalize(path).is_ok_and(|path| path.ancestors().all(is_open))
}

fn give_to_nobody(path: &Path) -> io::Result<()> {
    lchown(path, Some(NOBODY), Some(NOBODY))?;
    if path.is_dir() && !path.is_symlink() {
        for entry in fs::read_dir(path)? {
            give_to_nobody(&entry?.path())?;
        }
    }
    Ok(())
}
