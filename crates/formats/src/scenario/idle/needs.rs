//! What each key and setting of a battle needs, if it is to have any effect.

use crate::scenario::{Deck, Draft, GroundChoice, LeaderDraft, Ratings, TeamDraft, type_out};
use crate::warnings::{Need, Setting, flag, value};
use foeman_engine::battle::hidden::{Method, Share};
use foeman_engine::battle::{Commander, ForceChoice, Scenario, TurnOrder};
use foeman_engine::forces::{PerSide, Role, Side, Team};
use foeman_engine::ground::Terrain;
use foeman_engine::initiative::{Opening, Sides};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{Collection, Item};

pub(super) const NO_LEADERS: &str = "leaders take part only with the rota or command tests";
pub(super) const GIVE_LEADERS: &str = "Choose the rota or command tests";
const AS_PRINTED: &str = "it is a house rule, and this battle is played as printed";
const NOT_AS_PRINTED: &str = "Turn as-printed off";

#[rustfmt::skip]
pub(super) const NEEDS: &[Need<Draft>] = &[
    // The ground.
    Need {
        keys: &["battle.objective", "table.size", "table.no-vehicles", "player.team.at", "quick.*"],
        settings: &[
            setting("objective", |it| it.objective.iter().map(|it| it.value.clone()).collect()),
            NO_VEHICLES,
        ],
        is_met: |_, game| !game.is_mapless(),
        cause: "you run both sides with no map",
        mend: "Give the enemy a doctrine or the battle a table",
    },
    Need {
        keys: &["table.no-vehicles"],
        settings: &[NO_VEHICLES],
        is_met: |_, game| !game.ground.is_bare() || has_team(game, |it| it.role == Role::Vehicle),
        cause: "neither side has a vehicle",
        mend: "Add one",
    },
    Need {
        keys: &["table.river", "table.road"],
        settings: &[],
        is_met: |it, _| it.has_drawing(),
        cause: "a table with no places is not drawn",
        mend: "Give the table its places",
    },
    Need {
        keys: &[],
        settings: &[setting("table", |it| flag(it.borrowed.is_some()))],
        is_met: |it, _| it.ground.value == GroundChoice::Drawn,
        cause: "other ground is chosen after it",
        mend: "Choose drawn ground",
    },
    Need {
        keys: &["battle.spotting"],
        settings: &[],
        is_met: |_, game| game.fog || game.is_on_screen(),
        cause: "on the table every team is in view unless there is fog",
        mend: "Turn the fog on",
    },
    // The mission.
    Need {
        keys: &["battle.otherwise"],
        settings: &[],
        is_met: |_, game| game.armies.is_none() && game.is_on_screen() || game.lists_goals(),
        cause: "this battle lists no goals",
        mend: "Add one",
    },
    Need {
        keys: &["player.secret-timetable", "enemy.secret-timetable"],
        settings: &[],
        is_met: |_, game| game.has_a_timetable() && !game.plays_both_sides(),
        cause: "it needs teams that come on later, and an enemy with a doctrine",
        mend: "Give the battle both",
    },
    Need {
        keys: &["player.stance"],
        settings: &[],
        is_met: |_, game| game.armies.is_none() && !game.is_mapless(),
        cause: "it only says where teams may be set up on a map",
        mend: "Use the enemy’s stance",
    },
    // A thrown table, and armies.
    Need {
        keys: &[
            "setup.counts", "setup.unusual-from", "setup.one-item", "setup.two-items", "setup.three-items",
            "setup.unusual", "setup.wizard", "setup.gate", "setup.north-west", "setup.north-east",
            "setup.south-west", "setup.south-east", "setup.seat", "setup.each-game",
        ],
        settings: &[],
        is_met: |it, _| it.is_thrown(),
        cause: "this table is not thrown",
        mend: "Choose thrown ground",
    },
    Need {
        keys: &["setup.names"],
        settings: &[],
        is_met: |it, _| it.is_thrown() || it.is_filled,
        cause: "Foeman names only the places that it throws or fills in",
        mend: "Choose thrown ground",
    },
    Need {
        keys: &[
            "setup.counts", "setup.unusual-from", "setup.one-item", "setup.two-items", "setup.three-items",
            "setup.unusual", "setup.wizard", "setup.gate",
        ],
        settings: &[
            setting("wizard", |it| flag(it.set_up.wizard() == "true")),
            setting("gate", |it| flag(it.set_up.recipe.tables.gate)),
        ],
        is_met: |it, _| it.set_up.recipe.given.contains(&None),
        cause: "all four quarters are given their items",
        mend: "Leave a quarter to the dice",
    },
    Need {
        keys: &["setup.domain"],
        settings: &[DOMAIN],
        is_met: |it, game| may_have(it, game, Item::Wizard, Terrain::Wizard),
        cause: "this table can have no wizard",
        mend: "Allow one",
    },
    Need {
        keys: &["setup.fling"],
        settings: &[],
        is_met: |it, game| may_have(it, game, Item::Gate, Terrain::Gate),
        cause: "this table can have no gate",
        mend: "Allow one",
    },
    Need {
        keys: &["setup.strip-limit", "setup.generals"],
        settings: &[setting("generals", |it| value(it.set_up.generals))],
        is_met: |_, game| game.armies.is_some(),
        cause: "only armies are dealt into strips",
        mend: "Give each side an army",
    },
    Need {
        keys: &["setup.each-game"],
        settings: &[],
        is_met: |_, game| game.armies.is_none(),
        cause: "armies play all the games of a run on one table",
        mend: "List teams in place of armies",
    },
    // The enemy's force.
    Need {
        keys: &["enemy.team"],
        settings: &[setting("enemy-teams", |it| lines(&it.enemy.value))],
        is_met: |it, _| it.force.value != ForceChoice::Mirror || it.extra.value > 0,
        cause: "the enemy’s force is a mirror of yours",
        mend: "Choose the listed force",
    },
    Need {
        keys: &["enemy.spare"],
        settings: &[setting("spare-teams", |it| lines(&it.spares.value))],
        is_met: |it, _| it.force.value == ForceChoice::Random || it.extra.value > 0,
        cause: "spare teams are drawn only for a random force or as extra teams",
        mend: "Choose one of those",
    },
    Need {
        keys: &["enemy.stance"],
        settings: &[STANCE],
        is_met: |it, game| game.enemy.is_some() || !game.is_mapless() || stance_gives_attacker(it, game),
        cause: "you run both sides with no map",
        mend: "Give the enemy a doctrine",
    },
    // Its doctrine.
    Need {
        keys: &["enemy.difficulty", "enemy.temperament"],
        settings: &[
            setting("difficulty", |it| value(it.marshal.difficulty)),
            setting("temperament", |it| value(it.marshal.temperament)),
        ],
        is_met: |_, game| game.enemy == Some(Commander::Marshal),
        cause: "it is for the marshal, and the enemy is not the marshal",
        mend: "Choose that doctrine",
    },
    Need {
        keys: &["opportunist.plan-cards", "opportunist.card"],
        settings: &[setting("plan-cards", |it| flag(it.initiative.has_plan_cards()))],
        is_met: |_, game| game.enemy == Some(Commander::Opportunist),
        cause: "it is for the opportunist, and the enemy is not the opportunist",
        mend: "Choose that doctrine",
    },
    Need {
        keys: &["opportunist.*"],
        settings: &[],
        is_met: |_, game| commands(game, Commander::Opportunist),
        cause: "it is for the opportunist, and the enemy is not the opportunist",
        mend: "Choose that doctrine",
    },
    Need {
        keys: &["opportunist.card"],
        settings: &[],
        is_met: |it, _| it.initiative.has_plan_cards(),
        cause: "the battle-plan cards are turned off",
        mend: "Turn the plan cards on",
    },
    Need {
        keys: &[
            "enemy.positions", "enemy.team.position", "enemy.spare.position", "enemy.team.comms",
            "enemy.spare.comms", "envelopment.reserve-on", "envelopment.columns", "envelopment.right",
            "envelopment.centre", "envelopment.left", "envelopment.reserve-entry",
        ],
        settings: &[
            POSITIONS,
            setting("enemy-teams", |it| with_comms(&it.enemy.value)).detail("comms"),
            setting("spare-teams", |it| with_comms(&it.spares.value)).detail("comms"),
        ],
        is_met: |_, game| game.enemy == Some(Commander::Envelopment),
        cause: "it is for the envelopment, and the enemy is not the envelopment",
        mend: "Choose that doctrine",
    },
    Need {
        keys: &["envelopment.strike-on", "envelopment.crowd", "envelopment.rally-on", "envelopment.pursues-on"],
        settings: &[],
        is_met: |_, game| commands(game, Commander::Envelopment),
        cause: "it is for the envelopment, and the enemy is not the envelopment",
        mend: "Choose that doctrine",
    },
    Need {
        keys: &["envelopment.arrives-from"],
        settings: &[],
        is_met: |_, game| {
            commands(game, Commander::Envelopment) || (commands(game, Commander::Marshal) && game.armies.is_some())
        },
        cause: "only the envelopment, and a marshal’s gods and dragons, throw to arrive",
        mend: "Choose the envelopment",
    },
    Need {
        keys: &[
            "enemy.positions", "envelopment.reserve-on", "envelopment.columns", "envelopment.right",
            "envelopment.centre", "envelopment.left",
        ],
        settings: &[POSITIONS],
        is_met: |_, game| game.armies.is_none(),
        cause: "an army takes its positions from its strips",
        mend: "List teams in place of armies",
    },
    Need {
        keys: &["enemy.positions", "enemy.team.position", "enemy.spare.position"],
        settings: &[POSITIONS],
        is_met: |_, game| game.hidden.is_off() || game.hidden.share != Share::All,
        cause: "the whole of the enemy starts in hiding",
        mend: "Hide only half of it",
    },
    Need {
        keys: &[],
        settings: &[POSITIONS],
        is_met: |_, game| game.player.is_none(),
        cause: "a battle that plays itself has nobody to ask",
        mend: "Give the teams their positions in a scenario file",
    },
    // Leaders.
    Need {
        keys: &["player.leader"],
        settings: &[setting("player-leaders", |it| leaders(it, Side::Player))],
        is_met: |it, _| it.leaders.are_used() || groups_teams(it, Side::Player),
        cause: NO_LEADERS,
        mend: GIVE_LEADERS,
    },
    Need {
        keys: &["enemy.leader"],
        settings: &[setting("enemy-leaders", |it| leaders(it, Side::Enemy))],
        is_met: |it, _| it.leaders.are_used() || groups_teams(it, Side::Enemy),
        cause: NO_LEADERS,
        mend: GIVE_LEADERS,
    },
    Need {
        keys: &["leaders.rota-die", "leaders.command"],
        settings: &[setting("rota-die", |it| value(it.leaders.tables.die))],
        is_met: |_, game| game.turns == TurnOrder::Rota,
        cause: "the turns do not go by the rota",
        mend: "Choose that turn order",
    },
    Need {
        keys: &[
            "leaders.initiative", "player.team.irregular", "enemy.team.irregular", "enemy.spare.irregular",
            "player.team.impetuous", "enemy.team.impetuous", "enemy.spare.impetuous",
        ],
        settings: &[
            setting("player-teams", |it| irregular(&it.player.value)).detail("irregular"),
            setting("enemy-teams", |it| irregular(&it.enemy.value)).detail("irregular"),
            setting("spare-teams", |it| irregular(&it.spares.value)).detail("irregular"),
            setting("player-teams", |it| impetuous(&it.player.value)).detail("impetuous"),
            setting("enemy-teams", |it| impetuous(&it.enemy.value)).detail("impetuous"),
            setting("spare-teams", |it| impetuous(&it.spares.value)).detail("impetuous"),
        ],
        is_met: |it, _| it.leaders.tests,
        cause: "there are no command tests",
        mend: "Turn them on",
    },
    Need {
        keys: &["leaders.*"],
        settings: &[RATINGS],
        is_met: |it, _| it.leaders.are_used(),
        cause: NO_LEADERS,
        mend: GIVE_LEADERS,
    },
    Need {
        keys: &["leaders.ratings", "leaders.average-from", "leaders.above-average-from"],
        settings: &[RATINGS],
        is_met: |it, _| {
            let mut lists = Side::ALL.iter().map(|&side| &it.leaders.sides[side].value);
            lists.any(|list| list.is_empty() || list.iter().any(|it| it.rating.is_none()))
        },
        cause: "every leader is given his rating",
        mend: "Leave a leader unrated",
    },
    Need {
        keys: &["leaders.average-from", "leaders.above-average-from"],
        settings: &[],
        is_met: |it, _| it.leaders.ratings != Ratings::Average,
        cause: "no leader throws for his rating",
        mend: "Have the dice rate them",
    },
    // The initiative.
    Need {
        keys: &["initiative.*"],
        settings: &[FIRST_INITIATIVE, ATTACKER, TRIBAL],
        is_met: |_, game| game.is_by_initiative(),
        cause: "the turns do not go by the initiative",
        mend: "Choose that turn order",
    },
    Need {
        keys: &[
            "initiative.first", "initiative.attacker", "initiative.tribal", "initiative.player-boldness",
            "initiative.enemy-boldness",
        ],
        settings: &[FIRST_INITIATIVE, ATTACKER, TRIBAL],
        is_met: |_, game| game.opener.is_none(),
        cause: "you have chosen who moves first",
        mend: "Leave that to the turn order",
    },
    Need {
        keys: &["initiative.tribal", "initiative.player-boldness", "initiative.enemy-boldness"],
        settings: &[TRIBAL],
        is_met: |_, game| game.initiative.opening == Opening::Dice,
        cause: "the attacker has the first initiative with no throw",
        mend: "Have the first initiative thrown for",
    },
    Need {
        keys: &["initiative.attacker"],
        settings: &[ATTACKER],
        is_met: |it, game| it.initiative.attacker != Some(Sides::None) || game.initiative.attacker.is_none(),
        cause: "the first initiative is the attacker’s, so the enemy’s stance must say who that is",
        mend: "Have the first initiative thrown for",
    },
    Need {
        keys: &["player.team.pace", "enemy.team.pace", "enemy.spare.pace"],
        settings: &[
            setting("player-teams", |it| with_pace(&it.player.value)).detail("pace"),
            setting("enemy-teams", |it| with_pace(&it.enemy.value)).detail("pace"),
            setting("spare-teams", |it| with_pace(&it.spares.value)).detail("pace"),
        ],
        is_met: |_, game| !game.is_by_initiative(),
        cause: "moves are not measured under the initiative",
        mend: "Choose another turn order",
    },
    // The hidden enemy.
    Need {
        keys: &[
            "hidden.share", "hidden.deck", "hidden.card", "hidden.point", "hidden.length", "hidden.edges",
            "hidden.reach", "hidden.ambush-from", "hidden.end-of-move-from", "hidden.alarm",
        ],
        settings: &[
            setting("hidden-share", |it| value(it.hidden.share)),
            setting("deck", |it| value(it.hidden.deck.unwrap_or(Deck::Modern))),
            setting("points", |it| it.hidden.points.iter().map(|it| it.0.clone()).collect()),
        ],
        is_met: |it, _| it.hidden.method != Method::Off,
        cause: "no enemy is hidden",
        mend: "Hide it with cards, blinds or laid ambushes",
    },
    Need {
        keys: &["hidden.length"],
        settings: &[],
        is_met: |_, game| !game.ground.is_bare(),
        cause: "bare sectors have no long cover to divide",
        mend: "Choose a drawn or a thrown table",
    },
    Need {
        keys: &["hidden.alarm"],
        settings: &[],
        is_met: |_, game| game.objective.is_some() && !game.hidden.edges.is_empty(),
        cause: "the alarm needs an objective to be raised at, and a live edge",
        mend: "Give the battle both",
    },
    // Playing as printed.
    Need {
        keys: &["hidden.alarm"],
        settings: &[],
        is_met: |it, game| it.hidden.alarm == game.hidden.alarm,
        cause: AS_PRINTED,
        mend: NOT_AS_PRINTED,
    },
    Need {
        keys: &["initiative.player-boldness", "initiative.enemy-boldness", "setup.domain"],
        settings: &[DOMAIN, setting("collection", collection)],
        is_met: |it, _| !it.as_printed,
        cause: AS_PRINTED,
        mend: NOT_AS_PRINTED,
    },
    Need {
        keys: &["enemy.stance"],
        settings: &[STANCE],
        is_met: |it, game| {
            let is_heedless = game.as_printed && game.enemy == Some(Commander::Envelopment);
            !is_heedless || game.armies.is_some() || game.player.is_some() || stance_gives_attacker(it, game)
        },
        cause: "the envelopment, as printed, always advances",
        mend: NOT_AS_PRINTED,
    },
    Need {
        keys: &["battle.as-printed"],
        settings: &[setting("as-printed", |it| flag(it.as_printed))],
        is_met: has_a_rule_to_turn_off,
        cause: "no house rule in this battle changes what an article says",
        mend: "",
    },
];

