//! The odds of a throw under the usual rules, beside its odds under a scenario's.

use super::{Document, Key, Kind, Section};
use crate::reader::catalogue::Probe;
use crate::scenario::Deck;
use crate::written::Written;
use foeman_engine::battle::quick::Factor;
use foeman_engine::keyword::Keyword;
use foeman_engine::procedure::{HouseRules, Procedure};
use num_traits::ToPrimitive;
use serde_json::Value;
use std::collections::BTreeSet;

/// Past this many outcomes, only those that have changed most are compared.
const MOST_OUTCOMES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// Who or what is throwing.
    pub case: String,
    /// Each with its chance before and after.
    pub outcomes: Vec<(String, [f64; 2])>,
}

impl Document {
    /// For each key of a section that is not as usual, what that does to the odds.
    pub fn comparisons(&self, section: &Section) -> Vec<(&'static Key, Vec<Comparison>)> {
        let rules = match self.written() {
            Written::Battle(draft) => draft.house_rules(),
            Written::Campaign(draft) => HouseRules {
                campaign: draft.check().map(|it| it.tables).unwrap_or_default(),
                ..HouseRules::default()
            },
        };
        let compared = |key: &'static Key| {
            let (usual, value) = (key.usual()?, self.get(section.name, key.name)?);
            (usual != value).then(|| (key, compare(key, [&usual, &value], &rules)))
        };
        section.keys.iter().filter_map(compared).collect()
    }

    /// The chance of drawing each kind of card, if the hidden enemy's deck has cards of its own.
    pub fn deck_comparison(&self) -> Option<Comparison> {
        self.get("hidden", "card")?;
        let decks = [
            Document::read(Deck::Modern.text()).ok()?.entries("hidden", "card"),
            self.entries("hidden", "card"),
        ];
        let share = |deck: &Vec<Value>, kind: &str| {
            deck.iter().filter(|it| it["kind"] == kind).count() as f64 / deck.len().max(1) as f64
        };
        let kinds = foeman_engine::battle::hidden::Kind::ALL.iter().map(|it| it.word());
        let outcomes =
            kinds.map(|kind| (kind.to_owned(), decks.each_ref().map(|deck| share(deck, kind))));
        Some(Comparison::new("The first card drawn".into(), outcomes.collect()))
    }
}

fn compare(key: &Key, [usual, value]: [&Value; 2], rules: &HouseRules) -> Vec<Comparison> {
    let both = |case: String, make: &dyn Fn(HouseRules, &Value) -> Option<Procedure>| {
        Some(Comparison::of(
            case,
            [make(HouseRules::default(), usual)?, make(rules.clone(), value)?],
        ))
    };
    match (key.probe, key.kind) {
        (Probe::None, _) => Vec::new(),
        (Probe::Factor, _) => {
            let make = |rules, _: &Value| {
                Some(Procedure::with_factor(rules, Factor::read(key.name).ok()?))
            };
            Vec::from_iter(both("Rifles against rifles, with only this factor".into(), &make))
        }
        (Probe::Procedure(typed, case), Kind::Row(_, labels)) if typed.contains('*') => {
            let changed =
                labels.iter().enumerate().filter(|&(index, _)| usual[index] != value[index]);
            let one = |(_, label): (usize, &&str)| {
                let typed = typed.replace('*', &label.to_lowercase().replace(' ', "-"));
                both(format!("{case}: {}", label.to_lowercase()), &|rules, _| {
                    procedure(rules, &typed)
                })
            };
            changed.filter_map(one).collect()
        }
        (Probe::Procedure(typed, case), _) => Vec::from_iter(both(case.into(), &|rules, value| {
            procedure(rules, &typed.replace('*', &value.to_string()).replace("KEY", key.name))
        })),
    }
}

fn procedure(rules: HouseRules, typed: &str) -> Option<Procedure> {
    let mut words = typed.split(' ');
    let name = words.next()?;
    let settings: Vec<_> = words
        .filter_map(|it| it.split_once('='))
        .map(|(key, value)| (key.into(), value.into()))
        .collect();
    Procedure::under(rules, name, &settings).ok()
}

impl Comparison {
    /// An outcome of several things, as a quarter's `wood+road` is, counts once for each of them.
    fn of(case: String, procedures: [Procedure; 2]) -> Comparison {
        let mut outcomes: Vec<(String, [f64; 2])> = Vec::new();
        for (when, (odds, order)) in procedures.iter().map(Procedure::odds_in_order).enumerate() {
            for outcome in &order {
                for part in outcome.split('+').filter(|it| !it.is_empty()).collect::<BTreeSet<_>>()
                {
                    let index = outcomes.iter().position(|it| it.0 == part).unwrap_or_else(|| {
                        outcomes.push((part.into(), [0.0; 2]));
                        outcomes.len() - 1
                    });
                    outcomes[index].1[when] +=
                        odds.chances.get(outcome).and_then(ToPrimitive::to_f64).unwrap_or(0.0);
                }
            }
        }
        Comparison::new(case, outcomes)
    }

    fn new(case: String, mut outcomes: Vec<(String, [f64; 2])>) -> Comparison {
        if outcomes.len() <= MOST_OUTCOMES {
            return Comparison { case, outcomes };
        }
        let change = |[before, after]: [f64; 2]| (before - after).abs();
        outcomes.sort_by(|a, b| change(b.1).total_cmp(&change(a.1)));
        outcomes.truncate(MOST_OUTCOMES / 2);
        Comparison { case: case + ", where it has changed most", outcomes }
    }
}
