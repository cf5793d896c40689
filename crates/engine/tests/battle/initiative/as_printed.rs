//! The limits on the program's initiative that are off in a battle played as printed.

use super::*;
use foeman_engine::ground::PlaceId;

fn played(set_up: SetUp, as_printed: bool) -> Battle {
    if as_printed { set_up.with(|it| it.as_printed = true) } else { set_up }.start()
}

/// How often Red fires in one initiative, if every shot tells.
fn shots(doctrine: Commander, as_printed: bool) -> usize {
    let set_up = table(".#. ... ...").player(team("Alpha"), A5).foe(team("Red"), A8);
    let mut set_up = set_up.ours_first();
    set_up.doctrine = Some(doctrine);
    let mut battle = played(set_up, as_printed);
    if doctrine == Commander::Opportunist {
        battle.aiming(Aim::Seize(PlaceId::new(A8 as usize)));
    }
    battle.tap("end-turn");
    let mut shots = 0;
    while battle.offers("result:red:pinned") {
        battle.tap("result:red:pinned");
        shots += 1;
    }
    shots
}

#[test]
fn i1_a_unit_goes_on_past_three_actions_but_not_for_ever() {
    assert_eq!([false, true].map(|it| shots(Commander::Envelopment, it)), [3, 20]);
}

#[test]
fn i18_a_unit_takes_the_same_kind_of_opportunity_again() {
    assert_eq!([false, true].map(|it| shots(Commander::Opportunist, it)), [2, 20]);
}

#[test]
fn i16_every_threat_is_attacked_before_any_opportunity() {
    let ours = open_table().player(team("Alpha"), A1).player(team("Bravo"), A3);
    let set_up = ours.foe(team("Red"), A4).foe(unarmed("Late"), A8).foe(team("Green"), A6);
    let mut battle = played(set_up.ours_first(), true);
    battle.aiming(Aim::Seize(PlaceId::new(A9 as usize))).tap("end-turn result:red:pinned");
    assert_eq!((battle.sector("late"), &*battle.order("green")), (Some(A8), "fire on Bravo"));
}
