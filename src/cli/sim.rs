use super::output::{Answer, Failure};

#[derive(clap::Args)]
pub struct Sim {}

pub fn run(_: &Sim) -> Result<Answer, Failure> {
    Err(Failure::usage("sim is not built yet".to_owned()))
}
