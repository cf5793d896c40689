//! Why a battle ended as it did, and who scored what. The play screen and the report both say so,
//! and differ only in what they call the player.

use super::sides::{Name, Party};
use super::{Words, capital, list};
use crate::battle::{Cause, Claim, Losses, PlayerView, Reckoning, Verdict, Worth};
use crate::forces::{PerSide, Side};
use crate::ground::PlaceId;
use crate::keyword::Keyword;

impl PlayerView<'_> {
    /// Once the battle is over: who scored what, and what each side lost.
    pub fn final_score(&self) -> Vec<String> {
        let score = |it| self.words().final_score(it, Party::You);
        self.reckoning.as_ref().map(score).unwrap_or_default()
    }
}

impl Words<'_> {
    /// Why it ended. On the table the player has the last word, which the count may not bear out.
    pub(super) fn why_it_ended(self, reckoning: &Reckoning) -> String {
        let [ours, theirs] = [Side::Player, Side::Enemy].map(|side| reckoning.score(side));
        let leader =
            (ours != theirs).then_some(if ours > theirs { Side::Player } else { Side::Enemy });
        let (cause, verdict) = (self.cause(reckoning.ending), reckoning.ending.verdict);
        let counted = self
            .0
            .objective
            .filter(|_| !self.0.lists_goals() && Verdict::for_side(leader) == verdict);
        match (reckoning.ending.cause, counted, leader) {
            (Cause::Objective, ..) => {
                format!("{cause}, by {} to {}", ours.max(theirs), ours.min(theirs))
            }
            (Cause::Time, Some(objective), Some(side)) => {
                format!(
                    "{cause}, and {} had more {} {}",
                    self.side(side),
                    self.noun().many,
                    self.by(objective)
                )
            }
            (Cause::Time, Some(objective), None) => {
                format!(
                    "{cause}, and neither side had more {} {}",
                    self.noun().many,
                    self.by(objective)
                )
            }
            (Cause::Time, None, _) => {
                format!("{cause}, and you gave the verdict by your own rules")
            }
            _ => cause,
        }
    }

    pub(super) fn final_score(self, reckoning: &Reckoning, player: Party) -> Vec<String> {
        let name = |side| Name::of(self.party(side, player));
        let mut sides = Side::ALL.to_vec();
        sides.sort_by_key(|&side| Verdict::for_side(Some(side)) != reckoning.ending.verdict);
        let decider = |&unit| match reckoning.ending.cause {
            Cause::Camp => format!("The camp fell to {}.", self.unit(unit)),
            _ => {
                let Name { subject, its, .. } = name(self.0.roster.side(unit));
                format!("{} lost {its} general ({}).", capital(subject), self.unit(unit))
            }
        };
        let mut lines: Vec<String> = reckoning.deciders.iter().map(decider).collect();
        lines.extend(self.goals_in_the_end(&self.still_to_tell(reckoning), &sides, player));
        lines.extend(reckoning.aim.map(|aim| self.aim_revealed((aim, true))));
        if let Some(objective) =
            self.0.objective.filter(|_| reckoning.ending.cause != Cause::Elimination)
        {
            let claim = |&side: &Side| {
                let told = (self.venue().claims)(self, &reckoning.claims[side], objective);
                format!("{} {told}", capital(name(side).subject))
            };
            lines.extend(sides.iter().map(claim));
        }
        if !self.0.is_mapless() {
            lines.push(capital(&self.losses_of_both(&reckoning.losses, player, "lost")) + ".");
        }
        lines
    }

    /// "you lost 20% of your strength, and the enemy 5%", where `lost` is that verb.
    pub(super) fn losses_of_both(
        self,
        losses: &PerSide<Losses>,
        player: Party,
        lost: &str,
    ) -> String {
        let [us, them] = [Side::Player, Side::Enemy].map(|it| Name::of(self.party(it, player)));
        let (force, PerSide { player: ours, enemy: theirs }) = (self.force(), losses.clone());
        let (ours, theirs) = match (ours.lost, theirs.lost) {
            (0, 0) => return format!("neither side {lost} anything"),
            (0, _) => ("nothing".into(), (force.lost)(theirs, them.its)),
            (_, 0) => ((force.lost)(ours, us.its), "nothing".into()),
            _ => ((force.lost)(ours, us.its), (force.lost_in_short)(theirs)),
        };
        format!("{} {lost} {ours}, and {} {theirs}", us.subject, them.subject)
    }

    /// "at or next to the Mill": where a team counts for the objective.
    pub(super) fn by(self, objective: PlaceId) -> String {
        format!("{} {}", self.map().near, self.place(objective))
    }

    /// On the table: "had 2 teams at or next to the Mill: Alpha and Bravo."
    pub(super) fn counted(self, claims: &[Claim], objective: PlaceId) -> String {
        let names = list(claims.iter().map(|it| self.unit(it.unit)));
        match claims.len() {
            0 => format!("had no {} {}.", self.noun().one, self.by(objective)),
            teams => format!("had {} {}: {names}.", self.noun().count(teams), self.by(objective)),
        }
    }

    /// On screen: "scored 3: 2 for Able in Littlewell, and 1 for Baker next to it."
    pub(super) fn scored(self, claims: &[Claim], objective: PlaceId) -> String {
        let part = |is_on_it: bool| {
            let teams =
                claims.iter().filter(|it| it.points() > 0 && (it.place == objective) == is_on_it);
            let points: u32 = teams.clone().map(Claim::points).sum();
            (points > 0).then(|| (points, list(teams.map(|it| self.unit(it.unit)))))
        };
        let (at, name) = (self.at(objective), self.place(objective));
        let score = match (part(true), part(false)) {
            (None, None) => "scored nothing.".into(),
            (Some((points, teams)), None) => format!("scored {points}, for {teams} {at}."),
            (None, Some((points, teams))) => {
                format!("scored {points}, for {teams} next to {name}.")
            }
            (Some((on, holders)), Some((beside, others))) => format!(
                "scored {}: {on} for {holders} {at}, and {beside} for {others} next to it.",
                on + beside
            ),
        };
        let idle = list(claims.iter().filter_map(|it| match it.worth {
            Worth::Points(_) => None,
            Worth::Suppressed => Some(format!("{} (suppressed)", self.unit(it.unit))),
            Worth::CrowdedOut => Some(format!("{} (no room)", self.unit(it.unit))),
        }));
        if idle.is_empty() { score } else { format!("{score} {idle} did not count.") }
    }
}
