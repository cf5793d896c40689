//! Warnings of settings, and of a file's keys, that have no effect on the game that they make.
//!
//! Battles and campaigns each list their [`Need`]s. This decides which of those are worth a word.

use crate::problem::{Origin, Problem};
use crate::reader::Keys;
use crate::text::quote;

/// Something that a game must have, for some keys and settings to have any effect on it.
pub(crate) struct Need<W: Source> {
    /// Keys of the file, as `enemy.difficulty`. `quick.*` is every key of that section.
    pub keys: &'static [&'static str],
    pub settings: &'static [Setting<W>],
    pub is_met: fn(&W, &W::Game) -> bool,
    /// Why they have no effect, to follow "has no effect, since".
    pub cause: &'static str,
    /// What would give them one, as an order with no full stop. It is empty if nothing would.
    pub mend: &'static str,
}

pub(crate) struct Setting<W> {
    key: &'static str,
    /// A detail of its typed teams, if it is only that which has the need.
    detail: Option<&'static str>,
    /// What it asks for. It has been changed if any of that is new.
    asks: fn(&W) -> Vec<String>,
}

/// An unchecked battle or campaign.
pub(crate) trait Source: Sized + 'static {
    type Game;
    /// The first that is not met gives a key's warning.
    const NEEDS: &'static [Need<Self>];

    fn keys(&self) -> &Keys;

    /// The games that it makes with no setting, but for where it is played.
    fn games(&self) -> Vec<Self::Game>;

    /// The bundled scenario that it is, or was copied from.
    fn original(&self) -> Option<Self>;
}

impl<W> Setting<W> {
    pub const fn new(key: &'static str, asks: fn(&W) -> Vec<String>) -> Setting<W> {
        Setting { key, detail: None, asks }
    }

    pub const fn detail(self, detail: &'static str) -> Setting<W> {
        Setting { detail: Some(detail), ..self }
    }

    fn is_changed(&self, written: &W, settled: &W) -> bool {
        let before = (self.asks)(written);
        (self.asks)(settled).iter().any(|it| !before.contains(it))
    }
}

/// For a [`Setting`] that has one value.
pub(crate) fn value(value: impl std::fmt::Debug) -> Vec<String> {
    vec![format!("{value:?}")]
}

/// For a [`Setting`] that asks for nothing when it is off.
pub(crate) fn flag(is_on: bool) -> Vec<String> {
    if is_on { value(is_on) } else { Vec::new() }
}

impl<W: Source> Need<W> {
    fn covers(&self, key: &str) -> bool {
        let is_it =
            |known: &&str| known.strip_suffix('*').map_or(*known == key, |it| key.starts_with(it));
        self.keys.iter().any(is_it)
    }

    /// `label` is the subject's on a form, if it has one.
    fn warning(&self, origin: Origin, subject: &str, label: &str) -> Problem {
        let mend = match self.mend {
            "" => "Leave it out.".into(),
            mend => format!("{mend}, or leave it out."),
        };
        let fault = format!("has no effect, since {}.", self.cause);
        origin.problem(format!("{subject} {fault}"), &mend).labelled(label, &fault, &mend)
    }
}

/// `settled` is what `written` became with its `settings`, and `game` is what that made.
pub(crate) fn idle<W: Source>(
    written: &W,
    settled: &W,
    game: &W::Game,
    settings: &[(String, String)],
) -> Vec<Problem> {
    let unmet: Vec<_> = W::NEEDS.iter().filter(|need| !(need.is_met)(settled, game)).collect();
    let mut warnings = idle_keys(written, &unmet);
    let mut warned = Vec::new();
    for need in unmet {
        for setting @ &Setting { key, detail, .. } in need.settings {
            let is_given = settings.iter().any(|it| key.eq_ignore_ascii_case(&it.0));
            let is_told = warned.contains(&(key, None)) || warned.contains(&(key, detail));
            if is_given && !is_told && setting.is_changed(written, settled) {
                warned.push((key, detail));
                let subject = detail.map_or("It".into(), quote);
                warnings.push(need.warning(Origin::Setting(key), &subject, ""));
            }
        }
    }
    warnings
}

/// A key that only a setting has made idle was left as the scenario had it. So was one that is idle
/// in a bundled scenario, where it waits for a setting to give it a use.
fn idle_keys<W: Source>(written: &W, unmet: &[&Need<W>]) -> Vec<Problem> {
    let lack = |key: &str| unmet.iter().find(|need| need.covers(key));
    let mut keys: Vec<_> = written.keys().iter().filter(|key| lack(&key.path).is_some()).collect();
    if let Some(original) = (!keys.is_empty()).then(|| written.original()).flatten() {
        let theirs = always_idle(&original);
        keys.retain(|key| !theirs.contains(&&*key.path));
    }
    if !keys.is_empty() {
        let ours = always_idle(written);
        keys.retain(|key| ours.contains(&&*key.path));
    }
    let warnings = keys.into_iter().filter_map(|key| {
        let name = key.path.rsplit('.').next()?;
        Some(lack(&key.path)?.warning(key.origin, &quote(name), key.label))
    });
    warnings.collect()
}

/// The keys of a file that have no effect as it stands, wherever it is played.
fn always_idle<W: Source>(written: &W) -> Vec<&str> {
    let games = written.games();
    let is_idle_in =
        |key, game| W::NEEDS.iter().any(|it| it.covers(key) && !(it.is_met)(written, game));
    let keys = written.keys().iter().map(|key| &*key.path);
    keys.filter(|key| games.iter().all(|game| is_idle_in(*key, game))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{self, CampaignDraft};
    use crate::scenario::{Draft, setting_keys};
    use crate::workshop::{Document, Kind};

    /// Only the sections that the workshop has a catalogue of can be held to it.
    fn names_only_what_there_is<W: Source>(file: &str, settings: &[&str]) {
        let catalogue = Document::read(file).unwrap();
        for need in W::NEEDS {
            assert!(need.settings.iter().all(|it| settings.contains(&it.key)), "{}", need.cause);
            for path in need.keys.iter().filter(|it| !it.ends_with('*')) {
                let parts: Vec<&str> = path.split('.').collect();
                let Some(section) = catalogue.section(parts[0]) else {
                    assert!(catalogue.is_campaign(), "{path}");
                    continue;
                };
                let is_known = match (section.key(parts[1]).map(|it| it.kind), parts.get(2)) {
                    (Some(Kind::Entries(_, keys, _)), Some(last)) => {
                        keys.iter().any(|it| it.name == *last)
                    }
                    (kind, last) => kind.is_some() && last.is_none(),
                };
                assert!(is_known, "{path}");
            }
        }
    }

    #[test]
    fn every_need_names_real_keys_and_settings() {
        names_only_what_there_is::<Draft>("", &setting_keys().collect::<Vec<_>>());
        names_only_what_there_is::<CampaignDraft>("[campaign]", &campaign::SETTINGS);
    }
}
