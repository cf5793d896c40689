//! An army's deployment in strips: S11 to S13.

use foeman_engine::army::{Army, Kind};
use foeman_engine::dice::{Generator, Stream};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{Posting, Strips};
use foeman_engine::umpire::{Scripted, odds};
use proptest::prelude::*;
use proptest::sample::select;

/// Each element's strip from 1 to 4, in the order of the list, or `-` for one that is not diced for.
#[track_caller]
fn deal(list: &str, dice: &[u16]) -> String {
    let mut umpire = Scripted::new(dice);
    let strips = Strips::throw(&Army::typed(list).unwrap(), 6, &mut umpire);
    umpire.finish().unwrap();
    let mark = |posting: &Posting| match *posting {
        Posting::In(strip) => (strip as u8 + 1).to_string(),
        _ => "-".into(),
    };
    strips.unwrap().postings.iter().map(mark).collect()
}

#[test]
fn s11_foot_go_before_mounted_and_aerial_and_cheap_before_dear() {
    // Every die to join is a 1, and each goes on to the last strip that is left.
    assert_eq!(deal("flyers, knights, magician, hordes", &[1, 1, 1, 1, 2, 1, 3]), "4321");
}

#[test]
fn s11_a_type_stays_together_and_within_it_a_race() {
    let list = "elf blades, 1 warband, orc blades, elf blades";
    assert_eq!(deal(list, &[1, 1, 1, 1, 2, 1, 3]), "1432");
}

#[test]
fn s11_the_general_is_set_aside_and_some_start_off_the_table() {
    assert_eq!(deal("hero general, lurkers, god, dragon, spears", &[3]), "----3");
}

#[test]
fn s12_the_die_must_beat_the_points_with_one_more_for_spears_and_for_kin() {
    let least_to_join = |list| {
        (1..=6).find(|&face| {
            let mut umpire = Scripted::new([1, face]);
            Strips::throw(&Army::typed(list).unwrap(), 6, &mut umpire).is_ok()
        })
    };
    let lists = [
        "blades, warband",
        "2 blades",
        "elf blades, orc blades",
        "elf spears, orc spears",
        "2 elf spears",
        "2 x Sp",
    ];
    assert_eq!(lists.map(least_to_join), [3, 2, 3, 2, 1, 1].map(Some));
}

#[test]
fn s12_a_closed_strip_takes_no_die_and_is_not_chosen_again() {
    // Two heroes close the first strip. The third picks among three, and the fourth among two.
    assert_eq!(deal("4 heroes", &[1, 6, 1, 1, 2]), "1124");
}

#[test]
fn s12_with_no_other_strip_open_it_stays() {
    assert_eq!(deal("8 heroes", &[1, 6, 1, 6, 1, 6, 1]), "11223344");
}

#[test]
fn s13_the_limit_rises_and_the_die_is_compared_with_the_points_above_the_old_one() {
    let full = [1, 6, 1, 6, 1, 6, 6];
    // The first flyers go to another strip than the fourth, making 10. A 4 and 1 for kin beats 4.
    assert_eq!(deal("8 heroes, 2 flyers", &[&full[..], &[3, 4]].concat()), "1122334433");
    assert_eq!(deal("8 heroes, 2 flyers", &[&full[..], &[3, 3, 3]].concat()), "1122334434");
}

#[test]
fn the_quick_way_to_the_odds_equals_following_every_path() {
    for list in [
        "3 hordes, 2 dwarf spears, 1 elf spears",
        "spears, 2 spears @ 3AP, 1 Sp, artillery",
        "7 heroes, 3 flyers",
    ] {
        let army = Army::typed(list).unwrap();
        assert_eq!(
            Strips::odds(&army, 6),
            odds(|umpire| Ok(Strips::throw(&army, 6, umpire)?.points)),
            "{list}"
        );
    }
    assert!(Strips::odds(&Army::typed("24 hordes").unwrap(), 6).exact);
}

proptest! {
    #![proptest_config(crate::set_up::seeded())]

    #[test]
    fn armies_of_12_to_144_points_are_placed_whole(
        seed: u64,
        points in 12..=144_u32,
        kinds in prop::collection::vec(select(Kind::ALL), 1..8),
    ) {
        let (mut list, mut left) = (Vec::new(), points);
        for kind in kinds.iter().cycle().take(144).chain([Kind::Hordes; 6].iter()) {
            if let Some(less) = left.checked_sub(kind.facts().points.into()) {
                left = less;
                list.push(format!("1 x {}", kind.word()));
            }
        }
        let army = Army::typed(&list.join("\n")).unwrap().led();
        prop_assert_eq!(army.points(), points);
        let strips = Strips::throw(&army, 6, &mut Generator::new(seed, Stream::Open)).unwrap();
        let mut counted = [0; 4];
        for (element, &posting) in army.elements.iter().zip(&strips.postings) {
            match posting {
                Posting::In(strip) => counted[strip as usize] += u32::from(element.points),
                Posting::SetAside => prop_assert!(element.general),
                Posting::OffTable => prop_assert!(element.kind.starts_off_the_table()),
            }
        }
        prop_assert_eq!(counted, strips.points);
        // The limit rises only when all are full, so none gets two limits ahead of another.
        prop_assert!(counted.iter().max().unwrap() - counted.iter().min().unwrap() < 12);
    }
}
