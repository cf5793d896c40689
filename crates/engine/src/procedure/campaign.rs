//! The campaign's throws, each on its own, for rolling and for odds.

use super::{BadProcedure, Listing, Settings, Settled};
use crate::campaign::{Check, GOVERNMENT, Modifier, REBEL, Tables, Tallies, Tally};
use crate::forces::PerSide;
use crate::keyword::Keyword;
use crate::keywords;
use crate::umpire::{Ruling, Umpire};

pub(super) const PROCEDURES: &[Listing] = &[
    Listing { name: "priority", about: "C1: who moves first?", settle: priority },
    Listing {
        name: "intelligence",
        about: "C5: is there news of the Government?",
        settle: intelligence,
    },
    Listing {
        name: "policy-review",
        about: "C9: does the Government think again?",
        settle: |it| Ok(passing(it.rules.campaign.review(), ["stands", "reviewed"])),
    },
    Listing { name: "policy", about: "C10: what will the Government do?", settle: policy },
    Listing { name: "weather", about: "C18: can anything move?", settle: weather },
];

#[derive(Clone, Debug)]
pub(super) enum Trial {
    Priority(PerSide<Vec<Modifier>>),
    /// With the words for failing it and for passing it.
    Check(Check, [&'static str; 2]),
    Policy(Tallies),
}

keywords! {
    enum First { Rebel = "rebel", Government = "government", None = "none" }
}

keywords! {
    enum Climate {
        England = "england",
        Scotland = "scotland",
        Hebrides = "hebrides",
        CentralNorthEast = "central-north-east",
        WesternIsles = "western-isles",
        NorthSea = "north-sea",
        Sea = "sea",
    }
}

impl Trial {
    pub(super) fn outcome(
        &self,
        tables: &Tables,
        umpire: &mut impl Umpire,
    ) -> Ruling<&'static str> {
        Ok(match self {
            Trial::Priority(sides) if Modifier::winner(sides, umpire)? == REBEL => {
                First::Rebel.word()
            }
            Trial::Priority(_) => First::Government.word(),
            Trial::Check(check, words) => words[usize::from(umpire.passes(check.test())?)],
            Trial::Policy(tallies) => tables.throw_policy(tallies, umpire)?.word(),
        })
    }
}

fn passing(check: Check, words: [&'static str; 2]) -> Settled {
    Settled::Campaign(Trial::Check(check, words))
}

fn tallies(
    settings: &mut Settings,
    wanted: impl IntoIterator<Item = Tally>,
    key: impl Fn(Tally) -> &'static str,
) -> Result<Tallies, BadProcedure> {
    let read = |tally| Ok((tally, settings.number(key(tally), 0, false)?.into()));
    wanted.into_iter().map(read).collect::<Result<_, _>>().map(Tallies)
}

fn priority(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let leaders = tallies(settings, [Tally::RebelLeaders, Tally::GovernmentLeaders], Tally::word)?;
    let first = match settings.word("first-last", First::ALL, Some(First::None))? {
        First::Rebel => Some(REBEL),
        First::Government => Some(GOVERNMENT),
        First::None => None,
    };
    Ok(Settled::Campaign(Trial::Priority(settings.rules.campaign.priority(&leaders, first))))
}

fn intelligence(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let tables = &settings.rules.campaign;
    let tallies = tallies(settings, tables.intelligence.iter().map(|it| it.0), Tally::word)?;
    Ok(passing(tables.intelligence(&tallies), ["missed", "updated"]))
}

fn policy(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let wanted = settings.rules.campaign.policy.iter().map(|it| it.0);
    Ok(Settled::Campaign(Trial::Policy(tallies(settings, wanted, Tally::word_in_policy)?)))
}

fn weather(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let is_winter = settings.flag("winter")?;
    let climate = match settings.word("area", Climate::ALL, Some(Climate::England))? {
        Climate::England | Climate::Sea => 0,
        Climate::Scotland => -1,
        Climate::Hebrides
        | Climate::CentralNorthEast
        | Climate::WesternIsles
        | Climate::NorthSea => -2,
    };
    Ok(passing(settings.rules.campaign.weather(None, climate, is_winter), ["foul", "clear"]))
}

impl Tally {
    /// C10 speaks of battles from the Government's side of the hill.
    pub fn word_in_policy(self) -> &'static str {
        match self {
            Tally::Won => "rebel-wins",
            Tally::Lost => "government-wins",
            _ => self.word(),
        }
    }
}
