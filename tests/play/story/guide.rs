//! The guided skirmish, and the manual.

use crate::play::mixes::MIXES;
use crate::play::support::{NAME, RandomPlayer, Table};
use foeman_formats::{record, save};
use pollster::block_on;
use std::collections::BTreeSet;

#[test]
fn a_first_visit_offers_the_skirmish_whose_guide_follows_any_play() {
    for seed in 0..4 {
        let (table, mut player) = (Table::default(), RandomPlayer::new(seed));
        assert!(table.get("").1.contains("Learn by playing"));
        assert_eq!(table.post("learn", &[]).0, 303);
        assert!(!table.get("").1.contains("Learn by playing"));
        block_on(save::rename(&table.0, "Skirmish at Littlewell", NAME)).unwrap();
        loop {
            for unit in ["", "able", "baker", "scout-team"] {
                assert!(
                    table.get(&format!("play?game=game&unit={unit}")).1.contains("class=\"coach")
                );
            }
            let game = table.open();
            let Some(tap) =
                player.pick(&game.sitting.choices().iter().collect::<Vec<_>>()).cloned()
            else {
                break;
            };
            table.tap(&tap.id(&game.game));
        }
        assert_eq!(block_on(record::outcomes(&table.0)).unwrap(), []);
        assert!(table.chronicle().code().unwrap().len() < 100);
    }
}

fn links_to_the_manual(page: &str) -> impl Iterator<Item = String> {
    page.split("href=\"manual?")
        .skip(1)
        .map(|rest| format!("manual?{}", rest.split('"').next().unwrap()))
}

#[track_caller]
fn leads_somewhere(link: &str) -> String {
    let (address, anchor) = link.split_once('#').unwrap_or((link, ""));
    let (status, page) = Table::default().get(address);
    assert!(
        status == 200 && (anchor.is_empty() || page.contains(&format!("id=\"{anchor}\""))),
        "{link}"
    );
    page
}

#[test]
fn the_app_has_every_page_of_the_manual_and_none_of_its_links_is_broken() {
    let contents: Vec<String> = links_to_the_manual(&Table::default().get("manual").1).collect();
    let files = ["docs", "docs/guide"].map(|it| format!("{}/{it}", env!("CARGO_MANIFEST_DIR")));
    let files = files.iter().flat_map(|it| std::fs::read_dir(it).unwrap());
    let pages =
        files.filter(|it| it.as_ref().unwrap().path().extension().is_some_and(|it| it == "md"));
    assert_eq!(contents.len(), pages.count());
    for link in contents {
        let page = leads_somewhere(&link);
        for picture in page.split("<img src=\"").skip(1).filter_map(|it| it.split('"').next()) {
            let response = Table::default().request(foeman_pages::Method::Get, picture, "", &[]);
            assert!(response.status == 200 && response.body.starts_with(b"RIFF"), "{picture}");
        }
        let within = page
            .split("href=\"#")
            .skip(1)
            .map(|rest| format!("{link}#{}", rest.split('"').next().unwrap()));
        links_to_the_manual(&page).chain(within).for_each(|link| drop(leads_somewhere(&link)));
    }
}

#[test]
fn each_why_leads_to_its_rule_in_the_manual() {
    let mut links = BTreeSet::new();
    for mix in MIXES {
        let (table, mut player) = (Table::new(mix, 1), RandomPlayer::new(1));
        while table.open().head.step < 16 && table.open().sitting.waiting().is_some() {
            let page = table.get("play?game=game").1;
            for why in page
                .split("<summary>Why?")
                .skip(1)
                .map(|rest| rest.split("</details>").next().unwrap())
            {
                assert!(links_to_the_manual(why).count() > 0, "{why}");
                links.extend(links_to_the_manual(why));
            }
            table.tap(&player.choose(&table.open()));
        }
    }
    links.iter().for_each(|link| drop(leads_somewhere(link)));
    for rule in ["envelopment#E7", "quick-rules#Q5", "leaders#L7", "hidden-enemy#I7", "marshal"] {
        assert!(links.contains(&format!("manual?page={rule}")), "{rule} in {links:?}");
    }
}
