//! The envelopment's rules as "Why?" quotes them. Numbers that a scenario may change are left to
//! the working that is shown beside them.

use crate::words::Origin::{House, Printed, Reading};
use crate::words::Rule;

pub const E1: Rule = Rule {
    id: "E1",
    title: "Enemy force",
    clauses: &[
        (Printed, "The enemy may be drawn at random from a master list, and given extra teams."),
        (House, "No team is drawn twice. The die counts down the list, skipping those drawn."),
    ],
};

pub const E2: Rule = Rule {
    id: "E2",
    title: "Positions",
    clauses: &[
        (Printed, "Each team joins the Right, Centre, Left or Reserve, by the dice or by hand."),
        (Reading, "Right and Left are the enemy’s own, so its Right comes down your left."),
    ],
};

pub const E4: Rule = Rule {
    id: "E4",
    title: "Deployment",
    clauses: &[(
        Printed,
        "One die says how far forward each position starts. A flank may start off the table, and \
         the Reserve always does. You then set up in A1 to A3.",
    )],
};

pub const E5: Rule = Rule {
    id: "E5",
    title: "Arrival",
    clauses: &[(
        Printed,
        "After each round, every position that is off the table throws to enter in the next.",
    )],
};

pub const E6: Rule = Rule {
    id: "E6",
    title: "Seek cover",
    clauses: &[
        (Printed, "A team that has a target, and is not protected, moves to cover."),
        (House, "It prefers cover that keeps the target in sight. With none in reach it fires."),
        (House, "It ducks out of the fight only once from any one place. After that it fires."),
        (House, "On screen, it never ducks back the way it came, nor takes cover that is full."),
    ],
};

pub const E7: Rule = Rule {
    id: "E7",
    title: "Fire",
    clauses: &[
        (Printed, "A protected team fires on the closest team in sight and in range."),
        (House, "In a tie, heavy weapons prefer a vehicle and small arms prefer soldiers."),
    ],
};

pub const E8: Rule = Rule {
    id: "E8",
    title: "Advance",
    clauses: &[
        (Printed, "A team with no target follows its column’s route, ending in cover if it can."),
        (Reading, "A team that is in range but unseen is no target."),
        (House, "From A2 it makes for the last known place of your closest team, or else holds."),
        (House, "On screen, it assaults any team that bars its way."),
    ],
};

pub const E9: Rule = Rule {
    id: "E9",
    title: "Strike",
    clauses: &[
        (
            Printed,
            "With a strike left and a team in sight, a command team throws to call it. A vehicle \
             or a crowd of soldiers in the target’s sector takes 1 from the die.",
        ),
        (Reading, "That counts once, even with both, and only what the enemy can see counts."),
        (House, "It prefers such a sector."),
    ],
};

pub const E10: Rule = Rule {
    id: "E10",
    title: "Rally",
    clauses: &[(Printed, "A command team throws to go and rally a team of its own position.")],
};

pub const E11: Rule = Rule {
    id: "E11",
    title: "Medic",
    clauses: &[
        (
            Printed,
            "In cover, or with none of your teams in sight, a command team detaches its medic. He \
             treats the nearest casualty, and goes on to the next.",
        ),
        (House, "He is sent only when there is a casualty."),
    ],
};

pub const E12: Rule = Rule {
    id: "E12",
    title: "Medevac",
    clauses: &[
        (Printed, "In cover, or with none of your teams in sight, it calls a medevac if needed."),
        (Reading, "A casualty needs one once he is treated, or if no medic is left to treat him."),
    ],
};

pub const E13: Rule = Rule {
    id: "E13–E14",
    title: "Reaction",
    clauses: &[(
        Printed,
        "A team tests when it first sees one of yours outside its column, and whenever such a team \
         fires on it. If its comms allow, it may take that team as its waypoint.",
    )],
};

pub const E15: Rule = Rule {
    id: "E15",
    title: "Pursuit",
    clauses: &[(Printed, "A team with a waypoint moves toward it until one of them is gone.")],
};

pub const E16: Rule = Rule {
    id: "E16",
    title: "Oracle",
    clauses: &[(Printed, "You may overrule anything, or put yes-or-no questions to a die.")],
};

pub const E18: Rule = Rule {
    id: "E18",
    title: "Fog",
    clauses: &[(
        House,
        "The enemy’s teams are put on the table only when they are seen: from next \
         door, at short range in the open, or when they attack or give aid.",
    )],
};

pub const DEFENCE: Rule = Rule {
    id: "",
    title: "Defence",
    clauses: &[(
        House,
        "A defender holds by the objective, and attacks any team that comes on or next to it.",
    )],
};

pub const SHAKEN: Rule = Rule {
    id: "",
    title: "Pinned and suppressed",
    clauses: &[(
        House,
        "A pinned team cannot move, and a suppressed one cannot fire either. With nothing else to \
         do, it tries to rally.",
    )],
};
