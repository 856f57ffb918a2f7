//! Reading the files that people name, and the files that those name.

use std::path::Path;

use super::desktop::read_up_to;
use crate::formats::{CampaignReading, Diagnostic, LARGEST_FILE, OpenError, Source, read_campaign};

pub fn read_source(path: &Path) -> Result<Source, Diagnostic> {
    read_source_up_to(path, LARGEST_FILE)
}

pub fn read_source_up_to(path: &Path, limit: usize) -> Result<Source, Diagnostic> {
    let name = path.display().to_string();
    let bytes = read_up_to(path, limit)
        .map_err(|error| Diagnostic::of_file(&name, &format!("cannot read the file: {error}")))?;
    Source::decode_up_to(&name, &bytes, limit)
}

/// A file that another names.
pub fn read_beside(owner: &Path, path: &str) -> Result<Source, OpenError> {
    read_ordinary(&owner.parent().unwrap_or(Path::new("")).join(path))
}

/// Not a pipe or a device, which might never end.
fn read_ordinary(path: &Path) -> Result<Source, OpenError> {
    if !path.is_file() {
        return Err(OpenError::Missing);
    }
    read_source(path).map_err(OpenError::Unreadable)
}

pub fn read_campaign_at(path: &Path) -> CampaignReading {
    let failed = |fault| CampaignReading { campaign: None, findings: vec![fault] };
    let mut reading = match read_ordinary(path) {
        Ok(source) => read_campaign(&source, &|file| read_beside(path, file)),
        Err(OpenError::Unreadable(fault)) => failed(fault),
        Err(OpenError::Missing) => {
            failed(Diagnostic::of_file(&path.display().to_string(), "there is no such file"))
        }
    };
    if let Some(campaign) = &mut reading.campaign {
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        campaign.path = Some(whole.display().to_string());
    }
    reading
}
