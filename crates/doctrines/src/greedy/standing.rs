//! What a team is worth, and what its place on the table adds to that.

use super::weights::{
    ANSWER, ARMOUR, ARMS, CAMP, DANGER, DANGER_UNSEEN, DELAYED, GENERAL, HOLDING, IMPATIENCE,
    IN_LINE, LEADER, NEARER, NEARER_THE_CAMP, ON_ITS_WAY, PINS, PLANTS, PROSPECTS, RECOIL, RIVALS,
    STRENGTH, TEAM, URGENCY,
};
use crate::goals::{Brief, Briefs};
use crate::line;
use foeman_kernel::field::{Fighter, Markers, Posture, SideView};
use foeman_kernel::rules::{Combat, Volley};
use foeman_model::forces::UnitId;
use foeman_model::ground::{PlaceId, Terrain};
use foeman_model::rulebook::Harm;
use foeman_model::scenario::{ForceKind, Stance};
use smallvec::SmallVec;

/// The moves to somewhere that there is no way to, and the turns in a battle with no limit.
const FAR: u32 = 20;

/// How a team stands, in the parts that an order's reason is chosen from.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    pub objective: i32,
    pub safety: i32,
    pub field_of_fire: i32,
}

/// What a side knows of the other, gathered once for all the actions that it weighs.
pub(super) struct Survey<'a> {
    view: SideView<'a>,
    pub briefs: Briefs,
    ours: SmallVec<[Fighter; 12]>,
    /// The known opposing teams, and how many of ours each has to choose among.
    foes: SmallVec<[(Fighter, i32); 12]>,
    /// The turns that this side has left after this one, and that the other has.
    our_turns: u32,
    their_turns: u32,
    /// What one team at the objective is worth.
    holding: i32,
}

