//! The player's own scenarios, each perhaps with a photo of its table.

use super::history::Part;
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

    /// Adds a scenario, and gives its id.
    pub async fn add_scenario(
        &mut self,
        store: &impl Store,
        document: &Document,
    ) -> Result<String, StoreFault> {
        let id = self.id_for(&document.title());
        self.keep(store, Shelf::Scenario, &id, &document.to_string()).await?;
        Ok(id)
    }

    /// Adds a copy of one of the player's own, with its photo, and gives the copy's id.
    pub async fn copy_scenario(
        &mut self,
        store: &impl Store,
        id: &str,
        mut document: Document,
    ) -> Result<String, StoreFault> {
        document.set("", "title", Some(self.title_for_a_copy(&document.title()).into()));
        let (copy, photo) = (self.id_for(&document.title()), Shelf::Photo.fetch(store, id).await?);
        let mut changes = vec![Shelf::Scenario.set(&copy, Some(document.to_string()))];
        changes.extend(photo.map(|photo| Shelf::Photo.set(&copy, Some(photo))));
        self.change_all(store, changes).await.map(|()| copy)
    }

    /// A free id for a scenario. It begins with `my-`, as no bundled one ever will.
    pub fn id_for(&self, title: &str) -> String {
        let key = Labeller::default().key(title);
        self.free_name(Shelf::Scenario, &format!("my-{}", key.trim_start_matches("my-")))
    }

    /// Whether [`Library::id_for`] could have given it.
    pub fn could_be_an_id(id: &str) -> bool {
        let is_a_letter = |it: char| it == '-' || (it.is_alphanumeric() && !it.is_uppercase());
        id.starts_with("my-")
            && id.chars().all(is_a_letter)
            && id.chars().count() <= 2 * scenario::LONGEST_NAME
    }

    /// Saves a change to one of the player's own, whose id is spelt as it is kept.
    pub async fn change_scenario(
        &mut self,
        store: &impl Store,
        id: &str,
        document: &Document,
    ) -> Result<(), StoreFault> {
        self.revise(store, id, Part::Text(document.to_string())).await
    }

    /// A bundled scenario is never changed. The player gets a copy under a free id, with a title of
    /// its own, and with any change made to that.
    pub async fn adopt_scenario(
        &mut self,
        store: &impl Store,
        id: &str,
        mut bundled: Document,
        changed: Option<Document>,
    ) -> Result<(), StoreFault> {
        let (old_title, title) = (bundled.title(), self.title_for_a_copy(&bundled.title()));
        bundled.set("", "title", Some(title.clone().into()));
        let Some(mut changed) = changed else {
            return self.keep(store, Shelf::Scenario, id, &bundled.to_string()).await;
        };
        if changed.title() == old_title {
            changed.set("", "title", Some(title.into()));
        }
        let [old, new] = [bundled, changed].map(|it| Part::Text(it.to_string()));
        self.change_all(store, self.revision(id, old, new)).await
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

    /// It is false if the player has no such scenario.
    pub async fn forget_scenario(
        &mut self,
        store: &impl Store,
        id: &str,
    ) -> Result<bool, StoreFault> {
        let Some(id) = self.find(Shelf::Scenario, id).map(|it| it.name.clone()) else {
            return Ok(false);
        };
        let parts = [Shelf::Scenario, Shelf::Photo, Shelf::Choices, Shelf::Size];
        let mut changes = self.end_of_history(&id);
        changes.extend(parts.map(|shelf| shelf.set(&id, None)));
        self.change_all(store, changes).await.map(|()| true)
    }

    pub async fn photo(store: &impl Store, id: &str) -> Result<Option<Vec<u8>>, StoreFault> {
        Ok(Shelf::Photo.fetch(store, id).await?.and_then(|it| STANDARD.decode(it).ok()))
    }

    /// Gives one of the player's own a photo or, with none, takes its photo away. Either can be undone.
    pub async fn change_photo(
        &mut self,
        store: &impl Store,
        id: &str,
        jpeg: Option<&[u8]>,
    ) -> Result<(), StoreFault> {
        self.revise(store, id, Part::Photo(jpeg.map(|it| STANDARD.encode(it)))).await
    }
}
