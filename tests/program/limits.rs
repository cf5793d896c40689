//! Each file that is past a limit is refused, with the limit named. A benchmark gives how soon.

#[path = "../../benches/oversized/mod.rs"]
mod oversized;

use crate::program::support::Foeman;
use crate::soak::sample_or_all;

#[test]
fn a_file_past_a_limit_is_refused_and_the_limit_named() {
    let foeman = Foeman::new();
    foeman.text("new fire-team --name g");
    foeman.text("export g sound");
    let export = std::fs::read(foeman.0.path().join("sound")).unwrap();
    for case in oversized::cases(&export).step_by(sample_or_all(3, 1)) {
        std::fs::write(foeman.0.path().join("file"), &case.file).unwrap();
        eprintln!("{}", case.what);
        foeman.refuses(&format!("{} file", case.command), case.limit);
    }
}
