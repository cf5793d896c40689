//! The live umpire: the player's dice, the oracle, and steps that are left half finished.

use crate::battle::support::*;
use foeman_engine::battle::{PlayerView, Scenario};
use foeman_engine::dice::Cup;
use foeman_engine::play::{Answer, Checkpoint, Record, Sitting};

struct Live {
    scenario: Scenario,
    checkpoint: Checkpoint<Scenario>,
    /// The open journal of the last tap.
    told: Vec<String>,
}

impl Live {
    /// A battle in which ending the turn takes a strike die and then, if that fails, a rally die.
    fn new(seed: u64, own_dice: bool) -> Live {
        let set_up = open_table().player(team("Alpha"), A2).assigning(command(1, 0), Centre);
        let scenario = set_up.assigning(team("Red"), Centre).scenario();
        let checkpoint = Record::first(&scenario, Cup::new(seed, own_dice)).checkpoint;
        let mut live = Live { scenario, checkpoint, told: Vec::new() };
        live.tap("ready pinned:red");
        live
    }

    fn sitting(&self) -> Sitting<Scenario> {
        Sitting::resume(&self.scenario, self.checkpoint.clone())
    }

    fn tap(&mut self, ids: &str) -> &mut Live {
        for id in ids.split(' ') {
            let record = self.sitting().tap(&self.scenario, id).expect(id);
            let open = record.lines.iter().filter(|line| !line.secret);
            self.told = open.map(|line| line.sentence(&self.scenario)).collect();
            self.checkpoint = record.checkpoint;
        }
        self
    }

    fn heading(&self) -> String {
        PlayerView::of(&self.scenario, &self.sitting()).prompt().heading
    }
}

#[test]
fn the_player_throws_each_open_die_with_one_tap_and_never_a_secret_one() {
    let mut live = Live::new(1, true);
    assert_eq!(live.tap("end-turn").heading(), "Does HQ call a strike?");
    assert_eq!(live.sitting().tap(&live.scenario, "7"), None);
    assert_eq!(live.tap("5").heading(), "Does HQ rally Red?");
    assert_eq!(
        live.tap("2").told,
        ["HQ decides against a strike (die: 5).", "HQ decides to rally Red (die: 2)."]
    );
}

#[test]
fn throw_for_me_gives_the_die_that_the_app_would_have_thrown() {
    let told = Live::new(4, false).tap("end-turn").told.clone();
    let mut own = Live::new(4, true);
    while own.tap(if own.heading() == "Your turn" { "end-turn" } else { "throw" }).told.is_empty() {
    }
    assert_eq!(own.told, told);
}

#[test]
fn a_correction_in_mid_step_keeps_the_answers_up_to_the_first_mismatch() {
    let mut live = Live::new(1, true);
    assert_eq!(live.tap("end-turn 5 lose-figure:alpha").heading(), "Does HQ rally Red?");
    assert_eq!(live.tap("withdraw:alpha").heading(), "Does HQ rally Red?");
    assert_eq!(
        live.checkpoint.answers,
        [],
        "the 5 was for a strike, so it is not used for a rally"
    );
}

#[test]
fn a_half_finished_step_that_no_longer_replays_starts_again_and_says_so() {
    let mut live = Live::new(1, true);
    assert!(!live.tap("end-turn 5").sitting().restarted());
    let Answer::Die { thrown, .. } = &mut live.checkpoint.answers[0] else { panic!("not a die") };
    thrown.face = 9;
    assert!(live.sitting().restarted());
    assert_eq!(live.heading(), "Does HQ call a strike?");
    assert!(!live.tap("6").sitting().restarted());
}

#[test]
fn e16_the_oracle_says_yes_on_1_to_3_as_often_as_it_is_asked() {
    let mut live = Live::new(1, false);
    assert_eq!(live.tap("oracle:3").told, ["The oracle says yes (die: 3)."]);
    assert_eq!(live.tap("oracle:4").told, ["The oracle says no (die: 4)."]);
    let yeses = (0..300).filter(|_| live.tap("oracle").told[0].contains("yes")).count();
    assert!((120..180).contains(&yeses), "{yeses}");
}

#[test]
fn e16_the_oracle_leaves_the_other_dice_alone_and_fresh_dice_do_not() {
    let dice =
        |taps| (0..8).map(|seed| Live::new(seed, false).tap(taps).told.clone()).collect::<Vec<_>>();
    assert_eq!(dice("oracle oracle end-turn"), dice("end-turn"));
    assert_ne!(dice("dice:fresh end-turn"), dice("end-turn"));
}

#[test]
fn fresh_dice_leave_alone_a_die_already_shown() {
    let shown = |live: &Live| live.sitting().unrecorded_lines().cloned().collect::<Vec<_>>();
    for seed in 0..12 {
        let mut live = Live::new(seed, true);
        let before = shown(live.tap("end-turn throw"));
        assert_eq!(shown(live.tap("dice:fresh")), before);
    }
}
