//! The commands that list and check scenarios.

use super::{Output, columns};
use crate::failure::Failure;
use crate::host;
use foeman_engine::keyword::suggest;
use foeman_formats::scenario::{Draft, Origin, Problem, bundled_ids};
use serde_json::json;
use std::path::Path;

pub fn list() -> Output {
    let drafts: Vec<_> = bundled_ids().filter_map(|id| Some((id, Draft::bundled(id)?))).collect();
    let row = |(id, it): &(&str, Draft)| (id.to_string(), format!("{}. {}", it.title, it.summary));
    let entry = |(id, it): &(&str, Draft)| json!({ "id": id, "title": it.title, "on": ["table"] });
    Output {
        text: columns(drafts.iter().map(row)),
        json: json!({ "scenarios": drafts.iter().map(entry).collect::<Vec<_>>() }),
    }
}

/// A bundled scenario by its id, or else a file.
pub fn find(scenario: &str) -> Result<Draft, Failure> {
    if let Some(draft) = Draft::bundled(scenario) {
        return Ok(draft);
    }
    let path = Path::new(scenario);
    if !path.exists() && path.extension().is_none() {
        let mend = suggest(scenario, bundled_ids());
        return Err(Failure::BadInput(format!(
            "There is no scenario or file called “{scenario}”. {mend}"
        )));
    }
    Ok(Draft::read(scenario, &host::read(path)?))
}

/// A file with faults is bad input, but a program that asked for JSON still gets the list.
pub fn check(file: &Path, as_json: bool) -> Result<Output, Failure> {
    let name = file.display().to_string();
    let Err(problems) = Draft::read(&name, &host::read(file)?).check() else {
        return Ok(Output { text: format!("{name} is sound."), json: json!({ "problems": [] }) });
    };
    let entry = |Problem { origin, fault, mend }: &Problem| {
        let line = if let Origin::Line(line) = origin { Some(line) } else { None };
        json!({ "file": name, "line": line, "message": fault, "mend": mend })
    };
    if as_json {
        let list: Vec<_> = problems.list.iter().map(entry).collect();
        host::print(&json!({ "problems": list }).to_string())?;
    }
    Err(Failure::bad_input(problems))
}
