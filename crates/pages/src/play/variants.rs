//! What the play screen has that varies with the venue, the map, the turn order, the kind of
//! force and the seats.

use super::screen::Screen;
use super::shell::{Content, MapPlace, Panel};
use super::{catch_up, corrections, ending, initiative, marks, orders, strips, timeline, turn};
use foeman_engine::battle::{Card, Piece, Scenario, TurnOrder, Venue};
use foeman_engine::terms;
use foeman_engine::words::{ForceKind, MapKind, Seats, Term};
use maud::{Markup, html};

/// A part of a screen.
type Part = fn(&Screen) -> Markup;

const NOTHING: Part = |_| html! {};

terms! {
    VenueParts by Venue [Table, Screen]
    set_up: Part = [turn::set_up_on_table, turn::set_up_on_screen];
    /// What is said of the team that is selected at set-up.
    particulars: fn(&Screen, &Piece) -> Markup =
        [|_, _| html! {}, |screen, piece| html! { p.hint { (screen.view.particulars(piece)) } }];
    to_fetch: Part = [turn::to_fetch, NOTHING];
    /// On screen there is nothing to correct, but the battle can be ended and the dice changed.
    correct_label: Term = ["Correct", "Options"];
    correct: fn(&Screen) -> Content = [corrections::on_table, corrections::on_screen];
    catch_up: fn(&Screen) -> Content = [catch_up::content, corrections::on_screen];
    /// Where a tap on a piece leads, from the map and from the Map panel's list.
    counter_link: fn(&Screen, &Piece) -> Option<String> =
        [marks::link_on_table, marks::link_on_screen];
    tile_panel: Panel = [Panel::Correct, Panel::Play];
    /// Whether a move has a limit, so that the choices alone tell which places are near.
    measures_moves: fn(&Scenario) -> bool =
        [|it| !it.follows_journeys(), |it| !it.allowance().unmeasured_moves];
    /// What an ending has under its heading, and what it has in its body.
    last_news: Part = [initiative::lately, NOTHING];
    losses: Part = [NOTHING, ending::losses];
}

terms! {
    /// With no map, the leaders' timeline is the figure.
    MapParts by MapKind [None, Sectors | Drawn]
    label: Term = ["Armies", "Map"];
    heading: Term = ["The armies", "The table"];
    /// The timeline, where it is not the figure already.
    timeline: Part = [NOTHING, timeline::draw];
    reporting: Part = [NOTHING, turn::reporting];
    print_link: Part = [NOTHING, turn::print_link];
    /// While there are tests to throw they are what is tapped, so a map is smaller.
    while_testing: MapPlace = [MapPlace::Main, MapPlace::Beside];
    /// The instruction and the figure's place, while a piece is being corrected.
    correcting: (Term, MapPlace) = [(corrections::ALWAYS_RIGHT, MapPlace::Hidden),
        ("Tap where it stands, or choose below.", MapPlace::Main)];
    catching_up: (Term, MapPlace) = [("Set the round, and say what has changed.", MapPlace::Hidden),
        ("Drag or tap whatever has moved, and give any losses below.", MapPlace::Beside)];
}

terms! {
    TurnParts by TurnOrder [Alternating | Rota | Units | Bag | Cards, Initiative]
    tap_to_move: Term = ["Tap a ring to move", "Tap any place to go there"];
    /// Heads the reports of a team's attacks.
    attacked: Term = ["Fired on", "Attacked"];
    /// Giving up the initiative is seldom wanted, so its button is quiet.
    end_go_class: Term = ["main", "main plain"];
    /// The button for the result that an order has until it is given another.
    current_result: fn(&Screen, &Card) -> Markup = [orders::chosen, initiative::done];
    /// Whether an order's result needs telling afterwards, because giving it takes the order away.
    retells_results: bool = [false, true];
}

terms! {
    ForceParts by ForceKind [Teams, Armies]
    set_up: fn(&Screen) -> Content = [turn::set_up, strips::both];
    how_to_report: Term = ["Tap a team, then where it went or whom it fired on. ",
        "Tap a body, then where it went or whom it attacked. "];
    /// To stand before the objective, in a turn's hint.
    strengths: Part = [NOTHING, |screen| html! { (screen.view.strengths()) " " }];
}

terms! {
    SeatParts by Seats [One, Both]
    /// A scenario's briefing is told to one side.
    briefing: fn(&Scenario) -> &str = [|scenario| &scenario.briefing, |_| ""];
    /// What the journal says of its secret lines, once the battle is over.
    secrets_note: Term = [" The enemy’s secrets are in red.", ""];
}
