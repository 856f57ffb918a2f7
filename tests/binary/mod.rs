//! Runs the binary with no display.

use std::path::Path;
use std::process::Command;

pub fn ninefold(folder: &Path, words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(words).current_dir(folder).env_remove("DISPLAY");
    command
}

/// Exit status, standard output and standard error.
pub fn run_in(folder: &Path, words: &[&str]) -> (i32, String, String) {
    let done = ninefold(folder, words).output().unwrap();
    let [out, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), out, errors)
}
