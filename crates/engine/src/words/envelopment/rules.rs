//! The envelopment's rules as "Why?" quotes them. Numbers that a scenario may change are left to
//! the working that is shown beside them.

use crate::words::rule::rules;

rules! {
    E1 "E1" "Enemy force":
        Printed "The enemy may be drawn at random from a master list, and given extra teams.",
        House "No team is drawn twice. The die counts down the list, skipping those drawn.";
    E2 "E2" "Positions":
        Printed "Each team joins the Right, Centre, Left or Reserve, by the dice or by hand.",
        Reading "Right and Left are the enemy’s own, so its Right comes down your left.";
    E4 "E4" "Deployment":
        Printed "One die says how far forward each position starts. A flank may start off the \
            table, and the Reserve always does. You then set up in A1 to A3.",
        Change "On a thrown table, no team starts at or next to an objective in the middle.";
    E5 "E5" "Arrival":
        Printed "After each round, every position that is off the table throws to enter in the \
            next.";
    E6 "E6" "Seek cover":
        Printed "A team that has a target, and is not protected, moves to cover.",
        House "It prefers cover that keeps the target in sight. With none in reach it fires.",
        Change "It ducks out of the fight only once from any one place. After that it fires.",
        Change "On screen, it never ducks back the way it came.",
        House "On screen, it takes no cover that is full.";
    E7 "E7" "Fire":
        Printed "A protected team fires on the closest team in sight and in range.",
        House "In a tie, heavy weapons prefer a vehicle and small arms prefer soldiers.";
    E8 "E8" "Advance":
        Printed "A team with no target follows its column’s route, ending in cover if it can.",
        Reading "A team that is in range but unseen is no target.",
        House "From A2 it makes for the last known place of your closest team, or else holds.",
        House "On screen, it assaults any team that bars its way.";
    E9 "E9" "Strike":
        Printed "With a strike left and a team in sight, a command team throws to call it. A \
            vehicle or a crowd of soldiers in the target’s sector takes 1 from the die.",
        Reading "That counts once, even with both, and only what the enemy can see counts.",
        House "It prefers such a sector.";
    E10 "E10" "Rally":
        Printed "A command team throws to go and rally a team of its own position.";
    E11 "E11" "Medic":
        Printed "In cover, or with none of your teams in sight, a command team detaches its medic. \
            He treats the nearest casualty, and goes on to the next.",
        Change "He is sent only when there is a casualty.";
    E12 "E12" "Medevac":
        Printed "In cover, or with none of your teams in sight, it calls a medevac if needed.",
        Reading "A casualty needs one once he is treated, or if no medic is left to treat him.";
    E13 "E13–E14" "Reaction":
        Printed "A team tests when it first sees one of yours outside its column, and whenever \
            such a team fires on it. If its comms allow, it may take that team as its waypoint.";
    E15 "E15" "Pursuit":
        Printed "A team with a waypoint moves toward it until one of them is gone.";
    E16 "E16" "Oracle":
        Printed "You may overrule anything, or put yes-or-no questions to a die.";
    E18 "E18" "Fog":
        House "The enemy’s teams are put on the table only when they are seen: from next door, at \
            short range in the open, or when they attack or give aid.";
    DEFENCE "" "Defence":
        Change "A defender holds by the objective, and attacks any team that comes on or next to \
            it.";
    SHAKEN "" "Pinned and suppressed":
        House "A pinned team cannot move, and a suppressed one cannot fire either. With nothing \
            else to do, it tries to rally.";
}
