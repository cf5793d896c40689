//! The initiative system's rules as "Why?" quotes them. Numbers that a scenario may change are left
//! to the working that is shown beside them.

use crate::words::rule::rules;

rules! {
    I1 "I1" "The initiative":
        Printed "The side that has it moves, fires, spots and rallies as often as it likes, until an \
            action fails or the other side’s reaction stops it. Moves are not measured.",
        House "A team whose reaction fire tells may react again. One that misses may not, until the \
            initiative has changed hands.";
    I2 "I2" "First initiative":
        Printed "The scenario may give it to the attacker. Otherwise each side throws a die, with 1 \
            added for attacking and 1 for a tribal force.",
        Change "A scenario may add a commander’s boldness.";
    I3 "I3" "Always lost":
        Printed "It is lost when a unit is beaten in close combat, is suppressed, takes casualties, \
            or has more pins than command stands.",
        Reading "So it is when fire has no effect, or a spot or a rally fails.",
        House "A team is one command stand, or two with a leader.";
    I4 "I4–I5" "Lost on a failed morale test":
        Printed "A unit tests when it is attacked from hiding, takes more than three pins in one \
            initiative, is hit by explosives, fails to cross an obstacle, or sees a leader fall.",
        Reading "Explosives give a test in spite of I3. All who see a leader fall test, and one \
            failure is enough.",
        House "The test is one die, and easier for better troops. On the table your own rules may \
            settle it instead.";
    I6 "I6" "Ceding":
        Printed "You may give it up at any time. The enemy does so only when all its remaining moves \
            cross open ground under guns at close range.",
        House "With nothing to do, it passes.",
        Change "None of its units takes more than three actions.";
    I7 "I7–I8" "Ambush points":
        Printed "Any cover that could hide a unit is one, and long cover is several. Test one when a \
            unit enters it, or moves in the open within its sight and the shooting distance.",
        Reading "Each is tested once a move, the nearest first. The move stops at a card, and a quiet \
            result clears nothing.";
    I9 "I9" "Clearing":
        Printed "A point is cleared by moving through it, by scouting it, or by a spot check, and is \
            not tested again unless a card says so.",
        House "Scouting is from next door. It takes the point’s test, but the scout is not surprised.";
    I10 "I10–I11" "End of move":
        Printed "After your move a die is thrown. If it comes up, each of your units throws: 1 more if \
            it acted, and 1 less if it idled within a foot of your edge. The highest draws a card.",
        Reading "Those tied throw once more with the same modifiers, and all still tied draw one each.";
    I12 "I12" "The deck":
        House "One deck serves both tests, and is shuffled when it is spent. A card brings on only \
            teams that are still in hiding, never on top of you, and never in cleared ground unless \
            it says so. One that cannot be played stays in the pack.";
    I13 "I13" "Blinds":
        Printed "Real and dummy markers stand in place of live terrain, and may move as patrols.",
        House "A blind is tested as an ambush point is, and turned over if the die comes up. A real \
            one attacks with no test when you enter it, or stand in the open next door.";
    I14 "I14" "Laid ambushes":
        House "The enemy picked its places in secret at set-up, so scouting finds what is really \
            there. A team attacks with no test when you enter its point, or stand in the open \
            next door. One team in four is kept for the cards.";
    I15 "I15" "Objectives":
        Printed "The enemy’s is unknown to you: to deny you yours, to seize a feature, to dominate a \
            route, or to get units off the table.",
        House "It is drawn in secret, and shown at the end. Where Foeman gives the verdict, \
            gaining any but the first \
            turns its defeat into a draw, and a draw into a win.";
    I16 "I16" "Priorities":
        Printed "First, units at immediate risk seek cover. Then shaken units are rallied. Then \
            units attack whatever threatens one of them.",
        Reading "One that is empty or impossible counts as done.",
        Change "A unit does each at most once in an initiative.";
    I17 "I17–I19" "Opportunities":
        Printed "A unit that could gain an objective, outflank, take good ground or press some other \
            advantage throws a die, with its leader’s quality, to attempt it. After a success all \
            may throw again. If all fail, each has one last throw.",
        Reading "They are tested one at a time, the best first.",
        House "The dice are secret. A march for the objective goes on, a place an action, until it \
            comes under your guns.",
        Change "A unit takes each kind at most once in an initiative.";
}
