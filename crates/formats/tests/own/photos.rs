//! What is kept of a photo, however it comes in.

use crate::own::support::{jpeg, png};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foeman_engine::dice::Cup;
use foeman_formats::library::{Library, Shelf, backup};
use foeman_formats::photo;
use foeman_formats::save::{self, ImportAs, MemoryStore, Store};
use foeman_formats::scenario::Draft;
use pollster::block_on;

const PLACE: &[u8] = b"51.5N 0.1W";

#[test]
fn what_is_transparent_is_kept_as_white_paper() {
    for (alpha, grey) in [(0, 255), (128, 127), (255, 0)] {
        let kept = image::load_from_memory(&photo::prepare(&png([0, 0, 0, alpha])).unwrap());
        let pixel = kept.unwrap().into_rgb8()[(8, 8)];
        assert!(pixel.0.iter().all(|it| it.abs_diff(grey) <= 2), "{alpha}: {pixel:?}");
    }
}

/// A note's photo after an export and an import, and a table's after a backup and a restore.
fn carried(file: &[u8]) -> [Vec<u8>; 2] {
    let (old, new) = (MemoryStore::default(), MemoryStore::default());
    let scenario = Draft::bundled("fire-team").unwrap().check().unwrap();
    block_on(async {
        let table =
            [(Shelf::Scenario, "title = 'T'".into()), (Shelf::Photo, STANDARD.encode(file))];
        old.shelve(table.map(|(shelf, text)| shelf.set("my-t", Some(text))).into()).await.unwrap();
        backup::restore(&new, &backup::make(&old).await.unwrap().file).await.unwrap();
        save::create(&old, "g", &scenario, Cup::new(1, false), 0).await.unwrap();
        old.add_note("g", 0, "", Some(file)).await.unwrap();
        let export = save::export(&old, "g").await.unwrap();
        save::import(&new, &export, ImportAs::ItsOwnName, 0).await.unwrap();
        [new.photo("g", 1).await, Library::photo(&new, "my-t").await].map(|it| it.unwrap().unwrap())
    })
}

#[test]
fn a_photo_in_an_export_or_a_backup_loses_its_location_wherever_in_the_file_that_is() {
    let bare = jpeg();
    let in_a_segment = |marker| [&bare[..2], &[0xff, marker, 0, 12], PLACE, &bare[2..]].concat();
    let after_its_end = [&bare, PLACE, &[0xff, 0xd9]].concat();
    for file in [in_a_segment(0xe1), in_a_segment(0xed), in_a_segment(0xfe), after_its_end] {
        for kept in carried(&file) {
            assert!(image::load_from_memory(&kept).is_ok());
            assert!(!kept.windows(PLACE.len()).any(|it| it == PLACE));
        }
    }
}

#[test]
fn one_that_holds_nothing_else_is_not_drawn_again() {
    let noise =
        image::RgbImage::from_fn(64, 64, |x, y| [x * y, x * 37, y * 91].map(|it| it as u8).into());
    let mut file = std::io::Cursor::new(Vec::new());
    noise.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let bare = photo::prepare(file.get_ref()).unwrap();
    assert_ne!(photo::prepare(&bare).unwrap(), bare);
    assert_eq!(carried(&bare), [bare.clone(), bare]);
}
