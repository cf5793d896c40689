//! The command that reads an army list.

use super::{Output, columns};
use crate::failure::Failure;
use crate::host;
use foeman_engine::army::Army;
use foeman_formats::army;
use std::path::Path;

pub fn show(file: &Path) -> Result<Output, Failure> {
    let army =
        army::read(&file.display().to_string(), &host::read(file)?).map_err(Failure::bad_input)?;
    Ok(Output { text: as_text(&army), json: army::json(&army) })
}

pub fn as_text(army: &Army) -> String {
    let heading = format!("{} ({})", army.name(), army.size());
    let warnings = army.warnings.iter().map(|warning| format!("Warning: {warning}"));
    [heading, columns(army::understood(army))]
        .into_iter()
        .chain(warnings)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The army in a file, and the list as it was typed.
pub fn read(file: &Path) -> Result<(Army, String), Failure> {
    let (name, bytes) = (file.display().to_string(), host::read(file)?);
    let both = army::read(&name, &bytes).and_then(|army| Ok((army, army::text(&name, &bytes)?)));
    both.map_err(Failure::bad_input)
}
