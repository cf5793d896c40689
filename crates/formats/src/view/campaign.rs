//! A campaign as the player may see it.

use super::json::{Json, Offers, Prompt};
use super::{Secrets, Shown, fraction, offer};
use crate::save::{Head, Opened};
use foeman_engine::battle::Scenario;
use foeman_engine::campaign::{
    Campaign, Event, Force, GOVERNMENT, LeaderId, Question, Reply, Report, Reveal, Tally, View,
};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Happening, Line, Tap};
use foeman_engine::words::capital;
use serde_json::{Map, Value, json};

#[derive(Debug)]
pub struct ShownCampaign<'a> {
    pub head: &'a Head,
    pub view: View<'a>,
    /// Oldest first. It holds secret lines only when there is a `reveal`.
    pub journal: Vec<&'a Line<Campaign>>,
    /// How many lines at the end of the journal belong to a step that is only half finished.
    pub unfinished_lines: usize,
    /// The open lines that the last tap led to.
    pub latest: Vec<&'a Line<Campaign>>,
    /// The battle that is being fought, or has just been.
    pub battle: Option<Shown<'a>>,
    pub reveal: Option<Reveal<'a>>,
    pub notice: Option<&'static str>,
}

impl<'a> ShownCampaign<'a> {
    pub fn of(
        game: &'a Opened<Campaign>,
        battle: Option<&'a Opened<Scenario>>,
        secrets: Secrets,
    ) -> ShownCampaign<'a> {
        let view = View::of(&game.game, &game.sitting);
        let revealed = secrets == Secrets::Revealed || view.ending.is_some();
        let may_be_read = |line: &&Line<Campaign>| revealed || !line.secret;
        let sequel =
            view.choices.first().filter(|_| matches!(view.question, Some(Question::Aftermath(_))));
        let within = |battle| Shown {
            sequel: sequel.map(|it| view.offer(it)),
            notice: game.notice(),
            ..Shown::of(battle, secrets)
        };
        ShownCampaign {
            head: &game.head,
            battle: battle.map(within),
            view,
            journal: game.whole_journal().filter(may_be_read).collect(),
            unfinished_lines: game.sitting.unrecorded_lines().filter(may_be_read).count(),
            latest: game.latest_lines().filter(|line| !line.secret).collect(),
            reveal: revealed.then(|| Reveal::of(&game.sitting)),
            notice: game.notice(),
        }
    }

    pub fn campaign(&self) -> &'a Campaign {
        self.view.known.campaign
    }

    /// The battle that the next answer goes to.
    pub fn battle_in_play(&self) -> Option<&Shown<'a>> {
        self.battle.as_ref().filter(|battle| battle.sequel.is_none())
    }

    /// All that the player must read before answering. After a battle, that begins with how it ended.
    pub fn script(&self) -> String {
        super::after_any_battle(self.battle.as_ref(), self.view.script())
    }

    pub fn journal_tail(&self) -> Vec<String> {
        super::tail(self.campaign(), &self.journal)
    }

    pub fn secrets(&self) -> Vec<String> {
        super::secrets(self.campaign(), &self.journal)
    }

    /// The open events since the player last ended their moves or put down a despatch, oldest first.
    pub fn lately(&self) -> Vec<(&'a Event, &'a Line<Campaign>)> {
        let open = self.journal.iter().rev().filter(|line| !line.secret).filter_map(|&line| {
            match &line.what {
                Happening::Event(event) => Some((event, line)),
                _ => None,
            }
        });
        let mut lines: Vec<_> =
            open.take_while(|(event, _)| **event != Event::MarchingOver).collect();
        lines.reverse();
        lines
    }

    /// The Government's policy, and where its forces really are, once that is revealed.
    pub fn plan(&self) -> Option<Vec<String>> {
        let (words, Reveal { cabinet, forces }) = (self.view.words(), self.reveal?);
        let force = |it: &Force| {
            format!("{} is {}.", capital(&words.force(it.banner(GOVERNMENT))), words.condition(it))
        };
        let policy = (self.view.known.open.turn > 0)
            .then(|| format!("The policy is {}.", words.policy(cabinet.policy)));
        Some(policy.into_iter().chain(forces.iter().map(force)).collect())
    }

    pub fn json(&self) -> Json<'_> {
        let view = &self.view;
        let choices = || Offers::of(&view.choices, |tap| self.describe_choice(tap));
        let mut json = self.battle_in_play().map(Shown::json).unwrap_or_else(|| Json {
            fields: json!({ "name": self.head.name, "step": self.head.step, "over": view.ending.is_some() }),
            prompt: view.question.map(|_| Prompt::new(self.script(), choices())),
            extras: Offers::of(&view.extras, |tap| offer(view.offer(tap))),
        });
        let fields = &mut json.fields;
        fields["journal"] = self.journal_tail().into();
        fields["campaign"] = self.describe_war();
        if let Some(ending) = view.ending {
            fields["ending"] = json!({ "verdict": ending.verdict.word(), "text": view.script() });
        }
        if let Some(notice) = self.notice {
            fields["notice"] = notice.into();
        }
        if let Some((mut plan, reveal)) = self.plan().zip(self.reveal) {
            plan.extend(self.battle_in_play().and_then(Shown::plan).unwrap_or_default());
            fields["reveal"] =
                json!({ "plan": plan, "journal": self.secrets(), "policy": reveal.cabinet.policy });
        }
        json
    }

    fn describe_choice(&self, tap: &Tap<Campaign>) -> Value {
        let mut choice = offer(self.view.offer(tap));
        let Tap::Reply(reply) = tap else { return choice };
        if let Some(force) = reply.force() {
            choice["unit"] = force.to_string().into();
            choice["kind"] = tap.id(self.campaign()).split(':').next().into();
        }
        if let Some(zone) = reply.zone() {
            choice["place"] = json!(self.campaign().chart[zone].key);
        }
        if let (Reply::Settle, Some(Question::Battle { odds, .. })) = (reply, self.view.question) {
            let (wins, throws) = odds.chances();
            choice["odds"] =
                json!({ "wins": fraction(wins, throws), "loses": fraction(throws - wins, throws) });
        }
        choice
    }

    fn describe_war(&self) -> Value {
        let (known, campaign) = (self.view.known, self.campaign());
        let names = |leaders: &[LeaderId]| {
            leaders.iter().map(|&it| &*campaign[it].name).collect::<Vec<_>>()
        };
        let force = |it: &Force| {
            json!({
                "id": it.number.to_string(), "zone": campaign.chart[it.zone].key, "strength": it.strength(),
                "scouts": it.scouts, "leaders": names(&it.leaders), "dug_in": it.dug_in,
            })
        };
        let report = |it: &Report| {
            json!({
                "zone": campaign.chart[it.zone].key, "strength": it.troops.strength(), "leaders": names(&it.leaders),
                "dug_in": it.dug_in, "age": known.open.turn.saturating_sub(it.turn),
            })
        };
        let tallies = known
            .tallies()
            .0
            .into_iter()
            .map(|(tally, count): (Tally, u32)| (tally.word().into(), count.into()));
        json!({
            "turn": known.open.turn,
            "misses": known.open.misses,
            "intervention": known.open.intervention,
            "forces": known.forces.iter().map(force).collect::<Vec<_>>(),
            "reports": known.open.reports.iter().map(report).collect::<Vec<_>>(),
            "held": known.held().map(|it| &*campaign.chart[it].key).collect::<Vec<_>>(),
            "tallies": tallies.collect::<Map<_, _>>(),
            "battle": self.battle.as_ref().map(|it| &it.view.scenario.title),
        })
    }
}
