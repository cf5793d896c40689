//! The hidden enemy in words: its points, its tests, and what the player may do about them.

use super::needs;
use super::rules::*;
use crate::battle::hidden::{
    Approach, Correction, Event, Method, PointId, Question, Reply, Status,
};
use crate::battle::quick::Check;
use crate::battle::{self, PlayerView};
use crate::forces::UnitId;
use crate::initiative::Stir;
use crate::words::quick::check_working;
use crate::words::{
    ActionText, Number, Prompt, Rule, Why, Words, count, does, list, percent, place_label, signed,
};
use foeman_model::options::hidden::{AmbushPoint, BANK};

impl<'a> Words<'a> {
    pub fn point(self, point: PointId) -> &'a str {
        let (scenario, AmbushPoint { name, place, .. }) = (self.0, &self.0.hidden[point]);
        let is_by_nothing = self.is_unnamed(*place)
            && name.strip_prefix(BANK) == Some(&scenario.ground[*place].name);
        let bank = scenario.charts.banks.slot(point.index(), scenario.hidden.points.len());
        if is_by_nothing {
            bank.get(|| format!("the bank {}", self.vaguely_at(*place)))
        } else {
            name
        }
    }

    /// Points by name. On bare sectors a name may not say where it is, so its sector is added.
    pub(super) fn points(self, points: impl IntoIterator<Item = PointId>) -> String {
        list(points.into_iter().map(|point| self.point_located(point)))
    }

    pub fn point_located(self, point: PointId) -> String {
        let (name, place) = (self.point(point), self.place(self.0.hidden[point].place));
        if name.contains(place) { name.into() } else { format!("{name} ({place})") }
    }

    pub(in crate::words) fn hidden_event(self, event: &Event) -> String {
        let (u, p) = (|unit| self.unit(unit), |point| self.point(point));
        let has_blinds = self.0.hidden.method == Method::Blinds;
        match *event {
            Event::Tested { unit, point, approach, stirs } => {
                let nears = match approach {
                    Approach::Passing => "passes",
                    Approach::Entering => "comes up to",
                    Approach::Scouting => "scouts",
                };
                let result = if stirs { "something stirs" } else { "nothing stirs" };
                self.does(unit, &format!("{nears} {}, and {result}", p(point)))
            }
            Event::Watched { unit, point, passed } => {
                let sees =
                    self.number(unit).either("and sees what is there", "and see what is there");
                let result = if passed { sees } else { "but can make nothing out" };
                self.does(unit, &format!("watches {}, {result}", p(point)))
            }
            Event::Cleared(point) if has_blinds => format!("The blind at {} is a dummy", p(point)),
            Event::Cleared(point) => format!("No ambush at {}", p(point)),
            Event::Fled(point) => format!("Whoever lay at {} has slipped away", p(point)),
            Event::Stirs => "At the end of the move, something stirs".into(),
            Event::EndOfMove(ref units) if units.is_empty() => "The move ends quietly".into(),
            Event::EndOfMove(ref units) => format!("A card is drawn for {}", self.units(units)),
            Event::Threw { unit, stir, face } => {
                let score = i32::from(face) + stir.modifier();
                let (number, which) = (self.number(unit), self.which(unit));
                let (stirred, scores) = (stir_words(number, stir), number.verb("scores"));
                format!("{}, {which} {stirred}, {scores} {score}", u(unit))
            }
            Event::Drawn(card) => format!("The card drawn is “{}”", self.0.hidden[card].title),
            Event::Played(ref scene) => {
                let text = self.scene(scene);
                format!("{}: {}", text.title, text.instruction.trim_end_matches('.'))
            }
            Event::Fizzled(unit) => format!("No card can be played on {}", u(unit)),
            Event::Attacked { by, unit, loser, effect, .. } if loser == by => {
                let result = self.result(by, effect);
                self.does(unit, &format!("beats off the charge of {}, {result}", u(by)))
            }
            Event::Attacked { by, unit, attack, effect, .. } => {
                let (verb, result) = (super::scene::verb(attack), self.result(unit, effect));
                self.does(by, &format!("{verb} {}, {result}", u(unit)))
            }
            Event::LiesInWait { team, point } => self.lair(team, point),
            Event::Blinds(ref points) if points.is_empty() => {
                "There is nowhere to put a blind".into()
            }
            Event::Blinds(ref points) => {
                format!("There are blinds at {}", self.points(points.iter().copied()))
            }
            Event::Patrols { from, to } => format!("The blind at {} moves to {}", p(from), p(to)),
        }
    }

    pub fn lair(self, team: UnitId, point: PointId) -> String {
        self.does(team, &format!("lies in wait at {}", self.point(point)))
    }

    pub(in crate::words) fn hidden_reply_id(self, reply: Reply) -> String {
        let kind = if matches!(reply, Reply::Scout { .. }) { "scout" } else { "watch" };
        format!("{kind}:{}:{}", self.unit_key(reply.unit()), self.0.hidden[reply.point()].key)
    }

    pub(in crate::words) fn hidden_correction_id(self, correction: Correction) -> String {
        let kind = if correction.cleared { "cleared" } else { "live" };
        format!("{kind}:{}", self.0.hidden[correction.point].key)
    }

    pub(in crate::words) fn hidden_fact(self, Correction { point, cleared }: Correction) -> String {
        does(self.point(point), if cleared { "is cleared" } else { "is not cleared" })
    }

    pub fn point_label(self, point: PointId) -> String {
        place_label(&self.point_located(point))
    }

    /// The rule by which this battle's enemy hides.
    fn hiding_rules(self) -> Vec<Rule> {
        let own = match self.0.hidden.method {
            Method::Blinds => Some(I13),
            Method::Laid => Some(I14),
            Method::Off | Method::Cards => None,
        };
        [I7].into_iter().chain(own).collect()
    }
}

