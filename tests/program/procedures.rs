//! `roll` and `odds`.

use crate::program::support::Foeman;
use serde_json::json;

#[test]
fn odds_are_exact_in_lowest_terms_and_list_only_what_can_happen() {
    let foeman = Foeman::new();
    let cases = [
        (
            "position",
            json!({ "reserve": "1/6", "right": "5/18", "centre": "5/18", "left": "5/18" }),
        ),
        ("deployment position=left", json!({ "A6": "1/3", "A9": "1/3", "off-table": "1/3" })),
        ("deployment position=centre", json!({ "A5": "1/3", "A8": "2/3" })),
        ("deployment position=reserve", json!({ "off-table": "1/1" })),
        ("arrival position=left", json!({ "A9": "1/3", "waits": "2/3" })),
        (
            "arrival position=reserve",
            json!({ "A7": "1/9", "A8": "1/9", "A9": "1/9", "waits": "2/3" }),
        ),
        ("reaction comms=0", json!({ "unable": "1/1" })),
        ("reaction comms=5", json!({ "unable": "1/6", "ignores": "5/12", "pursues": "5/12" })),
        ("strike soldiers=4", json!({ "called": "1/2", "held": "1/2" })),
        ("strike soldiers=5", json!({ "called": "2/3", "held": "1/3" })),
        ("strike vehicle=true soldiers=6", json!({ "called": "2/3", "held": "1/3" })),
        ("rally", json!({ "attempts": "1/2", "declines": "1/2" })),
        ("oracle", json!({ "yes": "1/2", "no": "1/2" })),
    ];
    for (what, outcomes) in cases {
        assert_eq!(
            foeman.json(&format!("odds {what}")),
            json!({ "exact": true, "outcomes": outcomes }),
            "{what}"
        );
    }
}

#[test]
fn a_roll_takes_the_dice_given_or_throws_its_own() {
    let foeman = Foeman::new();
    assert_eq!(
        foeman.json("roll position --dice 4,1"),
        json!({ "outcome": "right", "dice": [4, 1] })
    );
    assert_eq!(foeman.json("roll deployment position=reserve --dice=")["outcome"], "off-table");
    let thrown = foeman.json("roll reaction comms=6 --seed 8");
    assert_eq!(thrown, foeman.json("roll reaction comms=6 --seed 8"));
    let dice = format!("{},{}", thrown["dice"][0], thrown["dice"][1]);
    assert_eq!(thrown, foeman.json(&format!("roll reaction comms=6 --dice {dice}")));
}

#[test]
fn bad_procedures_settings_and_dice_are_refused() {
    let foeman = Foeman::new();
    foeman.refuses("odds postion", "Did you mean “position”?");
    foeman.refuses("odds reaction", "comms=");
    foeman.refuses("odds reaction coms=3", "Did you mean “comms”?");
    foeman.refuses("odds reaction comms=x", "whole number");
    foeman.refuses("odds reaction comms=1 comms=2", "twice");
    foeman.refuses("odds rally comms=3", "no setting “comms”");
    foeman.refuses("odds strike vehicle=perhaps soldiers=3", "true or false");
    foeman.refuses("odds arrival position=centre", "right, left, reserve");
    foeman.refuses("roll position --dice 4", "Too few");
    foeman.refuses("roll position --dice 1,1", "Too many");
    foeman.refuses("roll oracle --dice 7", "cannot show 7");
    foeman.refuses("roll oracle --dice -1", "not a face");
}

#[test]
fn the_leaders_throws_have_their_printed_odds() {
    let foeman = Foeman::new();
    let odds = |what: &str| foeman.json(&format!("odds {what}"))["outcomes"].clone();
    assert_eq!(
        odds("leader"),
        json!({ "above-average": "1/10", "average": "3/5", "poor": "3/10" })
    );
    assert_eq!(
        odds("rota leader=leaderless fumbled=true"),
        json!({ "5": "1/6", "6": "1/3", "7": "1/3", "8": "1/6" })
    );
    assert_eq!(odds("rota leader=above-average die=d6")["0"], "1/6");
    assert_eq!(
        odds("moves leader=poor irregular=true"),
        json!({
            "fumble": "1/36", "0": "7/18", "1": "49/144", "2": "455/2592", "3": "875/15552",
            "4": "1925/186624", "5": "6125/6718464", "6": "175/6718464",
        })
    );
    assert_eq!(odds("moves leader=average body=other"), odds("moves leader=poor"));
    assert_eq!(odds("moves leader=poor body=attached"), odds("moves leader=average"));
    foeman.refuses("odds moves leader=leaderless body=attached", "nobody to attach");
}

#[test]
fn the_average_die_and_the_d10_take_their_own_faces() {
    let foeman = Foeman::new();
    for (face, rating) in [(0, "poor"), (10, "poor"), (3, "average"), (9, "above-average")] {
        assert_eq!(foeman.json(&format!("roll leader --dice {face}"))["outcome"], rating);
    }
    foeman.refuses("roll leader --dice 11", "A d10 cannot show 11. Use a number from 0 to 9.");
    foeman.refuses("roll rota leader=poor --dice 6", "An average die cannot show 6");
    foeman.refuses("roll rota leader=poor --dice 1", "from 2 to 5");
}

#[test]
fn the_initiatives_throws_have_their_printed_odds() {
    let foeman = Foeman::new();
    let odds = |what: &str| foeman.json(&format!("odds {what}"))["outcomes"].clone();
    assert_eq!(odds("first-initiative attacker=enemy tribal=enemy")["player"], "3/16");
    assert_eq!(odds("first-initiative tribal=both"), odds("first-initiative"));
    assert_eq!(odds("ambush"), json!({ "card": "1/6", "quiet": "5/6" }));
    assert_eq!(odds("morale quality=green")["passes"], "1/2");
    assert_eq!(odds("opportunity leadership=-2")["attempts"], "1/3");
    assert_eq!(odds("opportunity leadership=+2"), json!({ "attempts": "1/1" }));
    assert_eq!(
        odds("end-of-move units=idle,acted"),
        json!({ "1": "205/3888", "1+2": "25/7776", "2": "287/2592", "none": "5/6" })
    );
    assert_eq!(
        foeman.json("roll end-of-move units=acted,idle,home --dice 6,5,6,5,1,6")["outcome"],
        "2"
    );
    foeman.refuses("odds end-of-move units=acted,idel", "Did you mean “idle”?");
    foeman.refuses("odds end-of-move", "add units=");
    foeman.refuses("odds opportunity leadership=bold", "from -9 to 9");
    foeman.refuses("odds first-initiative attacker=both", "none, player, enemy");
}

#[test]
fn a_deck_is_printed_as_scenario_text() {
    let foeman = Foeman::new();
    let cards = |deck, heading| {
        foeman.json(&format!("deck {deck}"))["toml"].as_str().unwrap().matches(heading).count()
    };
    assert_eq!(
        [cards("colonial", "[[hidden.card]]"), cards("plans", "[[opportunist.card]]")],
        [44, 12]
    );
}