const fn setting(key: &'static str, asks: fn(&Draft) -> Vec<String>) -> Setting<Draft> {
    Setting::new(key, asks)
}

const NO_VEHICLES: Setting<Draft> =
    setting("no-vehicles", |it| it.no_vehicles.value.iter().map(|it| it.word().into()).collect());
const DOMAIN: Setting<Draft> =
    setting("wizard", |it| flag(it.set_up.hazards.domain)).detail("domain");
const STANCE: Setting<Draft> = setting("stance", |it| value(it.stance.value));
const POSITIONS: Setting<Draft> = setting("positions", |it| value(it.positions));
const RATINGS: Setting<Draft> = setting("ratings", |it| value(it.leaders.ratings));
const FIRST_INITIATIVE: Setting<Draft> =
    setting("first-initiative", |it| value(it.initiative.options.opening));
const ATTACKER: Setting<Draft> = setting("attacker", |it| value(it.initiative.attacker));
const TRIBAL: Setting<Draft> = setting("tribal", |it| value(it.initiative.options.tribal));

/// Whether a doctrine has either side, as one may have the player's in self-play.
fn commands(game: &Scenario, doctrine: Commander) -> bool {
    [game.enemy, game.player].contains(&Some(doctrine))
}

fn has_team(game: &Scenario, fits: fn(&Team) -> bool) -> bool {
    game.roster.all().any(|unit| fits(&game.roster[unit]))
}

