//! The one screen that takes a game up again. It shows only what the play screen may.

use super::{ago, filing, links, notes, page_of};
use crate::http::{Fields, Refusal, Request, Response};
use crate::map::battle::Marks;
use crate::parts::Parts;
use crate::play::goals;
use crate::{layout, map};
use foeman_engine::battle::hidden::{Method, Status};
use foeman_engine::battle::{Piece, PlayerView, Whereabouts};
use foeman_engine::campaign::story::Theatre;
use foeman_engine::campaign::{Event, GOVERNMENT, REBEL};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Game, Happening, Line};
use foeman_engine::words::{Prompt, capital, list};
use foeman_formats::save::{self, JOURNAL_TAIL, Journal, Note, Store};
use foeman_formats::view::{Secrets, Showing, Shown, ShownCampaign};
use maud::{Markup, html};

const LAST_EVENTS: usize = 5;

/// What either kind of game puts on the screen.
struct Briefing {
    progress: String,
    prompt: Prompt,
    in_hand: Vec<String>,
    lately: Vec<String>,
    objective: Markup,
    map: Markup,
    checklist: Vec<Markup>,
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let game =
        save::open(store, Fields::read(request.query).need("game")?, Journal::Tail(JOURNAL_TAIL))
            .await?;
    let showing = Showing::of(&game, Secrets::KeptUntilTheEnd);
    let head = showing.head();
    let to_the_game = || Response::see_other(page_of("play", &head.name) + "&resumed=1");
    let Briefing { progress, prompt, in_hand, lately, objective, map, checklist } = match &showing {
        _ if has_an_ending_to_show(&showing) => return Ok(to_the_game()),
        // Between battles, a series' own screen says all that there is to know.
        Showing::Series(shown) => match shown.battle_in_play() {
            Some(battle) => of_battle(battle),
            None => return Ok(to_the_game()),
        },
        Showing::Battle(shown) => of_battle(shown),
        Showing::Campaign(shown) => {
            shown.battle_in_play().map_or_else(|| of_campaign(shown), of_battle)
        }
    };
    let notes = store.notes(&head.name).await?;
    let latest =
        |has: fn(&&Note) -> bool| notes.iter().filter(has).max_by_key(|it| (it.step, it.id));
    let (note, photo) = (latest(|it| !it.text.is_empty()), latest(|it| it.photo_bytes > 0));
    let body = html! {
        .screen.resume {
            (layout::bar(&head.name, &ago(request.now.saturating_sub(head.played_at))))
            .alerts { (filing::deleted_notice(store, &head.name).await?) }
            main.scroll tabindex="0" { .page {
                .stacked {
                    header { p.quiet { (progress) } h1 { (prompt.heading) } p { (prompt.instruction) } }
                    @if let Some(note) = note { p.news.told-note { (note.text) } }
                    @if !in_hand.is_empty() { ul.card.recap aria-label="In hand" { @for line in in_hand { li { (line) } } } }
                    h2 { "The objective" }
                    (objective)
                    @if !lately.is_empty() { h2 { "What happened last" } ol.recap { @for line in lately { li { (line) } } } }
                    @if let Some(photo) = photo { img.snap src=(notes::photo_address(&head.name, photo.id)) alt="Your last photo of the game"; }
                }
                .stacked {
                    (map)
                    @if !checklist.is_empty() { h2 { "Where everything should stand" } ul.card.checklist { @for item in checklist { (item) } } }
                    (links(&head.name, false, "resume"))
                }
            } }
            footer.foot { a.main href={ (page_of("play", &head.name)) "&resumed=1" } aria-keyshortcuts="e" { "Carry on" } }
        }
    };
    Ok(Response::page(200, layout::document(&head.name, body)))
}

/// That of the game, or of a battle that has just been fought in it.
fn has_an_ending_to_show(showing: &Showing) -> bool {
    showing.verdict().is_some() || showing.battle().is_some_and(|it| it.view.ending.is_some())
}

fn of_battle(shown: &Shown) -> Briefing {
    let (view, scenario) = (&shown.view, shown.view.scenario);
    let reported = view.reports.iter().map(|&it| format!("Reported: {}.", view.words().report(it)));
    let yet_to_act = view.yet_to_act().filter(|_| shown.has_begun_on_screen());
    let yet_to_act = list(yet_to_act.map(|it| view.words().unit(it.unit)));
    let in_hand =
        [view.news(), view.scene_instruction(), view.scene_question(), view.enemy_attachment()];
    let in_hand =
        in_hand.into_iter().flatten().chain(view.cards.iter().map(|it| view.order_line(it)));
    let yet_to_act = (!yet_to_act.is_empty()).then(|| format!("Yet to act: {yet_to_act}."));
    let map = map::battle::draw(view, &Marks::default(), &Parts::default());
    let on_the_map = if map.is_some() { &view.pieces[..] } else { &[] };
    Briefing {
        progress: view.progress(),
        prompt: view.prompt(),
        in_hand: in_hand
            .chain(reported.filter(|_| !scenario.allowance().repeated_actions))
            .chain(yet_to_act)
            .collect(),
        lately: lately(scenario, &shown.journal, |_| true),
        objective: goals::aim(view),
        map: html! { @if let Some(map) = map { figure.table.live { (map) } } },
        checklist: table_checklist(view, on_the_map),
    }
}

