//! The companion to a board of the player's own: its tallies, and each half of the turn.

use super::super::shell::{Content, MapPlace};
use super::{Screen, news};
use foeman_engine::campaign::{
    Campaign, Change, Correction, Event, GOVERNMENT, Question, REBEL, Reply, Tally,
};
use foeman_engine::play::Tap;
use maud::{Markup, html};

pub fn half(screen: &Screen) -> Content {
    let (view, prompt) = (screen.view, screen.view.prompt());
    let directive = view.directive.map(|it| view.words().directive(it));
    let picks = view.choices.iter().filter(|tap| matches!(tap, Tap::Reply(Reply::Pick(_))));
    let body = html! {
        @if let Some(directive) = directive {
            article.card.despatch {
                @for order in &directive.orders { p { (order) } }
                @if !directive.targets.is_empty() { h2 { "Targets, in order" } ol { @for target in &directive.targets { li { (target) } } } }
            }
        }
        (news::lately(screen))
        (screen.chips("In doubt, let the dice choose", picks))
    };
    let tone = if view.question == Some(&Question::Orders) { "player" } else { "enemy" };
    let main =
        html! { @if let Some(done) = view.choices.first() { (screen.button("main", done)) } };
    Content {
        heading: prompt.heading,
        tone,
        instruction: prompt.instruction,
        map: MapPlace::Below,
        body,
        main,
    }
}

/// What the last tap did to the board, if anything, and how things now stand.
pub fn last_change(screen: &Screen) -> Markup {
    let changed = screen
        .game
        .latest
        .iter()
        .find(|line| matches!(line.event(), Some(Event::Board(_) | Event::Picked { .. })));
    html! { @if let Some(line) = changed { p { (line.clause(screen.game.campaign())) ". " (screen.view.outlook()) } } }
}

/// They stand where a map would.
pub fn tallies(screen: &Screen) -> Markup {
    let (view, words, tables) = (screen.view, screen.view.words(), &screen.game.campaign().tables);
    let changes = view.extras.iter().filter_map(|tap| match *tap {
        Tap::Correct(Correction::Board(change)) => Some((change, tap)),
        _ => None,
    });
    let for_news: Vec<Tally> = tables.intelligence.iter().map(|it| it.0).collect();
    let for_policy =
        tables.policy.iter().map(|it| it.0).filter(|it| !for_news.contains(it)).collect();
    let groups = [
        ("For news", for_news),
        ("For the policy", for_policy),
        ("For priority", vec![Tally::RebelLeaders, Tally::GovernmentLeaders]),
    ];
    let stepper = |tally: Tally| {
        let now = view.known.open.board.tallies.get(tally);
        let step = |is_up: bool| {
            let fits = |it: &(Change, _)| matches!(it.0, Change::Tally(which, count) if which == tally && (count > now) == is_up);
            let offer = changes.clone().find(fits).map(|(_, tap)| view.offer(tap));
            html! { @if let Some(offer) = offer { button.chip name="choice" value=(offer.id) aria-label=(offer.label) { (offer.short) } } @else { span {} } }
        };
        html! { li { span { (words.tally(tally)) } (step(false)) strong { (now) } (step(true)) } }
    };
    let switches = |heading: &str, fits: &dyn Fn(Change) -> bool| {
        super::shell::chips(
            heading,
            changes
                .clone()
                .filter(|it| fits(it.0))
                .map(|(change, tap)| switch(screen, change, tap)),
        )
    };
    html! {
        .tallies {
            (switches("This turn", &|it| matches!(it, Change::Winter(_) | Change::Met(_) | Change::Intervention)))
            @for (heading, tallies) in groups { h2 { (heading) } ul.card { @for tally in tallies { (stepper(tally)) } } }
            @for side in [REBEL, GOVERNMENT] {
                (switches(&format!("Weather for {} field forces and fleets in", words.side(side)), &|it| matches!(it, Change::Present(whose, ..) if whose == side)))
            }
        }
    }
}

/// What is on offer is the opposite of what is so.
fn switch(screen: &Screen, change: Change, tap: &Tap<Campaign>) -> Markup {
    let is_on = match change {
        Change::Winter(next) | Change::Met(next) | Change::Present(_, _, next) => Some(!next),
        _ => None,
    };
    let offer = screen.view.offer(tap);
    html! { button.chip name="choice" value=(offer.id) aria-pressed=[is_on] { (offer.short) } }
}
