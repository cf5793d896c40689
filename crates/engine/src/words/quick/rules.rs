//! The quick rules as "Why?" quotes them. The numbers of a throw are left to the working that is
//! shown beside them, since a scenario may change them.

use crate::words::rule::rules;

rules! {
    Q1 "Q1" "Turns":
        House "Each team has one action a turn, in any order. One that is not used holds, and \
            keeps watch.";
    Q2 "Q2" "Moving":
        House "A team moves one place, or two over good going if it is mounted or driven. It \
            cannot move when pinned, nor into a place that the other side holds.";
    Q3 "Q3" "Obstacles":
        House "It takes a throw to enter a ford or a marsh, and for mounted or driven troops a \
            wall or bad going too. Failing uses the action.";
    Q4 "Q4" "Spotting":
        House "Only a spotted team can be attacked. A team is spotted from next door, when it is \
            out of cover and near (usually 50 cm), when it attacks, or by a throw to spot. It \
            stays spotted while it is in sight.";
    Q5 "Q5" "Fire":
        House "Throw two dice and add the factors. A higher score gives pins, and then hits.";
    Q6 "Q6" "Reaction fire":
        House "When a spotted team moves or charges, the nearest team that can fires on it, unless \
            it has attacked or rallied since its last turn began. Any pin stops the mover.";
    Q7 "Q7" "Pins":
        House "A pinned team cannot move. At three pins it is suppressed, and can only rally. A \
            rally that passes clears all its pins, and one that fails clears one, but never the \
            last.";
    Q8 "Q8" "Hits and rout":
        House "A team can take a hit for each figure, up to six. It usually routs at six pins: one \
            sooner if it is green or at half strength, and one later if it is elite.";
    Q9 "Q9" "Close combat":
        House "Each side throws a die and adds its factors. The loser takes a hit and two pins. A \
            beaten defender falls back, and is destroyed if it is suppressed or has no way out.";
    Q10 "Q10" "Flanks and frontage":
        House "A team faces its target, or else its first attacker. An attack from 60 degrees or \
            more away from that is a flank attack. A place’s frontage, usually 1 or 2, is how many \
            teams can attack from it in a round.";
    Q11 "Q11" "Strikes":
        House "A leader can call one on any spotted team in his sight. It is thrown as fire, at \
            any range, and ignores cover.";
    Q12 "Q12" "Leaders":
        House "When a command team is hit, its leader is wounded on a 5 and killed on a 6. It can \
            then rally nobody else and call no strike, and each friendly team that sees him fall \
            takes a pin.";
    Q13 "Q13" "Medics":
        House "A medic has one throw for each casualty, to send him back to his team. A medevac \
            clears the pins of each team whose casualties it takes. Nobody attacks a medic.";
    Q14 "Q14" "Victory":
        House "When time is up, each unsuppressed team scores 2 on the objective and 1 next to it, \
            up to the frontage of its place. If the scores are level, the side that has lost a \
            tenth less of its strength wins.";
}
