//! How long `foeman generate` takes on every core, by each bundled rulebook, with Foeman's own armies.

use foeman_formats::rulebook;
use std::process::Command;
use std::time::Instant;

const SEEDS: usize = 20;

fn main() {
    let home = tempfile::tempdir().expect("there is room for a folder");
    println!("| Rulebook | Median, s | Slowest, s |\n|---|---|---|");
    for book in ["quick"].into_iter().chain(rulebook::bundled_ids()) {
        let time = |seed: usize| {
            let mut program = Command::new(env!("CARGO_BIN_EXE_foeman"));
            program.args(["generate", "--rulebook", book, "--seed", &seed.to_string()]);
            let began = Instant::now();
            let output = program.env("FOEMAN_HOME", home.path()).output().expect("it runs");
            assert!(output.status.success());
            began.elapsed()
        };
        let mut times: Vec<_> = (0..SEEDS).map(time).collect();
        times.sort();
        let [median, slowest] = [SEEDS / 2, SEEDS - 1].map(|it| times[it].as_secs_f64());
        println!("| `{book}` | {median:.1} | {slowest:.1} |");
    }
}
