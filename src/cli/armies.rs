//! The command that reads an army list.

use super::{Output, columns};
use crate::failure::Failure;
use crate::host;
use foeman_formats::army::{self, List};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Army {
    /// From BattleScribe, New Recruit or Army Forge, a spreadsheet, a HOTT or DBA list, or plain names
    file: PathBuf,
    /// Print it as CSV, to correct and then keep with `foeman library --add`
    #[arg(long)]
    csv: bool,
}

pub fn show(Army { file, csv }: &Army) -> Result<Output, Failure> {
    let list = read(file)?;
    let text = if *csv { list.units().sheet_for_a_spreadsheet() } else { as_text(&list) };
    Ok(Output { text, json: list.json() })
}

pub fn as_text(list: &List) -> String {
    let heading = format!("{} ({})", list.name(), list.size());
    let warnings = list.warnings().iter().map(|warning| format!("Warning: {warning}"));
    [heading, columns(list.understood())].into_iter().chain(warnings).collect::<Vec<_>>().join("\n")
}

pub fn read(file: &Path) -> Result<List, Failure> {
    army::read(&file.display().to_string(), &host::read(file)?).map_err(Failure::bad_input)
}
