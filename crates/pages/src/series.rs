//! The two pages that lead into a series' battles: its founding, and the making of each next one.

use crate::http::{Fields, Refusal, Request, Response};
use crate::story::{self, page_of};
use crate::surprise::trial::{self, Sliced};
use crate::{form, layout, once};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::series::{Format, Series, Table};
use foeman_engine::words::count;
use foeman_formats::library::Library;
use foeman_formats::save::{self, Act, AnyGame, Journal, SaveError, Store};
use foeman_formats::series::{Founding, Next, SETTINGS};
use maud::{Markup, html};

pub const NEXT: &str = "next";
const GENERAL: &str = "The enemy’s general";

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let founding =
        Founding::after(store, &Library::open(store).await?, query.need("game")?).await?;
    Ok(Response::page(200, page(&founding.series, query.need("game")?, &Fields::default(), &[])))
}

pub async fn found(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, form) = (Fields::read(request.query), Fields::read(request.body));
    let mut founding =
        Founding::after(store, &Library::open(store).await?, query.need("game")?).await?;
    if let Err(problems) = founding.set(&form.only(|key| SETTINGS.contains(&key)).0) {
        let faults = form::explained(&problems, label);
        return Ok(Response::page(
            400,
            page(&founding.series, query.need("game")?, &form, &faults),
        ));
    }
    let name = founding.start(store, None, request.entropy, request.now).await?;
    Ok(Response::see_other(page_of("play", &name)))
}

/// Plays a slice of the next battle's trial games, and starts it when they are done. If the series has moved on, it leads there.
pub async fn next(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let mut fields = trial::fields_of(request);
    let (name, choice) = (fields.need("game")?.to_owned(), fields.need("choice")?.to_owned());
    let game = page_of("play", &name);
    let AnyGame::Series(series, _) = save::open(store, &name, Journal::Tail(0)).await? else {
        return Ok(Response::see_other(game));
    };
    let (revision, next) = (series.head.revision, Next::of(&series.game, &series.sitting));
    let Some(next) = next.filter(|_| fields.get("revision") == Some(&revision.to_string())) else {
        return Ok(Response::see_other(game));
    };
    let sliced = trial::slice(request, (&next.wanted, next.seed), &mut fields, &game);
    match sliced.map_err(|it| SaveError::Unmade(it.to_string()))? {
        Sliced::Unfinished(page) => Ok(page),
        Sliced::Made(made) => {
            match save::play(store, &name, Act::Fight(&choice, &made), Some(revision), request.now)
                .await
            {
                Ok(_) | Err(SaveError::Stale) => Ok(Response::see_other(game)),
                Err(error) => Err(error.into()),
            }
        }
    }
}

fn label(key: &str) -> String {
    Table::read(key).map_or(GENERAL.into(), Table::label)
}

fn page(series: &Series, game: &str, typed: &Fields, faults: &[String]) -> Markup {
    let formats: Vec<_> = Format::ALL.iter().map(|it| (it.word(), it.title())).collect();
    let ratings = [("poor", "Poor"), ("average", "Average"), ("above-average", "Above average")];
    let number = |table: Table, label: String| {
        let value = typed.get(table.word()).map_or(series.tables[table].to_string(), String::from);
        html! { label.field { span { (label) } input name=(table.word()) value=(value) inputmode="numeric"; } }
    };
    let [ours, theirs] = [Side::Player, Side::Enemy].map(|it| series.army(it).count());
    let body = html! {
        form.screen.new method="post" action=(page_of("series", game)) {
            (once::field())
            (story::bar(game, ""))
            main.scroll { .page {
                (layout::alerts(faults))
                h1 { "Fight the next" }
                p.quiet {
                    "This battle becomes the first of a series. Your " (count(ours, "unit")) " and the enemy’s " (theirs)
                    " carry on, with their losses, experience and honours. Who wins each battle, and how, chooses the next."
                }
                (form::segments("format", "How long it lasts", series.format.word(), &formats))
                p.hint { "On a ladder, get three wins ahead. An open-ended series lasts until an army is spent, or you end it." }
                label.field { span { (GENERAL) } input name="general" value=(typed.get("general").unwrap_or(&series.general.name)); }
                (form::segments("temperament", "His temperament", series.general.temperament.word(), &form::TEMPERAMENTS))
                (form::segments("rating", "His rating", series.general.rating.word(), &ratings))
                details.fold open[!faults.is_empty()] {
                    summary { "Losses, replacements and experience" }
                    p.hint { "After a battle, each unit that had losses throws a die. This percentage of them comes back." }
                    .owned { @for (score, table) in (1..).zip(Table::RECOVERY) { (number(table, format!("On a {score}"))) } }
                    @for &table in Table::ALL.iter().filter(|it| !Table::RECOVERY.contains(it)) { (number(table, table.label())) }
                }
            } }
            footer.foot { button.main { "Begin the series" } }
        }
    };
    layout::document("Fight the next", body)
}