/// Whether a hazard is on the table, or could be on another that was thrown in the same way.
fn may_have(draft: &Draft, game: &Scenario, item: Item, terrain: Terrain) -> bool {
    let (ground, recipe) = (&game.ground, &draft.set_up.recipe);
    let is_allowed = if item == Item::Gate { recipe.tables.gate } else { recipe.tables.wizard };
    let may_be_thrown = (is_allowed || recipe.tables.unusual.contains(&item))
        && draft.is_thrown()
        && recipe.given.contains(&None);
    may_be_thrown || ground.places().any(|place| ground[place].terrain == terrain)
}

/// I2: whether the enemy's stance says who attacks, in the throw for the first initiative.
fn stance_gives_attacker(draft: &Draft, game: &Scenario) -> bool {
    game.is_by_initiative() && game.opener.is_none() && draft.initiative.attacker.is_none()
}

/// Whether a side's leaders give it its teams, or sort those into brigades.
fn groups_teams(draft: &Draft, side: Side) -> bool {
    raises_teams(draft, side)
        || draft.leaders.sides[side].value.iter().any(|it| !it.bodies.is_empty())
}

/// Whether a side lists no teams, and so has those of its leaders.
pub(super) fn raises_teams(draft: &Draft, side: Side) -> bool {
    let is_unlisted = match side {
        Side::Player => draft.player.value.is_empty(),
        Side::Enemy => draft.enemy.value.is_empty() && draft.force.value == ForceChoice::Listed,
    };
    is_unlisted && !draft.set_up.has_armies()
}

