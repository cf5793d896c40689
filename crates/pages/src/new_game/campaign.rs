//! The new-game page of a campaign. Every option has a default, so one tap starts it.

use super::frame::{self, Frame};
use super::{Faults, OWN_FIELDS, SetUp, explain_all, label, usual};
use crate::form::{AS_PRINTED, DOCTRINES, marshal, segments, select};
use crate::http::{Fields, Refusal, Response};
use crate::map::chart;
use foeman_engine::campaign::Campaign;
use foeman_formats::campaign::CampaignDraft;
use foeman_formats::library::Library;
use foeman_formats::save::{self, Store};
use foeman_formats::written::Checked;
use maud::{Markup, html};

pub(super) async fn start(
    set_up: &SetUp<'_, impl Store>,
    written: &CampaignDraft,
    form: &Fields,
) -> Result<Response, Refusal> {
    let (settings, draft) = chosen(set_up, written);
    let has_said = frame::has_said(form, || unheeded(set_up, written));
    let faults = match (draft.check(), set_up.cup()) {
        (Ok(_), Ok(_)) if !has_said => Faults::default(),
        (Ok(campaign), Ok(cup)) => {
            match set_up.begin(&Checked::Campaign(Box::new(campaign)), &settings, cup).await {
                Ok(begun) => return Ok(begun),
                Err(faults) => faults,
            }
        }
        (checked, cup) => checked.err().iter().flat_map(explain_all).chain(cup.err()).collect(),
    };
    page(set_up, written, faults).await
}

/// The settings that have been chosen, and the campaign with them.
fn chosen(
    set_up: &SetUp<impl Store>,
    written: &CampaignDraft,
) -> (Vec<(String, String)>, CampaignDraft) {
    let settings = set_up.choices.only(|key| !OWN_FIELDS.contains(&key)).0;
    let draft = written.clone().with_library(&set_up.library).with_settings(&settings);
    (settings, draft)
}

fn unheeded(set_up: &SetUp<impl Store>, written: &CampaignDraft) -> Vec<String> {
    let (settings, draft) = chosen(set_up, written);
    let warnings = |game| explain_all(&written.warnings(&game, &set_up.library, &settings));
    draft.check().map(warnings).unwrap_or_default()
}

pub(super) async fn page(
    set_up: &SetUp<'_, impl Store>,
    written: &CampaignDraft,
    faults: Faults,
) -> Result<Response, Refusal> {
    let SetUp { store, choices, library, .. } = set_up;
    let campaign = written.clone().check().map_err(|it| Refusal::new(400, it.to_string()))?;
    let name = save::free_name(*store, &campaign.title).await?;
    let shown = Fields([choices.0.clone(), usual::of_campaign(written).0].concat());
    let is_unfolded = !faults.messages.is_empty() || super::choices::are_any(choices);
    let frame = Frame {
        heading: "New campaign",
        title: &campaign.title,
        summary: &written.summary,
        picture: chart::thumbnail(&campaign),
        unheeded: unheeded(set_up, written),
        parts: "house rules",
        fields: html! {
            (options(&campaign, library, &shown, &name, is_unfolded))
            @if !campaign.is_companion() { (armies(library, choices)) }
        },
        foot: html! { button.main { "Start the campaign" } },
    };
    Ok(frame.page(set_up, &faults))
}

fn options(
    campaign: &Campaign,
    library: &Library,
    typed: &Fields,
    name: &str,
    is_unfolded: bool,
) -> Markup {
    let choice = |key, legend, options: &[(&str, &str)]| {
        segments(key, legend, typed.get(key).unwrap_or_default(), options)
    };
    let flag =
        |key, legend, [yes, no]: [&str; 2]| choice(key, legend, &[("true", yes), ("false", no)]);
    let text = |key, label, placeholder: &str| {
        html! { label.field { span { (label) } input type="text" name=(key) value=[typed.get(key)] placeholder=(placeholder) autocomplete="off"; } }
    };
    let (battles, has_map) = (&campaign.battles, !campaign.is_companion());
    html! {
        @if has_map { (choice("on", "Battles", &[("table", "I may use my miniatures"), ("screen", "On screen only")])) }
        @if has_map {
            label.field { span { (label("rulebook")) } (select("rulebook", typed.get("rulebook").unwrap_or_default(), library.rulebook_titles())) }
        }
        (choice("dice", "Dice", &[("app", "Foeman throws"), ("own", "I throw the open dice")]))
        @if has_map {
            details.fold open[is_unfolded] {
                summary { "How battles are fought" }
                (choice("doctrine", "The enemy", &DOCTRINES))
                (marshal(battles.marshal, |key| typed.get(key)))
                (flag("tests", "Leaders go by the rota", ["With command tests", "With no tests"]))
                (text("size", "Size of your table", &battles.measure.area(battles.size)))
            }
        }
        details.fold open[is_unfolded] {
            summary { "More options" }
            (flag("overdue-news", "Overdue news", ["Comes of itself", "Must be thrown for"]))
            (flag("banked-plus-one", "The Government’s moves", ["Those banked, plus one", "Those banked"]))
            (segments("as-printed", &label("as-printed"), typed.get("as-printed").unwrap_or_default(), &AS_PRINTED))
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
            details.fold open[typed.0.iter().any(|it| it.0.ends_with("-army"))] {
                summary { "Your own figures" }
                @for (key, label) in [("rebel-army", "Your troops’ names and types"), ("government-army", "The Government’s")] {
                    label.field { span { (label) } (select(key, typed.get(key).unwrap_or_default(), options())) }
                }
            }
        }
    }
}
