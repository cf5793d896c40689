//! A battle as the player may see it.

use super::json::{Json, Offers, Prompt};
use super::{Secrets, fraction, offer};
use crate::save::{Head, Opened};
use foeman_engine::battle::commands::{self, LeaderView};
use foeman_engine::battle::hidden::PointId;
use foeman_engine::battle::{
    Action, Entry, Event, Piece, PlayerView, Reply, Reveal, Scenario, Scoreboard, Whereabouts,
};
use foeman_engine::forces::UnitId;
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::leaders::{Rating, Target};
use foeman_engine::play::{Happening, Line, Tap};
use foeman_engine::words::{GoalText, Offer, kind, outcome_word};
use serde_json::{Value, json};

#[derive(Debug)]
pub struct Shown<'a> {
    pub head: &'a Head,
    pub view: PlayerView<'a>,
    /// Oldest first. It holds secret lines only when there is a `reveal`.
    pub journal: Vec<&'a Line<Scenario>>,
    /// How many lines at the end of the journal belong to a step that is only half finished.
    pub unfinished_lines: usize,
    /// The open lines that the last tap led to.
    pub latest: Vec<&'a Line<Scenario>>,
    pub reveal: Option<Reveal>,
    pub notice: Option<&'static str>,
    /// In a campaign, the way back to its map once the battle is over.
    pub sequel: Option<Offer>,
}

impl<'a> Shown<'a> {
    pub fn of(game: &'a Opened<Scenario>, secrets: Secrets) -> Shown<'a> {
        let view = PlayerView::of(&game.game, &game.sitting);
        let revealed = secrets == Secrets::Revealed || view.ending.is_some();
        let may_be_read = |line: &&Line<Scenario>| revealed || !line.secret;
        Shown {
            head: &game.head,
            view,
            journal: game.whole_journal().filter(may_be_read).collect(),
            unfinished_lines: game.sitting.unrecorded_lines().filter(may_be_read).count(),
            latest: game.latest_lines().filter(|line| !line.secret).collect(),
            reveal: revealed.then(|| Reveal::of(&game.game, game.sitting.state())),
            notice: game.notice(),
            sequel: None,
        }
    }

    pub fn journal_tail(&self) -> Vec<String> {
        super::tail(self.view.scenario, &self.journal)
    }

    pub fn has_begun_on_screen(&self) -> bool {
        self.view.scenario.is_on_screen() && self.view.round > 0
    }

    /// On screen: the open lines of the go in hand, or of the last one if the battle is over.
    pub fn this_turn(&self) -> Vec<&'a Line<Scenario>> {
        if self.has_begun_on_screen() { self.this_go() } else { Vec::new() }
    }

