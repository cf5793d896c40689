//! S11 to S14: which strip each element of an army starts in.

use super::{ByHand, Purpose};
use crate::army::{Army, Element};
use crate::forces::{Posting, STRIPS, Side, Strip};
use foeman_base::dice::{D6, Generator, Roll, Test};
use foeman_base::umpire::{Exhaustive, Odds, Ruling, Umpire, odds_by_stages};
use smallvec::SmallVec;
use std::collections::BTreeSet;

/// An army that has been dealt out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strips {
    /// For each element, in the order of its list.
    pub postings: Vec<Posting>,
    /// From the left, before any general.
    pub points: [u32; 4],
}

/// An element's turn to be diced for.
#[derive(Clone, Debug)]
struct Turn {
    index: usize,
    points: u32,
    /// What it likes to find in a strip: its own type and race and, if it is spears, any spears.
    likes: SmallVec<[Company; 2]>,
    /// Those of its likes that no later element has.
    last_to_like: SmallVec<[Company; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Company {
    Spears,
    /// Elements like the one that has this index.
    Kin(usize),
}

/// All that the next element's throws depend on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Deal {
    points: [u32; 4],
    company: [SmallVec<[Company; 2]>; 4],
    current: Option<Strip>,
    /// S13: nothing, until the limit has first risen.
    old_limit: u32,
}

impl Deal {
    /// S12 and S13. `limit` is the points at which a strip is closed.
    fn place(&mut self, turn: &Turn, limit: u32, umpire: &mut impl Umpire) -> Ruling<Strip> {
        let joins = match self.current.filter(|&strip| self.is_open(strip, limit)) {
            Some(strip) => umpire.passes(self.joining(turn, strip))?,
            None => {
                while self.others_open(limit).is_empty() {
                    self.old_limit += limit;
                }
                false
            }
        };
        let other = if joins { None } else { umpire.pick(&self.others_open(limit))? };
        let strip = *self.current.insert(other.or(self.current).unwrap_or(Strip::Left));
        self.points[strip as usize] += turn.points;
        for &like in &turn.likes {
            let company = &mut self.company[strip as usize];
            if let Err(at) = company.binary_search(&like) {
                company.insert(at, like);
            }
        }
        // Forgetting what no longer matters lets the odds treat more deals as one.
        self.company.iter_mut().for_each(|it| it.retain(|like| !turn.last_to_like.contains(like)));
        Ok(strip)
    }

    fn joining(&self, turn: &Turn, strip: Strip) -> Test {
        let found = turn.likes.iter().filter(|like| self.company[strip as usize].contains(like));
        let points = self.points[strip as usize].saturating_sub(self.old_limit);
        Test::at_least(Roll::from(D6).plus(found.count() as i32), points as i32 + 1)
    }

    fn is_open(&self, strip: Strip, limit: u32) -> bool {
        self.points[strip as usize] < self.old_limit + limit
    }

    fn others_open(&self, limit: u32) -> SmallVec<[Strip; 4]> {
        STRIPS
            .into_iter()
            .filter(|&it| Some(it) != self.current && self.is_open(it, limit))
            .collect()
    }
}

impl Strips {
    pub fn throw(army: &Army, limit: u16, umpire: &mut impl Umpire) -> Ruling<Strips> {
        Strips::deal(army, |deal, turn| deal.place(turn, limit.into(), umpire))
    }

    /// By the player's dice as far as they go, and then by seeded ones.
    pub fn by_hand(
        army: &Army,
        side: Side,
        limit: u16,
        hand: &mut ByHand,
        mut seeded: Generator,
    ) -> Strips {
        let dealt = Strips::deal(army, |deal, turn| {
            let mut umpire = hand.umpire(&mut seeded, |_| Purpose::Strip(side, turn.index));
            deal.place(turn, limit.into(), &mut umpire)
        });
        dealt.expect("seeded dice never stop for an answer")
    }

    fn deal(
        army: &Army,
        mut place: impl FnMut(&mut Deal, &Turn) -> Ruling<Strip>,
    ) -> Ruling<Strips> {
        let waiting = |it: &Element| if it.general { Posting::SetAside } else { Posting::OffTable };
        let mut postings: Vec<Posting> = army.elements.iter().map(waiting).collect();
        let mut deal = Deal::default();
        for turn in turns(army) {
            postings[turn.index] = Posting::In(place(&mut deal, &turn)?);
        }
        Ok(Strips { postings, points: deal.points })
    }

    /// The chance of each share of the points. An army has far too many paths to follow one by one.
    pub fn odds(army: &Army, limit: u16) -> Odds<[u32; 4]> {
        let place = |deal: &mut Deal, turn: &Turn, umpire: &mut Exhaustive| {
            deal.place(turn, limit.into(), umpire).map(drop)
        };
        odds_by_stages(Deal::default(), &turns(army), place).map(|deal| deal.points)
    }

    /// Our house rule for a general or a camp that nobody else places: the strongest strip, and of
    /// equals the more central.
    pub fn strongest(points: [u32; 4]) -> Strip {
        let rank = |&strip: &Strip| {
            (points[strip as usize], matches!(strip, Strip::LeftCentre | Strip::RightCentre))
        };
        STRIPS.into_iter().max_by_key(rank).unwrap_or(Strip::Left)
    }
}

/// S11: the elements that are diced for, in the order that they are.
fn turns(army: &Army) -> Vec<Turn> {
    let all = &army.elements;
    let is_diced = |&index: &usize| !all[index].general && !all[index].kind.starts_off_the_table();
    let diced: Vec<usize> = (0..all.len()).filter(is_diced).collect();
    let first = |fits: &dyn Fn(&Element) -> bool| diced.iter().copied().find(|&it| fits(&all[it]));
    let turn = |&index: &usize| {
        let element = &all[index];
        let (of_type, of_race) =
            (first(&|it| it.kind == element.kind), first(&|it| it.is_like(element)));
        let likes = of_race
            .map(Company::Kin)
            .into_iter()
            .chain(element.kind.is_spears().then_some(Company::Spears));
        let turn = Turn {
            index,
            points: element.points.into(),
            likes: likes.collect(),
            last_to_like: SmallVec::new(),
        };
        ((element.kind.facts().arm, element.points, of_type, of_race), turn)
    };
    let mut ranked: Vec<_> = diced.iter().map(turn).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let (mut turns, mut liked_later): (Vec<Turn>, _) =
        (ranked.into_iter().map(|it| it.1).collect(), BTreeSet::new());
    for turn in turns.iter_mut().rev() {
        turn.last_to_like =
            turn.likes.iter().copied().filter(|&like| liked_later.insert(like)).collect();
    }
    turns
}
