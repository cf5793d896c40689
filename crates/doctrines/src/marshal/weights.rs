//! The marshal's weights, in hundredths, with a column for each stage of a battle from the last.
//!
//! The `train_marshal` example writes this file.

use super::{Cue, Mark, STAGES};

pub const INSTINCT: [[i32; STAGES]; Cue::COUNT] = [
    [  -18, -125, -126,  -54,  119], // Fires
    [  169,  203,  185,  263,  307], // Strikes
    [   -3, -137, -156, -234, -273], // Assaults
    [  143,  246,  171,   73,   35], // Moves
    [ -130,  -35,  -96, -161,  -56], // Spots
    [  228,  220,  420,  577,  711], // Recovers
    [  562,  480,  571,  642,  717], // Rallies
    [  354,  320,  357,  345,  271], // Hits
    [  654,  566,  607,  667,  910], // Pins
    [ 1327, 1417, 1518, 2004, 2178], // Finishes
    [  513,  642,  729,  786,  760], // Halts
    [  -32, -145, -241, -237, -210], // Suppresses
    [  612,  592,  574,  728, 1306], // PilesOn
    [ 1249, 1435, 1555, 1670, 2269], // HurtsLeader
    [  532,  432,  546,  520,  385], // HurtsGeneral
    [  377,  325,  249,  274,  416], // Silences
    [  628,  494,  403,  435,  269], // StopsScorer
    [   88,  127,  150,   80,   83], // StopsRunner
    [  245,  155,   94,  -32, -149], // Ousts
    [   56,   39,   29,   15,  -69], // Fixes
    [ -629, -812, -845,-1053,-1189], // Repulsed
    [ -259, -453, -413, -470, -621], // GeneralRepulsed
    [ -637, -884,-1026,-1191,-2024], // DrawsFire
    [ -291, -157, -259, -146, -464], // ShowsItself
    [ -113, -178, -165, -220, -399], // TurnsItsBack
    [-1122,-1413,-1434,-1366,-1706], // Fails
    [  227,  240,  382,  446,  506], // PinsCleared
    [  823,  749,  850,  809,  786], // Revives
    [   75,  133,   83,  -23,   -1], // RevivesScorer
    [  244,  182,  232,  308,  333], // FreesFresh
    [  163,  175,  299,  220,  253], // FreesRunner
    [  110,  180,  126,   95,  261], // Finds
    [  119,  133,  105,  111,  334], // FindsTargets
    [ -126, -168, -206, -264, -441], // Danger
    [  129,  112,   20,   -5,   83], // WorstDanger
    [   12,   26,   25,  -40, -185], // DangerIfFrail
    [ -243,  -82, -308, -300, -317], // DangerToLeader
    [ -198, -244, -208, -271, -619], // DangerToGeneral
    [  -55,   29,  -15,  -23,  -96], // DangerUnseen
    [  103,  119,   15, -152, -523], // Charged
    [ -610, -660, -580, -734,-1249], // GeneralCharged
    [   69,  110,  123,  232,  521], // Covered
    [   51,   31,  -47,  -11,   61], // NearCover
    [ -301, -225, -195, -375, -757], // Bunched
    [ -259, -361, -404, -371, -335], // Hazard
    [   97,  201,  108,  208,  304], // Crowded
    [  285,  328,  356,  391,  807], // BestShot
    [  -17,   -6,    2,    8,  147], // Targets
    [  140,  139,   77,   75,   23], // BestCharge
    [  -44,   -1,   69,    8,   -4], // NearLeader
    [  903,  716,  616,  407,   48], // Scores
    [  426,  560,  740,  769, 1297], // ScoresInCover
    [  180,   49,  170,  121,  180], // Overlooks
    [   23,  -80, -111, -296, -548], // Bars
    [ 1078,  849,  898,  766,  723], // InTime
    [ -361, -361, -497, -540, -390], // JustInTime
    [  664,  513,  477,  427,  640], // InCamp
    [  797,  929,  998,  950,  903], // HoldsCamp
    [ -559, -610, -733, -838, -503], // ToObjective
    [ -330, -379, -525, -711, -384], // ToCamp
    [ -602, -639, -703, -822, -847], // FromCamp
    [ -200, -200, -200, -200, -200], // ToFoes
    [ -209, -206, -316, -413, -198], // ToBlows
    [ -600, -600, -600, -600, -600], // ToStation
];

