//! The results of a campaign's self-play, for people and for programs.

use super::simulate::{effort, verdicts};
use super::{Output, columns};
use foeman_engine::battle::Verdict;
use foeman_engine::campaign::{Campaign, Cause, Policy, Results};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{CampaignWords, list};
use foeman_formats::balance::percentage;
use serde_json::{Map, Value, json};
use std::time::Duration;

pub fn results(campaign: &Campaign, results: &Results, seed: u64, took: Duration) -> Output {
    let (words, games) = (CampaignWords(campaign), results.games);
    let mean = |count: u64| count as f64 / games as f64;
    let share = |count| percentage(mean(count), games);
    let strength = |side: Side| {
        let [raised, lost, left] =
            [&results.raised, &results.lost, &results.left].map(|it| mean(it[side]));
        (
            format!("{} strength", words.side(side)),
            format!("{raised:>6.1}  raised, {lost:.1} lost and {left:.1} left, on average"),
        )
    };
    let causes = Cause::ALL.iter().zip(results.causes).filter(|it| it.1 > 0);
    let rows = [
        ("Length".into(), format!("{:>6.1}  turns on average", mean(results.turns))),
        (
            "Battles".into(),
            format!(
                "{:>6.1}  on average, {:.1} of them major",
                mean(results.battles),
                mean(results.major_battles)
            ),
        ),
        strength(Side::Player),
        strength(Side::Enemy),
        (
            "Ended by".into(),
            list(causes.map(|(cause, count)| format!("{} {}", cause.word(), share(count)))),
        ),
    ];
    let policies = Policy::ALL
        .iter()
        .map(|&it| (words.policy(it).into(), format!("{:>6}", share(results.adopted(it)))));
    let text = format!(
        "{}: the bot against the {} side, with every battle settled at once\n\n{}\n\nCampaigns in which each policy was adopted\n{}\n\n{}",
        campaign.title,
        words.side(Side::Enemy),
        columns(verdicts(results.verdicts, games).into_iter().chain(rows)),
        columns(policies),
        effort(games, results.actions, took, seed),
    );
    let json = json!({
        "games": games,
        "wins": by_word(Verdict::ALL, &results.verdicts),
        "actions": results.actions,
        "turns": results.turns,
        "battles": results.battles,
        "major_battles": results.major_battles,
        "causes": by_word(Cause::ALL, &results.causes),
        "policies": by_word(Policy::ALL, &results.policies),
        "strength": { "raised": results.raised, "lost": results.lost, "left": results.left },
    });
    Output { text, json }
}

fn by_word(things: &[impl Keyword], counts: &[u64]) -> Map<String, Value> {
    things.iter().zip(counts).map(|(thing, &count)| (thing.word().into(), count.into())).collect()
}