/// Each piece, leader and marker that the player has on the table.
fn table_checklist(view: &PlayerView, pieces: &[Piece]) -> Vec<Markup> {
    let (scenario, words) = (view.scenario, view.words());
    let mut pieces: Vec<_> = pieces.iter().filter(|it| it.at != Whereabouts::Concealed).collect();
    pieces.sort_by_key(|it| (it.place().is_none(), it.side, it.place()));
    let piece = |it: &Piece| {
        item(layout::counter(scenario, it.unit), words.unit(it.unit), &view.condition(it))
    };
    let leaders = view.staff.leaders.iter().map(|it| {
        let next = it.next.map(|turn| format!(", next on turn {turn}")).unwrap_or_default();
        item(
            emblem(scenario.leaders[it.command].side, "★"),
            words.leader(it.command),
            &(words.standing(it) + &next),
        )
    });
    let camp = view
        .side
        .camp()
        .map(|it| item(emblem(scenario.defender(), "▲"), "The camp", &words.at(it)));
    let blinds =
        view.points_that_are(Status::Live).filter(|_| scenario.hidden.method == Method::Blinds);
    let blinds = blinds.map(|it| {
        item(emblem(Side::Enemy, "?"), "A blind", &format!("at {}", words.point_located(it)))
    });
    pieces.into_iter().map(piece).chain(leaders).chain(camp).chain(blinds).collect()
}

fn of_campaign(shown: &ShownCampaign) -> Briefing {
    let (view, words, campaign) = (&shown.view, shown.view.words(), shown.campaign());
    let ours = view.known.forces.iter().map(|it| {
        item(
            emblem(REBEL, &it.strength().to_string()),
            &capital(&words.force(it.banner(REBEL))),
            &words.condition(it),
        )
    });
    let theirs = view.known.open.reports.iter().map(|it| {
        item(
            emblem(GOVERNMENT, &it.banner().strength.to_string()),
            &capital(&words.force(it.banner())),
            &view.report(it),
        )
    });
    let tallies =
        view.known.tallies().0.into_iter().filter(|it| it.1 > 0 && campaign.is_companion());
    let tallies =
        tallies.map(|(tally, count)| item(html! {}, &words.tally(tally), &count.to_string()));
    let directive = view.directive.map(|it| words.directive(it)).map_or(Vec::new(), |it| {
        let targets =
            (1..).zip(it.targets).map(|(rank, target)| format!("Target {rank}: {target}"));
        it.orders.into_iter().chain(targets).collect()
    });
    let theatre = Theatre::reported(view.known.open, view.known.forces);
    Briefing {
        progress: view.progress(),
        prompt: view.prompt(),
        in_hand: [directive, view.hindrances()].concat(),
        lately: lately(campaign, &shown.journal, Event::is_news),
        objective: html! { p { @if campaign.is_companion() { "It is whatever your own board game says." } @else { (words.objective()) } } },
        map: html! { @if !campaign.is_companion() { (map::chart::turn::draw(campaign, &theatre, &[]).in_page("The war, as you know it")) } },
        checklist: ours.chain(theirs).chain(tallies).collect(),
    }
}

fn lately<G: Game>(
    game: &G,
    journal: &[&Line<G>],
    is_news: impl Fn(&G::Event) -> bool,
) -> Vec<String> {
    let is_told = |line: &&&Line<G>| {
        !line.secret && matches!(&line.what, Happening::Event(it) if is_news(it))
    };
    let mut lines: Vec<_> = journal
        .iter()
        .rev()
        .filter(is_told)
        .take(LAST_EVENTS)
        .map(|it| it.clause(game) + ".")
        .collect();
    lines.reverse();
    lines
}

fn emblem(side: Side, text: &str) -> Markup {
    html! { span class={ "counter " (side.word()) } aria-hidden="true" { (text) } }
}

/// The ticks are for the player's eye, and are not kept.
fn item(counter: Markup, name: &str, state: &str) -> Markup {
    html! { li { label { input type="checkbox"; (counter) span.named { strong { (name) } " " span.quiet { (state) } } } } }
}
