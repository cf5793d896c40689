//! The units that a series begins with, and what its first battle did to them.

use crate::generate::{Period, Recruit, Rules, Wanted};
use crate::library::Library;
use crate::scenario::{LONGEST_NAME, TeamDraft, same_name};
use crate::text::{free_name, shortened};
use foeman_engine::battle::{Scenario, State, Whereabouts};
use foeman_engine::forces::{PerSide, Side, UnitId};
use foeman_engine::keyword::Keyword;
use foeman_engine::rulebook::Rulebook;
use foeman_engine::series::{Fate, Member, MemberId};
use foeman_engine::words::Labeller;

#[derive(Default)]
pub(super) struct Enlistment {
    pub members: Vec<Member>,
    pub fates: Vec<Fate>,
    labeller: Labeller,
}

impl Enlistment {
    /// Those that took part or, for a side that had none that fights, all that were listed.
    pub fn of(scenario: &Scenario, state: &State) -> Enlistment {
        let mut all = Enlistment::default();
        for &side in Side::ALL {
            let listed = || scenario.roster.fighting(side).map(UnitId::new);
            let took_part = |it: &UnitId| state.world.field.units[*it].at != Whereabouts::Unfielded;
            let has_fighters =
                listed().filter(took_part).any(|it| !scenario.roster[it].is_baggage());
            listed()
                .filter(|it| took_part(it) || !has_fighters)
                .for_each(|it| all.take(scenario, state, it));
        }
        all
    }

    /// Each element of a body becomes a unit, since each is lost or spared by itself.
    fn take(&mut self, scenario: &Scenario, state: &State, unit: UnitId) {
        let (team, book) = (&scenario.roster[unit], scenario.rulebook.as_deref());
        let recruit = Recruit::new(TeamDraft::entry_of(scenario, unit), book);
        let elements = if team.body.is_some() { team.elements(team.figures) } else { 1 };
        for element in 0..elements {
            let name = format!("{}/{}", shortened(&team.name, LONGEST_NAME - 8), element + 1);
            let named = if elements > 1 { recruit.called(&name) } else { recruit.clone() };
            let member = self.add(scenario.roster.side(unit), &named, book);
            let Some(mut fate) = Fate::of(member, unit, scenario, state) else { continue };
            if team.body.is_some() {
                let is_left = element < team.elements(fate.left);
                (fate.left, fate.stood) =
                    (if is_left { recruit.strength(book) } else { 0 }, fate.stood && is_left);
            }
            self.fates.push(fate);
        }
    }

    fn add(&mut self, side: Side, recruit: &Recruit, book: Option<&Rulebook>) -> MemberId {
        let stem = format!("{} ", shortened(recruit.name(), LONGEST_NAME - 4));
        let name = free_name(recruit.name().into(), &stem, |it| !self.has(side, it));
        self.members.push(Member {
            key: self.labeller.key(&name),
            side,
            troop: recruit.troop().replace('-', " "),
            full: recruit.strength(book),
            quality: recruit.quality(),
            is_baggage: !recruit.fights(),
            listing: recruit.called(&name).listing(),
            name,
        });
        MemberId::new(self.members.len() - 1)
    }

    fn has(&self, side: Side, name: &str) -> bool {
        self.members.iter().any(|it| it.side == side && same_name(&it.name, name))
    }

    /// If each side's units are all from one list, the library's or Foeman's, the rest of those lists join them.
    pub fn add_the_rest(&mut self, library: &Library, book: Option<&Rulebook>) {
        let ours = |side| self.members.iter().filter(move |it| it.side == side);
        let kept = |&side: &Side| {
            let has_them = |names: Vec<String>| ours(side).all(|it| names.contains(&it.name));
            let list = library.readable_lists().find(|it| has_them(it.units().team_names()))?;
            Some((format!("{}-army", side.word()), list.entry.name.clone()))
        };
        let kept: Vec<_> = Side::ALL.iter().filter_map(kept).collect();
        let armies = |period: &Period| {
            let settings = [&kept[..], &[("period".into(), period.word().into())]].concat();
            let rules = Rules(book.map(|it| (String::new(), it.clone())));
            Wanted::read_by(Some(rules), library, &settings).ok().map(|it| it.armies)
        };
        let has_them = |armies: &PerSide<Vec<Recruit>>| {
            let is_listed = |it: &Member| armies[it.side].iter().any(|unit| unit.name() == it.name);
            self.members.iter().all(is_listed)
        };
        let Some(armies) = Period::ALL.iter().filter_map(armies).find(has_them) else { return };
        for &side in Side::ALL {
            for recruit in &armies[side] {
                if !self.has(side, recruit.name()) {
                    self.add(side, recruit, book);
                }
            }
        }
    }
}
