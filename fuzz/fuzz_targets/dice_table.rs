//! Any file is refused, or gives a table that can be thrown and reads the same once it is kept.

#![cfg_attr(feature = "run", no_main)]

use foeman_engine::own_dice::Throw;
use foeman_engine::procedure::Procedure;
use foeman_formats::dice_table;

foeman_fuzz::fuzz_target!(|file: &[u8]| {
    if let Ok(table) = dice_table::read("", file) {
        let kept = dice_table::read("", table.text.as_bytes()).expect("its own text can be read");
        assert_eq!(kept.lookup.rows(), table.lookup.rows());
        assert!(!Procedure::from(Throw::Table(table.lookup)).roll_seeded(1).outcome.is_empty());
    }
});
