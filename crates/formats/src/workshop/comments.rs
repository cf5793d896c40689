//! Keeps the comments of a file's key when its value is replaced, or taken out.

use toml_edit::visit::{self, Visit};
use toml_edit::{Array, Decor, Item, KeyMut, RawString, Table, TableLike, Value};

#[derive(Default)]
pub(super) struct Comments(Vec<String>);

impl Comments {
    /// Those above a key, after its value, and anywhere inside that.
    pub fn of(key: &KeyMut, item: &Item) -> Comments {
        let mut comments = Comments::default();
        comments.around(key.leaf_decor(), |it| it.visit_item(item));
        comments
    }

    /// Those inside a value alone.
    pub fn within(value: &Value) -> Comments {
        let mut comments = Comments::default();
        visit::visit_value(&mut comments, value);
        comments
    }

    /// The text before something, with these on lines of their own at its end.
    pub fn after(&self, text: Option<&RawString>) -> String {
        let text = text.and_then(RawString::as_str).unwrap_or_default();
        self.0.iter().fold(text.into(), |text, it| format!("{text}{it}\n"))
    }

    /// Puts them above a key, or above its first heading.
    pub fn put_above(&self, table: &mut dyn TableLike, name: &str) {
        let Some((mut key, item)) = table.get_key_value_mut(name).filter(|_| !self.0.is_empty())
        else {
            return;
        };
        let heading = item.as_array_of_tables_mut().and_then(|it| it.get_mut(0));
        let decor = heading.map_or(key.leaf_decor_mut(), Table::decor_mut);
        decor.set_prefix(self.after(decor.prefix()));
    }

    fn add(&mut self, text: Option<&RawString>) {
        let lines = text.and_then(RawString::as_str).unwrap_or_default().lines();
        self.0.extend(lines.map(str::trim).filter(|it| it.starts_with('#')).map(String::from));
    }

    fn around(&mut self, decor: &Decor, inside: impl FnOnce(&mut Comments)) {
        self.add(decor.prefix());
        inside(self);
        self.add(decor.suffix());
    }
}

impl<'doc> Visit<'doc> for Comments {
    fn visit_value(&mut self, value: &'doc Value) {
        self.around(value.decor(), |it| visit::visit_value(it, value));
    }

    fn visit_array(&mut self, array: &'doc Array) {
        visit::visit_array(self, array);
        self.add(Some(array.trailing()));
    }

    fn visit_table(&mut self, table: &'doc Table) {
        self.around(table.decor(), |_| {});
        visit::visit_table(self, table);
    }

    fn visit_table_like(&mut self, table: &'doc dyn TableLike) {
        for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
            self.around(key.leaf_decor(), |it| it.visit_item(item));
        }
    }
}
