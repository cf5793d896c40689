//! The player's own scenarios, each with one step of undo and perhaps a photo of its table.

use super::{Library, Shelf};
use crate::save::{Store, StoreFault};
use crate::text::{free_name, shortened};
use crate::workshop::Document;
use crate::{campaign, scenario};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foeman_engine::words::Labeller;

/// The browser scales a photo down to a fraction of this before it is sent.
pub const MOST_PHOTO_BYTES: usize = 2 << 20;

impl Library {
    /// The text of a scenario of either kind: a bundled one, or the player's own.
    pub fn scenario(&self, id: &str) -> Option<&str> {
        let own = || self.find(Shelf::Scenario, id).map(|entry| &*entry.text);
        scenario::bundled_text(id).or(campaign::bundled_text(id)).or_else(own)
    }

    /// The bundled ids, and then the player's own.
    pub fn scenario_ids(&self) -> Vec<&str> {
        let mut ids: Vec<&str> = scenario::bundled_ids().chain(campaign::bundled_ids()).collect();
        ids.extend(self.on(Shelf::Scenario).map(|entry| &*entry.name));
        ids
    }

    /// The id and title of each of the player's own that has a drawn table.
    pub fn drawn_tables(&self) -> Vec<(&str, String)> {
        let documents = self
            .on(Shelf::Scenario)
            .filter_map(|it| Some((&*it.name, Document::read(&it.text).ok()?)));
        documents
            .filter(|it| it.1.get("table", "place").or(it.1.get("table", "fill")).is_some())
            .map(|(id, it)| (id, it.title()))
            .collect()
    }

    /// Adds a scenario, and gives its id. That begins with `my-`, as no bundled one ever will.
    pub async fn add_scenario(
        &mut self,
        store: &impl Store,
        document: &Document,
    ) -> Result<String, StoreFault> {
        let key = Labeller::default().key(&document.title());
        let id = self.free_name(Shelf::Scenario, &format!("my-{}", key.trim_start_matches("my-")));
        self.keep(store, Shelf::Scenario, &id, &document.to_string()).await?;
        Ok(id)
    }

    /// Saves a change to a scenario, and gives the id that it is saved under. A bundled one is
    /// never changed: the player gets a copy, with a title of its own.
    pub async fn change_scenario(
        &mut self,
        store: &impl Store,
        id: &str,
        mut document: Document,
    ) -> Result<String, StoreFault> {
        let Some(before) = self.find(Shelf::Scenario, id).cloned() else {
            let mut bundled = self
                .scenario(id)
                .and_then(|text| Document::read(text).ok())
                .unwrap_or(document.clone());
            let title = self.title_for_a_copy(&bundled.title());
            if document.title() == bundled.title() {
                document.set("", "title", Some(title.clone().into()));
            }
            bundled.set("", "title", Some(title.into()));
            let id = self.add_scenario(store, &document).await?;
            return self.keep(store, Shelf::Before, &id, &bundled.to_string()).await.map(|()| id);
        };
        if before.text != document.to_string() {
            self.keep(store, Shelf::Before, &before.name, &before.text).await?;
            self.keep(store, Shelf::Scenario, &before.name, &document.to_string()).await?;
        }
        Ok(before.name)
    }

    /// "My patrol", with a number after it if the player has one of those.
    pub fn title_for_a_copy(&self, title: &str) -> String {
        let bare = ["The ", "A ", "Your own ", "My "].iter().find_map(|it| title.strip_prefix(it));
        let wanted =
            shortened(&format!("My {}", bare.unwrap_or(title)), scenario::LONGEST_NAME - 4);
        let documents = self.on(Shelf::Scenario).filter_map(|it| Document::read(&it.text).ok());
        let taken: Vec<String> = documents.map(|it| it.title()).collect();
        free_name(wanted.clone(), &format!("{wanted} "), |title| taken.iter().all(|it| it != title))
    }

    /// Takes back its last change. Doing so again puts the change back.
    pub async fn undo_scenario(&mut self, store: &impl Store, id: &str) -> Result<(), StoreFault> {
        match self.find(Shelf::Before, id).and_then(|it| Document::read(&it.text).ok()) {
            Some(before) => self.change_scenario(store, id, before).await.map(drop),
            None => Ok(()),
        }
    }

    /// It is false if the player has no such scenario.
    pub async fn forget_scenario(
        &mut self,
        store: &impl Store,
        id: &str,
    ) -> Result<bool, StoreFault> {
        self.forget(store, Shelf::Photo, id).await?;
        self.forget(store, Shelf::Before, id).await?;
        self.forget(store, Shelf::Scenario, id).await
    }

    pub fn photo(&self, id: &str) -> Option<Vec<u8>> {
        STANDARD.decode(&self.find(Shelf::Photo, id)?.text).ok()
    }

    pub async fn keep_photo(
        &mut self,
        store: &impl Store,
        id: &str,
        jpeg: &[u8],
    ) -> Result<(), StoreFault> {
        self.keep(store, Shelf::Photo, id, &STANDARD.encode(jpeg)).await
    }
}
