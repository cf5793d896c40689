//! The leaders' pages, in a browser that has no script.

use crate::support::Table;

#[test]
fn leaders_names_stay_text() {
    let name = r#""'><x-x>&a=b"#;
    let (table, typed) = (Table::default(), format!("{name} (good): {name}"));
    let form = [
        ("scenario", "rota"),
        ("name", "game"),
        ("player-leaders", &typed),
        ("enemy-leaders", name),
    ];
    assert_eq!(table.post("new", &form).0, 303);
    assert_eq!(table.post("library", &[("leaders", &format!("{name} (poor)"))]).0, 303);
    let others = ["library", "library?game=game", "new?scenario=rota"].map(|it| table.get(it).1);
    let mut pages = table.everything_shown();
    pages.pop();
    pages.push(table.tap("end-turn end:draw").get("play?game=game").1);
    assert!(pages.iter().chain(&others).all(|page| !page.contains("<x-x")));
    let mut naming = others.iter().chain(&pages[..1]);
    assert!(naming.all(|page| page.contains("&quot;'&gt;&lt;x-x&gt;&amp;a=b")));
}

#[test]
fn leaders_that_cannot_be_read_are_named_and_what_was_typed_is_kept() {
    let table = Table::default();
    let typed = "Soult (poor)\nNey (avrage)";
    let new = table.post("new", &[("scenario", "rota"), ("player-leaders", typed)]);
    for (status, page) in [new, table.post("library", &[("leaders", typed)])] {
        assert!(status >= 400 && page.contains("Rate him") && page.contains(typed), "{page}");
    }
    assert!(!table.get("library").1.contains("Soult"));
}

#[test]
fn an_army_in_commands_may_be_of_any_size() {
    let page =
        |more| Table::default().get(&format!("table?scenario=pitched-battle&seed=1{more}")).1;
    assert!(!page("").contains("A DBA army has 12"));
    assert!(page("&turns=alternating&tests=false").contains("A DBA army has 12"));
}
