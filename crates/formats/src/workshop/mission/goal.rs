//! One `[[goal]]`, as the choices that make up its sentence.

use super::{Document, names, toggle};
use crate::scenario::{ALL_TEAMS, OPPOSITE_EDGE, Whose, same_name};
use crate::workshop::sketch::mentions;
use foeman_engine::battle::{MOST_GOALS, Reward, When};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::keywords;
use serde_json::{Value as Json, json};

keywords! {
    pub enum Verb { Hold = "hold", Exit = "exit", Destroy = "destroy", Save = "save" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GoalForm {
    pub whose: Whose,
    pub verb: Verb,
    /// Those to hold, or the edges and places to leave by.
    pub places: Vec<String>,
    /// With none, it is for them all.
    pub teams: Vec<String>,
    pub reward: Reward,
    pub count: Option<u16>,
    pub when: When,
    pub keeps: bool,
    pub secret: bool,
}

#[derive(Clone, Debug)]
pub enum GoalEdit {
    Whose(Whose),
    /// These two put a name in if it is not there, and otherwise take it out.
    Place(String),
    Team(String),
    AllTeams,
    Reward(Reward),
    Count(Option<u16>),
    When(When),
    Keeps(bool),
    Secret(bool),
}

impl GoalForm {
    fn read(entry: &Json) -> Option<GoalForm> {
        let verb = Verb::ALL.iter().copied().find(|it| entry.get(it.word()).is_some())?;
        let (places, mut teams) = match verb {
            Verb::Hold | Verb::Exit => (names(&entry[verb.word()]), names(&entry["teams"])),
            Verb::Destroy | Verb::Save => (Vec::new(), names(&entry[verb.word()])),
        };
        teams.retain(|it| !it.eq_ignore_ascii_case(ALL_TEAMS));
        let reward = match (entry["worth"].as_u64(), entry["worth"].as_str()) {
            (Some(points), _) => Reward::Points(points.try_into().ok()?),
            (_, Some(word)) if word.eq_ignore_ascii_case("draw") => Reward::Draw,
            _ => Reward::Win,
        };
        Some(GoalForm {
            whose: Whose::read(entry["side"].as_str()?).ok()?,
            verb,
            places,
            teams,
            reward,
            count: entry["count"].as_u64().and_then(|it| it.try_into().ok()),
            when: entry["when"].as_str().map_or(Ok(When::End), When::read).ok()?,
            keeps: entry["keeps"] == true,
            secret: entry["secret"] == true,
        })
    }

    /// It leaves out whatever is usual.
    fn write(&self) -> Json {
        let teams = (!self.teams.is_empty()).then(|| json!(self.teams));
        let (object, teams) = match (self.verb, &self.places[..]) {
            (Verb::Exit, [only]) => (json!(only), teams),
            (Verb::Hold | Verb::Exit, places) => (json!(places), teams),
            _ => (teams.unwrap_or(ALL_TEAMS.into()), None),
        };
        let worth = match self.reward {
            Reward::Win => None,
            Reward::Draw => Some(json!("draw")),
            Reward::Points(points) => Some(json!(points)),
        };
        let keys = [
            ("side", Some(json!(self.whose))),
            (self.verb.word(), Some(object)),
            ("teams", teams),
            ("worth", worth),
            ("count", self.count.map(Json::from)),
            ("when", (self.when != When::End).then(|| json!(self.when))),
            ("keeps", self.keeps.then_some(true.into())),
            ("secret", self.secret.then_some(true.into())),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// The times at which it could be judged.
    pub fn timings(&self) -> &'static [When] {
        match self.reward {
            Reward::Points(_) => &[When::End, When::EachRound],
            Reward::Win if self.verb != Verb::Save => &[When::End, When::AtOnce],
            _ => &[When::End],
        }
    }

    /// The sides whose teams it may name.
    pub fn sides_named(&self) -> Vec<Side> {
        let side = |&side: &Side| if self.verb == Verb::Destroy { side.other() } else { side };
        self.whose.sides().iter().map(side).filter(|_| self.verb != Verb::Hold).collect()
    }

    pub fn names_place(&self, name: &str) -> bool {
        self.places.iter().any(|it| same_name(it, name))
    }

    pub fn names_team(&self, name: &str) -> bool {
        self.teams.iter().any(|it| same_name(it, name))
    }
}

impl Document {
    /// A scenario in the library is sound, so each has its index in the file.
    pub fn goals(&self) -> Vec<GoalForm> {
        self.entries("", "goal").iter().map_while(GoalForm::read).collect()
    }

    /// How many items a goal has, for the side that has fewest.
    pub fn items_of(&self, goal: &GoalForm) -> usize {
        let teams = |side| {
            let own = self.team_names(side).into_iter();
            own.filter(|it| goal.teams.is_empty() || goal.names_team(it)).count()
        };
        let sides = goal.sides_named().into_iter();
        sides.map(teams).filter(|&it| it > 0).min().unwrap_or(goal.places.len())
    }

    /// Adds one of the usual sort, and gives its index. The first takes the place of any objective.
    pub fn add_goal(&mut self, verb: Verb) -> Result<usize, String> {
        let index = self.goals().len();
        if index >= MOST_GOALS {
            return Err(format!("The limit is {MOST_GOALS} goals. Take one out first."));
        }
        let objective = self.get("battle", "objective").filter(|_| index == 0);
        let (whose, places) = match verb {
            Verb::Hold => {
                (Whose::Both, objective.as_ref().map_or_else(|| vec![self.place_to_hold()], names))
            }
            Verb::Exit => (Whose::Player, vec![OPPOSITE_EDGE.into()]),
            Verb::Destroy | Verb::Save => (Whose::Player, Vec::new()),
        };
        let (reward, when) = (Reward::Win, When::End);
        let goal = GoalForm {
            whose,
            verb,
            places,
            teams: Vec::new(),
            reward,
            count: None,
            when,
            keeps: false,
            secret: false,
        };
        if objective.is_some() {
            self.set("battle", "objective", None);
        }
        self.put_goal(index, &goal);
        Ok(index)
    }

    /// With no goal left there is nothing to defend, and nothing for `otherwise` to follow.
    pub fn remove_goal(&mut self, index: usize) {
        let before = mentions(self);
        self.put_entry("", "goal", index, None);
        if self.goals().is_empty()
            && self.get("battle", "objective").is_none()
            && !self.has_armies()
        {
            self.set("enemy", "stance", None);
            self.set("battle", "otherwise", None);
        }
        self.clear_unused_points(&before);
    }

    /// The error is a message.
    pub fn change_goal(&mut self, index: usize, edit: GoalEdit) -> Result<(), String> {
        let before = mentions(self);
        let mut goal =
            self.goals().into_iter().nth(index).ok_or("That goal is no longer in the scenario.")?;
        match edit {
            GoalEdit::Whose(whose) => goal.whose = whose,
            GoalEdit::Place(name) => toggle(&mut goal.places, &name),
            GoalEdit::Team(name) => toggle(&mut goal.teams, &name),
            GoalEdit::AllTeams => goal.teams.clear(),
            GoalEdit::Reward(reward) => goal.reward = reward,
            GoalEdit::Count(count) => goal.count = count,
            GoalEdit::When(when) => goal.when = when,
            GoalEdit::Keeps(keeps) => goal.keeps = keeps,
            GoalEdit::Secret(secret) => goal.secret = secret,
        }
        if matches!(goal.verb, Verb::Hold | Verb::Exit) && goal.places.is_empty() {
            return Err("This goal needs somewhere. Pick another first, or drag its marker.".into());
        }
        self.put_goal(index, &self.tidied(goal));
        self.clear_unused_points(&before);
        Ok(())
    }

    /// Without what no longer suits the rest of it.
    pub(super) fn tidied(&self, mut goal: GoalForm) -> GoalForm {
        let known: Vec<String> = goal
            .sides_named()
            .into_iter()
            .flat_map(|it| [self.team_names(it), self.names_in(it, "spare")].concat())
            .collect();
        goal.teams.retain(|name| self.has_armies() || known.iter().any(|it| same_name(it, name)));
        let is_counted = !matches!(goal.reward, Reward::Points(_));
        let items = if self.has_armies() && goal.verb != Verb::Hold {
            usize::MAX
        } else {
            self.items_of(&goal)
        };
        goal.count = goal.count.filter(|&count| is_counted && usize::from(count) < items);
        goal.when = Some(goal.when).filter(|it| goal.timings().contains(it)).unwrap_or(When::End);
        goal
    }

    pub(super) fn put_goal(&mut self, index: usize, goal: &GoalForm) {
        if self.goals().get(index) != Some(goal) {
            self.put_entry("", "goal", index, Some(goal.write()));
        }
    }
}
