//! A finished game, a step at a time, with the fog lifted.

use super::{bar, notes, number, page_of};
use crate::http::{Fields, Refusal, Request, Response};
use crate::layout::{self, icon};
use crate::map::chart::turn;
use crate::map::round;
use foeman_formats::chronicle::{Replay, Scene};
use foeman_formats::save::Store;
use maud::{Markup, html};

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let replay =
        Replay::open(store, query.need("game")?, number(&query, "step")?.unwrap_or(0)).await?;
    let (name, step) = (&*replay.head.name, replay.step);
    // What a step did belongs to the round that it began in.
    let began = if step == replay.head.step { step } else { step.saturating_sub(1) };
    let stage = replay.stages.iter().find(|it| it.steps.contains(&began));
    let map = match &replay.scene {
        Scene::Battle(scenario, tableau, traces) => {
            round::picture(scenario, tableau, traces).map(|draw| draw())
        }
        Scene::Campaign(campaign, theatre, events) => (!campaign.is_companion())
            .then(|| turn::draw(campaign, theatre, &events.iter().collect::<Vec<_>>())),
        Scene::Nothing => None,
    };
    let body = html! {
        .screen.rerun {
            (bar(name, &format!("Step {step} of {}", replay.head.step)))
            main.scroll tabindex="0" { .page {
                .stacked {
                    h1 { (stage.map_or("", |it| &it.progress)) }
                    @if let Some(map) = map { figure.table { (map.in_page("The map after this step")) } }
                }
                .stacked {
                    ul.journal aria-live="polite" { @for moment in &replay.moments {
                        li.secret[moment.was_secret] {
                            span { @if moment.was_secret { "In secret: " } (moment.clause) "." }
                            (layout::dice(&moment.throws))
                        }
                    } }
                    @for note in &replay.notes { .card.stacked { (notes::shown(name, note)) } }
                    @if step < replay.head.step {
                        form.stacked method="post" action=(page_of("game", name)) {
                            input type="hidden" name="step" value=(step);
                            (crate::once::field())
                            button.chip #branch name="act" value="copy" { "Play on from here, as a new game" }
                            p.hint { "It has the same enemy plan and the same dice to come, unless you ask it for fresh ones." }
                        }
                    }
                }
            } }
            footer.foot { (controls(&replay)) }
        }
    };
    Ok(Response::page(200, layout::document(name, body)))
}

fn controls(replay: &Replay) -> Markup {
    let steps = page_of("replay", &replay.head.name);
    let to = |step: Option<u32>| step.map(|step| format!("{steps}&step={step}"));
    let mut starts = replay.stages.iter().map(|it| replay.head.step.min(it.steps.start() + 1));
    let (back, on) =
        (starts.clone().rfind(|&it| it < replay.step), starts.find(|&it| it > replay.step));
    html! {
        .transport.scripted {
            button.chip #autoplay type="button" { "Play" }
            input #slider type="range" min="0" max=(replay.head.step) value=(replay.step) aria-label="Step" data-steps=(steps);
        }
        .beside {
            a.main.plain.leap #leap-back href=[to(back)] aria-label="Back a round" { (icon("M12 6l-6 6 6 6M19 6l-6 6 6 6")) }
            a.main.plain #earlier href=[to(replay.earlier)] aria-keyshortcuts="ArrowLeft" { "Back" }
            a.main #later href=[to(replay.later)] aria-keyshortcuts="ArrowRight" { "Next" }
            a.main.plain.leap #leap-on href=[to(on)] aria-label="On a round" { (icon("M5 6l6 6-6 6M12 6l6 6-6 6")) }
        }
    }
}
