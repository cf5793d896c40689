//! The set-up's rules as "Why?" quotes them.

use crate::words::rule::rules;

rules! {
    S1 "S1–S4" "Terrain":
        Printed "Each quarter throws for one, two or three items, and then for what each is.",
        Reading "A quarter of one item throws again first, and a 6 makes that item unusual.";
    S5 "S5–S6" "Laying out":
        House "Each item stays in its quarter, and rivers and roads join those next to them.",
        Change "A piece that you lack is swapped for one that you own.";
    S7 "S7" "Man-eating plants":
        Printed "They attack, as a horde would, whoever ends a turn in them or is pushed in.",
        Change "They attack a unit only once a turn.";
    S8 "S8" "The wizard":
        Printed "He is on neither side, and each round he attacks whoever is closest.",
        Change "He may be confined to his own domain.",
        House "By the quick rules he is an elite magician.";
    S9 "S9" "The gate":
        Printed "It flings whoever crosses it in a random direction, and recoils as far. Whoever \
            it lands on is flung in turn.",
        Change "Nobody is flung twice in one cascade.",
        House "All stop at the table’s edge.";
    S10 "S10" "Edges":
        Printed "The defender’s edge is thrown for, and the attacker has the one opposite.",
        Reading "Each side deploys in four equal strips, side by side.";
    S12 "S11–S13" "Strips":
        Printed "Cheap foot go first. Each element joins the last if a die beats the points in \
            that strip, with 1 more among spears and 1 more among its own kind. A full strip is \
            closed.",
        Reading "Otherwise it goes to another strip at random.",
        House "When all are closed the limit rises. Lurkers, gods and dragons start off the \
            table.";
    S14 "S14–S15" "General and camp":
        Printed "The general goes last, in any strip or a random one. Then the defender places a \
            camp.",
        House "The enemy puts both with its strongest strip, without looking at yours. In fog it \
            throws for the camp’s strip.";
    S16 "S16" "Out of sight":
        House "Elements that start out of their general’s sight are marked: they cost more to \
            move.";
    VICTORY "S15" "Victory":
        Printed "The attacker wins by capturing the camp.",
        House "Aerial troops cannot take it. A side also loses with its general, or half its \
            points.",
        House "On screen the camp must be held through the defender’s turn, and a defender who \
            lasts out wins.";
    DRILL "" "A body’s drill":
        House "A body fights on if it is engaged, leaves any hazard, shoots if it can, and charges \
            the weakest foe next to it unless badly outnumbered. Otherwise an attacker goes down \
            its strip’s column and then for the camp, and a defender keeps near the camp. The \
            general keeps with his army, and charges only with the odds.";
}
