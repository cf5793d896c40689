//! The leaders' rules as "Why?" quotes them. Numbers that a scenario may change are left to the
//! working that is shown beside them.

use crate::words::rule::rules;

rules! {
    L1 "L1" "Ratings":
        Printed "A d10 makes each leader poor, average or above average, unless you rate him \
            yourself. A better one acts sooner, and gets more moves.",
        House "The program’s leaders are rated in secret.";
    L2 "L2–L5" "The rota":
        Printed "At the start, and after each activation, a leader throws a die and adds his \
            command rating. That is how many turns on he next acts. Empty turns are skipped.",
        Reading "A first score of 0 is turn 1. A later one is this turn again, after the others.",
        Reading "A command that is attacked defends itself, and keeps its place.",
        House "The program’s coming turns are secret. Three turns make a round.",
        House "If a side is chosen to go first, its earliest leader opens turn 1.";
    L4 "L4" "Shared turns":
        Printed "Leaders of one side go in any order. When sides share a turn, they throw for it.",
        Reading "All the winner’s leaders go before any of the loser’s.";
    L6 "L6" "A lost leader":
        Printed "His command is leaderless at once: slower than any other, and harder to move.",
        Reading "Its booked turn stands, and moves already made still count against it.",
        House "He is lost with the body that he is with or, on screen, with its team that he \
            joined.";
    L7 "L7" "Command tests":
        Printed "To move a body, throw two dice at or under the leader’s initiative. Each pass \
            lowers that by 1, and the same body may go again. The first failure ends the command’s \
            movement.";
    L8 "L8" "Attachment":
        Printed "Before any test the leader may join a body. Its target is 1 higher, and the \
            others’ 1 lower. He can leave at the start of a later activation, unless it is in \
            close combat.",
        House "On screen he adds 1 to its close combat and rallies, and may fall if it is hit.";
    L9 "L9–L10" "Groups and irregulars":
        Printed "A group moves on one test, and may split as it does. The target is 1 lower for a \
            body with any irregulars in it.",
        Reading "If the leader’s own group splits, he picks a part.",
        House "On a drawn table, a command’s like troops make a group when they come to one \
            place.";
    L11 "L11–L12" "Fumbles and combat":
        Printed "A 12 on the first test forfeits all movement, and adds 1 to the next throw for \
            the rota. Shooting and combat go ahead even after a failure.",
        Reading "They come once, after movement.";
    L13 "L13" "Impetuous troops":
        Printed "They advance on the nearest enemy, unless a test is passed to move or hold them.",
        Reading "They do so even after a fumble.";
    JUDGEMENT "" "The program’s leaders":
        House "They test in secret, beginning with the body that matters most. Holding impetuous \
            troops from folly counts for most, then a charge, then a march. No body moves more \
            than three times, and horse do not outrun the foot.";
}
