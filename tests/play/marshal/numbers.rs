//! One number of a rulebook that the marshal has never met is changed, and its conduct changes as it should.

use crate::play::support::watch;
use foeman_engine::battle::Event;
use foeman_engine::battle::quick::{Deed, Feat};
use foeman_engine::forces::Side;
use foeman_formats::scenario::Draft;

/// The range of the player's troops, in inches.
const THEIR_RANGE: u32 = 15;

/// What the marshal's troops did in a few games against a player who stands still.
#[derive(Debug, Default)]
struct Attacks {
    /// Shots from beyond the player's range, and from within it.
    from_afar: u32,
    from_close: u32,
    charges: u32,
}

fn attacks(range: u32, blows: u32) -> Attacks {
    let troop = |name, range, blows| {
        format!(
            "[troop.{name}]\nmove = 6\nrange = {range}\nhits = 6\nvalues = {{ shots = 3, blows = {blows} }}\n"
        )
    };
    let attack = |name, dice| {
        format!("[{name}]\nmethod = 'pool'\ndice = '{dice}'\nstages = [{{ needs = 5 }}]\n")
    };
    let book = [
        troop("red", range, blows),
        troop("blue", THEIR_RANGE, 2),
        attack("fire", "shots"),
        attack("melee", "blows"),
    ];
    let book = format!("title = 'R'\nmeasure = 'in'\n{}strikes-back = true\n", book.concat());
    let teams = |troop| {
        [1, 2, 3].map(|it| format!("{{ name = '{troop} {it}', troop = '{troop}' }}")).join(", ")
    };
    let text = format!(
        "title = 'T'\nbattle = {{ rounds = 9, otherwise = 'player' }}\nplayer.team = [{}]\nenemy.team = [{}]\n\
        goal = [{{ side = 'both', destroy = 'all', worth = 1 }}]\n\
        table = {{ size = [92, 150], fill = true, place = [{{ name = 'the Stone', at = [46, 75] }}] }}",
        teams("blue"),
        teams("red"),
    );
    let settings = [("on".into(), "screen".into()), ("rulebook".into(), book)];
    let scenario = Draft::read("t.toml", text.as_bytes()).with_settings(&settings).check().unwrap();
    let (ground, mut attacks) = (&scenario.ground, Attacks::default());
    let reach = THEIR_RANGE * 254 / 100 + ground.slack();
    for event in (0..3).flat_map(|seed| watch(&scenario, seed).0) {
        let Event::Did(Deed { unit, at: Some(at), feat, .. }) = event else { continue };
        match feat {
            _ if scenario.roster.side(unit) == Side::Player => {}
            Feat::Shoots { on, .. } if ground.distance(at, on) > reach => attacks.from_afar += 1,
            Feat::Shoots { .. } => attacks.from_close += 1,
            Feat::Charges { .. } => attacks.charges += 1,
            _ => {}
        }
    }
    attacks
}

#[test]
fn it_stands_off_when_it_outranges_the_player() {
    let it = attacks(27, 2);
    assert!(it.from_afar >= 20 && it.from_afar > 5 * (it.from_close + it.charges), "{it:?}");
}

#[test]
fn it_closes_when_it_is_outranged() {
    let it = attacks(9, 2);
    assert!(it.from_close >= 15 && it.from_close > 3 * it.charges, "{it:?}");
}

#[test]
fn it_charges_when_melee_favours_it() {
    let it = attacks(9, 9);
    assert!(it.charges >= 9 && it.charges > it.from_close, "{it:?}");
}