fn has_a_rule_to_turn_off(draft: &Draft, game: &Scenario) -> bool {
    let is_bold = draft.initiative.options.boldness != PerSide::default();
    commands(game, Commander::Envelopment)
        || (game.is_by_initiative() && (game.enemy.is_some() || is_bold))
        || (game.hidden.is_on() && draft.hidden.alarm > 0)
        || (game.enemy.is_some() && !game.is_on_screen() && finishes_or_dresses_moves(game))
        || draft.is_thrown()
        || !game.ground.hazards().is_empty()
}

/// On the table, units with measured moves are brought into line, and slow ones finish a move.
fn finishes_or_dresses_moves(game: &Scenario) -> bool {
    game.rules().stacking || game.roster.teams(Side::Enemy).any(|(_, team)| team.pace > 1)
}

fn collection(draft: &Draft) -> Vec<String> {
    let owned = &draft.set_up.recipe.collection;
    if *owned == Collection::default() { Vec::new() } else { value(owned) }
}

pub(super) fn leaders(draft: &Draft, side: Side) -> Vec<String> {
    draft.leaders.sides[side].value.iter().map(LeaderDraft::type_out).collect()
}

fn lines(teams: &[TeamDraft]) -> Vec<String> {
    type_out(teams).lines().map(String::from).collect()
}

/// Each team that has some detail, with its value.
fn details(teams: &[TeamDraft], detail: impl Fn(&TeamDraft) -> Option<u16>) -> Vec<String> {
    teams.iter().filter_map(|it| Some(format!("{} {}", it.team.value.name, detail(it)?))).collect()
}

fn irregular(teams: &[TeamDraft]) -> Vec<String> {
    details(teams, |it| it.team.value.irregular.then_some(1))
}

fn impetuous(teams: &[TeamDraft]) -> Vec<String> {
    details(teams, |it| it.team.value.impetuous.then_some(1))
}

fn with_pace(teams: &[TeamDraft]) -> Vec<String> {
    details(teams, |it| it.pace)
}

fn with_comms(teams: &[TeamDraft]) -> Vec<String> {
    details(teams, |it| {
        let team = &it.team.value;
        Some(team.comms).filter(|&comms| comms != Team::new("", team.role).comms)
    })
}
