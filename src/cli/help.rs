//! The examples in `--help`, and completions for shells.

use super::{Arguments, Output};
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

/// Those of `foeman --help`.
const FIRST_STEPS: [&str; 4] =
    ["foeman", "foeman serve --lan", "foeman new fire-team --name bridge", "foeman play bridge"];

/// Each is shown in the help of its own command.
const EXAMPLES: &str = "\
foeman serve --port 8000 --no-open
foeman serve --lan
foeman scenarios --json
foeman rulebooks
foeman generate --kind raid --rulebook one-hour-musket --set chance=hard
foeman new fire-team --name bridge
foeman new duel --on screen --enemy marshal --set difficulty=hard
foeman series bridge --format best-of-5 --name autumn
foeman show bridge --all
foeman answer bridge ready
foeman answer bridge move:alpha:long-wall
foeman play bridge
foeman undo bridge
foeman redo bridge
foeman games
foeman report bridge --format markdown --pictures maps
foeman review bridge
foeman notes bridge Rain --photo table.jpg
foeman record
foeman rename bridge Aldmoor
foeman copy bridge what-if --step 12
foeman archive bridge
foeman unarchive bridge
foeman delete bridge
foeman undelete bridge
foeman erase bridge
foeman rescue bridge
foeman export bridge bridge.foeman
foeman import bridge.foeman --name again
foeman setup --attacker orcs.txt --defender elves.txt --map table.svg
foeman army patrol.rosz
foeman library --add patrol.rosz
foeman backup foeman.zip
foeman restore foeman.zip
foeman check my-battle.toml
foeman schema
foeman deck colonial
foeman simulate fire-team --games 1000 --enemy greedy
foeman tournament marshal greedy --games 100
foeman roll 2d6+1
foeman roll reaction comms=4 --dice 3,5
foeman odds deployment position=right
foeman odds attack rulebook=one-hour-musket attacker=infantry target=cavalry cover=true
foeman completions bash";

pub fn command() -> Command {
    let with_its_own = |command: Command| {
        let name = command.get_name().to_owned();
        let own = EXAMPLES.lines().filter(|it| it.split(' ').nth(1) == Some(&name));
        command.after_help(listed(own))
    };
    Arguments::command().after_help(listed(FIRST_STEPS)).mut_subcommands(with_its_own)
}

pub fn completions(shell: Shell) -> Output {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "foeman", &mut script);
    let text = String::from_utf8_lossy(&script).trim_end().to_owned();
    Output { json: json!({ "script": text }), text }
}

fn listed<'a>(examples: impl IntoIterator<Item = &'a str>) -> String {
    examples.into_iter().fold("Examples:".into(), |text, example| text + "\n  " + example)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_an_example_and_every_example_is_good_usage() {
        for command in command().get_subcommands() {
            let examples = command.get_after_help().unwrap().to_string();
            assert!(examples.contains(&format!("foeman {}", command.get_name())), "{examples}");
        }
        for example in EXAMPLES.lines().chain(FIRST_STEPS) {
            command().try_get_matches_from(example.split(' ')).unwrap();
        }
    }
}
