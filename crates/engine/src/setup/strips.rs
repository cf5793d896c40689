//! S11 to S14: which strip each element of an army starts in.

use crate::army::{Army, Element};
use crate::dice::{D6, Generator, Roll, Test};
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub const STRIPS: [Strip; 4] = [Strip::Left, Strip::LeftCentre, Strip::RightCentre, Strip::Right];

crate::keywords! {
    /// A quarter of a side's deployment area, as that side sees it.
    pub enum Strip {
        Left = "left", LeftCentre = "left-centre", RightCentre = "right-centre", Right = "right",
    }
}

/// Where the dice have put an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posting {
    In(Strip),
    /// A general, who is placed last.
    SetAside,
    OffTable,
}

/// An army that has been dealt out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strips {
    /// For each element, in the order of its list.
    pub postings: Vec<Posting>,
    /// From the left, before any general.
    pub points: [u32; 4],
}

impl Strips {
    /// S12 and S13. `limit` is the points at which a strip is closed.
    pub fn throw(army: &Army, limit: u16, umpire: &mut impl Umpire) -> Ruling<Strips> {
        let waiting = |it: &Element| if it.general { Posting::SetAside } else { Posting::OffTable };
        let mut strips =
            Strips { postings: army.elements.iter().map(waiting).collect(), points: [0; 4] };
        let mut held: [Vec<&Element>; 4] = Default::default();
        let (step, mut old_limit, mut current) = (u32::from(limit), 0, None::<Strip>);
        for index in in_order(army) {
            let element = &army.elements[index];
            let is_open =
                |strip: Strip, old_limit| strips.points[strip as usize] < old_limit + step;
            let others = |old_limit| -> SmallVec<[Strip; 4]> {
                let others = STRIPS.into_iter().filter(|&strip| Some(strip) != current);
                others.filter(|&strip| is_open(strip, old_limit)).collect()
            };
            let joins = match current.filter(|&strip| is_open(strip, old_limit)) {
                Some(strip) => {
                    let points = strips.points[strip as usize].saturating_sub(old_limit);
                    umpire.passes(joining(element, &held[strip as usize], points))?
                }
                None => {
                    while others(old_limit).is_empty() {
                        old_limit += step;
                    }
                    false
                }
            };
            if !joins {
                current = umpire.pick(&others(old_limit))?.or(current);
            }
            let strip = current.unwrap_or(Strip::Left);
            strips.postings[index] = Posting::In(strip);
            strips.points[strip as usize] += u32::from(element.points);
            held[strip as usize].push(element);
        }
        Ok(strips)
    }

    pub fn seeded(army: &Army, limit: u16, mut dice: Generator) -> Strips {
        Strips::throw(army, limit, &mut dice).expect("seeded dice never stop for an answer")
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

/// S12: the test to join a strip that has these elements and points in it.
fn joining(element: &Element, strip: &[&Element], points: u32) -> Test {
    let spears = element.kind.is_spears() && strip.iter().rev().any(|it| it.kind.is_spears());
    let kin = strip.iter().rev().any(|it| it.is_like(element));
    Test::at_least(Roll::from(D6).plus(i32::from(spears) + i32::from(kin)), points as i32 + 1)
}

/// S11: the indices of the elements that are diced for, in the order that they are.
fn in_order(army: &Army) -> Vec<usize> {
    let all = &army.elements;
    let is_diced = |&index: &usize| !all[index].general && !all[index].kind.starts_off_the_table();
    let diced: Vec<usize> = (0..all.len()).filter(is_diced).collect();
    let mut order = diced.clone();
    order.sort_by_cached_key(|&index| {
        let element = &all[index];
        let first_of_type = diced.iter().position(|&it| all[it].kind == element.kind);
        let first_of_race = diced.iter().position(|&it| all[it].is_like(element));
        (element.kind.facts().arm, element.points, first_of_type, first_of_race)
    });
    order
}
