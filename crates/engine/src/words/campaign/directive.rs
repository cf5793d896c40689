//! C11 to C16 as orders, for a player who moves the Government on a board of their own.

use super::CampaignWords;
use crate::campaign::{Cabinet, Policy, Prize, Quarry, REBEL};
use crate::keyword::Keyword;
use crate::words::{capital, count};

/// What the Government is to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Directive {
    pub policy: &'static str,
    /// How far it may march.
    pub moves: String,
    pub orders: Vec<String>,
    /// In order.
    pub targets: Vec<String>,
}

impl CampaignWords<'_> {
    pub fn directive(self, cabinet: Cabinet) -> Directive {
        let (heartland, ally, rebel) =
            (&self.0.names.heartland[0], &self.0.names.ally, self.side(REBEL));
        let mut orders = Vec::new();
        if cabinet.policy == Policy::Negotiation {
            orders.extend([
                format!("Neither side takes any military action in {heartland}. A stack with {ally} units does nothing, anywhere."),
                format!("Send {rebel} and {ally} fleets back to their ports of origin. Only {rebel} forces suffer attrition."),
                format!("Outside {heartland}, as before:"),
            ]);
        }
        orders.extend(self.orders(cabinet.in_force));
        let targets = match cabinet.in_force {
            Policy::IndirectAction => {
                Prize::ALL.iter().map(|&it| capital(&self.prize(it))).collect()
            }
            Policy::DirectAction => {
                Quarry::ALL.iter().map(|&it| capital(&self.quarry(it))).collect()
            }
            _ => Vec::new(),
        };
        let moves = match cabinet.in_force {
            Policy::Hesitation => "No force marches.".into(),
            _ => format!("Each force may march up to {}.", count(cabinet.moves.into(), "move")),
        };
        Directive { policy: self.policy(cabinet.policy), moves, orders, targets }
    }

    fn orders(self, policy: Policy) -> Vec<String> {
        let (capital, keep_off) = (self.capital(), count(self.0.tables.keep_off.into(), "zone"));
        let (rebel, boldly) =
            (self.side(REBEL), "Force march, overrun and intercept where it helps.".into());
        match policy {
            Policy::Negotiation | Policy::Hesitation => {
                vec![format!("Move nothing, but garrisons after a rise in {} intervention.", self.0.names.ally)]
            }
            Policy::Containment => vec![
                format!("Occupy the routes to {capital} and dig in, the shortest {rebel} route first."),
                format!("Come no closer than {keep_off}, and never attack. A force already that close digs in."),
            ],
            Policy::Consolidation => vec![
                format!("Gather into as many armies as can each match the largest {rebel} one, and at least one."),
                "Dig in where they gather.".into(),
                "Intercept where it helps.".into(),
            ],
            Policy::IndirectAction => vec![
                format!("March past the {rebel} forces, toward the first target below that there is. Dice choose among equal ones."),
                format!("End in armies that each match the largest {rebel} one, if that can be done."),
                boldly,
            ],
            Policy::DirectAction => vec![
                "Gather an army at least equal to the first target below, and attack. In each class take the strongest first.".into(),
                "Skip what cannot be reached or matched. With nothing left, gather toward the best.".into(),
                boldly,
            ],
        }
    }

    pub(super) fn prize(self, prize: Prize) -> String {
        let (heartland, rebel) = (&self.0.names.heartland[0], self.side(REBEL));
        match prize {
            Prize::Ungarrisoned => {
                format!("a port or fortification of its own in {heartland} with no garrison")
            }
            Prize::HeartlandWalls => format!("a {rebel}-held port or fortification in {heartland}"),
            Prize::HeartlandCity => format!("a {rebel}-held city in {heartland}"),
            Prize::HeartlandTown => format!("a {rebel}-held town in {heartland}"),
            Prize::HeartlandZone => format!("any other {rebel}-held zone in {heartland}"),
            Prize::Seat => format!("{}, if it is {rebel}-held", self.seat()),
            Prize::Lowlands => format!("any other {rebel}-held zone in {}", self.0.names.lowlands),
            Prize::Strongpoint => {
                format!("a {rebel}-held strongpoint in {}", self.0.names.highlands)
            }
        }
    }

    pub(super) fn quarry(self, quarry: Quarry) -> String {
        let (heartland, ally, rebel) =
            (&self.0.names.heartland[0], &self.0.names.ally, self.side(REBEL));
        match quarry {
            Quarry::Claimant => {
                format!("the force with {}, if it can be outnumbered", self.claimant())
            }
            Quarry::RebelsInHeartland => format!("a {rebel} force in {heartland}"),
            Quarry::AlliesInHeartland => format!("a force in {heartland} that is all {ally}"),
            Quarry::Abroad => "a hostile force in a friendly Continental zone".into(),
            Quarry::Lowlands => format!("a {rebel} or {ally} force in {}", self.0.names.lowlands),
            Quarry::Highlands => format!("a {rebel} force in {}", self.0.names.highlands),
        }
    }
}
