//! The words that vary with the kind of force, turn order, venue and map, as a table for each.

use super::initiative::rules::{I1, I3, I4, I6};
use super::rulebook::{BAG, CARDS, UNITS};
use super::why::{ALTERNATING, VICTORY};
use super::{Prompt, Rule, Words, capital, envelopment, quick, setup};
use crate::battle::{Claim, ForceKind, Losses, PlayerView, Scenario, TurnOrder, Venue};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;

/// Defines a table with a column for each variant of an enum, or for several that are alike.
///
/// The table is a struct with a field for each row, and `of` gives a variant's column. A variant
/// with no column, or a row with a cell too few, does not compile.
#[macro_export]
macro_rules! terms {
    ($(#[$doc:meta])* $table:ident by $kind:ident $columns:tt
        $($(#[$note:meta])* $row:ident: $type:ty = $cells:tt;)+) => {
        $(#[$doc])*
        pub struct $table { $($(#[$note])* pub $row: $type,)+ }

        impl $table {
            pub fn of(kind: $kind) -> &'static $table { $crate::terms!(@of kind $kind $columns) }

            const fn column(kind: $kind) -> $table {
                $table { $($row: $crate::terms!(@cell kind $kind $columns $cells),)+ }
            }
        }
    };
    (@of $it:ident $kind:ident [$($one:ident $(| $alike:ident)*),+]) => {
        match $it { $($kind::$one $(| $kind::$alike)* => &const { Self::column($kind::$one) },)+ }
    };
    (@cell $it:ident $kind:ident [$($one:ident $(| $alike:ident)*),+] [$($cell:expr),+]) => {
        match $it { $($kind::$one $(| $kind::$alike)* => $cell,)+ }
    };
}

pub type Term = &'static str;

/// What the table is shown as: nothing, nine bare sectors, or its terrain.
#[derive(Clone, Copy)]
pub enum MapKind {
    None,
    Sectors,
    Drawn,
}

impl MapKind {
    pub fn of(scenario: &Scenario) -> MapKind {
        let map = if scenario.ground.is_bare() { MapKind::Sectors } else { MapKind::Drawn };
        if scenario.is_mapless() { MapKind::None } else { map }
    }
}

impl Words<'_> {
    pub fn force(self) -> &'static ForceTerms {
        ForceTerms::of(self.0.force_kind())
    }

    pub(super) fn turns(self) -> &'static TurnTerms {
        TurnTerms::of(self.0.turns)
    }

    pub(super) fn venue(self) -> &'static VenueTerms {
        VenueTerms::of(self.0.venue)
    }

    pub(super) fn map(self) -> &'static MapTerms {
        MapTerms::of(MapKind::of(self.0))
    }
}

terms! {
    ForceTerms by ForceKind [Teams, Armies]
    fires: Term = ["fires", "makes an attack"];
    an_attack: Term = ["Fire", "An attack"];
    fired_on: Term = ["fired on", "shot at"];
    assault: Term = ["Assault", "Attack"];
    has_lost_one: Term = ["has taken a casualty", "has lost an element"];
    has_one_back: Term = ["has a figure back", "has an element back"];
    lost_one_label: Term = ["A casualty", "It lost an element"];
    one_back_label: Term = ["A figure back", "An element back"];
    no_effect_label: Term = ["No effect", "Held or recoiled"];
    casualties_label: fn(Words, Side) -> String = [|_, _| "Casualties".into(),
        |words, side| capital(&words.side_does(side, "lose an element", "loses an element"))];
    start_label: fn(Words, PlaceId) -> String = [|it, at| it.place_label(at), setup::strip_label];
    /// The drill that takes the place of the envelopment's own.
    drill: Option<Rule> = [None, Some(setup::rules::DRILL)];
    /// What losses are counted in.
    measure: Term = ["Strength", "Points"];
    /// The second argument is "your", "our" or "its".
    lost: fn(Losses, Term) -> String = [|it, own| format!("{}% of {own} strength", it.percent()),
        |it, own| format!("{} of {own} {} points", it.lost, it.fielded)];
    lost_in_short: fn(Losses) -> String =
        [|it| format!("{}%", it.percent()), |it| format!("{} of {}", it.lost, it.fielded)];
}

terms! {
    TurnTerms by TurnOrder [Alternating | Rota, Initiative, Units | Bag | Cards]
    /// What one side's go is called.
    go: Term = ["turn", "initiative", "go"];
    go_begins: fn(Words, Side) -> String = [|it, side| format!("It is {} turn", it.sides_own(side)),
        |it, side| capital(&it.side_has(side)) + " the initiative",
        |it, side| format!("It is {} go", it.sides_own(side))];
    end_go_label: fn(Words, Side) -> String = [|it, side| format!("End {} turn", it.name(side).my),
        |_, _| "Give up the initiative".into(), |_, _| "Done".into()];
    /// To follow "Play by your own rules".
    until: Term = ["", ", until something fails", ""];
    play_on_screen: fn(&PlayerView) -> String = [|it| it.teams_to_act(),
        |it| it.words().termed("Any team may act, as often as you like, until something fails."), |it| it.whose_go()];
    orders: fn(&PlayerView) -> Prompt = [|it| it.sheet_prompt(),
        |it| Prompt::new(it.enemy_heading(), "It goes on until something fails."), |it| it.sheet_prompt()];
    done_label: fn(&PlayerView) -> Term = [|_| "Done", |it| it.done_label(), |_| "Done"];
    falls_short: Term = ["advances toward", "fails to get into", "advances toward"];
    /// These two replace what is said of a move that has a limit.
    move_proviso: Option<Term> =
        [None, Some("The move is not measured. You may fire on it as it goes."), None];
    move_fallback: Option<Term> = [None, Some("Stuck at an obstacle"), None];
    watch_note: Term = ["Shows what is there, from a safe distance",
        "Shows what is there. Failing loses the initiative", "Shows what is there, from a safe distance"];
    /// What "Why?" says of any go, ahead of the question that is asked in it.
    why_a_go: Option<(Term, &'static [Rule])> =
        [None, Some(("A side goes on until something fails.", &[I1, I3, I4, I6])), None];
}

terms! {
    TurnRules by TurnOrder [Alternating | Rota, Initiative, Units, Bag, Cards]
    /// Those that "Why?" quotes for a side's go.
    rules: &'static [Rule] = [&[ALTERNATING], &[], &[UNITS], &[BAG], &[CARDS]];
}

terms! {
    VenueTerms by Venue [Table, Screen]
    played: Term = ["on the table", "on screen"];
    ready_label: Term = ["The table is ready", "Begin"];
    unplaced: Term = ["Not on the table yet, so keep to hand", "Not seen yet"];
    armies_heading: Term = ["Set up the table", "The armies"];
    teams_set_up: fn(&PlayerView) -> Prompt =
        [|it| Prompt::new("Set up the table", it.words().termed(it.set_up_instruction())),
        |it| Prompt::new("Deploy", it.words().termed("Any of your teams may start somewhere else."))];
    /// Some of the enemy's teams, to stand before the place where they start.
    enemy_starts: fn(Words, &[UnitId]) -> String =
        [|it, teams| format!("Put {}", it.units(teams)), |it, teams| it.all_do(teams, "starts")];
    play_a_command: fn(&PlayerView) -> String =
        [|it| it.words().map().play_a_command.into(), |it| it.command_prompt().instruction];
    /// What a side's teams at the objective came to.
    claims: fn(Words, &[Claim], PlaceId) -> String =
        [|it, claims, at| it.counted(claims, at), |it, claims, at| it.scored(claims, at)];
    fog_rule: Rule = [envelopment::rules::E18, quick::rules::Q4];
    victory_rule: Rule = [VICTORY, quick::rules::Q14];
}

const PLAY_AND_REPORT: Term = "Play it by your own rules. Report what changed.";

terms! {
    MapTerms by MapKind [None, Sectors, Drawn]
    at: fn(Words, PlaceId) -> Option<String> =
        [|_, _| None, |it, place| Some(it.at(place)), |it, place| Some(it.vaguely_at(place))];
    /// Where a team counts toward the objective, in play and in a story.
    near: Term = ["in", "in", "at or next to"];
    near_in_story: Term = ["in", "in", "at or beside"];
    report: Term = ["", " Report what changed.", " Report what changed."];
    play_a_command: Term =
        ["Move, shoot and fight by your own rules.", PLAY_AND_REPORT, PLAY_AND_REPORT];
    /// What a side with leaders is beaten when it has none of.
    last_left: Term = ["command", "team", "team"];
}
