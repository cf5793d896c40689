//! The ids and labels of what a leader can be made to do. A released id never changes.

use crate::battle::PlayerView;
use crate::battle::commands::{Body, BodyView, Company, Correction, Reply};
use crate::forces::Team;
use crate::keyword::Keyword;
use crate::leaders::{Attachment, CommandId, Target};
use crate::words::{Words, capital, count, percent};

/// A body's button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestText {
    pub name: String,
    /// What tells on its test, and how it has fared.
    pub notes: String,
    /// The highest throw that passes.
    pub needs: i32,
    /// "83%".
    pub chance: String,
}

impl Words<'_> {
    pub(in crate::words) fn commands_reply_id(self, reply: Reply) -> String {
        match reply {
            Reply::Test(Body::Of(team)) => format!("test:{}", self.unit_key(team)),
            Reply::Test(Body::Unlisted { own, irregular }) => {
                let (own, ir) = (if own { "own-" } else { "" }, if irregular { "ir" } else { "" });
                format!("test-{own}{ir}regulars")
            }
            Reply::Join(Some(Company::Team(team))) => format!("attach:{}", self.unit_key(team)),
            Reply::Join(Some(Company::Unlisted)) => "attach".into(),
            Reply::Join(None) => "detach".into(),
            Reply::First(command) => format!("first:{}", self.0.leaders[command].key),
            Reply::Halt => "halt".into(),
            Reply::Follow(team) => format!("follow:{}", self.unit_key(team)),
        }
    }

    pub(in crate::words) fn commands_correction_id(self, correction: Correction) -> String {
        let of = |what: &str, command: CommandId| format!("{what}:{}", self.0.leaders[command].key);
        match correction {
            Correction::Lost { command, lost: true } => of("leader-lost", command),
            Correction::Lost { command, lost: false } => of("leader-back", command),
            Correction::Destroyed { command, destroyed: true } => of("command-destroyed", command),
            Correction::Destroyed { command, destroyed: false } => of("command-back", command),
            Correction::Rate { command, rating } => {
                format!("{}:{}", of("rate", command), rating.word())
            }
            Correction::Engaged { command, engaged: true } => of("engaged", command),
            Correction::Engaged { command, engaged: false } => of("disengaged", command),
            Correction::Split(team) => format!("split:{}", self.unit_key(team)),
            Correction::Merge { team, with } => {
                format!("group:{}:{}", self.unit_key(team), self.unit_key(with))
            }
        }
    }
}

impl PlayerView<'_> {
    pub fn test_text(&self, body: &BodyView) -> TestText {
        let is_any =
            |is: fn(&Team) -> bool| body.teams.iter().any(|&team| is(&self.scenario.roster[team]));
        let is_listed = matches!(body.body, Body::Of(_));
        let notes = [
            (is_listed && body.target.attachment == Attachment::Attached)
                .then(|| "with the leader".into()),
            is_any(|team| team.irregular).then(|| "irregular".into()),
            is_any(|team| team.impetuous).then(|| "impetuous".into()),
            (body.passes > 0).then(|| format!("has had {}", count(body.passes.into(), "move"))),
        ];
        TestText {
            name: self.words().body(body.body, &body.teams),
            notes: capital(&notes.into_iter().flatten().collect::<Vec<String>>().join(", ")),
            needs: body.target.number(),
            chance: percent(body.target.chances(), Target::THROWS),
        }
    }

    /// One of the active command's bodies, if its tests are the player's.
    pub fn body(&self, body: Body) -> Option<&BodyView> {
        self.staff.tests.as_ref()?.bodies.iter().find(|it| it.body == body)
    }

    /// A reply's whole label, and the short one for a button under a heading.
    pub(in crate::words) fn commands_labels(&self, reply: Reply) -> (String, String) {
        let words = self.words();
        let leader = self.staff.active.map_or("", |command| words.leader(command));
        let same = |label: String| (label.clone(), label);
        match reply {
            Reply::Test(body) => {
                let line = |TestText { name, needs, chance, .. }| {
                    format!("Test to move: {name}. It needs {needs} or less: {chance}")
                };
                same(self.body(body).map(|it| line(self.test_text(it))).unwrap_or_default())
            }
            Reply::Join(Some(Company::Team(team))) => {
                (format!("{leader} joins {}", words.unit(team)), words.unit(team).into())
            }
            Reply::Join(Some(Company::Unlisted)) => {
                (format!("{leader} joins a body"), "A body".into())
            }
            Reply::Join(None) => {
                (format!("{leader} leaves the body that he is with"), "Nobody".into())
            }
            Reply::First(command) => same(format!("{} goes first", words.leader(command))),
            Reply::Halt => same("Stop moving".into()),
            Reply::Follow(team) => {
                same(format!("The rest of its group follows {}", words.unit(team)))
            }
        }
    }
}