impl<'a> Survey<'a> {
    pub fn new(view: SideView<'a>) -> Survey<'a> {
        let our_turns = view.rounds_left().map_or(FAR, u32::from);
        let ours: SmallVec<[Fighter; 12]> = view.fighters().collect();
        let choices =
            |foe: &Fighter| ours.iter().filter(|it| view.covers(foe, it.place)).count() as i32;
        let holding = HOLDING * 100 / (100 + IMPATIENCE * our_turns as i32);
        Survey {
            view,
            briefs: Briefs::of(view),
            foes: view.foes().map(|foe| (foe, choices(&foe))).collect(),
            ours,
            our_turns,
            their_turns: our_turns + u32::from(view.side == view.scenario.first),
            holding: if view.scenario.objective.is_some() { holding } else { 0 },
        }
    }

    /// A team's worth in itself, and toward the objective.
    fn worth(&self, team: &Fighter) -> i32 {
        self.worth_at(team, self.turns_to_objective(team))
    }

    /// The same, given its turns from the objective, which no harm changes.
    fn worth_at(&self, team: &Fighter, turns: u32) -> i32 {
        let breaking = team.breaking_point(self.view.scenario.book());
        if team.strength == 0 || team.pins >= breaking {
            return 0;
        }
        let class = 100
            + ARMS * (i32::from(team.rating.arms) + i32::from(team.quality.bonus()))
            + ARMOUR * i32::from(team.rating.armour);
        let leader = match self.view.scenario.force_kind() {
            ForceKind::Teams => LEADER,
            ForceKind::Armies => GENERAL,
        };
        let is_in_the_way =
            self.briefs.is_contested(team.place) && self.view.unit(team.unit).is_none();
        let whole = TEAM
            + STRENGTH * team.vigour() / 100
            + if team.is_led { leader } else { 0 }
            + GENERAL * self.briefs.stake(team.unit) / 100
            + if is_in_the_way { TEAM } else { 0 };
        // Pins count for little once there is no turn left in which they could matter.
        let weight = if self.their_turns > 0 { PINS } else { PINS / 10 };
        let shaken = weight * i32::from(team.shock().min(breaking)) / i32::from(breaking);
        whole * class / 100 * (100 - shaken) / 100 + self.claim(team, turns)
    }

    /// What a team counts for toward the objective: all if it is there, and part if it has the time
    /// to get there, or to rally there.
    fn claim(&self, team: &Fighter, turns: u32) -> i32 {
        let is_ours = self.view.unit(team.unit).is_some();
        let turns_left = if is_ours { self.our_turns } else { self.their_turns };
        let must_rally = if turns == 0 { team.is_suppressed() } else { team.pins > 0 };
        let share = match turns_left.checked_sub(turns + u32::from(must_rally)) {
            None => 0,
            Some(_) if must_rally => DELAYED,
            Some(_) if turns == 0 => 100 * self.view.scenario.points_at(team.place) as i32,
            Some(_) => ON_ITS_WAY,
        };
        self.holding * share / 100
    }

    /// What it is worth to be the one team in a place that it is to hold, or in the camp (S15).
    fn on_its_place(&self, team: &Fighter) -> i32 {
        let is_enough =
            |it: &Fighter| it.place == team.place && it.unit != team.unit && !it.is_baggage;
        let is_camp = self.view.camp() == Some(team.place)
            && (self.view.stance() == Stance::Defend || !self.view.team(team.unit).is_aerial());
        let counts = is_camp || self.briefs.brief(self.view, team.unit) == Brief::Hold(team.place);
        if counts && !self.ours.iter().any(is_enough) { CAMP } else { 0 }
    }

    /// The turns until it could score. From a place that is full without it, that is one.
    fn turns_to_objective(&self, team: &Fighter) -> u32 {
        if self.holding == 0 {
            return 0;
        }
        let moves = match moves_for(self.view, Brief::Objective, team.unit, team.place) {
            0 => u32::from(self.is_surplus(team)),
            moves => moves,
        };
        self.view.team(team.unit).turns_to_cross(moves, false)
    }

    fn is_surplus(&self, team: &Fighter) -> bool {
        let scores_there =
            |it: &&Fighter| it.place == team.place && it.unit != team.unit && !it.is_suppressed();
        let others = match self.view.unit(team.unit) {
            Some(_) => self.ours.iter().filter(scores_there).count(),
            None => self.foes.iter().map(|(foe, _)| foe).filter(scores_there).count(),
        };
        others >= self.view.map.ground[team.place].frontage.into()
    }

    /// What losing all its pins and disorder would add to a team's worth.
    pub fn relief(&self, team: &Fighter) -> i32 {
        let markers = Markers { disordered: false, ..team.markers };
        self.worth(&Fighter { pins: 0, markers, ..*team }) - self.worth(team)
    }

    /// What each harm would take from a team's worth. A rulebook's recoil counts for a little.
    fn losses(&self, team: &Fighter) -> impl Fn(Harm) -> i32 {
        let turns = self.turns_to_objective(team);
        let worth = self.worth_at(team, turns);
        move |harm| {
            let pushed = if harm.recoils && harm.hits == 0 { RECOIL } else { 0 };
            if harm.routs {
                worth
            } else {
                worth - self.worth_at(&team.after(harm), turns) + pushed
            }
        }
    }

    /// What a shot can be expected to take from its target's worth.
    pub fn expected_loss(&self, shot: &Combat, target: &Fighter) -> i32 {
        let loss = self.losses(target);
        shot.expected(None, target, |_, harm| loss(harm))
    }

    /// What an assault can be expected to take from the defender, less what it costs the attacker.
    pub fn melee(&self, attacker: &Fighter, defender: &Fighter) -> i32 {
        let (view, clash) = (self.view, self.view.clash(attacker, defender));
        let answer = view
            .is_answered(defender)
            .then(|| self.expected_loss(&view.riposte(defender, attacker), attacker));
        let (ours, theirs) = (self.losses(attacker), self.losses(defender));
        let loss = |team: &Fighter, harm| {
            if team.unit == attacker.unit { ours(harm) } else { theirs(harm) }
        };
        clash.expected(Some(attacker), defender, loss) - answer.unwrap_or(0) * ANSWER / 100
    }

    pub fn standing(&self, team: &Fighter, hidden: bool) -> Standing {
        let brief = self.briefs.brief(self.view, team.unit);
        let moves =
            if self.our_turns > 0 { moves_for(self.view, brief, team.unit, team.place) } else { 0 };
        let nearer = match brief {
            _ if self.briefs.is_urgent(team.unit) => URGENCY,
            Brief::Objective | Brief::Guard(_) => NEARER,
            Brief::Foes if !self.view.scenario.lists_goals() => NEARER,
            _ => NEARER_THE_CAMP,
        };
        Standing {
            objective: self.claim(team, self.turns_to_objective(team)) + self.on_its_place(team)
                - nearer * moves as i32,
            safety: IN_LINE * line::neighbours(self.view, &self.ours, team)
                - if self.their_turns > 0 { self.danger(team, hidden) } else { 0 },
            field_of_fire: if self.our_turns > 0 { self.prospects(team) } else { 0 },
        }
    }

    /// The better of what one team could do to another by fire and by assault.
    fn best_attack(&self, attacker: &Fighter, target: &Fighter) -> i32 {
        let view = self.view;
        let fire = view
            .covers(attacker, target.place)
            .then(|| self.expected_loss(&view.shot(Volley::Aimed, attacker, target), target));
        let can_charge = attacker.pins == 0 && view.can_charge(attacker, target.place);
        fire.unwrap_or(0).max(if can_charge { self.melee(attacker, target) } else { 0 })
    }

    /// The harm that it can expect in the other side's next turn.
    fn danger(&self, team: &Fighter, hidden: bool) -> i32 {
        let (view, here) = (self.view, self.view.place(team.unit));
        let threat = |(foe, choices): &(Fighter, i32)| {
            // A foe attacks one team a turn, so it may pick another that it covers.
            let others = choices - i32::from(here.is_some_and(|it| view.covers(foe, it)));
            self.best_attack(&Fighter { facing: None, ..*foe }, team) * 100
                / (100 + RIVALS * others)
        };
        let spots =
            |(foe, _): &(Fighter, i32)| view.scenario.plain_from(foe.place).contains(team.place);
        let share = if !hidden || self.foes.iter().any(spots) { DANGER } else { DANGER_UNSEEN };
        let able = self.foes.iter().filter(|(foe, _)| !foe.is_suppressed());
        let plants = view.map.ground[team.place].terrain == Terrain::Plants;
        able.map(threat).sum::<i32>() * share / 100 + if plants { PLANTS } else { 0 }
    }

    /// Part of the best attack that it could make next turn.
    fn prospects(&self, team: &Fighter) -> i32 {
        let (view, team) = (self.view, Fighter { posture: Posture::Watching, ..*team });
        let plain = view.scenario.plain_from(team.place);
        let targets = self
            .foes
            .iter()
            .filter(|(foe, _)| view.is_spotted(foe.unit) || plain.contains(foe.place));
        let attack = |(foe, _): &(Fighter, i32)| self.best_attack(&team, foe);
        targets.map(attack).max().unwrap_or(0) * PROSPECTS / 100
    }
}

/// The moves from a place to where a brief would have a team. Knowing of no foe to make for, it goes
/// to the middle of the far edge.
pub(crate) fn moves_for(view: SideView, brief: Brief, unit: UnitId, from: PlaceId) -> u32 {
    let (ground, mobility) = (view.map.ground, view.team(unit).mobility());
    let moves = |goal| view.map.moves_to(goal, mobility)[from.index()].unwrap_or(FAR);
    let far_edge = || {
        let far = ground.places().filter(|&it| view.sector(it).row() == 0);
        far.min_by_key(|&it| ground.stand(it).x.abs_diff(ground.drawing().size.x / 2)).map(moves)
    };
    match brief {
        Brief::Objective => view.moves_to_objective(mobility)[from.index()].unwrap_or(FAR),
        Brief::Storm(to) | Brief::Hold(to) | Brief::Leave(to) | Brief::Block(to) => moves(to),
        Brief::Guard(camp) => moves(camp).saturating_sub(1),
        Brief::Escort(ward) => view.place(ward).map_or(0, |it| moves(it).saturating_sub(1)),
        Brief::Attack(foe) if let Some(place) = view.last_seen(foe) => moves(place),
        Brief::Attack(_) | Brief::Foes => {
            view.contacts().map(|(_, it)| moves(it.place)).min().or_else(far_edge).unwrap_or(0)
        }
        Brief::Shelter | Brief::Stand => 0,
    }
}
