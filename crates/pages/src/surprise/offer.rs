//! The battle that has been made, as the player may know it, and what they can do with it.

use super::{OF_THE_GAME, answers_in, trial};
use crate::http::{Fields, Refusal, Request, Response};
use crate::set_up::print;
use crate::story::page_of;
use crate::{layout, map, once};
use foeman_engine::battle::{Scenario, Venue};
use foeman_engine::dice::Cup;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_formats::challenge::{Challenge, Recipe};
use foeman_formats::generate::{Part, Trial, Wanted};
use foeman_formats::library::Library;
use foeman_formats::save::{self, Store};
use foeman_formats::set_up_sheet::SetUpSheet;
use foeman_formats::workshop::Document;
use foeman_formats::written::Checked;
use maud::{Markup, html};

pub const PATH: &str = "offer";
/// The trial, and the fingerprint of the file that it was a trial of.
pub const MADE: &str = "made";
const WAS: &str = "was";

pub struct Offer {
    wanted: Wanted,
    made: Trial,
    document: Document,
    pub scenario: Scenario,
}

pub fn address(mut fields: Fields, made: &Trial, wanted: &Wanted) -> String {
    fields.set(MADE, serde_json::to_string(made).unwrap_or_default());
    fields.set(WAS, made.document(wanted).fingerprint());
    fields.address(PATH)
}

impl Offer {
    /// It is none if the player's lists, rules or terrain have changed since, so that it would be another battle.
    pub fn read(fields: &Fields, library: &Library) -> Option<Offer> {
        let wanted = super::wanted(fields, library).ok()?;
        let made =
            serde_json::from_str::<Trial>(fields.get(MADE)?).ok().filter(|it| it.fits(&wanted))?;
        let document = Some(made.document(&wanted))
            .filter(|it| Some(&*it.fingerprint()) == fields.get(WAS))?;
        let venue = fields.get("on").and_then(|it| Venue::read(it).ok()).unwrap_or(Venue::Table);
        Some(Offer { scenario: made.design.scenario(&wanted, venue).ok()?, wanted, made, document })
    }

    fn game(&self, library: &Library) -> (Checked, Recipe) {
        let settings = [("on".into(), self.scenario.venue.word().into())];
        let recipe = Recipe::new(library, &self.document.to_string(), &settings);
        (Checked::Battle(Box::new(self.scenario.clone())), recipe)
    }
}

/// Leads to the trial games of the same seed, with the library as it now is.
pub fn again(fields: &Fields) -> Response {
    Response::see_other(fields.only(|key| ![MADE, WAS].contains(&key)).address(trial::PATH))
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, library) = (Fields::read(request.query), Library::open(store).await?);
    Ok(match Offer::read(&query, &library) {
        Some(offer) => Response::page(200, page(&offer, &query, &library)),
        None => again(&query),
    })
}

pub async fn take(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, form) = (Fields::read(request.query), Fields::read(request.body));
    let mut library = Library::open(store).await?;
    if form.get("then") == Some("again") {
        let mut asked = answers_in(&query);
        asked.0.extend(form.only(|key| Part::ALL.iter().any(|it| it.setting() == key)).0);
        let begun = super::begin(&asked, &library, request);
        return Ok(begun.unwrap_or_else(|faults| super::refuse(&asked, &library, &faults)));
    }
    let Some(offer) = Offer::read(&query, &library) else { return Ok(again(&query)) };
    if form.get("then") == Some("keep") {
        let id = library.add_scenario(store, &offer.document).await?;
        let mut choices = query.only(|key| OF_THE_GAME.contains(&key));
        choices.set("scenario", id);
        return Ok(Response::see_other(choices.address("new")));
    }
    let (game, recipe) = offer.game(&library);
    let cup = Cup::new(request.entropy, query.get("dice") == Some("own"));
    let name = save::start(store, None, (&game, Some(recipe)), cup, request.now).await?;
    Ok(Response::see_other(page_of("play", &name)))
}

fn page(offer: &Offer, query: &Fields, library: &Library) -> Markup {
    let Offer { wanted, made, scenario, .. } = offer;
    let (game, recipe) = offer.game(library);
    let parts = [
        (Part::Situation, "The situation"),
        (Part::Ground, "The ground"),
        (Part::Player, "Your force"),
        (Part::Enemy, "The enemy’s"),
    ];
    let body = html! {
        form.screen.new.offer method="post" action=(query.address(PATH)) {
            button hidden {}
            (once::field())
            (layout::bar("Surprise me", ""))
            main.scroll { .page {
                div { h1 { (scenario.title) } p.quiet { (made.design.situation.in_words()) ". Your chance is about " (made.chance()) "%." } }
                @if let Some(apology) = made.apology(wanted) { p.news { (apology) } }
                figure { (map::sheet::measured(&SetUpSheet::bare(scenario))) }
                (print::mission(scenario))
                @for &side in Side::ALL { section { (print::force(scenario, side)) } }
                section { h2 { "Terrain to fetch" } (print::pieces(scenario)) }
                p.hint { (made.finding(wanted)) " A better or a worse general will fare otherwise." }
                fieldset.field {
                    legend { "When you throw again, keep" }
                    .segments.paired { @for (part, label) in parts { label {
                        input type="checkbox" name=(part.setting()) value=(made.design.part(part)) checked[query.get(part.setting()).is_some()];
                        span { (label) }
                    } } }
                }
                .chips {
                    button.chip name="then" value="keep" { "Keep it, to change or play later" }
                    a.chip href=(query.address("print")) { "Print it" }
                    a.chip href="surprise" { "Other rules, armies or table" }
                }
                p.hint { "If you change it you will see all of it, and any secret that the enemy has." }
                @if let Some(code) = Challenge::unplayed(&game, recipe) {
                    details.fold { summary { "Its code, to share" } p.hint { "A friend can paste this under “Play from a code”." } p.code { (code.code()) } }
                }
            } }
            footer.foot { .beside {
                button.main { "Play it" }
                button.main.plain.minor name="then" value="again" { "Throw again" }
            } }
        }
    };
    layout::document(&scenario.title, body)
}
