//! The companion to a board of the player's own.

use crate::campaign::support::War;
use foeman_engine::campaign::{Policy, View};
use foeman_formats::campaign::CampaignDraft;

fn board(policy: &str) -> War {
    let draft = CampaignDraft::bundled("own-board")
        .unwrap()
        .with_settings(&[("policy".into(), policy.into())]);
    let mut campaign = draft.check().unwrap();
    campaign.tables.reviewed_from = 13;
    War::new(campaign, 0)
}

fn script(war: &War) -> String {
    View::of(&war.campaign, &war.sitting()).script()
}

#[test]
fn the_tallies_modify_priority_news_and_the_policy() {
    let war = board("direct-action")
        .play("tally:government-leaders:1 tally:government-leaders:2 tally:lost:1");
    let war =
        war.throwing("Priority", &[3, 2]).throwing("Intelligence", &[4, 4, 3]).play("continue");
    assert!(war.has_told("The enemy moves first") && script(&war).starts_with("No news."));
    let beaten = (1..=7).fold(board("dice"), |war, wins| war.play(&format!("tally:won:{wins}")));
    assert_eq!(beaten.play("continue").state().cabinet.policy, Policy::Negotiation);
}

#[test]
fn news_gives_the_moves_the_orders_and_the_targets_in_order() {
    let war = board("direct-action").missing(3).play("continue end-turn");
    assert!(!script(&war).contains("Direct"));
    let war = war.play("continue end-turn continue end-turn continue end-turn");
    insta::assert_snapshot!(script(&war), @r"
    News: Direct action. Each force may march up to 3 moves.
    Gather an army at least equal to the first target below, and attack. In each class take the strongest first.
    Skip what cannot be reached or matched. With nothing left, gather toward the best.
    Force march, overrun and intercept where it helps.
    1. The force with the Prince, if it can be outnumbered
    2. A Rebel force in England
    3. A force in England that is all French
    4. A hostile force in a friendly Continental zone
    5. A Rebel or French force in the Lowlands
    6. A Rebel force in the Highlands
    ");
}

#[test]
fn each_policy_has_its_own_orders() {
    let orders = [
        ("negotiation", "Neither side takes any military action in England"),
        ("hesitation", "No force marches"),
        ("containment", "Occupy the routes to London"),
        ("consolidation", "Dig in where they gather"),
        ("indirect-action", "6. Edinburgh, if it is Rebel-held"),
    ];
    for (policy, words) in orders {
        assert!(script(&board(policy).play("continue end-turn")).contains(words), "{policy}");
    }
}

#[test]
fn weather_is_thrown_for_the_areas_that_are_ticked_and_for_the_season() {
    let war = board("hesitation")
        .play("weather:player:scotland:no weather:player:hebrides:yes winter:yes");
    let war = war.throwing("Weather", &[4]).play("continue");
    assert!(
        script(&war).contains("Foul weather in the Hebrides") && !war.has_told("in Scotland is")
    );
}

#[test]
fn a_meeting_brings_news_and_the_dice_settle_a_doubt() {
    let war = board("containment")
        .missing(1)
        .throwing("Pick", &[3])
        .play("continue pick:4 met:yes end-turn");
    assert!(
        war.has_told("Of 4, the dice choose number 3")
            && script(&war).starts_with("News: Containment")
    );
}