    /// The open lines since a turn on screen began, or a command's activation began or ended.
    pub fn this_go(&self) -> Vec<&'a Line<Scenario>> {
        use commands::Event::{Activates, Finished};
        let is_play =
            |line: &&Line<Scenario>| !line.secret && matches!(line.what, Happening::Event(_));
        let goes_on = |line: &&Line<Scenario>| {
            !matches!(
                line.what,
                Happening::Event(
                    Event::TurnBegins(_) | Event::Commands(Activates { .. } | Finished(_))
                )
            )
        };
        let latest_first = self.journal.iter().copied().rev().filter(is_play);
        let mut lines: Vec<_> = latest_first.take_while(goes_on).collect();
        lines.reverse();
        lines
    }

    /// The leaders, with the enemy's secrets once those are revealed.
    pub fn leaders(&self) -> &[LeaderView] {
        self.reveal.as_ref().map_or(&self.view.staff.leaders, |reveal| &reveal.leaders)
    }

    /// The goals, with the enemy's secret ones once those are revealed.
    pub fn scoreboard(&self) -> &Scoreboard {
        self.reveal.as_ref().map_or(&self.view.scoreboard, |reveal| &reveal.scoreboard)
    }

    /// The survivors whose ratings are known, as the library keeps them.
    pub fn rated_leaders(&self) -> Vec<(String, Rating)> {
        let rated =
            |it: &LeaderView| Some((self.view.words().leader(it.command).into(), it.rating?));
        self.leaders().iter().filter(|it| !it.lost).filter_map(rated).collect()
    }

    /// Each enemy team's part in the plan, once that is revealed.
    pub fn plan(&self) -> Option<Vec<String>> {
        let words = self.view.words();
        let reveal = self.reveal.as_ref()?;
        let secret = reveal.teams.iter().filter(|it| self.view.scenario.keeps_secrets(it.0.side));
        let teams = secret.filter_map(|(piece, assignment)| {
            let part = match assignment {
                Some(assignment) => words.assignment(assignment)? + "; ",
                None => String::new(),
            };
            Some(format!("{}: {part}{}.", words.unit(piece.unit), words.condition(piece)))
        });
        Some(self.aims().into_iter().chain(teams).chain(words.secret_ratings(reveal)).collect())
    }

    /// The enemy's secret objective or plan, and where its teams still lie in wait, once that is revealed.
    pub fn aims(&self) -> Vec<String> {
        self.reveal.as_ref().map(|it| self.view.words().aims(it)).unwrap_or_default()
    }

    /// The secret sentences, once they are revealed.
    pub fn secrets(&self) -> Vec<String> {
        super::secrets(self.view.scenario, &self.journal)
    }

    pub fn json(&self) -> Json<'_> {
        let view = &self.view;
        let mut fields = json!({
            "name": self.head.name,
            "step": self.head.step,
            "over": view.ending.is_some(),
            "journal": self.journal_tail(),
            "round": view.round,
            "winner": view.ending.map(|it| it.verdict),
            "places": view.scenario.ground.places().map(|it| self.describe_place(it)).collect::<Value>(),
            "units": view.pieces.iter().map(|it| self.describe_unit(it)).collect::<Value>(),
            "goals": self.scoreboard().goals.iter().map(|it| self.describe_goal(it)).collect::<Value>(),
        });
        if !view.staff.leaders.is_empty() {
            fields["turn"] = view.staff.turn.into();
            fields["leaders"] = self.leaders().iter().map(|it| self.describe_leader(it)).collect();
        }
        if view.scenario.is_by_initiative() {
            fields["initiative"] = json!(view.initiative.map(|(side, _)| side));
        }
        if view.scenario.hidden.is_on() {
            fields["points"] =
                view.scenario.hidden.all_points().map(|it| self.describe_point(it)).collect();
        }
        if let Some(ending) = view.ending {
            fields["ending"] = json!({ "verdict": ending.verdict.word(), "text": view.script() });
        }
        if let Some(notice) = self.notice {
            fields["notice"] = notice.into();
        }
        if let Some(plan) = self.plan() {
            fields["reveal"] = json!({ "plan": plan, "journal": self.secrets() });
        }
        let choices = || Offers::of(&view.choices, |tap| self.describe_choice(tap));
        let prompt = view.question.map(|_| Prompt::new(view.script(), choices()));
        Json { fields, prompt, extras: Offers::of(&view.extras, |tap| offer(view.offer(tap))) }
    }

    fn describe_place(&self, id: PlaceId) -> Value {
        let ground = &self.view.scenario.ground;
        let (place, neighbours) =
            (&ground[id], ground.neighbours(id).iter().map(|&it| &*ground[it].key));
        let (at, neighbours) = ([place.centre.x, place.centre.y], neighbours.collect::<Value>());
        json!({ "id": place.key, "name": self.view.words().place(id), "at": at, "neighbours": neighbours })
    }

    /// A team that has dropped out of sight in the fog is unseen again, wherever it was last.
    fn describe_unit(&self, piece: &Piece) -> Value {
        let (view, scenario) = (&self.view, self.view.scenario);
        let is_ours = view.side.unit(piece.unit).is_some();
        let may_be_there =
            scenario.fog || (scenario.hidden.is_on() && !view.side.comes_by_timetable(piece.unit));
        let status = match piece.at {
            Whereabouts::At(_) if !is_ours && view.side.is_lost_to_sight(piece.unit) => "unseen",
            Whereabouts::At(_) => "on-table",
            Whereabouts::OffTable if !is_ours && may_be_there => "unseen",
            Whereabouts::Exited => "exited",
            at if at.is_lost() && !piece.will_return(scenario) => "lost",
            _ => "to-come",
        };
        let (team, place) =
            (&scenario.roster[piece.unit], piece.place().filter(|_| status == "on-table"));
        let at = place.and(view.point(piece.unit)).map(|it| [it.x, it.y]);
        let place = place.map(|it| &scenario.ground[it].key);
        json!({ "id": team.key, "name": team.name, "side": piece.side, "status": status, "place": place, "at": at })
    }

    fn describe_goal(&self, entry: &Entry) -> Value {
        let GoalText { sentence, is_met, .. } = self.view.goal_text(entry);
        json!({ "side": entry.goal.side, "text": sentence, "met": is_met, "points": entry.standing.points })
    }

    fn describe_choice(&self, tap: &Tap<Scenario>) -> Value {
        let view = &self.view;
        let mut choice = offer(view.offer(tap));
        if let Tap::Reply(reply) = *tap {
            if let Some(unit) = reply.unit() {
                choice["unit"] = json!(view.scenario.roster[unit].key);
            }
            if let Some(place) = reply.place() {
                choice["place"] = json!(view.scenario.ground[place].key);
            }
            if let Reply::Act { unit, action } = reply {
                self.describe_action(unit, action, &mut choice);
            }
            if let Reply::Hit { target, .. } = reply {
                choice["target"] = json!(view.scenario.roster[target].key);
            }
            if let Reply::Hidden(reply) = reply {
                choice["point"] = json!(view.scenario.hidden[reply.point()].key);
            }
            if let Reply::Commands(commands::Reply::Test(body)) = reply {
                self.describe_test(body, &mut choice);
            }
        }
        choice
    }

    fn describe_action(&self, unit: UnitId, action: Action, choice: &mut Value) {
        choice["kind"] = kind(action).into();
        if let Some(target) = action.target() {
            choice["target"] = json!(self.view.scenario.roster[target].key);
        }
        let forecast = self.view.side.forecast(unit, action);
        for &(outcome, throws) in &forecast.outcomes {
            choice["odds"][outcome_word(outcome)] = fraction(throws, forecast.throws()).into();
        }
    }

    fn describe_test(&self, body: commands::Body, choice: &mut Value) {
        let Some(target) = self.view.body(body).map(|it| it.target) else { return };
        let (passes, throws) = (target.chances().into(), Target::THROWS.into());
        choice["kind"] = "test".into();
        choice["needs"] = target.number().into();
        choice["odds"] = json!({ "succeeds": fraction(passes, throws), "fails": fraction(throws - passes, throws) });
    }

    fn describe_point(&self, id: PointId) -> Value {
        let (scenario, status) = (self.view.scenario, self.view.points[id.index()]);
        let point = &scenario.hidden[id];
        json!({ "id": point.key, "name": self.view.words().point(id), "place": scenario.ground[point.place].key, "status": status })
    }

    fn describe_leader(&self, leader: &LeaderView) -> Value {
        let command = &self.view.scenario.leaders[leader.command];
        json!({
            "id": command.key,
            "name": command.leader,
            "side": command.side,
            "rating": leader.rating,
            "next": leader.next,
            "active": self.view.staff.active == Some(leader.command),
            "lost": leader.lost,
            "destroyed": leader.destroyed,
        })
    }
}
