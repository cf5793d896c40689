//! Any line is refused, or gives dice or choices that can be thrown.

#![cfg_attr(feature = "run", no_main)]

use foeman_engine::procedure::Procedure;
use foeman_formats::dice_table;

foeman_fuzz::fuzz_target!(|line: &str| {
    if let Ok(throw) = dice_table::typed(line) {
        assert!(!throw.title().contains(char::is_control));
        assert!(!Procedure::from(throw).roll_seeded(1).outcome.is_empty());
    }
});
