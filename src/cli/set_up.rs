//! The command that throws a table, and deploys two armies on it.

use super::{Output, armies, columns, key_and_value, scenarios};
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::Scenario;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{Edge, Quarter};
use foeman_engine::words::{Words, capital};
use foeman_formats::library::Library;
use foeman_formats::scenario::{Draft, Seat, TABLE_SETTINGS};
use foeman_formats::set_up_sheet::SetUpSheet;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Role {
    Attacker,
    Defender,
}

#[derive(clap::Args)]
pub struct SetUp {
    /// The attacker's army: a list, or a name from your library
    #[arg(long, value_name = "FILE", requires = "defender")]
    attacker: Option<PathBuf>,
    /// The defender's army
    #[arg(long, value_name = "FILE", requires = "attacker")]
    defender: Option<PathBuf>,
    /// Which army is yours. The map is turned to its edge
    #[arg(long = "as", value_name = "ROLE", default_value = "defender")]
    role: Role,
    /// The same seed gives the same table and deployment
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The table's size, such as 90x60, "24 in" or "6 x 4 ft" [default: 60x60]
    #[arg(long)]
    size: Option<String>,
    /// Save the map as a picture
    #[arg(long, value_name = "FILE.svg")]
    map: Option<PathBuf>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    #[arg(help = format!("Change the set-up. The keys are: generals, rulebook, {}", TABLE_SETTINGS.join(", ")))]
    set: Vec<(String, String)>,
}

pub fn run(options: &SetUp, library: &Library) -> Result<Output, Failure> {
    let seed = options.seed.unwrap_or_else(|| host::entropy() % 1_000_000);
    let mut draft = options.draft(library)?.seeded(seed);
    let (_, defenders_edge) = draft.edges();
    let has_armies = options.attacker.is_some();
    if !has_armies {
        draft.set_up.seat = draft.set_up.seat.or(Some(Seat::South));
    }
    let armies = draft.set_up.armies.clone();
    let scenario = draft.check().map_err(Failure::bad_input)?;
    options.warn(&scenario, library);
    let sheet = if has_armies {
        SetUpSheet::as_thrown(&scenario, seed)
    } else {
        SetUpSheet::bare(&scenario)
    };

    let mut json = sheet.json();
    (json["seed"], json["defender_edge"]) = (json!(seed), json!(defenders_edge));
    let mut parts = vec![table(&sheet, seed, defenders_edge)];
    for (role, side) in
        [("defender", scenario.defender()), ("attacker", scenario.defender().other())]
    {
        let Some(army) = armies[side].as_ref().map(|it| &it.value).filter(|_| has_armies) else {
            continue;
        };
        json[role]["warnings"] = json!(army.warnings);
        parts.push(format!(
            "The {role}: {}\n{}",
            armies::as_text(&army.clone().into()),
            strips(&sheet, side)
        ));
    }
    if let Some(file) = &options.map {
        save_map(&sheet, file)?;
        parts.push(format!("The map is in {}.", file.display()));
    }
    Ok(Output { text: parts.join("\n\n"), json })
}

impl SetUp {
    /// This is the set-up of `hordes`, so `foeman new hordes` gives the same from the same seed.
    fn draft(&self, library: &Library) -> Result<Draft, Failure> {
        let known = || TABLE_SETTINGS.into_iter().chain(["generals", "rulebook"]);
        if let Some((key, _)) =
            self.set.iter().find(|(key, _)| !known().any(|it| it.eq_ignore_ascii_case(key)))
        {
            let mend = foeman_engine::keyword::suggest(key, known());
            return Err(Failure::BadInput(format!("There is no setting called “{key}”. {mend}")));
        }
        let (ours, theirs, stance) = match self.role {
            Role::Attacker => (&self.attacker, &self.defender, "defend"),
            Role::Defender => (&self.defender, &self.attacker, "attack"),
        };
        let mut settings = vec![("stance".to_owned(), stance.to_owned())];
        settings.extend(self.size.clone().map(|size| ("size".into(), size)));
        settings.extend(self.set.iter().cloned());
        for (key, file) in [("player-army", ours), ("enemy-army", theirs)] {
            if let Some(file) = file {
                settings.push((key.into(), list(file, library)?));
            }
        }
        Ok(hordes().with_library(library, &settings))
    }

    fn warn(&self, scenario: &Scenario, library: &Library) {
        let size = self.size.clone().map(|size| ("size".into(), size));
        let settings: Vec<_> = size.into_iter().chain(self.set.iter().cloned()).collect();
        let armies = scenario.armies.clone().filter(|_| self.attacker.is_some());
        let shown = Scenario { armies, ..scenario.clone() };
        scenarios::warn_of_repeats(&settings);
        scenarios::warn(&hordes().warnings(&shown, library, &settings));
    }
}

fn hordes() -> Draft {
    Draft::bundled("hordes").expect("it is bundled")
}

/// It is read here first, so that its faults are told under its file's name.
fn list(file: &Path, library: &Library) -> Result<String, Failure> {
    let name = file.display().to_string();
    match library.list(&name).filter(|_| !file.exists()) {
        Some(kept) => kept.playable().map(|it| it.elements()).map_err(Failure::BadInput),
        None => armies::read(file).map(|list| list.elements()),
    }
}

fn save_map(sheet: &SetUpSheet, file: &Path) -> Result<(), Failure> {
    if file.extension().is_some_and(|it| !it.eq_ignore_ascii_case("svg")) {
        let name = file.display();
        return Err(Failure::BadInput(format!(
            "The map is SVG, so {name} would not open. End its name with .svg. The app saves PNG."
        )));
    }
    host::write(file, foeman_pages::map_file(sheet).as_bytes())
}

fn table(sheet: &SetUpSheet, seed: u64, defenders_edge: Edge) -> String {
    let (scenario, measure) = (sheet.scenario, sheet.scenario.table_measure());
    let Some(record) = &scenario.thrown else { return String::new() };
    let drawing = scenario.ground.drawing();
    let quarters = Quarter::ALL.iter().map(|&it| (capital(it.word()), record.contents(it)));
    let pieces = drawing.pieces(measure).into_iter().map(|it| (capital(&it.what), it.sizes));
    let mut lines = vec![
        format!("A table of {}, from seed {seed}", measure.area(record.seat.extent(drawing.size))),
        columns(quarters),
    ];
    lines.extend(foeman_engine::words::Words(scenario).table_remarks());
    lines.push(format!("\nTo fetch\n{}", columns(pieces)));
    lines.push(format!("\nThe defender has the {} edge.", defenders_edge.word()));
    lines.join("\n")
}

fn strips(sheet: &SetUpSheet, side: Side) -> String {
    let words = Words(sheet.scenario);
    let camp = sheet.camp.filter(|_| side == sheet.scenario.defender());
    let ranks = sheet.ranks(side).into_iter().map(|rank| words.rank_line(&rank));
    let lines: Vec<String> =
        ranks.chain(camp.map(|it| format!("The camp is {}.", words.at(it)))).collect();
    format!("Its strips, from its own left\n{}", super::view::indented(&lines))
}
