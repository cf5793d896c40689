//! A series as the player may see it.

use super::json::{Json, Offers, Prompt};
use super::{Secrets, Shown, offer};
use crate::save::{Head, Opened};
use foeman_engine::battle::{Scenario, Verdict};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::Line;
use foeman_engine::series::{Event, Question, Series, Table, View};
use serde_json::{Map, Value, json};

#[derive(Debug)]
pub struct ShownSeries<'a> {
    pub head: &'a Head,
    pub view: View<'a>,
    /// Oldest first. It holds its battles' secret lines only if it `is_revealed`.
    pub journal: Vec<&'a Line<Series>>,
    /// How many lines at the end of the journal belong to a step that is only half finished.
    pub unfinished_lines: usize,
    /// The battle that is being fought, or has just been.
    pub battle: Option<Shown<'a>>,
    pub is_revealed: bool,
    pub notice: Option<&'static str>,
}

impl<'a> ShownSeries<'a> {
    pub fn of(
        game: &'a Opened<Series>,
        battle: Option<&'a Opened<Scenario>>,
        secrets: Secrets,
    ) -> ShownSeries<'a> {
        let view = View::of(&game.game, &game.sitting);
        let is_revealed = secrets == Secrets::Revealed || view.standing.ending.is_some();
        let may_be_read = |line: &&Line<Series>| is_revealed || !line.secret;
        let sequel = view.choices.first().filter(|_| view.question == Some(Question::Aftermath));
        let within = |battle| Shown {
            sequel: sequel.map(|it| view.words().offer(it)),
            notice: game.notice(),
            ..Shown::of(battle, secrets)
        };
        ShownSeries {
            head: &game.head,
            battle: battle.map(within),
            view,
            journal: game.whole_journal().filter(may_be_read).collect(),
            unfinished_lines: game.sitting.unrecorded_lines().filter(may_be_read).count(),
            is_revealed,
            notice: game.notice(),
        }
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
        super::tail(self.view.series, &self.journal)
    }

    pub fn secrets(&self) -> Vec<String> {
        super::secrets(self.view.series, &self.journal)
    }

    /// What has happened since the last battle ended, oldest first.
    pub fn lately(&self) -> Vec<&'a Line<Series>> {
        let is_of_a_battle = |line: &&Line<Series>| {
            matches!(line.event(), Some(Event::Battle(_) | Event::Begins { .. }))
        };
        let first = self.journal.iter().rposition(is_of_a_battle).map_or(0, |it| it + 1);
        self.journal[first..].iter().copied().filter(|it| it.event().is_some()).collect()
    }

    pub fn json(&self) -> Json<'_> {
        let (view, describe) = (&self.view, |tap: &_| offer(self.view.words().offer(tap)));
        let ending = view.standing.ending;
        let mut json = self.battle_in_play().map(Shown::json).unwrap_or_else(|| Json {
            fields: json!({ "name": self.head.name, "step": self.head.step, "over": ending.is_some() }),
            prompt: view.question.map(|_| Prompt::new(self.script(), Offers::of(&view.choices, describe))),
            extras: Offers::of(&view.extras, describe),
        });
        let fields = &mut json.fields;
        fields["journal"] = self.journal_tail().into();
        fields["series"] = self.describe();
        if let Some(ending) = ending {
            fields["ending"] = json!({ "verdict": ending.verdict.word(), "text": view.script() });
        }
        if let Some(notice) = self.notice {
            fields["notice"] = notice.into();
        }
        if self.is_revealed {
            let plan = self.battle_in_play().and_then(Shown::plan).unwrap_or_default();
            fields["reveal"] = json!({ "plan": plan, "journal": self.secrets() });
        }
        json
    }

    fn describe(&self) -> Value {
        let View { series, standing, .. } = self.view;
        let numbered =
            |battles: &[u16]| battles.iter().map(|&it| u32::from(it) + 1).collect::<Vec<_>>();
        let unit = |id| {
            let (listed, unit) = (&series[id], &standing[id]);
            json!({
                "id": listed.key, "name": listed.name, "side": listed.side, "troop": listed.troop, "full": listed.full,
                "strength": unit.strength, "quality": unit.quality, "experience": unit.experience, "battles": unit.battles,
                "honours": numbered(&unit.honours), "struck_off": numbered(&unit.fell),
            })
        };
        let account = |side| {
            let it = standing.accounts[side];
            json!({ "began": series.full_strength(side), "lost": it.lost, "replaced": it.replaced, "corrected": it.corrected, "now": standing.strength(series, side) })
        };
        let battles = standing.fought.iter().map(|it| json!({ "title": it.title, "kind": it.situation.map(|it| it.kind), "winner": it.verdict.word() }));
        let next = standing.next.filter(|_| standing.ending.is_none() && self.battle.is_none());
        json!({
            "format": series.format,
            "score": Verdict::ALL.iter().map(|&it| (it.word().into(), standing.count(it).into())).collect::<Map<_, _>>(),
            "general": standing.general,
            "battles": battles.collect::<Vec<_>>(),
            "battle": self.battle.as_ref().map(|it| &it.view.scenario.title),
            "next": next.map(|it| json!({ "kind": it.situation.kind, "attacker": it.situation.attacker, "chance": standing.chance(series) })),
            "units": series.all().map(unit).collect::<Vec<_>>(),
            "strength": { "player": account(Side::Player), "enemy": account(Side::Enemy) },
            "reserve": standing.reserve(series),
            "tables": Table::ALL.iter().map(|&it| (it.word().into(), standing.tables[it].into())).collect::<Map<_, _>>(),
        })
    }
}