pub const ACTING: [[i32; STAGES]; Mark::COUNT] = [
    [   11,    2,   24,   15,   13], // Present
    [   22,   24,   35,   43,   31], // Teams
    [   31,   27,   26,   34,   37], // Strength
    [    5,   -1,    5,    6,    1], // Weak
    [  -10,  -13,  -13,  -19,  -22], // Brittle
    [   13,    3,  -23,  -16,   23], // Leaders
    [  -15,  -14,  -19,  -16,   -8], // Pinned
    [   33,   26,   13,   15,   10], // Suppressed
    [  -21,  -10,  -11,  -11,    1], // Pins
    [   -3,  -10,    1,    1,    2], // Covered
    [   -8,   -4,   -5,   -8,   -6], // Bunched
    [   -6,   -6,  -10,  -10,    1], // Hidden
    [   24,   20,   19,   10,    3], // Fresh
    [   27,   16,   18,   24,   32], // FreshShots
    [   18,   16,   10,    9,   13], // FreshCharges
    [    6,   28,   16,    7,   -1], // Ready
    [   -4,   -9,    5,   11,   18], // Shots
    [  -21,   12,    3,    1,    3], // Charges
    [   -1,   -3,    1,    1,   -1], // Finishers
    [   94,   46,   37,   25,    7], // Score
    [    4,    6,    9,   11,   23], // CoveredScore
    [   20,    2,   11,   14,    7], // ShakenScore
    [  341,   14,    0,    0,    8], // Leads
    [  165,   22,  -17,   -5,   14], // FarAhead
    [    6,    2,   -5,    3,    0], // InTime
    [   12,    8,   14,   11,   12], // NextDoor
    [  -42,  -54,  -60,  -42,    4], // ToObjective
    [  165,  124,   83,   62,   54], // Lighter
    [   17,   -8,    1,  -13,  -34], // PointsLost
    [   -6, -121,  -90,  -88,  -79], // NearlyBeaten
    [  -17,  -24,  -32,  -35,  -39], // GeneralHurt
    [   24,   -6,   -5,  -11,  -10], // GeneralShaken
    [   16,    5,   13,   13,   23], // ThreatensGeneral
    [  -39,    2,    5,   17,  -14], // Storming
    [  -44,  -31,  -42,  -36,  -16], // ToCamp
    [ -109,  -35,  -48,  -18,   15], // NearestToCamp
    [  356,  193,  154,  111,   52], // InCamp
    [  139,   60,   75,   -1,    4], // HoldsCamp
    [  -40,  -62,  -78,  -64,  -34], // FromCamp
];

pub const WAITING: [[i32; STAGES]; Mark::COUNT] = [
    [   11,    2,   24,   15,   13], // Present
    [  -30,  -39,  -52,  -51,  -35], // Teams
    [  -31,  -33,  -31,  -34,  -37], // Strength
    [    4,   -7,   -3,   -4,   -1], // Weak
    [   11,    9,   13,   19,   22], // Brittle
    [   -6,   -2,   25,   11,  -27], // Leaders
    [    7,   17,   20,   15,    8], // Pinned
    [  -10,  -11,  -12,  -11,   -3], // Suppressed
    [   17,   24,   11,   10,   -2], // Pins
    [    6,    1,    0,   -1,   -3], // Covered
    [    0,    4,    5,    7,    6], // Bunched
    [   -6,   14,   11,    7,    0], // Hidden
    [    0,    0,    0,    0,    0], // Fresh
    [    0,    0,    0,    0,    0], // FreshShots
    [    0,    0,    0,    0,    0], // FreshCharges
    [  -12,    8,   -1,   -3,   -1], // Ready
    [   -1,  -16,  -12,  -19,  -27], // Shots
    [  -13,   -3,    4,   -4,   -8], // Charges
    [    2,    1,   -2,   -1,    0], // Finishers
    [  -58,  -67,  -32,  -22,   -7], // Score
    [   -8,   -6,  -14,  -12,  -22], // CoveredScore
    [    4,   -6,   -2,  -10,   -6], // ShakenScore
    [  -88,  -21,    6,    1,   -9], // Leads
    [  -43,  -14,    2,    2,  -15], // FarAhead
    [   -1,    2,   -8,   -6,    1], // InTime
    [   -6,   -3,  -17,  -10,  -12], // NextDoor
    [   63,   57,   80,   45,   -5], // ToObjective
    [ -139, -113,  -86,  -63,  -55], // Lighter
    [   -6,  -12,   -5,   13,   32], // PointsLost
    [  110,   62,  111,   92,   89], // NearlyBeaten
    [   13,   17,   34,   28,   33], // GeneralHurt
    [   29,   -2,   15,   14,    8], // GeneralShaken
    [  -12,  -30,  -14,   -9,  -31], // ThreatensGeneral
    [    3,   19,    1,  -31,    3], // Storming
    [   47,   50,   35,   38,   17], // ToCamp
    [  107,   96,   41,   26,  -24], // NearestToCamp
    [ -248, -165, -231, -160, -108], // InCamp
    [ -142,  -42,  -33,   -3,   -7], // HoldsCamp
    [   58,   54,   83,   70,   40], // FromCamp
];
