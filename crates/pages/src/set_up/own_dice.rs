//! The page on which a player who throws their own dice gives those of the set-up, one tap a die.

use crate::http::{Fields, Refusal, Request, Response};
use crate::new_game::{self, choices};
use crate::{layout, once};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{ByHand, Cast, Purpose};
use foeman_engine::words::capital;
use foeman_formats::library::Library;
use foeman_formats::save::Store;
use foeman_formats::scenario::{Draft, Thrower};
use maud::{Markup, html};

/// In place of a face, it leaves to Foeman all that is left of the terrain, or of the deployment.
const THE_REST: &str = "rest";

/// A part of the set-up that waits for a die.
struct Waiting {
    thrower: Thrower,
    hand: ByHand,
    die: Cast,
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, library) = (Fields::read(request.query), Library::open(store).await?);
    let Some(choices) = choices::read(store, &library, &query).await? else {
        return new_game::afresh(&query);
    };
    let draft = new_game::draft(&choices, &library)?;
    waiting(&choices, &draft)
        .map_or_else(|| new_game::afresh(&query), |it| Ok(page(&choices, &draft, &it)))
}

/// This page, if the table cannot be shown until more dice are thrown.
pub fn ask_for_terrain(choices: &Fields, library: &Library) -> Result<Option<Response>, Refusal> {
    let draft = new_game::draft(choices, library)?;
    let waiting = waiting(choices, &draft).filter(|it| it.thrower.is_for_terrain());
    Ok(waiting.map(|it| page(choices, &draft, &it)))
}

pub fn are_wanted(choices: &Fields, draft: &Draft) -> bool {
    waiting(choices, draft).is_some()
}

pub fn is_of_the_deployment(key: &str) -> bool {
    Thrower::of_setting(key).is_some_and(|it| !it.is_for_terrain())
}

/// Adds any die that has been tapped. First it takes out each face that no longer fits, as when a quarter's
/// item has been chosen since it was thrown for, so that what is needed is asked for again.
pub fn take(choices: &mut Fields, library: &Library, die: Option<&str>) {
    let has_faces = choices.0.iter().any(|(key, _)| Thrower::of_setting(key).is_some());
    let draft = (has_faces || die.is_some()).then(|| new_game::draft(choices, library));
    let Some(Ok(draft)) = draft else { return };
    let waiting = waiting(choices, &draft);
    for (thrower, setting) in open_throws(&draft) {
        let hand = draft.dice_for(thrower);
        let is_now = |it: &Waiting| it.thrower.is_for_terrain() == thrower.is_for_terrain();
        let is_finished = die == Some(THE_REST) && waiting.as_ref().is_some_and(is_now);
        let casts = if is_finished { &hand.casts } else { &hand.casts[..hand.own] };
        let mut faces: Vec<String> = casts.iter().map(|it| it.face.to_string()).collect();
        if !is_finished && waiting.as_ref().is_some_and(|it| it.thrower == thrower) {
            faces.extend(die.map(String::from));
        }
        // They are kept for a thrown table even while another is chosen.
        if draft.is_thrown() || !thrower.is_for_terrain() {
            choices.take(setting);
            choices.0.extend((!faces.is_empty()).then(|| (setting.into(), faces.join(","))));
        }
    }
}

/// In fog, where the enemy starts is a secret.
fn open_throws(draft: &Draft) -> impl Iterator<Item = (Thrower, &'static str)> {
    Thrower::ALL.into_iter().filter(|it| it.0 != Thrower::Strips(Side::Enemy) || !draft.fog.value)
}

fn waiting(choices: &Fields, draft: &Draft) -> Option<Waiting> {
    let mut open = open_throws(draft).filter(|_| choices.get("dice") == Some("own"));
    open.find_map(|(thrower, _)| {
        let hand = draft.dice_for(thrower);
        Some(Waiting { die: hand.wanted()?, thrower, hand })
    })
}

fn page(choices: &Fields, draft: &Draft, waiting: &Waiting) -> Response {
    let Waiting { thrower, hand, die } = waiting;
    let heading = match thrower {
        Thrower::Quarter(quarter) => format!("{} quarter", capital(quarter.word())),
        Thrower::Edge => "The edges".into(),
        Thrower::Strips(Side::Player) => "Your army’s strips".into(),
        Thrower::Strips(Side::Enemy) => "The enemy’s strips".into(),
    };
    let is_after_the_table = !thrower.is_for_terrain() && draft.is_thrown();
    let before = choices.only(|key| !is_of_the_deployment(key));
    let back = choices::address(if is_after_the_table { "table" } else { "new" }, &before);
    let body = html! {
        form.screen.sheet.own-dice method="post" action="new" data-choices {
            (choices.hidden())
            (once::field())
            @if !thrower.is_for_terrain() { input type="hidden" name="go" value="start"; }
            (layout::bar_under(&back, "Back", &draft.title, "your dice"))
            main.scroll { .page {
                h1 { (heading) }
                p { (draft.question_for(hand).unwrap_or_default()) }
                (so_far(hand))
                p.hint { "Your browser’s Back takes a die back." }
            } }
            footer.foot {
                h2 { "Throw " (die.die) (without_one(die)) }
                .faces { @for face in die.die.faces() { button.key name="die" value=(face) aria-keyshortcuts=(face) { (face) } } }
                button.main.plain name="die" value=(THE_REST) { "Foeman throws the rest" }
            }
        }
    };
    Response::page(200, layout::document(&heading, body))
}

/// The dice of this throw, and not those of a quarter before it was thrown again.
fn so_far(hand: &ByHand) -> Markup {
    let is_a_start = |it: &Cast| it.purpose == Purpose::Count;
    let first = hand.casts[..=hand.own].iter().rposition(is_a_start).unwrap_or(0);
    html! { @if hand.own > first {
        p.quiet { "So far: " span.dice { @for cast in &hand.casts[first..hand.own] { span.die { (cast.face) } } } }
    } }
}

/// How to make a smaller die of a d6.
fn without_one(cast: &Cast) -> String {
    let sides = cast.die.sides();
    if sides < 6 { format!(", or a d6 until it shows {sides} or less") } else { String::new() }
}
