//! Games between two marshals, watched for what would look silly on the table.

use super::critic::Faults;
use crate::soak::sample_or_all;
use foeman_formats::scenario::Draft;

/// The faults in some games of a scenario, of which the soak may have one in ten games of each kind.
#[track_caller]
fn assert_sensible(id: &str, more: &[(&str, &str)]) {
    let settings = [&[("on", "screen")], more].concat();
    let settings: Vec<_> = settings.into_iter().map(|(key, it)| (key.into(), it.into())).collect();
    let (games, mut faults) = (sample_or_all(1, 20), Faults::default());
    for seed in 1..=games {
        let draft = Draft::bundled(id).unwrap().seeded(seed).with_settings(&settings);
        faults.watch(&draft.check().unwrap(), seed);
    }
    let Faults { returns, desertions, idle_generals, third_baulks, joyrides, .. } = faults;
    let counts = [returns, desertions, idle_generals, third_baulks, joyrides];
    assert!(counts.iter().all(|&it| u64::from(it) <= games / 10), "{faults:?}");
    // What the player did in between may have given it a new reason to move.
    assert!(faults.wasted_initiatives <= faults.rounds.div_ceil(20), "{faults:?}");
}

#[test]
fn under_the_initiative_it_neither_goes_to_and_fro_nor_wastes_its_go() {
    assert_sensible("bocage", &[]);
}

#[test]
fn its_general_follows_his_army() {
    assert_sensible("pitched-battle", &[]);
}

#[test]
fn its_horse_does_not_butt_at_a_wood() {
    assert_sensible("pitched-battle", &[("rulebook", "quick")]);
}

#[test]
fn its_flyers_do_not_only_fly_about() {
    assert_sensible("hordes", &[]);
}
