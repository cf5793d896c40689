//! The new-game page of a campaign. Every option has a default, so one tap starts it.

use super::{OWN_FIELDS, cup, keep};
use crate::form::{DOCTRINES, marshal, segments, select};
use crate::http::{Fields, Refusal, Request, Response};
use crate::layout;
use crate::map::chart;
use foeman_engine::campaign::Campaign;
use foeman_engine::keyword::Keyword;
use foeman_formats::campaign::CampaignDraft;
use foeman_formats::challenge::Recipe;
use foeman_formats::library::Library;
use foeman_formats::save::{self, Store};
use foeman_formats::written::Checked;
use maud::{Markup, html};

pub async fn start(
    store: &impl Store,
    library: &Library,
    request: &Request<'_>,
    draft: CampaignDraft,
    form: &Fields,
) -> Result<Response, Refusal> {
    let is_setting = |key: &str| {
        !OWN_FIELDS.contains(&key) && form.get(key).is_some_and(|it| !it.trim().is_empty())
    };
    let settings = form.only(is_setting).0;
    let settled = draft.clone().with_library(library).with_settings(&settings);
    let recipe = Recipe::new(library, form.need("scenario")?, &settings);
    let checked = settled
        .check()
        .map_err(|problems| problems.list.iter().map(super::explain).collect::<Vec<_>>());
    let (status, faults) = match (checked, cup(form, request.entropy)) {
        (Ok(campaign), Ok(cup)) => match keep(
            store,
            form,
            (&Checked::Campaign(Box::new(campaign)), recipe),
            cup,
            request.now,
        )
        .await
        {
            Ok(started) => return Ok(started),
            Err(Refusal { status, message, .. }) => (status, vec![message]),
        },
        (checked, cup) => (400, checked.err().into_iter().flatten().chain(cup.err()).collect()),
    };
    page(store, library, draft, form, status, &faults).await
}

/// The page, with whatever the player has typed kept in it.
pub async fn page(
    store: &impl Store,
    library: &Library,
    draft: CampaignDraft,
    typed: &Fields,
    status: u16,
    faults: &[String],
) -> Result<Response, Refusal> {
    let summary = draft.summary.clone();
    let campaign = draft.check().map_err(|it| Refusal::new(400, it.to_string()))?;
    let name = save::free_name(store, &campaign.title).await?;
    let body = html! {
        form.screen.new method="post" action="new" {
            input type="hidden" name="scenario" value=(typed.need("scenario")?);
            (layout::bar("New campaign", ""))
            main.scroll { .page {
                @for fault in faults { (layout::alert(fault)) }
                .intro { (chart::thumbnail(&campaign)) div { h1 { (campaign.title) } p.quiet { (summary) } } }
                (options(&campaign, typed, &name, !faults.is_empty()))
                @if !campaign.is_companion() { (armies(library, typed)) }
                (super::workshop_link(typed.need("scenario")?, "house rules"))
            } }
            footer.foot { button.main { "Start the campaign" } }
        }
    };
    Ok(Response::page(status, layout::document(&campaign.title, body)))
}

fn options(campaign: &Campaign, typed: &Fields, name: &str, is_unfolded: bool) -> Markup {
    let choice = |key, legend, usual, options: &[(&str, &str)]| {
        segments(key, legend, typed.get(key).unwrap_or(usual), options)
    };
    let flag = |key, legend, usual: bool, [yes, no]: [&str; 2]| {
        choice(key, legend, if usual { "true" } else { "false" }, &[("true", yes), ("false", no)])
    };
    let text = |key, label, placeholder: &str| {
        html! { label.field { span { (label) } input type="text" name=(key) value=[typed.get(key)] placeholder=(placeholder) autocomplete="off"; } }
    };
    let (battles, tables, has_map) =
        (&campaign.battles, &campaign.tables, !campaign.is_companion());
    html! {
        @if has_map { (choice("on", "Battles", "table", &[("table", "I may use my miniatures"), ("screen", "On screen only")])) }
        (choice("dice", "Dice", "app", &[("app", "Foeman throws"), ("own", "I throw the open dice")]))
        @if has_map {
            details.fold open[is_unfolded] {
                summary { "How battles are fought" }
                (choice("doctrine", "The enemy", battles.doctrine.word(), &DOCTRINES))
                (marshal(battles.marshal, |key| typed.get(key)))
                (flag("tests", "Leaders go by the rota", battles.tests, ["With command tests", "With no tests"]))
                (text("size", "Size of your table", &battles.measure.area(battles.size)))
            }
        }
        details.fold open[is_unfolded] {
            summary { "More options" }
            (flag("overdue-news", "Overdue news", tables.overdue_after.is_some(), ["Comes of itself", "Must be thrown for"]))
            (flag("banked-plus-one", "The Government’s moves", tables.banked_plus_one, ["Those banked, plus one", "Those banked"]))
            (text("name", "Name", name))
            (text("seed", "Seed", "A new one each time"))
            p.hint { "The same seed and the same answers give the same campaign." }
        }
    }
}

/// The strengths stay the campaign's. An army lends its units' names and types to the battles.
fn armies(library: &Library, typed: &Fields) -> Markup {
    let names: Vec<_> =
        library.readable_lists().map(|it| (it.entry.name.clone(), it.entry.name.clone())).collect();
    let options =
        || [(String::new(), "The campaign’s own".into())].into_iter().chain(names.clone());
    html! {
        @if !names.is_empty() {
            details.fold {
                summary { "Your own figures" }
                @for (key, label) in [("rebel-army", "Your troops’ names and types"), ("government-army", "The Government’s")] {
                    label.field { span { (label) } (select(key, typed.get(key).unwrap_or_default(), options())) }
                }
            }
        }
    }
}
