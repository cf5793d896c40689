//! The new-game page. Every option has a default, so one tap starts the battle.

use crate::http::{Fields, Refusal, Request, Response, address};
use crate::{form, layout, map};
use foeman_engine::battle::Scenario;
use foeman_engine::dice::Cup;
use foeman_engine::forces::Troop;
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::words::{Words, capital, list};
use foeman_formats::save::{self, Store};
use foeman_formats::scenario::{Draft, Origin, Problem, bundled_ids, type_out};
use maud::{Markup, html};

/// The form's fields that are not settings of the scenario.
const OWN_FIELDS: [&str; 4] = ["scenario", "name", "seed", "dice"];

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    page(store, query.need("scenario")?, &Fields::default(), 200, &[]).await
}

pub async fn start(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let form = Fields::read(request.body);
    let id = form.need("scenario")?;
    let (scenario, cup) = match (scenario(&form)?, cup(&form, request.entropy)) {
        (Ok(scenario), Ok(cup)) => (scenario, cup),
        (checked, cup) => {
            let faults: Vec<String> =
                checked.err().into_iter().flatten().chain(cup.err()).collect();
            return page(store, id, &form, 400, &faults).await;
        }
    };
    let name = match form.get("name").filter(|name| !name.trim().is_empty()) {
        Some(name) => name.into(),
        None => save::free_name(store, &scenario.title).await?,
    };
    match save::create(store, &name, &scenario, cup, request.now).await {
        Ok(name) => Ok(Response::see_other(address("play", &[("game", &name)]))),
        Err(error) => {
            let Refusal { status, message } = error.into();
            page(store, id, &form, status, &[message]).await
        }
    }
}

/// The scenario that this page's form describes, or all that is wrong with it.
pub fn scenario(form: &Fields) -> Result<Result<Scenario, Vec<String>>, Refusal> {
    let mut settings = form.0.clone();
    settings.retain(|(key, _)| !OWN_FIELDS.contains(&key.as_str()));
    let checked = bundled(form.need("scenario")?)?.with_settings(&settings).check();
    Ok(checked.map_err(|problems| problems.list.iter().map(explain).collect()))
}

fn bundled(id: &str) -> Result<Draft, Refusal> {
    let unknown = || format!("There is no scenario called “{id}”. {}", suggest(id, bundled_ids()));
    Draft::bundled(id).ok_or_else(|| Refusal::new(404, unknown()))
}

pub fn seed(form: &Fields, entropy: u64) -> Result<u64, String> {
    let Some(seed) = form.get("seed").map(str::trim).filter(|seed| !seed.is_empty()) else {
        return Ok(entropy);
    };
    seed.parse()
        .map_err(|_| format!("Seed: it cannot be “{seed}”. Use a whole number, or leave it empty."))
}

fn cup(form: &Fields, entropy: u64) -> Result<Cup, String> {
    let seed = seed(form, entropy)?;
    match form.get("dice").unwrap_or("app") {
        dice @ ("app" | "own") => Ok(Cup::new(seed, dice == "own")),
        dice => Err(format!("Dice: it cannot be “{dice}”. Use app or own.")),
    }
}

fn explain(Problem { origin, fault, mend }: &Problem) -> String {
    match origin {
        Origin::Setting(key) => format!("{}: {fault} {mend}", label(key)),
        _ => format!("{fault} {mend}"),
    }
}

fn label(key: &str) -> String {
    match key {
        "on" => "Play it",
        "doctrine" => "The enemy’s doctrine",
        "ground" => "Table",
        "no-vehicles" => "Sectors closed to vehicles",
        "first" => "Who moves first",
        "fog" => "Fog of war",
        "force" => "Enemy force",
        "extra" => "Extra enemy teams",
        "stance" => "The enemy’s stance",
        "positions" => "The enemy’s positions",
        "player-teams" => "Your teams",
        "spare-teams" => "Spare enemy teams",
        "name" => "Name of this game",
        _ => return capital(&key.replace('-', " ")),
    }
    .into()
}

/// The page, with whatever the player has typed kept in it.
async fn page(
    store: &impl Store,
    id: &str,
    typed: &Fields,
    status: u16,
    faults: &[String],
) -> Result<Response, Refusal> {
    let draft = bundled(id)?;
    let scenario = draft.clone().check().map_err(|it| Refusal::new(500, it.to_string()))?;
    let name = save::free_name(store, &scenario.title).await?;
    let form = Form { typed, draft: &draft };
    let body = html! {
        form.screen.new method="post" action="new" {
            input type="hidden" name="scenario" value=(id);
            (layout::bar("New battle", ""))
            main.scroll { .page {
                @for fault in faults { (layout::alert(fault)) }
                .intro {
                    (map::thumbnail(&scenario.ground))
                    div { h1 { (scenario.title) } p.quiet { (draft.summary) } }
                }
                (form.first_things())
                details.fold open[!draft.has_drawing() || !faults.is_empty()] {
                    summary { "Teams" }
                    (form.teams())
                }
                details.fold open[!faults.is_empty()] { summary { "The enemy" } (form.enemy()) }
                details.fold open[!faults.is_empty()] {
                    summary { "Objective, length and name" }
                    (form.battle(&scenario))
                    (form.text("name", "", &name, "text"))
                    (form.text("seed", "", "A new one each time", "numeric"))
                    p.hint { "The same seed and the same answers give the same battle." }
                }
            } }
            footer.foot { .beside {
                button.main { "Start the battle" }
                @if draft.has_drawing() { button.main.plain.minor formaction="balance" { "Is it fair?" } }
            } }
        }
    };
    Ok(Response::page(status, layout::document(&scenario.title, body)))
}

