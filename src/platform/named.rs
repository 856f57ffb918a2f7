//! Reading the files that people name, and the files that those name.

use std::io;
use std::path::Path;

use super::desktop::read_up_to;
use crate::formats::{CampaignReading, Diagnostic, LARGEST_FILE, Severity, Source, read_campaign};

pub fn read_source(path: &Path) -> Result<Source, Diagnostic> {
    read_source_up_to(path, LARGEST_FILE)
}

pub fn read_source_up_to(path: &Path, limit: usize) -> Result<Source, Diagnostic> {
    let name = path.display().to_string();
    let unreadable = |error: io::Error| {
        Diagnostic::new(Severity::Error, &name, "", 0..0, &format!("cannot read the file: {error}"))
    };
    Source::decode_up_to(&name, &read_up_to(path, limit).map_err(unreadable)?, limit)
}

/// A file that another names. It must be an ordinary one, since a pipe would never end.
pub fn read_beside(owner: &Path, path: &str) -> Result<Result<Source, Diagnostic>, String> {
    let path = owner.parent().unwrap_or(Path::new("")).join(path);
    path.is_file().then(|| read_source(&path)).ok_or_else(|| "there is no such file".to_owned())
}

pub fn read_campaign_at(path: &Path) -> CampaignReading {
    let mut reading = match read_beside(Path::new(""), &path.to_string_lossy()) {
        Ok(Ok(source)) => read_campaign(&source, &|file| read_beside(path, file)),
        Ok(Err(fault)) => CampaignReading { campaign: None, findings: vec![fault] },
        Err(why) => {
            let fault =
                Diagnostic::new(Severity::Error, &path.display().to_string(), "", 0..0, &why);
            CampaignReading { campaign: None, findings: vec![fault] }
        }
    };
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    reading.campaign.iter_mut().for_each(|it| it.path = Some(whole.display().to_string()));
    reading
}
