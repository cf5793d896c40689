//! A sentence for each thing that happens in a campaign.

use super::CampaignWords;
use crate::battle::Venue;
use crate::campaign::{
    Aim, Banner, Change, Contest, Event, GOVERNMENT, Loss, REBEL, Subject, Works, ZoneId,
};
use crate::forces::Side;
use crate::words::{capital, count, list};

impl CampaignWords<'_> {
    pub fn event(self, event: &Event) -> String {
        let theirs = self.side(GOVERNMENT);
        capital(&match *event {
            Event::TurnBegins(turn) => format!("{} begins", self.turn(turn)),
            Event::HalfBegins(REBEL) => "Your half of the turn begins".into(),
            Event::HalfBegins(GOVERNMENT) => format!("The {theirs} half of the turn begins"),
            Event::Tested { subject, passed, .. } => self.tested(subject, passed),
            Event::Contested { contest, winner, .. } => self.contested(contest, winner),
            Event::StillFoul(area) => format!("The weather is still foul in {}", self.area(area)),
            Event::NewsIsDue { met: true } => "The armies have met, so there is news".into(),
            Event::NewsIsDue { met: false } => "Overdue news comes at last".into(),
            Event::Policy { policy, .. } => format!("The policy is {}", self.policy(policy)),
            Event::Moves { policy, moves } => {
                let (policy, moves) = (self.policy(policy), count(moves.into(), "move"));
                format!("Under {policy}, each force has {moves}")
            }
            Event::Truce(true) => {
                format!("Negotiations open: all action stops in {}", self.0.names.heartland[0])
            }
            Event::Truce(false) => "Negotiations are broken off".into(),
            Event::Ordered { force, aim } => {
                format!("{} is to {}", self.at(force, "at"), self.aim(aim))
            }
            Event::Marched { force, ref path, forced } => self.marched(force, path, forced),
            Event::Sailed { force, to } => {
                format!("{} to {}", self.at(force, "sails from"), self.zone(to))
            }
            Event::DugIn(force) => self.at(force, "digs in at"),
            Event::Detached(force) => self.at(force, "is made a command of its own at"),
            Event::Scouting { force, strength: 0 } => {
                format!("{} calls in its scouts", self.force(force))
            }
            Event::Scouting { force, strength } => {
                format!("{} has {strength} out scouting", self.force(force))
            }
            Event::Garrisoned { zone, strength: 0, .. } => {
                format!("The garrison leaves {}", self.zone(zone))
            }
            Event::Garrisoned { side, zone, strength } => {
                format!("{} has a {} garrison of {strength}", self.zone(zone), self.side(side))
            }
            Event::Taken { side: REBEL, zone } => format!("You occupy {}", self.zone(zone)),
            Event::Taken { side: GOVERNMENT, zone } => {
                format!("{} is back in {theirs} hands", self.zone(zone))
            }
            Event::Discovered(Banner { leader: None, strength, zone, .. }) => {
                format!("A {theirs} force ({strength}) is found to be at {}", self.zone(zone))
            }
            Event::Discovered(force) => self.at(force, "is found to be at"),
            Event::Engaged { attacker, defender } => {
                format!("{} attacks {}", self.sized(attacker), self.at(defender, "at"))
            }
            Event::GroundThrown { zone, venue } => {
                let place = if venue == Venue::Table { "on the table" } else { "on screen" };
                format!("The ground is thrown for {}, {place}", self.zone(zone))
            }
            Event::NoGround(zone) => format!(
                "Your terrain makes no table for {}, so the battle is settled at once",
                self.zone(zone)
            ),
            Event::Battle(ref event) => event.words.clone(),
            Event::Decided { zone, winner, major } => self.decided(zone, winner, major),
            Event::Withdrew { force, to } => {
                format!("{} falls back on {}", self.sized(force), self.zone(to))
            }
            Event::Lost { force, strength, by } => self.lost(force, strength, by),
            Event::Raised { side: REBEL, zone, troops } => {
                format!("You gain {} at {}", self.troops(troops), self.zone(zone))
            }
            Event::Raised { zone, troops, .. } => {
                format!("The enemy gains {} at {}", self.troops(troops), self.zone(zone))
            }
            Event::LeaderJoins(it) if self.0[it].side == REBEL => {
                format!("{} joins you", self.leader(it))
            }
            Event::LeaderJoins(it) => {
                format!("{} is said to have been given a command", self.leader(it))
            }
            Event::LeaderFalls(it) => format!("{} is killed or taken", self.leader(it)),
            Event::LeaderFlees(it, zone) => {
                format!("{} escapes to {}", self.leader(it), self.zone(zone))
            }
            Event::FleetGoesHome(port) => format!("A fleet goes home to {}", self.zone(port)),
            Event::MarchingOver => "The marching is over".into(),
            Event::Picked { among, number } => {
                format!("Of {among}, the dice choose number {number}")
            }
            Event::Board(change) => self.change(change),
            Event::Ended(ending) => {
                format!("{}. {}", self.cause(ending), self.verdict(ending.verdict))
            }
        })
    }

    /// A force, what it does, and where it is: "Cope’s army (5) digs in at Perth".
    fn at(self, force: Banner, does: &str) -> String {
        format!("{} {does} {}", self.sized(force), self.zone(force.zone))
    }

    fn decided(self, zone: ZoneId, winner: Option<Side>, is_major: bool) -> String {
        let kind = if is_major { "a major battle" } else { "a skirmish" };
        let battle = format!("{kind} at {}", self.zone(zone));
        match winner {
            Some(REBEL) => format!("You win {battle}"),
            Some(GOVERNMENT) => format!("You lose {battle}"),
            None => format!("Neither side wins {battle}"),
        }
    }

    fn tested(self, subject: Subject, passed: bool) -> String {
        let either = |yes: &'static str, no: &'static str| if passed { yes } else { no };
        let theirs = self.side(GOVERNMENT);
        match subject {
            Subject::Intelligence => {
                format!("There is {} of the {theirs} forces", either("news", "no news"))
            }
            Subject::Review => format!("The policy {}", either("is reviewed", "stands")),
            Subject::Weather(side, area) => {
                let whom =
                    if side == REBEL { "you".into() } else { format!("the {theirs} forces") };
                let weather = either("clear", "foul");
                format!("The weather in {} is {weather} for {whom}", self.area(area))
            }
            Subject::Activation(force) => {
                let does = either("has its orders", "gets no orders, and stays put");
                format!("{} {does}", self.force(force))
            }
            Subject::Independence(force) => {
                let does =
                    either("will attack by itself", "will not attack by itself, and stays put");
                format!("{} {does}", self.force(force))
            }
            Subject::Interception(force, zone) => {
                let does = either("intercepts", "fails to intercept");
                format!("{} {does} the march at {}", self.sized(force), self.zone(zone))
            }
            Subject::Evasion(force) => {
                let does = either("slips away", "tries to slip away, but is caught");
                format!("{} {does}", self.sized(force))
            }
            Subject::Siege(force) => {
                let does = either("falls to", "holds out against");
                format!("{} {does} {}", self.stronghold(force.zone), self.force(force))
            }
            Subject::Attrition(force) => {
                format!("{} {}", self.force(force), either("is wasting away", "keeps together"))
            }
            Subject::Militia => either("New troops are raised", "No new troops are raised").into(),
            Subject::Intervention => {
                format!("{} intervention {}", self.0.names.ally, either("rises", "does not rise"))
            }
            Subject::Patrol(sea) => {
                format!("The convoy {} in {}", either("is sighted", "is not seen"), self.area(sea))
            }
            Subject::Escape(leader) => {
                format!("{} {}", self.leader(leader), either("gets away", "does not get away"))
            }
        }
    }

    pub(in crate::words) fn stronghold(self, zone: ZoneId) -> String {
        let works = match self.0.chart[zone].works {
            Works::Fortress => "fortress",
            Works::Strongpoint => "strongpoint",
            Works::None => "garrison",
        };
        format!("the {works} at {}", self.zone(zone))
    }

    fn contested(self, contest: Contest, winner: Side) -> String {
        match (contest, winner) {
            (Contest::Priority, REBEL) => "You move first".into(),
            (Contest::Priority, GOVERNMENT) => "The enemy moves first".into(),
            (Contest::Battle(_), side) => format!("The day goes to the {} army", self.side(side)),
            (Contest::Sea(sea), REBEL) => {
                format!("The convoy fights its way across {}", self.area(sea))
            }
            (Contest::Sea(sea), GOVERNMENT) => {
                format!("The convoy is beaten in {}, and turns back", self.area(sea))
            }
        }
    }

    fn marched(self, force: Banner, path: &[ZoneId], forced: bool) -> String {
        let (to, between) =
            path.split_last().map_or((force.zone, path), |(&to, between)| (to, between));
        let by = list(between.iter().map(|&it| self.zone(it)));
        let by = if by.is_empty() { by } else { format!(", by {by}") };
        let marches = if forced { "makes a forced march" } else { "marches" };
        let (from, to) = (self.zone(force.zone), self.zone(to));
        format!("{} {marches} from {from} to {to}{by}", self.sized(force))
    }

    fn lost(self, force: Banner, strength: u32, by: Loss) -> String {
        let (name, zone) = (self.force(force), self.zone(force.zone));
        let number = if strength == 0 { "nobody".into() } else { strength.to_string() };
        match by {
            Loss::ForcedMarch(_) => format!("{name} loses {number} by forcing its march"),
            Loss::Attrition => format!("{name} loses {number} to sickness and desertion"),
            Loss::Overrun => format!("{} is overrun at {zone}", self.sized(force)),
            Loss::Battle if strength >= force.strength => {
                format!("{} is destroyed", self.sized(force))
            }
            Loss::Battle if strength == 0 => format!("{} loses nobody", self.sized(force)),
            Loss::Battle => format!("{name} loses {number} of its {}", force.strength),
            Loss::Surrender => format!("{} has nowhere to go, and surrenders", self.sized(force)),
            Loss::Garrison => {
                format!("The {} garrison of {strength} at {zone} surrenders", self.side(force.side))
            }
            Loss::Sea => format!("{name} loses {number} at sea"),
            Loss::Scouts => format!("Its scouts ({strength}) go home"),
        }
    }

    fn aim(self, aim: Aim) -> String {
        match aim {
            Aim::Block(zone) => format!("dig in at {}", self.zone(zone)),
            Aim::Gather(zone) => format!("gather and dig in at {}", self.zone(zone)),
            Aim::Seize(zone, prize) => {
                format!("make for {}: {}", self.zone(zone), self.prize(prize))
            }
            Aim::Join(zone) => format!("gather at {}", self.zone(zone)),
            Aim::Attack(zone, quarry) => {
                format!("attack at {}: {}", self.zone(zone), self.quarry(quarry))
            }
            Aim::Approach(zone, quarry) => {
                format!("close on {}: {}", self.zone(zone), self.quarry(quarry))
            }
            Aim::Garrison(zone) => format!("garrison {}", self.zone(zone)),
        }
    }

    pub(super) fn change(self, change: Change) -> String {
        match change {
            Change::Tally(tally, count) => format!("{}: {count}", self.tally(tally)),
            Change::Winter(true) => "It is winter".into(),
            Change::Winter(false) => "It is not winter".into(),
            Change::Present(side, area, is) => {
                let not = if is { "" } else { "not " };
                format!("{} weather is {not}thrown for in {}", self.side(side), self.area(area))
            }
            Change::Met(true) => "Opposing forces have met, so news will come".into(),
            Change::Met(false) => "No opposing forces have met".into(),
            Change::Intervention => format!(
                "{} intervention rises: send the nearest suitable {} units to meet the garrison demand now",
                self.0.names.ally,
                self.side(GOVERNMENT)
            ),
        }
    }
}
