//! A phase of a long battle as prose: only what mattered, each thing after its cause.

use super::clause::menace;
use super::passage::Clause;
use super::{Party, Teller, paragraphs, sentences, series};
use crate::battle::story::{Assault, Beat, Moment, Round, Story, Trace};
use crate::battle::{Effect, Event};
use crate::forces::{PerSide, Side, UnitId};
use crate::ground::PlaceId;
use crate::keyword::Keyword;
use crate::phase::{Phase, Stage};
use crate::words::whereabouts::THIRDS;
use crate::words::{capital, list};
use crate::{marshal, opportunist};
use std::collections::BTreeSet;
use std::ops::Range;

/// Where a phase's last round, or all those before it, have more losses than this, they are only listed.
const MOST_LOSSES: usize = 4;
/// A fight is worth a word if it lasted so many rounds.
const LONG_FIGHT: usize = 3;

/// "The first clash, and the turning point".
pub fn phase_title(phase: &Phase, is_over: bool) -> String {
    let name = |stage: &Stage| match stage {
        Stage::Plan => "the plan",
        Stage::FirstClash => "the first clash",
        Stage::TurningPoint(_) => "the turning point",
        Stage::HardestFighting => "the hardest fighting",
        Stage::End if is_over => "the end",
        Stage::End => "the latest news",
    };
    capital(&list(phase.stages.iter().map(name)))
}

