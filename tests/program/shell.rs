//! Manners in a shell: the version, help, completions, colour and pipes.

use crate::program::support::Foeman;
use std::process::Stdio;

#[test]
fn it_gives_its_version_its_examples_and_completions() {
    let foeman = Foeman::new();
    assert_eq!(foeman.text("--version").trim(), concat!("foeman ", env!("CARGO_PKG_VERSION")));
    assert!(foeman.text("--help").contains("Examples:"));
    assert!(foeman.text("roll --help").contains("foeman roll 2d6+1"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(foeman.text(&format!("completions {shell}")).contains("no-open"), "{shell}");
    }
    assert!(!foeman.store_file().exists());
}

#[test]
fn no_color_wins_even_where_colour_is_forced() {
    let foeman = Foeman::new();
    let has_colour = |no_color| {
        let mut help = foeman.command("--help");
        help.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        help.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(has_colour("") && !has_colour("1"));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let foeman = Foeman::new();
    foeman.text("new fire-team --name g");
    for words in ["--help", "completions bash", "show g --all", "report g", "schema", "play g"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = foeman.command(words).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{words}: {output:?}");
    }
}
