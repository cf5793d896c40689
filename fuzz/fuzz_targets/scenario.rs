//! Any file is refused, or gives a battle or a campaign that can be shown and played.

#![cfg_attr(feature = "run", no_main)]

use foeman_engine::dice::Cup;
use foeman_formats::library::Library;
use foeman_formats::save::{self, MemoryStore};
use foeman_formats::written::Written;

foeman_fuzz::fuzz_target!(|file: &[u8]| {
    match Written::read("file", file).check(1, &Library::default(), &[]) {
        Ok(game) => {
            let store = MemoryStore::default();
            let started = save::start(&store, Some("g"), (&game, None), Cup::new(1, false), 0);
            pollster::block_on(started).expect("it has been checked");
            foeman_fuzz::tour(&store, [0, file.len(), 0, 0]);
        }
        Err(problems) => assert!(!problems.to_string().is_empty()),
    }
});
