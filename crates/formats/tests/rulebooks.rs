//! Rulebook files: their odds, their faults and limits, the interview, and the numbers that units bring.

use foeman_engine::battle::Scenario;
use foeman_engine::ground::{Map, Mobility};
use foeman_engine::keyword::Keyword;
use foeman_engine::procedure::{HouseRules, Procedure};
use foeman_engine::rulebook::{Length, Rulebook};
use foeman_formats::army;
use foeman_formats::library::Library;
use foeman_formats::rulebook::interview::{Answer, Interview, Step};
use foeman_formats::rulebook::{self, bundled_ids, bundled_text};
use foeman_formats::save::MemoryStore;
use foeman_formats::scenario::Draft;

const TROOPS: &str = "title = 'R'\nmeasure = 'in'\n[troop.foot]\nmove = 6\nrange = 12\nhits = 4\nvalues = { skill = 2 }\n";

fn book(text: &str) -> Rulebook {
    rulebook::read("r.toml", text.as_bytes()).unwrap_or_else(|it| panic!("{it}\n{text}")).book
}

fn odds(attack: &str, conditions: &[&str]) -> String {
    let rules = HouseRules {
        rulebook: Some(Box::new(book(&format!("{TROOPS}[fire]\n{attack}")))),
        ..HouseRules::default()
    };
    let settings = [("attacker", "foot"), ("target", "foot")]
        .into_iter()
        .chain(conditions.iter().map(|&it| (it, "true")));
    let settings: Vec<_> = settings.map(|it| (it.0.into(), it.1.into())).collect();
    let (odds, order) = Procedure::under(rules, "attack", &settings).unwrap().odds_in_order();
    order.iter().map(|it| format!("{it} {}", odds.chances[it])).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_score_is_added_to_then_multiplied_then_rounded_up() {
    let attack = "method = 'score'\ndice = 'd6'\nmodifiers = [{ when = 'cover', times = '1/2' }, { add = '-skill' }]";
    assert_eq!(odds(attack, &[]), "0 1/3, 1 1/6, 2 1/6, 3 1/6, 4 1/6");
    assert_eq!(odds(attack, &["cover"]), "0 1/3, 1 1/3, 2 1/3");
}

#[test]
fn in_a_pool_a_1_always_fails_and_a_6_always_passes() {
    let attack = "method = 'pool'\ndice = 'skill'\nstages = [{ needs = 4, modifiers = [{ when = 'cover', add = -9 }] }, { needs = 1, save = true }]";
    assert_eq!(odds(attack, &[]), "0 121/144, 1 11/72, 2 1/144");
    assert_eq!(odds(attack, &["cover"]), "0 1225/1296, 1 35/648, 2 1/1296");
}

#[test]
fn an_opposed_throw_is_doubled_at_twice_the_lower_total() {
    let attack = "method = 'opposed'\ndice = 'd6'\nmodifiers = [{ add = 'skill' }]\nbeaten = 'recoils'\ndoubled = 'destroyed'";
    assert_eq!(
        odds(attack, &[]),
        "attacker-doubled 1/36, attacker-beaten 5/36, tie 1/9, target-beaten 11/36, target-doubled 5/12"
    );
}

#[test]
fn a_table_gives_the_last_row_that_the_score_reaches() {
    let attack = "method = 'table'\ndice = '2d6'\nmodifiers = [{ add = 'skill' }]\nrows = [{ name = 'miss' }, { from = 9, name = 'hit', hits = 1 }, { from = 14, name = 'rout', effect = 'routs' }]";
    assert_eq!(odds(attack, &[]), "miss 5/12, hit 5/9, rout 1/36");
}

#[test]
fn a_fault_or_a_number_past_a_limit_is_refused_with_its_line_and_mend() {
    let score = "[fire]\nmethod = 'score'\ndice = 'd6'\nmodifiers = [{ add = 'skill' }";
    let troops: String = (0..60).map(|it| format!("[troop.t{it}]\nmove = 1\nhits = 1\n")).collect();
    let cases = [
        (format!("{score}, {{ add = 'skil' }}]"), "r.toml:11:", "Did you mean “skill”?"),
        (format!("{score}, {{ add = 1, when = 'covr' }}]"), "r.toml:11:", "Did you mean “cover”?"),
        (
            format!("{score}, {{ add = 1, when = 'target.horse' }}]"),
            "r.toml:11:",
            "No troop is called “horse”",
        ),
        (
            "[fire]\nmethod = 'score'\ndice = 'd6'".into(),
            "r.toml:7:",
            "Nothing names the value “skill”",
        ),
        (format!("{score}{}]", ", { add = 1 }".repeat(32)), "r.toml:11:", "32"),
        (
            "[fire]\nmethod = 'pool'\ndice = 61\nstages = [{ needs = 'skill' }]".into(),
            "r.toml:10:",
            "60 dice",
        ),
        (score.replace("d6", "7d6") + "]", "r.toml:10:", "six dice"),
        (format!("{score}]\n{troops}"), "r.toml:", "60 kinds of troops"),
    ];
    for (more, line, words) in cases {
        let told =
            rulebook::read("r.toml", format!("{TROOPS}{more}").as_bytes()).unwrap_err().to_string();
        assert!(
            told.starts_with(line) && told.contains(words) && told.lines().count() == 1,
            "{told}"
        );
    }
}

#[test]
fn each_bundled_rulebook_credits_its_game_and_says_what_it_leaves_out() {
    for id in bundled_ids() {
        let file = Library::default().rulebook(id).unwrap().unwrap();
        assert!(file.credit.contains("not official") && !file.leaves_out.is_empty(), "{id}");
    }
}

/// Answers some of a step's questions.
fn taught(text: &str, step: Step, answers: &[(&str, &str)]) -> String {
    let given =
        |name: &str| answers.iter().filter(|it| it.0 == name).map(|it| it.1.to_owned()).collect();
    Interview::of(text)
        .unwrap()
        .answer(step, given)
        .unwrap_or_else(|it| panic!("{it:?}"))
        .source
        .text
}

#[test]
fn an_answer_that_the_file_refuses_is_told_under_its_own_question() {
    let interview = Interview::of(bundled_text("one-hour-musket").unwrap()).unwrap();
    let refusal = |step, name: &str, typed: &str| {
        let questions: Vec<_> =
            interview.questions(step).into_iter().flat_map(|it| it.questions).collect();
        let given = |asked: &str| match questions.iter().find(|it| it.name() == asked) {
            Some(question) if asked != name => question.given.clone(),
            _ => vec![typed.into()],
        };
        interview.answer(step, given).err().unwrap().concat()
    };
    let run = refusal(Step::Troops, "troop/cavalry/run", "2");
    assert!(run.starts_with("Cavalry: Run, doing nothing else: It cannot be 2."), "{run}");
    let title = refusal(Step::Game, "title", "");
    assert!(title.ends_with("What are your rules called: Fill this in."), "{title}");
}

#[test]
fn a_step_that_is_sent_back_as_it_was_shown_changes_nothing() {
    for (id, &step) in bundled_ids().flat_map(|id| Step::ALL.iter().map(move |it| (id, it))) {
        let (text, mut answers) = (bundled_text(id).unwrap(), Vec::new());
        for question in
            Interview::of(text).unwrap().questions(step).into_iter().flat_map(|it| it.questions)
        {
            answers.extend(
                question
                    .given
                    .iter()
                    .cloned()
                    .chain([String::new()])
                    .map(|it| (question.name(), it)),
            );
        }
        let answers: Vec<_> = answers.iter().map(|it| (&*it.0, &*it.1)).collect();
        assert_eq!(taught(text, step, &answers), text, "{id}, {step:?}");
    }
}

#[test]
fn any_one_option_leaves_a_sound_rulebook() {
    let every = crate::soak::sample_or_all(97, 1);
    for id in bundled_ids() {
        let interview = Interview::of(bundled_text(id).unwrap()).unwrap();
        let mut all = Vec::new();
        for &step in Step::ALL {
            for question in interview.questions(step).into_iter().flat_map(|it| it.questions) {
                let (Answer::Choice(options, _) | Answer::Ticks(options)) = &question.answer else {
                    continue;
                };
                all.extend(options.iter().map(|it| (step, question.name(), it.0.clone())));
            }
        }
        for (step, name, value) in all.into_iter().step_by(every) {
            let given = |it: &str| Vec::from_iter((it == name).then(|| value.clone()));
            let takes_its_only_attack =
                (id, &*name, &*value) == ("one-hour-1940s", "fire/method", "");
            assert_eq!(
                interview.answer(step, given).is_err(),
                takes_its_only_attack,
                "{id}: {name} = {value}"
            );
        }
    }
}

#[test]
fn troops_are_renamed_added_and_taken_out_and_modifiers_follow_them() {
    let text = bundled_text("one-hour-musket").unwrap();
    let answers = [
        ("troop/cavalry/name", "Horse"),
        ("troop/cavalry/move", "10½\""),
        ("troop/skirmishers/name", ""),
        ("new-troop/name", "Camel corps"),
        ("new-troop/like", "\"cavalry\""),
    ];
    let changed = book(&taught(text, Step::Troops, &answers));
    let troop = |name| &changed.troops[changed.troop(name).unwrap()];
    assert_eq!((changed.troops.len(), changed.troop("skirmishers")), (4, None));
    assert_eq!(
        ["horse", "camel corps"].map(|it| (troop(it).moves, troop(it).stats.tags)),
        [(Length(105), 1); 2]
    );
    assert_eq!(book(&taught(text, Step::Troops, &[("troop/cavalry/name", "")])).tags, [""; 0]);
}

#[test]
fn another_method_brings_its_own_values_and_comments_elsewhere_are_kept() {
    let text = format!("# Page 12\n{}", bundled_text("one-hour-musket").unwrap());
    let changed = taught(&text, Step::Fire, &[("fire/method", "\"pool\"")]);
    assert!(changed.starts_with("# Page 12\n"));
    assert_eq!(book(&changed).values, ["shots", "melee"]);
}

/// The hits, the range in centimetres and the values of a list's first unit, once it is kept and played with.
fn brought(list: &str, rulebook: &str) -> (u8, u16, Vec<(String, i8)>) {
    let (store, mut library) = (MemoryStore::default(), Library::default());
    let list = army::read("", list.as_bytes()).unwrap();
    let name = pollster::block_on(library.keep_army(&store, &list)).unwrap();
    let settings = [("rulebook".into(), rulebook.into()), ("player-teams".into(), name)];
    let scenario =
        Draft::bundled("duel").unwrap().with_library(&library, &settings).check().unwrap();
    let team = scenario.roster.teams(foeman_engine::forces::Side::Player).next().unwrap().1;
    let values = scenario.book().values.iter().cloned().zip(team.stats().values);
    (team.stats().hits, team.range, values.collect())
}

fn values(listed: &[(&str, i8)]) -> Vec<(String, i8)> {
    listed.iter().map(|it| (it.0.into(), it.1)).collect()
}

#[test]
fn an_army_forge_unit_brings_its_quality_defence_and_weapons() {
    let list = "++ Otters [GF 200pts] ++\n\nWardens [3] Q3+ D2+ | 200pts | Fearless, Tough(3)\n2x Carbines (18\", A2, AP(1)), Lance (30\", A1, AP(4)), 3x Knives (A1)\n";
    let (hits, range, mut found) = brought(list, "one-page");
    found.sort();
    let wanted = [
        ("blows", 3),
        ("defence", 2),
        ("melee-pierce", 0),
        ("pierce", 1),
        ("quality", 3),
        ("shots", 5),
    ];
    assert_eq!((hits, range, found), (9, 46, values(&wanted)));
}

#[test]
fn a_rosters_profile_is_matched_as_the_rulebook_remembers() {
    let roster = r#"<roster name="R"><forces><force><selections><selection name="Wardens" type="model" number="5"><profiles>
        <profile typeName="Unit"><characteristics><characteristic name="W">2</characteristic><characteristic name="T">5</characteristic></characteristics></profile>
        <profile typeName="Ranged Weapons"><characteristics><characteristic name="Range">24&quot;</characteristic></characteristics></profile>
        </profiles></selection></selections></force></forces></roster>"#;
    let rules = format!(
        "{TROOPS}[fire]\nmethod = 'score'\ndice = 'd6'\nmodifiers = [{{ add = 'skill' }}]\n"
    );
    assert_eq!(brought(roster, &rules), (10, 61, values(&[("skill", 2)])));
    assert_eq!(
        brought(roster, &format!("{rules}[lists]\nskill = '-T'\nhits = 'none'")),
        (4, 61, values(&[("skill", -5)]))
    );
}

#[test]
fn a_sheets_own_columns_are_its_units_numbers() {
    let sheet = "Name,Figures,Range,Hits,Fire\nBuffs,24,10,12,+1\n";
    assert_eq!(brought(sheet, "one-hour-musket"), (12, 25, values(&[("fire", 1), ("melee", 0)])));
}

fn set(id: &str, seed: u64, settings: &[(&str, &str)]) -> Scenario {
    let settings: Vec<_> = settings.iter().map(|it| (it.0.into(), it.1.into())).collect();
    Draft::bundled(id)
        .unwrap()
        .seeded(seed)
        .with_library(&Library::default(), &settings)
        .check()
        .unwrap()
}

#[test]
fn a_grid_that_was_chosen_stands_whichever_table_is_chosen_after_it() {
    let settings = [("grid", "hex 13x9"), ("table", "fire-team")];
    let mat = set("own-table", 1, &settings).ground.grid().map(|it| it.mat);
    assert_eq!(mat.map(|it| (it.columns, it.rows)), Some((13, 9)));
}

#[test]
fn naming_a_scenarios_own_rulebook_changes_nothing() {
    assert_eq!(set("crossroads", 1, &[("rulebook", "one-hour-musket")]), set("crossroads", 1, &[]));
}

/// Each of these throws a river that cuts off a corner.
#[test]
fn no_cell_of_a_thrown_table_is_cut_off_from_the_rest() {
    let tables = [("hordes", &[4, 31][..]), ("pitched-battle", &[1, 5, 12, 24, 27])];
    for (id, seed) in tables.iter().flat_map(|it| it.1.iter().map(|&seed| (it.0, seed))) {
        let ground = set(id, seed, &[]).ground;
        let mut walkable = ground.places().filter(|&it| ground[it].admits(Mobility::Foot));
        let map = Map { ground: &ground, lessons: &[] };
        let moves = map.moves_to(walkable.next().unwrap(), Mobility::Foot);
        assert!(walkable.all(|it| moves[it.index()].is_some()), "{id} {seed}");
    }
}
