//! All that instinct goes by. None of it is a figure from a rulebook: harm is a share of an average
//! unit, and a distance is the goes that it takes.

use crate::marshal::measures::measures;

measures! {
    /// Something that an action does.
    Cue, Cues {
        Fires: Harm, Strikes: Harm, Assaults: Harm, Moves: Position, Spots: Position,
        Recovers: Order, Rallies: Order, Exits: Objective,
        // What an attack is likely to do.
        Harms: Harm, Shakes: Harm, Finishes: Harm, Halts: Harm, Suppresses: Harm,
        /// Harm to a team that is hurt already, and to one that friends have yet to attack.
        PilesOn: Harm, JoinsIn: Harm,
        HurtsLeader: Harm, HurtsVital: Harm,
        /// Harm to a team that could itself do harm, and to one that has yet to have its go.
        Silences: Safety, Forestalls: Safety,
        /// It locks a team in a melee, and so keeps it from the rest.
        TiesDown: Position,
        StopsScorer: Objective, StopsRunner: Objective, Ousts: Objective,
        /// It turns its target, for another team to take in the flank.
        Fixes: Position,
        Repulsed: Safety, VitalRepulsed: Safety, DrawsFire: Safety, ShowsItself: Safety, TurnsItsBack: Safety,
        /// The chance of losing the initiative by it, and that times the teams that have yet to act.
        Fails: Position, WastesGoes: Position,
        /// The chance of not getting where it is sent.
        Balks: Position,
        // Rallying and spotting.
        Relieves: Order, Revives: Order, RevivesScorer: Objective, FreesFresh: Order, FreesRunner: Objective,
        Finds: Position, FindsTargets: Position,
    }
}

measures! {
    /// Something about where and how a team stands. An action is judged by how it changes these.
    Aspect, Aspects {
        /// What foes could do to it, with each foe's attack shared among its targets.
        Danger: Safety, WorstDanger: Safety, Charged: Safety,
        /// By how much it is a better target than any of its friends.
        AddedDanger: Safety,
        DangerThisRound: Safety,
        /// How much of what is left of it they could take, and that for a team that matters.
        Peril: Safety, PerilToLeader: Safety, PerilToVital: Safety,
        Looming: Safety, DangerUnseen: Safety,
        Covered: Safety, NearCover: Safety, Bunched: Safety, Hazard: Safety,
        Crowded: Position, Rough: Position, High: Position,
        // What it could do in its next go, and in the one after.
        BestShot: Position, BestCharge: Position, Targets: Position, Opening: Position,
        /// Its best attack on a foe that could not answer it, and on one that friends can attack too.
        Outranges: Position, Converges: Position,
        Supported: Position, InLine: Position, NearLeader: Order,
        /// The goes to its nearest foe, and by how many it is nearer than its friends are.
        FromFoes: Position, OutInFront: Safety,
        Scores: Objective, ScoresInCover: Objective, Overlooks: Position, Bars: Objective, OnItsPlace: Objective,
        InTime: Objective, JustInTime: Objective,
        /// The goes to its goal, by the way and as the crow flies, and as a share of those that it has.
        FromGoal: Plan, AsTheCrowFlies: Plan, Lateness: Plan,
    }
}

measures! {
    /// Something about the team and its side, whatever it does.
    Circumstance, Circumstances {
        Worth, Hurt, Shaken, Stake, IsLeader, IsBaggage, IsEngaged, HasMoved, SpareActions,
        /// How far it shoots, in moves, and how fast it is beside the other side.
        Range, Speed, CannotShoot,
        // Its brief.
        ToObjective, ToHold, ToLeave, ToAttack, ToEscort, ToBlock, ToShelter, ToStand, ToStorm, ToGuard, IsUrgent,
        // Its side.
        Defends, Winning, Prospects, Superiority, Outshoots, FriendsToGo, FoesToGo,
    }
}