struct Form<'a> {
    typed: &'a Fields,
    draft: &'a Draft,
}

impl Form<'_> {
    fn first_things(&self) -> Markup {
        let venues = [("table", "With miniatures"), ("screen", "On screen")];
        let grounds = [("drawn", "As drawn"), ("sectors", "My own table")];
        let fogs = [("false", "Enemy in plain view"), ("true", "Hidden until seen")];
        html! {
            @if self.draft.has_drawing() {
                (self.choice("on", self.draft.venue.value.word(), &venues))
                (self.choice("ground", self.draft.ground.value.word(), &grounds))
            }
            (self.choice("fog", &self.draft.fog.to_string(), &fogs))
            (self.choice("dice", "app", &[("app", "Foeman throws"), ("own", "I throw my own")]))
        }
    }

    fn teams(&self) -> Markup {
        html! {
            p.hint {
                "One team to a line. A name is enough. In brackets you can add "
                i { "support" } ", " i { "vehicle" } " or " i { "command" } ", and such things as "
                i { "6 figures" } ", " i { "comms 5" } ", " i { "2 strikes" } ", " i { "medic" }
                " or " i { "medevac" } ". For the quick rules, add " i { "green" } " or " i { "elite" }
                ", and a troop type: " (list(Troop::ALL.iter().map(|troop| troop.word()))) "."
            }
            (self.lines("player-teams", &type_out(&self.draft.player.value)))
            (self.lines("enemy-teams", &type_out(&self.draft.enemy.value)))
            (self.lines("spare-teams", &type_out(&self.draft.spares.value)))
            p.hint { "Extra teams are drawn from the spares, and a random force from both lists." }
        }
    }

    fn enemy(&self) -> Markup {
        let draft = self.draft;
        let forces = [("listed", "As listed"), ("mirror", "Mirrors mine"), ("random", "At random")];
        let extras = [("0", "None"), ("1", "One"), ("2", "Two"), ("3", "Three")];
        let stances = [("attack", "Attacks"), ("defend", "Defends the objective")];
        let positions = [("dice", "Thrown in secret"), ("by-hand", "I assign them")];
        html! {
            (self.choice("doctrine", draft.doctrine.word(), &form::DOCTRINES))
            (self.choice("force", draft.force.value.word(), &forces))
            (self.choice("extra", &draft.extra.value.to_string(), &extras))
            (self.choice("stance", draft.stance.value.word(), &stances))
            (self.choice("positions", draft.positions.word(), &positions))
            (self.text("no-vehicles", "", "Such as A4, A7", "text"))
        }
    }

    fn battle(&self, scenario: &Scenario) -> Markup {
        let words = Words(scenario);
        let objective =
            self.value("objective", scenario.objective.map_or("", |it| words.place(it)));
        let rounds = self.draft.rounds.map(|rounds| rounds.to_string()).unwrap_or_default();
        html! {
            label.field {
                span { (label("objective")) }
                select name="objective" {
                    option value="" { "None" }
                    @for place in scenario.ground.places() {
                        @let name = words.place(place);
                        option value=(name) selected[name == objective] { (words.place_label(place)) }
                    }
                }
            }
            (self.text("rounds", &rounds, "No limit", "numeric"))
            (self.choice("first", self.draft.first.word(), &[("player", "I do"), ("enemy", "The enemy")]))
        }
    }

    fn value<'a>(&'a self, key: &str, default: &'a str) -> &'a str {
        self.typed.get(key).unwrap_or(default)
    }

    fn choice(&self, key: &str, default: &str, options: &[(&str, &str)]) -> Markup {
        form::segments(key, &label(key), self.value(key, default), options)
    }

    fn text(&self, key: &str, default: &str, placeholder: &str, keyboard: &str) -> Markup {
        html! {
            label.field {
                span { (label(key)) }
                input type="text" name=(key) value=(self.value(key, default)) placeholder=(placeholder)
                    inputmode=(keyboard) autocomplete="off";
            }
        }
    }

    fn lines(&self, key: &str, default: &str) -> Markup {
        let text = self.value(key, default);
        html! {
            label.field {
                span { (label(key)) }
                textarea name=(key) rows=(text.lines().count().clamp(2, 12) + 1) spellcheck="false" { (text) }
            }
        }
    }
}
