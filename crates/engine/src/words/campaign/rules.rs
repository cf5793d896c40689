//! The campaign's rules as "Why?" quotes them. Numbers that a campaign file may change are left to
//! the working that is shown beside them.

use crate::words::rule::rules;

rules! {
    C1 "C1" "Priority":
        Printed "Each side throws a d6 and adds its leaders in play, with a penalty if it moved \
            first last turn. The higher moves first.",
        House "Level scores are thrown again.";
    C2 "C2–C4" "A turn":
        Printed "Your half is weather, movement, battles and reinforcement. The Government marches \
            and fights only when there is news of it, but is reinforced either way.",
        Reading "News is tested for once a turn, to open its half. It may intercept under \
            Consolidation and the two bolder policies.";
    C5 "C5" "Intelligence":
        Printed "Three dice say whether there is news. Victories, ports, fortresses, towns, scouts \
            and your horse help. Defeats, and their horse, hinder.",
        Reading "A place counts in each row that it fits.";
    C6 "C6–C8" "Late news":
        Printed "Each miss banks a move for the Government, unless it is hesitating. When news \
            comes, its forces make all their moves at once.",
        Reading "They always have one move at least.",
        Change "After too many misses, or once forces have met, news comes of itself.";
    C9 "C9–C10" "Policy":
        Printed "With each piece of news, two dice may have the policy thrown again, on four. Its \
            successes make it bolder, and yours more timid.",
        House "You see only what the policy causes, until the end.";
    C11 "C11" "Negotiation":
        Printed "Neither side acts in the Government’s heartland, and no stack with your allies \
            acts anywhere. Your fleets go home, and only you suffer attrition.",
        Reading "It is announced. Elsewhere the Government follows its last policy, or holds.";
    C12 "C12" "Hesitation":
        Printed "Nothing moves but garrisons, and no moves are banked.";
    C13 "C13" "Containment":
        Printed "It digs in across your routes to the capital, the shortest first. It keeps its \
            distance, and never attacks.";
    C14 "C14" "Consolidation":
        Printed "It gathers as many armies as it can that each match your largest, and digs them \
            in.",
        Reading "It gathers one at least.";
    C15 "C15" "Indirect action":
        Printed "It marches past you, to secure its own ports and then retake what you hold, in \
            armies that match yours. Dice choose among equal prizes.",
        Change "If none is in reach it takes the nearest, and a place that your army stands on comes \
            last.";
    C16 "C16" "Direct action":
        Printed "It gathers an army at least equal to its target, and attacks.",
        Reading "It skips what it cannot reach or match, and with nothing left gathers toward the \
            best.";
    C17 "C17" "Garrisons":
        Printed "When intervention rises, the nearest suitable units go to garrison the coast.",
        Reading "They go with news or without.",
        House "The capital’s guard sends men too, so long as it keeps half its strength.";
    C18 "C18–C20" "Weather":
        Printed "Each side throws for every region that it has forces in, and every sea. Foul \
            weather stops all but interceptions and forced marches, which then lose as in winter, \
            and more if it is winter. Foul weather for the side that moves first holds for both.",
        House "You are told only of weather that touches something.";
    H1 "H1" "Marches":
        House "A force may march in stages, up to its allowance. A forced march goes further, and \
            risks stragglers.";
    H2 "H2" "Detached commands":
        House "A force without the claimant tests to move at all, and again to march against the \
            enemy by itself. Its best leader helps. Forces that end their turn together join.";
    H3 "H3" "Interception":
        House "Once a turn, a force may try to fall on a march that enters a zone next to it. The \
            Government tries only when its policy allows, and it is no weaker.";
    H4 "H4" "Evasion":
        House "A force that is attacked may try to slip away, unless it was intercepted. The \
            Government tries when it is outnumbered and not dug in.";
    H5 "H5" "Overrun":
        House "At long enough odds a force destroys one that is not dug in, and marches on.";
    H6 "H6" "Digging in":
        House "A force may dig in instead of marching. That helps it in battle until it moves.";
    H7 "H7" "Holding and sieges":
        House "You hold each zone that you pass through. A garrison stops no march. A force that \
            ends its half before one holds the town and tries the walls, but if it leaves them \
            untaken the town is lost again.";
    H8 "H8" "Scouts":
        House "Foot who are out scouting help to bring news, but do not fight.";
    H9 "H9" "Recruits and attrition":
        House "Each turn a force raises two from its zone, and one from each next to it, while \
            they have men to give. More come out after your first major victory. Winter, hunger \
            and distance from home may cost it a tenth.";
    H10 "H10" "Intervention":
        House "Your victories and ports encourage your ally. As intervention rises, it makes ready \
            troops, each with a fleet.";
    H11 "H11" "The sea":
        House "A fleet carries a force across one sea or two. On each it may be found and fought. \
            If it is beaten it loses men, and turns back.";
    H12 "H12" "Battles":
        House "Settled at once, each side throws a d6 and the higher wins. The loser loses from \
            two to five tenths, and risks its leaders. Fought out, each loses the share that it \
            lost on the table, counting those who ran as half. A leader who is lost on screen \
            throws to escape.",
        Reading "The campaign says what makes a battle major.";
    H13 "H13" "Retreats and doubts":
        Printed "They go to an ad hoc table.",
        House "The loser, or after a draw the attacker, falls back one zone. An attacker goes back \
            the way it came. A defender most likely goes toward home and on its own ground. With \
            no way out, a force surrenders.";
    H14 "H14" "Victory":
        House "Negotiations that last long enough end in terms: a win if you hold your seat, and \
            otherwise a draw. At time, the seat alone is a draw.";
}