impl PlayerView<'_> {
    pub fn points_that_are(&self, status: Status) -> impl Iterator<Item = PointId> + Clone {
        self.scenario.hidden.all_points().filter(move |point| self.points[point.index()] == status)
    }

    /// Scouting or watching a point, as it is offered under its team's name.
    pub fn search_text(&self, reply: Reply) -> ActionText {
        let point = self.words().point(reply.point());
        let (head, chance, note) = match reply {
            Reply::Scout { .. } => {
                // With real ambushes, the die is not the whole of the risk.
                let quiet = 6 - self.scenario.initiative.tables.ambush().passing_faces();
                let chance =
                    (self.scenario.hidden.method == Method::Cards).then(|| percent(quiet, 6));
                let note = "Clears it, or finds trouble without being surprised";
                (format!("Scout {point}"), chance, note)
            }
            Reply::Spot { unit, .. } => {
                let chance = self.check_to_spot(unit).map(|it| percent(it.chances(), 6));
                (format!("Watch {point}"), chance, self.words().turns().watch_note)
            }
        };
        ActionText { head, chance, notes: vec![note.into()], warning: None }
    }

    fn check_to_spot(&self, unit: UnitId) -> Option<Check> {
        self.side.fighter(unit).map(|it| Check::to_spot(&self.scenario.quick, &it))
    }

    /// What the player must know of the hidden enemy at set-up, and how it stands later.
    pub fn hiding(&self) -> Option<String> {
        let (words, options) = (self.words(), &self.scenario.hidden);
        let live = self.points_that_are(Status::Live);
        let (left, live) = (live.clone().count(), words.points(live));
        let reach = self.scenario.measure().length(options.reach.into());
        let alarm =
            if options.alarm > 0 { " Reaching the objective will raise the alarm." } else { "" };
        Some(match options.method {
            Method::Off => return None,
            _ if left == 0 => {
                "There is no ambush point left to fear, but cards may still come.".into()
            }
            Method::Blinds if self.round == 0 && !self.scenario.is_on_screen() => match left {
                1 => format!("Put a blind at {live}. It may be a dummy."),
                _ => format!("Put a blind at each of these: {live}. Some are dummies."),
            },
            Method::Blinds => format!("{}: {live}.", count(left, "blind")),
            _ if self.round == 0 => format!(
                "Any cover may be hostile. Foeman tests each of {} as you pass within {reach} of it.{alarm}",
                count(left, "ambush point")
            ),
            _ => format!("Not yet cleared: {live}."),
        })
    }

    /// I13: the blinds that the player has yet to move on the table.
    pub(in crate::words) fn patrol_news(&self) -> Option<String> {
        let words = self.words();
        let moved = |&(from, to)| {
            format!("the blind at {} to {}", words.point(from), words.point_located(to))
        };
        (!self.patrols.is_empty())
            .then(|| format!("Move {}.", list(self.patrols.iter().map(moved))))
    }

    pub(in crate::words) fn hidden_prompt(&self, question: Question) -> Prompt {
        let (words, tables) = (self.words(), &self.scenario.initiative.tables);
        let die =
            |heading: String, working| Prompt { working, ..Prompt::new(heading, "Throw one die.") };
        match question {
            Question::Test { unit, point } => die(
                format!("{}: does anything stir at {}?", words.unit(unit), words.point(point)),
                vec![needs("Trouble needs", tables.ambush())],
            ),
            Question::Spot { unit, point } => {
                let working = self.check_to_spot(unit).map(|it| check_working(it, None));
                let see = format!("see what is at {}", words.point(point));
                die(words.whether(unit, &see), working.unwrap_or_default())
            }
            Question::EndOfMove => die(
                "Does anything stir at the end of the move?".into(),
                vec![needs("A card needs", tables.end_of_move())],
            ),
            Question::Stir { unit, stir, again } => {
                let tied = if again { ", of those tied" } else { "" };
                let row =
                    (format!("It {}", stir_words(Number::One, stir)), signed(stir.modifier()));
                die(format!("Is it {}{tied}?", words.unit(unit)), vec![row])
            }
            Question::Scene | Question::Result(_) => self.scene_prompt().unwrap_or_default(),
        }
    }

    /// Why the player is asked what they are, if the hidden enemy has a part in it.
    pub(in crate::words) fn hidden_why(&self) -> Option<Why> {
        use battle::Question::{Command, Hidden, PlayerTurn, SetUp};
        let own = self.words().hiding_rules();
        Some(match self.question.filter(|_| self.scenario.hidden.is_on())? {
            _ if self.scene.is_some() => {
                Why::new("The hidden enemy has shown its hand.", &[&own[..], &[I10, I12]].concat())
            }
            Hidden(Question::Test { .. }) => Why::new("This ground is not cleared.", &own),
            Hidden(Question::Spot { .. }) => Why::new("A pass shows what is there.", &[I9]),
            Hidden(_) => Why::new("Your move has ended.", &[I10]),
            SetUp | PlayerTurn | Command => Why::new(
                "Part of the enemy, or all of it, is hidden.",
                &[&own[..], &[I9, I10]].concat(),
            ),
            _ => return None,
        })
    }
}

fn stir_words(number: Number, stir: Stir) -> String {
    match stir {
        Stir::Acted => "acted".into(),
        Stir::Idle => number.verb("was idle"),
        Stir::Home => number.verb(&format!("was idle by {} own edge", number.its())),
    }
}
