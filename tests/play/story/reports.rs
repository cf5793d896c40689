//! What reports say, and that it is what happened.

use super::sensible::{play_on, play_out};
use super::started;
use crate::play::mixes::MIXES;
use crate::play::support::{NAME, RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::story::{Beat, Trace};
use foeman_engine::battle::{Event, Reveal};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::Happening;
use foeman_engine::words::{CampaignWords, Teller, Words};
use foeman_formats::chronicle::Tale;
use foeman_formats::library::Library;
use foeman_formats::save;
use foeman_pages::Format;
use pollster::block_on;

/// Each game is also left as a file to import, so that its report can be read with its maps.
#[test]
fn each_bundled_scenario_is_told_as_it_was() {
    for id in Library::default().scenario_ids() {
        let venue = if ["duel", "skirmish", "bocage"].contains(&id) { "screen" } else { "table" };
        let table = started(id, &[("difficulty", "easy"), ("on", venue)]);
        play_out(&table, if ["rota", "own-board"].contains(&id) { 30 } else { 260 });
        std::fs::write(format!("{}/{id}.foeman", env!("CARGO_TARGET_TMPDIR")), table.export())
            .unwrap();
        insta::assert_snapshot!(id, table.report(Format::Markdown));
    }
}

#[test]
fn a_report_in_mid_game_is_told_as_it_was() {
    let table = started("fire-team", &[("fog", "true")]);
    block_on(save::add_note(&play_on(&table, 12).0, NAME, None, "Tea.\n\nThen the bridge.", None))
        .unwrap();
    insta::assert_snapshot!("mid-game", table.report(Format::BbCode));
}

/// A round can end in the middle of a tap, where no state is saved.
#[test]
fn each_rounds_map_has_every_unit_where_its_next_deed_finds_it() {
    let mut checked = 0;
    for mix in MIXES.iter().step_by(sample_or_all(3, 1)) {
        let (table, mut player) = (Table::new(mix, 4), RandomPlayer::new(4));
        while table.open().sitting.waiting().is_some() {
            let game = table.open();
            table.tap(&if game.head.step < 60 { player.choose(&game) } else { "end:draw".into() });
        }
        let Tale::Battle(scenario, story, _) = table.chronicle().tale else {
            panic!("it is a battle")
        };
        for (round, next) in story.rounds.iter().zip(&story.rounds[1..]) {
            let mut moved = Vec::new();
            for line in &next.lines {
                match &line.what {
                    Happening::Event(Event::Did(deed))
                        if !moved.contains(&deed.unit)
                            && !scenario.roster[deed.unit].is_medic() =>
                    {
                        let place = round.closing.piece(deed.unit).and_then(|it| it.place());
                        assert_eq!(place, deed.at, "{} in {}", line.sentence(&scenario), mix.name);
                        moved.push(deed.unit);
                        checked += 1;
                    }
                    Happening::Event(Event::Hidden(_) | Event::Hazard(_)) => break,
                    _ => {}
                }
            }
        }
        let truth = Reveal::of(&scenario, table.open().sitting.state());
        assert!(
            Side::ALL.iter().all(|&it| story.latest().losses(&scenario, it) == truth.losses[it]),
            "{}",
            mix.name
        );
        for round in &story.rounds {
            let lost = round
                .traces
                .iter()
                .filter_map(|it| it.blow())
                .filter(|it| it.2.is_final() && scenario.is_on_screen());
            let lost: Vec<_> = lost.map(|it| it.0).collect();
            assert!(
                lost.iter().all(|unit| lost.iter().filter(|it| *it == unit).count() == 1),
                "{}",
                mix.name
            );
        }
        let told = table.report(Format::Markdown);
        let slip =
            ["  .", " .", "..", " ,", ",,", "and ."].into_iter().find(|it| told.contains(it));
        assert_eq!(slip, None, "{told}");
    }
    assert!(checked > sample_or_all(60, 200), "{checked}");
}

/// Every loss is named in the phase that it fell in, and whatever turned a battle is told.
#[test]
fn a_long_battles_phases_cover_it_and_name_every_unit_that_was_lost() {
    let mut lost = 0;
    for id in ["duel", "the-wells", "breakout", "three-shrines"].iter().take(sample_or_all(2, 4)) {
        let table = started(id, &[("doctrine", "greedy"), ("on", "screen")]);
        let Tale::Battle(scenario, story, _) = play_out(&table, 400).chronicle().tale else {
            panic!("it is a battle")
        };
        let (teller, phases) = (Teller(Words(&scenario)), story.phases(&scenario));
        let covered: Vec<usize> = phases.iter().flat_map(|it| it.span.clone()).collect();
        let last = story.rounds.iter().rposition(|it| !it.traces.is_empty()).unwrap();
        assert_eq!(covered, Vec::from_iter(0..=last), "{id}");
        for phase in &phases {
            let told = teller.phase(&story, phase).join(" ");
            let blows = story.rounds[phase.span.clone()]
                .iter()
                .flat_map(|it| &it.traces)
                .filter_map(Trace::blow);
            for (unit, ..) in blows.filter(|it| it.2.is_final()) {
                assert!(told.contains(teller.0.unit(unit)), "{} in {told}", teller.0.unit(unit));
                lost += 1;
            }
        }
        let report = table.report(Format::Markdown);
        assert!(
            report.find("## The plan") < report.find("## Appendix")
                && report.contains("### Round 2")
        );
    }
    assert!(lost > 5, "{lost}");
}

#[test]
fn an_order_that_the_quick_rules_settle_is_told_once() {
    let table = started("fire-team", &[]);
    table.tap("ready put:alpha:mill-bridge put:first-section:mill end-turn settle:fire:first-section:alpha done end:draw");
    let Tale::Battle(scenario, story, _) = table.chronicle().tale else { panic!("it is a battle") };
    let is_it = |beat: &Beat| matches!(*beat, Beat::Attacks { by, .. } if scenario.roster[by].key == "first-section");
    assert_eq!(story.rounds[1].traces.iter().filter(|it| is_it(&it.beat)).count(), 1);
}

#[test]
fn what_was_undone_is_not_told() {
    let table = started("fire-team", &[]);
    assert!(
        table.tap("ready move:alpha:long-wall").report(Format::Markdown).contains("to Long Wall")
    );
    table.act(save::Act::Undo).unwrap();
    assert!(!table.report(Format::Markdown).contains("Long Wall"));
}

const MISCHIEF: &str = "<img src=x onerror=a()> [url=b]c[/url] *d* [e](f) `g` &amp; </textarea>";

fn mischievous() -> Table {
    let team = "<i>[b]*Ours*[/b]</i>";
    let table = started("own-table", &[("player-teams", team), ("difficulty", "easy")]);
    let note = format!("{MISCHIEF}\n# h\n- i\n1. j\n    k\n```\n[/quote]\n===");
    block_on(save::add_note(&play_on(&table, 6).0, NAME, None, &note, None)).unwrap();
    table.tap("end:draw");
    table
}

#[test]
fn players_text_stays_text_in_html() {
    let table = mischievous();
    let mut pages = [table.everything_told(), vec![table.report(Format::Html)]].concat();
    block_on(save::rename(&table.0, NAME, MISCHIEF)).unwrap();
    let name: String = form_urlencoded::byte_serialize(MISCHIEF.as_bytes()).collect();
    for path in [
        "report?",
        "share?",
        "notes?",
        "replay?step=6&",
        "dice?",
        "game?",
        "record?",
        "picture.svg?name=round-1&",
    ] {
        let (status, page) = table.get(&format!("{path}game={name}"));
        assert_eq!(status, 200, "{path}");
        pages.push(page);
    }
    assert!(pages[0].contains("&lt;img src=x onerror=a()&gt; [url=b]c[/url] *d*"));
    for page in pages {
        assert!(
            !page.contains("<img src=x")
                && !page.contains("<i>")
                && !page.contains("; </textarea>"),
            "{page}"
        );
    }
}

#[test]
fn players_text_stays_text_in_markdown() {
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
    let table = mischievous();
    block_on(save::rename(&table.0, NAME, MISCHIEF)).unwrap();
    let told =
        block_on(foeman_pages::report(&table.0, MISCHIEF, Format::Markdown, false)).unwrap().text;
    let (mut text, mut in_quote) = (String::new(), false);
    for event in Parser::new_ext(&told, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
        match event {
            Event::Text(words) => text += &words,
            Event::Start(Tag::BlockQuote(_)) => in_quote = true,
            Event::End(TagEnd::BlockQuote(_)) => in_quote = false,
            Event::Start(Tag::Paragraph) | Event::End(_) => text.push('\n'),
            Event::Start(
                Tag::Heading { .. } | Tag::List(_) | Tag::Item | Tag::Emphasis | Tag::CodeBlock(_),
            ) if !in_quote => {}
            other => panic!("{other:?} in {told}"),
        }
    }
    assert_eq!(text.matches(MISCHIEF).count(), 2, "{text}");
    for words in ["<i>[b]*Ours*[/b]</i>", "\n# h\n", "\n- i\n", "\n1. j\n", "\n```\n", "\n===\n"] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn players_text_stays_text_in_bbcode() {
    let told = mischievous().report(Format::BbCode);
    assert!(!told.contains("[url") && !told.contains("[b]*Ours"));
    assert_eq!(told.matches("[quote]").count(), told.matches("[/quote]").count());
    assert!(told.replace('\u{200b}', "").contains(MISCHIEF));
}

#[test]
fn the_html_needs_no_other_file_and_the_other_formats_come_with_theirs() {
    let table = started("skirmish", &[("on", "screen")]);
    block_on(save::add_note(&table.0, NAME, None, "", Some(&super::notes::photo(60, 40)))).unwrap();
    let html = play_out(&table, 99).report(Format::Html);
    assert!(
        html.contains(&format!("<title>{NAME}</title>"))
            && html.contains("src=\"data:image/jpeg;base64,")
    );
    assert!(!["href=", "<script", "<link", "var(--", "url("].iter().any(|it| html.contains(it)));
    let report = block_on(foeman_pages::report(&table.0, NAME, Format::Markdown, true)).unwrap();
    let mut linked: Vec<&str> =
        report.text.split("](").skip(1).map(|it| it.split(')').next().unwrap()).collect();
    let mut files: Vec<&str> = report.files.iter().map(|it| &*it.0).collect();
    linked.sort();
    files.sort();
    assert_eq!(linked, files);
    assert_eq!(files[..3], ["losses.svg", "photo-1.jpg", "round-0.svg"]);
    assert_eq!(html.matches("role=\"img\"").count(), files.len() - 1);
}

#[test]
fn a_command_that_acts_in_secret_is_not_told_as_the_last_leaders() {
    let table = started("fire-team", &[("turns", "rota"), ("on", "screen")]);
    let Tale::Battle(scenario, mut story, _) = play_out(&table, 40).chronicle().tale else {
        panic!("it is a battle")
    };
    let (teller, mut told) = (Teller(Words(&scenario)), 0);
    for index in 1..story.rounds.len() {
        let is_theirs = |it: &Trace| matches!(it.beat, Beat::Activates(command, _) if scenario.leaders[command].side == Side::Enemy);
        story.rounds[index].traces.retain(|it| !is_theirs(it));
        let text = teller.account(&story, index).join(" ");
        let after_ours = text.split_once("our ").map_or("", |it| it.1).to_lowercase();
        told += ["in reply, ", "the enemy, ", "enemy’s side, ", "opposite us, "]
            .iter()
            .filter(|it| after_ours.contains(*it))
            .count();
    }
    assert!(told > 0);
}

#[test]
fn two_elements_that_are_lost_are_told_as_two() {
    let table = started("hordes", &[("rulebook", "quick"), ("difficulty", "easy")]);
    table.tap("ready ready put:risen-dead-i:gull-lea");
    table.tap("fire:old-cuthred:risen-dead-i:casualties fire:foresters-ii:risen-dead-i:casualties");
    assert!(table.report(Format::Markdown).contains("and destroyed 2 elements"));
}

#[test]
fn a_board_of_ones_own_has_its_tallies_and_only_those_orders_that_have_been_carried_out() {
    let table = started("own-board", &[]);
    let has_orders = || table.report(Format::Markdown).contains("forces had orders to");
    let first = || table.json()["prompt"]["choices"][0]["id"].as_str().unwrap().to_owned();
    table.tap("tally:towns:1 tally:towns:2 tally:won:1");
    while !table.json()["prompt"]["text"].as_str().unwrap().starts_with("News:") {
        assert!(!has_orders());
        table.tap(&first());
    }
    assert!(!has_orders());
    let told = table.tap(&first()).tap(&first()).report(Format::Markdown);
    assert!(
        has_orders() && told.contains("news towns we hold (2) and major battles we have won (1)"),
        "{told}"
    );
}

#[test]
fn a_turns_name_loses_its_capital_in_a_sentence_only_if_it_begins_with_a_common_word() {
    let table = started("forty-five", &[]);
    let Tale::Campaign(campaign, story) = play_out(&table, 40).chronicle().tale else {
        panic!("it is a campaign")
    };
    for (name, told) in [("Midsummer", "to Midsummer:"), ("Mid-June", "to mid-June:")] {
        let mut campaign = foeman_engine::campaign::Campaign::clone(&campaign);
        campaign.calendar.iter_mut().for_each(|it| it.name = name.into());
        let outline = CampaignWords(&campaign).in_outline(&story, &story.chapters[1..]).concat();
        assert!(outline.contains(told), "{outline}");
    }
}
