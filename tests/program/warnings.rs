//! Each command that takes settings or a scenario file warns of what has no effect.

use crate::program::support::Foeman;

const IDLE: &str = "title = 'T'\n[player]\nteam = [{ name = 'A' }]\n[enemy]\nteam = [{ name = 'B' }]\n\
    [leaders]\nrota-die = 'd6'\n";

fn warnings(foeman: &Foeman, words: &str) -> String {
    let output = foeman.run(words);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{words}: {said}");
    said
}

#[test]
fn a_warning_goes_to_standard_error_and_the_command_still_works() {
    let foeman = Foeman::new();
    foeman.write("idle.toml", IDLE);
    for (words, warning) in [
        ("new fire-team --json --set difficulty=hard", "setting difficulty: It has no effect"),
        ("new fire-team --on screen --set rounds=none", "setting rounds: A battle on screen"),
        ("new fire-team --set doctrine=none --enemy greedy", "setting doctrine: “none” has no"),
        ("new own-board --set rounds=3", "setting rounds: It has no effect"),
        ("new idle.toml", "idle.toml:7: “rota-die” has no effect"),
        ("check idle.toml", "idle.toml:7: “rota-die” has no effect"),
        ("library --add idle.toml", "idle.toml:7: “rota-die” has no effect"),
        ("simulate fire-team --games 1 --set positions=by-hand", "setting positions: It has no"),
        ("simulate monmouth --games 1 --set tests=false", "setting tests: It has no effect"),
        ("tournament greedy envelopment --games 1 --set deck=colonial", "setting deck: It has no"),
        ("setup --set generals=dice", "setting generals: It has no effect"),
    ] {
        let said = warnings(&foeman, words);
        assert!(said.starts_with(&format!("Warning: {warning}")), "{words}: {said}");
        assert_eq!(said.lines().count(), 1, "{words}: {said}");
    }
}

#[test]
fn there_is_none_where_everything_has_its_effect() {
    let foeman = Foeman::new();
    for words in [
        "new bocage --on screen --set as-printed=true --set difficulty=easy",
        "new idle.toml --set turns=rota",
        "simulate skirmish --games 1 --player envelopment --set as-printed=true",
        "tournament greedy opportunist --games 1 --set plan-cards=true",
        "setup --size 90x60",
    ] {
        foeman.write("idle.toml", IDLE);
        assert_eq!(warnings(&foeman, words), "", "{words}");
    }
}
