//! How a team would stand in a place: with its foes, with its friends, and with its goal.

use super::{Aspect, Aspects, Instinct};
use crate::goals::Brief;
use crate::marshal::footing::{Goal, Troop};
use crate::marshal::threat::Encounter;
use foeman_kernel::field::Posture;
use foeman_model::ground::{Cover, Going};

/// The most goes away that anything is taken to be, in hundredths.
const DISTANT: i32 = 800;

impl Instinct<'_> {
    /// How the team would stand, and the reaction fire that it would draw in coming there.
    pub(super) fn standing(&self, team: &Troop) -> (Aspects, i32) {
        let (view, mut aspects) = (self.footing.view, Aspects::NONE);
        let place = &view.map.ground[team.place];
        let fire = self.face_foes(&mut aspects, team);
        let others = self.join_friends(&mut aspects, team);
        let is_crowded = others >= place.frontage.into();
        aspects.add_if(Aspect::Covered, team.protected);
        aspects.add_if(Aspect::NearCover, !team.protected && place.cover == Cover::Patchy);
        aspects.add_if(Aspect::Bunched, others > 0);
        aspects.add_if(Aspect::Hazard, place.terrain.is_hazard());
        aspects.add_if(Aspect::Crowded, is_crowded);
        aspects.add_if(Aspect::Rough, place.going != Going::Good);
        aspects.add_if(Aspect::High, place.terrain.is_hill());
        if !is_crowded && !team.is_baggage {
            let points = self.footing.points(team.place);
            aspects[Aspect::Scores] = 50 * points;
            aspects.add_if(Aspect::ScoresInCover, team.protected && points > 0);
            aspects.add_if(Aspect::Bars, others == 0 && points > 0);
        }
        self.make_for_goal(&mut aspects, team, is_crowded, others == 0);
        (aspects, fire)
    }

    /// Notes what the team and its foes could do to each other, and gives the reaction fire.
    fn face_foes(&self, aspects: &mut Aspects, team: &Troop) -> i32 {
        use Aspect::*;
        let (footing, view) = (self.footing, self.footing.view);
        let [mut danger, mut worst, mut added, mut soon, mut peril] = [0; 5];
        let (mut reaction, mut nearest, mut is_seen) = ((u32::MAX, 0), None, !self.is_hidden);
        let is_plain = |post, place| view.scenario.plain_from(post).contains(place);
        for (foe, sums) in footing.foes.iter().zip(&self.foes) {
            let Encounter { ours, theirs, gap } = footing.encounter(team, foe);
            nearest = Some(gap.min(nearest.unwrap_or(gap)));
            is_seen = is_seen
                || (view.map.sees(foe.place, team.place) && is_plain(foe.place, team.place));
            let threat = theirs.best();
            if threat > 0 {
                // A foe attacks one team in a go, and is likelier to pick the better target.
                let share = |amount: i32| amount * 2 * threat / (2 * threat + sums.choices);
                (danger, peril) = (danger + share(threat), peril + share(theirs.loss));
                (worst, added) = (worst.max(threat), added + (threat - sums.menace).max(0));
                soon += if foe.is_yet_to_go { share(threat) } else { 0 };
                aspects[Charged] += theirs.charge;
                let is_ready = matches!(foe.posture, Posture::Watching | Posture::Moved);
                if is_ready && gap < reaction.0 && view.covers(foe, team.place) {
                    reaction = (gap, theirs.fire);
                }
            }
            aspects[Looming] +=
                if sums.menace == 0 { theirs.looming / 2 } else { theirs.looming / 6 };
            aspects[Opening] = aspects[Opening].max(ours.looming);
            if ours.best() > 0 {
                let is_found = view.is_spotted(foe.unit) || is_plain(team.place, foe.place);
                let (shot, best) = (if is_found { ours.fire } else { ours.fire / 2 }, ours.best());
                aspects[BestShot] = aspects[BestShot].max(shot);
                aspects[BestCharge] = aspects[BestCharge].max(ours.charge);
                aspects[Targets] = (aspects[Targets] + 40).min(160);
                aspects[Outranges] = aspects[Outranges].max(best - threat);
                aspects[Converges] = aspects[Converges].max(best.min(sums.pressure));
            }
        }
        if let Some(nearest) = nearest {
            let run = footing.bearings.threats.span(team.unit).run as i32;
            let goes = |gap: u32| (100 * gap as i32 / run).min(DISTANT);
            aspects[FromFoes] = goes(nearest) / 2;
            aspects[OutInFront] = self.front.map_or(0, |it| (goes(it) - goes(nearest)).max(0) / 2);
        }
        if !is_seen {
            aspects[DangerUnseen] = danger;
            return 0;
        }
        let peril = (200 * peril / team.condition.max(1)).min(300);
        (aspects[Danger], aspects[WorstDanger], aspects[AddedDanger]) = (danger, worst, added);
        (aspects[DangerThisRound], aspects[Peril]) = (soon, peril);
        aspects[PerilToLeader] = peril * i32::from(team.is_led);
        aspects[PerilToVital] = peril * footing.stake(team.unit) / 50;
        if view.scenario.book().parts.reaction_fire { reaction.1 } else { 0 }
    }

    /// Notes the friends that it would have near, and gives how many would share its place.
    fn join_friends(&self, aspects: &mut Aspects, team: &Troop) -> i32 {
        let (footing, map) = (self.footing, self.footing.view.map);
        let [mut here, mut beside, mut near, mut leaders] = [0; 4];
        for friend in footing.ours.iter().filter(|it| it.unit != team.unit) {
            let run = footing.bearings.threats.span(friend.unit).run;
            here += i32::from(friend.place == team.place);
            beside += i32::from(map.ground.adjoins(friend.place, team.place));
            near += i32::from(2 * footing.gap(friend, team) <= 3 * run + map.ground.slack());
            leaders += i32::from(friend.is_led && map.sees(friend.place, team.place));
        }
        aspects[Aspect::Supported] = 33 * near.min(5);
        aspects[Aspect::InLine] = 50 * beside.min(2);
        aspects.add_if(Aspect::NearLeader, leaders > 0);
        here
    }

    fn make_for_goal(&self, aspects: &mut Aspects, team: &Troop, is_crowded: bool, is_alone: bool) {
        let (footing, view) = (self.footing, self.footing.view);
        let moves = footing.moves_to(self.goal, team.unit, team.place);
        let time = footing.time_for(team, moves);
        aspects[Aspect::FromGoal] = time;
        let (place, is_timed) = match self.goal {
            Goal::Station(place) => (Some(place), false),
            Goal::Brief(Brief::Objective) => (view.scenario.objective, true),
            Goal::Brief(brief) => {
                (brief.place(), matches!(brief, Brief::Storm(_) | Brief::Hold(_) | Brief::Leave(_)))
            }
        };
        let Some(place) = place else { return };
        let run = footing.bearings.threats.span(team.unit).run;
        aspects[Aspect::AsTheCrowFlies] =
            (50 * view.map.ground.distance(team.place, place) / run) as i32;
        aspects
            .add_if(Aspect::Overlooks, team.range > 0 && !is_crowded && view.covers(team, place));
        let holds =
            !matches!(self.goal, Goal::Brief(Brief::Storm(_))) || !view.team(team.unit).is_aerial();
        aspects.add_if(Aspect::OnItsPlace, team.place == place && is_alone && holds);
        if is_timed {
            let leaves = matches!(self.goal, Goal::Brief(Brief::Leave(_)));
            let turns = footing.turns_for(team, moves).max(is_crowded.into()) + i32::from(leaves);
            aspects.add_if(Aspect::InTime, turns <= footing.rounds_left);
            aspects.add_if(Aspect::JustInTime, turns == footing.rounds_left && moves > 0);
            aspects[Aspect::Lateness] = (2 * time / (footing.rounds_left + 1)).min(300);
        }
    }
}