impl Teller<'_> {
    pub fn phase(self, story: &Story, phase: &Phase) -> Vec<String> {
        let (first, last) = (phase.span.start.max(1), phase.last());
        if phase.has(Stage::Plan) {
            let aim = story.rounds.iter().flat_map(|it| self.intentions(it)).next();
            let aim = aim.map(|it| format!("We did not know it, but the enemy meant to {it}."));
            let approach =
                [self.approach(story)].into_iter().chain(self.rounds(story, first..last + 1, None));
            return self
                .account(story, 0)
                .into_iter()
                .chain(paragraphs(aim.into_iter().chain(approach)))
                .collect();
        }
        let mut told = self.rounds(story, first..last, None);
        let is_quiet =
            told.iter().filter(|it| !it.is_empty()).count() < 2 && !phase.has(Stage::FirstClash);
        told.extend(self.longest_fight(story, phase).filter(|_| is_quiet));
        let mut climax = self.rounds(story, last..last + 1, self.judgement(story, phase));
        climax.push(self.cost(story, first - 1, last));
        climax.extend(story.ending.filter(|_| phase.has(Stage::End)).map(|it| self.result(it)));
        climax.retain(|it| !it.is_empty());
        [paragraphs(told.into_iter()), vec![climax.join(" ")]].concat()
    }

    /// What the enemy resolved on in a round, each to follow "to". A story has these only once they are no secret.
    fn intentions(self, round: &Round) -> Vec<String> {
        let intention = |event: &Event| match *event {
            Event::Marshal(marshal::Event::Resolves(it) | marshal::Event::Rethinks(it)) => {
                Some(self.0.scheme(it, Party::We))
            }
            Event::Opportunist(opportunist::Event::Aims(it)) => Some(self.0.aim(it, Party::We)),
            _ => None,
        };
        round.lines.iter().filter_map(|it| it.event()).filter_map(intention).collect()
    }

    fn change_of_plan(self, story: &Story, index: usize) -> Option<String> {
        let new = self.intentions(&story.rounds[index]).pop()?;
        let old = story.rounds[..index].iter().rev().find_map(|it| self.intentions(it).pop())?;
        (new != old).then(|| format!("the enemy changed its plan, and now meant to {new}"))
    }

    /// "Our Alpha advanced on the left, and Bravo in the centre."
    fn approach(self, story: &Story) -> String {
        let (scenario, moves) = (self.0.0, story.approach());
        let of_side = |&side: &Side| {
            let wing = |column: usize| {
                let is_there = |trace: &Trace| match trace.beat {
                    Beat::Moves { unit, to, .. } if scenario.roster.side(unit) == side => {
                        let advances = trace.from.is_none_or(|from| self.advances(unit, from, to));
                        (advances && scenario.ground.sector(to).column() as usize == column)
                            .then_some(unit)
                    }
                    _ => None,
                };
                let units: Vec<_> = moves.iter().filter_map(is_there).collect();
                (!units.is_empty()).then_some((units, THIRDS[column]))
            };
            let mut wings = (0..THIRDS.len()).filter_map(wing);
            let (units, first) = wings.next()?;
            let others = wings.map(|(units, wing)| format!("{} {wing}", self.0.units(&units)));
            Some(series(
                [format!("{} advanced {first}", self.whose(&units))]
                    .into_iter()
                    .chain(others)
                    .collect(),
            ))
        };
        sentences(Side::ALL.iter().filter_map(of_side).collect())
    }

    /// Why a phase's last round is the one that it builds up to.
    fn judgement(self, story: &Story, phase: &Phase) -> Option<String> {
        let round = self.0.round(story.rounds[phase.last()].number).to_lowercase();
        phase.stages.iter().find_map(|stage| match *stage {
            Stage::TurningPoint(side) => {
                Some(format!("the battle turned {} way in {round}", self.name(side).own))
            }
            Stage::HardestFighting => Some(format!("the losses were heaviest in {round}")),
            _ => None,
        })
    }

    /// A passage for each round in which anything mattered. A `lead` names the round in its own way.
    fn rounds(self, story: &Story, span: Range<usize>, lead: Option<String>) -> Vec<String> {
        let mut rounds: Vec<_> = span.map(|it| (it, story.moments(self.0.0, it))).collect();
        let lost =
            |it: &Moment| if let Moment::Loss { unit, .. } = *it { Some(unit) } else { None };
        let losses = rounds.iter().flat_map(|it| &it.1).filter_map(lost).count();
        let (mut in_full, mut listed) =
            (if losses > MOST_LOSSES { MOST_LOSSES - 1 } else { losses }, Vec::new());
        for (_, moments) in &mut rounds {
            moments.retain(|moment| match lost(moment) {
                Some(unit) if in_full == 0 => {
                    listed.extend((!listed.contains(&unit)).then_some(unit));
                    false
                }
                loss => {
                    in_full -= usize::from(loss.is_some());
                    true
                }
            });
        }
        let mut variant = 0;
        let mut of_round = |(index, moments): &(usize, Vec<Moment>)| {
            let round = &story.rounds[*index];
            let mut told = Vec::from_iter(self.change_of_plan(story, *index));
            for moment in moments {
                told.push(self.moment(moment, variant));
                variant += usize::from(lost(moment).is_some());
            }
            match (&lead, told.first_mut()) {
                (Some(lead), _) => {
                    told.insert(0, lead.clone());
                    told.extend(self.casualties(round).filter(|_| moments.len() < 2));
                }
                (None, Some(first)) => {
                    *first = format!("in {}, {first}", self.0.round(round.number).to_lowercase())
                }
                (None, None) => {}
            }
            sentences(told)
        };
        let told: Vec<_> = rounds.iter().map(&mut of_round).collect();
        told.into_iter().chain(self.other_losses(&listed)).collect()
    }

    fn other_losses(self, units: &[UnitId]) -> Option<String> {
        let of_side = |&side: &Side| {
            let own: Vec<_> =
                units.iter().copied().filter(|&it| self.0.0.roster.side(it) == side).collect();
            (!own.is_empty()).then(|| (self.whose(&own), self.0.number_of(&own).verb("was")))
        };
        let mut sides = Side::ALL.iter().filter_map(of_side);
        let (names, were) = sides.next()?;
        let others = sides
            .next()
            .map(|(names, were)| format!(", and so {were} {names}"))
            .unwrap_or_default();
        Some(format!("{} {were} lost too{others}.", capital(&names)))
    }

    /// For a round that mattered by wearing units down: "our Guards took casualties from Alpha and Bravo".
    fn casualties(self, round: &Round) -> impl Iterator<Item = String> {
        Side::ALL.iter().filter_map(move |&side| {
            let (mut hurt, mut foes) = (BTreeSet::new(), BTreeSet::new());
            for trace in &round.traces {
                let Some((unit, _, Effect::Casualties)) = trace.blow() else { continue };
                if self.0.0.roster.side(unit) == side {
                    hurt.insert(unit);
                    foes.extend(trace.beat.actor().filter(|&it| it != unit));
                }
            }
            let [hurt, foes] = [hurt, foes].map(Vec::from_iter);
            let from = if foes.is_empty() {
                String::new()
            } else {
                format!(" from {}", self.0.units(&foes))
            };
            (!hurt.is_empty()).then(|| format!("{} took casualties{from}", self.whose(&hurt)))
        })
    }

    fn moment(self, moment: &Moment, variant: usize) -> String {
        match *moment {
            Moment::Opens(trace) => self.opening_attack(trace),
            Moment::FirstBlood(trace) => match (self.agent(trace), trace.blow()) {
                (Some(agent), Some((unit, at, _))) => {
                    format!(
                        "{agent} drew first blood, hitting {}{}",
                        self.whose(&[unit]),
                        self.if_placed(at)
                    )
                }
                _ => self.clause(&Clause::of(trace), 0),
            },
            Moment::Loss { trace, unit, ref weakened_by } => {
                self.loss(trace, unit, weakened_by, variant)
            }
            Moment::News(trace) => self.clause(&Clause::of(trace), 0),
            Moment::Arrive(ref units) => format!("{} came on", self.whose(units)),
            Moment::Return(ref units) => format!("{} came on again, fresh", self.whose(units)),
            Moment::Leave(ref units) => format!("{} left the table", self.whose(units)),
            Moment::Reach(ref units, place) => {
                format!("{} reached {}", self.whose(units), self.place(place))
            }
            Moment::Quit(side, place) => {
                format!("{} no longer had anyone {}", self.side(side), self.at(place))
            }
        }
    }

    fn opening_attack(self, trace: &Trace) -> String {
        let Beat::Attacks { by, target, assault, repulsed, effect, .. } = trace.beat else {
            return self.clause(&Clause::of(trace), 0);
        };
        let attack = match assault {
            Assault::Fire | Assault::Reaction => "by firing on",
            Assault::Strike => "by calling a strike on",
            Assault::Charge => "by charging",
            Assault::Unsaid => "by attacking",
        };
        let them = self.0.number(target).either("it", "them");
        let result = match effect {
            Effect::None => ", to no effect".into(),
            _ if repulsed => ", and had the worst of it".into(),
            Effect::Casualties => ", and drew first blood".into(),
            Effect::Recoils => format!(", and drove {them} back"),
            _ => format!(", and {} {them}", effect.word()),
        };
        let (by, target, at) = (self.whose(&[by]), self.0.unit(target), self.if_placed(trace.on));
        format!("{by} opened the fighting {attack} {target}{at}{result}")
    }

    fn loss(self, trace: &Trace, unit: UnitId, foes: &[UnitId], variant: usize) -> String {
        let (number, name) = (self.0.number(unit), self.whose(&[unit]));
        let (at, fate) =
            trace.blow().map(|it| (self.if_placed(it.1), it.2.word())).unwrap_or_default();
        let was = number.verb("was");
        if let Beat::Attacks { target, repulsed: true, .. } = trace.beat {
            return format!("{name} charged {}, and {was} {fate}", self.0.unit(target));
        }
        let by = self.agent(trace).map(|it| format!(" by {it}")).unwrap_or_default();
        let has_others = foes.iter().any(|&it| Some(it) != trace.beat.actor());
        match (has_others, self.agent(trace).filter(|_| variant % 2 == 1)) {
            (true, Some(agent)) => {
                let (foes, them) = (self.0.units(foes), number.either("it", "them"));
                format!("{name} had taken casualties from {foes}, and now {agent} {fate} {them}")
            }
            (true, None) => {
                format!("{name}, already weakened by {}, {was} {fate}{at}{by}", self.0.units(foes))
            }
            (false, Some(agent)) => format!("{agent} {fate} {name}{at}"),
            (false, None) => format!("{name} {was} {fate}{at}{by}"),
        }
    }

    /// "fire from Alpha", "the wizard". It is none if the player did not say, or the attacker came off worse.
    fn agent(self, trace: &Trace) -> Option<String> {
        let (by, assault) = match trace.beat {
            Beat::Attacks { by, assault, repulsed: false, .. } => (self.0.unit(by), assault),
            Beat::Suffers { by, .. } => return by.map(|it| menace(it).into()),
            _ => return None,
        };
        Some(match assault {
            Assault::Fire => format!("fire from {by}"),
            Assault::Reaction => format!("reaction fire from {by}"),
            Assault::Strike => format!("a strike from {by}"),
            Assault::Charge => format!("a charge from {by}"),
            Assault::Unsaid => format!("an attack from {by}"),
        })
    }

    /// "our Guards and Buffs", for a reader who does not yet know which names are whose.
    fn whose(self, units: &[UnitId]) -> String {
        match self.0.units(units) {
            names if self.says_whose(units[0]) => names,
            names => format!("{} {names}", self.name(self.0.0.roster.side(units[0])).own),
        }
    }

    fn if_placed(self, place: Option<PlaceId>) -> String {
        place.map(|it| format!(" {}", self.at(it))).unwrap_or_default()
    }

    fn longest_fight(self, story: &Story, phase: &Phase) -> Option<String> {
        let ([one, other], rounds) =
            story.longest_fight(phase.span.clone()).filter(|it| it.1 >= LONG_FIGHT)?;
        let (period, in_a_round) = self.0.period();
        Some(format!(
            "For {} {}s, {} and {} fought each other.",
            rounds * usize::from(in_a_round),
            period.to_lowercase(),
            self.whose(&[one]),
            self.whose(&[other])
        ))
    }

    /// What both sides had lost by the end of the `last` round, unless that is no more than by the one `before`.
    fn cost(self, story: &Story, before: usize, last: usize) -> String {
        let losses =
            |index: usize| PerSide::new(|it| story.rounds[index].closing.losses(self.0.0, it));
        let (now, end) = (losses(last), self.0.deadline(story.rounds[last].number));
        let end = if story.is_in_hand(last) { "now".into() } else { format!("the end of {end}") };
        let known = if story.knows_all(self.0.0) { "" } else { ", as far as we knew" };
        match Side::ALL.iter().any(|&it| now[it].lost != losses(before)[it].lost) {
            true => {
                format!("By {end}, {}{known}.", self.0.losses_of_both(&now, Party::We, "had lost"))
            }
            false if last > before + 1 && now.player.lost + now.enemy.lost > 0 => {
                format!("Neither side lost anything more, up to {end}{known}.")
            }
            false => String::new(),
        }
    }
}
