//! The Tables page, as plain forms.

use crate::play::support::Table;
use foeman_engine::procedure::SYSTEMS;

#[test]
fn every_procedure_is_listed_and_rolls_with_nothing_to_fill_in() {
    let table = Table::default();
    let index = table.get("tables").1;
    for listing in SYSTEMS.iter().flat_map(|&(_, listings)| listings) {
        let address = format!("tables?what={}", listing.name);
        let (status, page) = table.get(&format!("{address}&roll=1"));
        assert!(index.contains(&address) && status == 200, "{address}");
        assert_eq!(page.matches("class=\"rolled\"").count(), 1, "{address}");
    }
}

#[test]
fn the_bars_are_the_exact_odds_in_the_order_of_the_dice() {
    let page = Table::default().get("tables?what=fire&cover=true&flank=true&range=close").1;
    let after =
        |mark| page.split(mark).skip(1).map(|it| it.split('<').next().unwrap()).collect::<Vec<_>>();
    assert_eq!(after("<dt>"), ["No effect", "One pin", "Two pins", "One hit", "Two hits"]);
    assert_eq!(after("<small>"), ["1 in 6", "1 in 4", "1 in 6", "1 in 3", "1 in 12"]);
}

#[test]
fn a_bad_setting_is_named_and_the_form_is_kept() {
    let (status, page) = Table::default().get("tables?what=reaction&comms=%3Cb%3E");
    assert!(
        status == 400
            && page.contains("Use a whole number")
            && page.contains("value=\"&lt;b&gt;\"")
    );
    assert_eq!(Table::default().get("tables?what=reactoin").0, 404);
}
