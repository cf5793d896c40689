//! What an attack did, in the rulebook's terms.

use crate::battle::Effect;
use crate::rulebook::{Harm, Method};
use crate::words::{Number, Words, capital, count, list};

impl Words<'_> {
    /// What a unit does about a harm that it lives through: "takes 2 hits and recoils".
    pub(in crate::words) fn bears(self, number: Number, harm: Harm, is_suppressed: bool) -> String {
        let terms = self.terms();
        let counts_pins = self.0.book().morale.routs_at.is_some();
        let hits = (harm.hits > 0).then(|| match harm.hits {
            1 => terms.hit.with_article(),
            hits => terms.hit.count(hits.into()),
        });
        let pins = (harm.pins > 0 && counts_pins).then(|| match harm.pins {
            1 => "a pin".into(),
            pins => count(pins.into(), "pin"),
        });
        let takes = list(hits.into_iter().chain(pins));
        let parts = [
            (!takes.is_empty()).then(|| format!("takes {takes}")),
            (harm.pins > 0 && !counts_pins).then(|| format!("is {}", terms.pinned)),
            is_suppressed.then(|| "is suppressed".into()),
            harm.disorders.then(|| format!("is {}", terms.disordered)),
            harm.recoils.then(|| "recoils".into()),
        ];
        list(parts.into_iter().flatten().map(|it: String| number.verb(&it)))
    }

    /// The same for any effect, where `harm` is what was thrown: "is destroyed".
    pub(in crate::words) fn suffers(self, number: Number, harm: Harm, effect: Effect) -> String {
        match effect {
            Effect::None => number.verb("is unharmed"),
            Effect::Routed => number.either("breaks and routs", "break and rout").into(),
            Effect::Destroyed => number.verb("is destroyed"),
            _ => self.bears(number, harm, effect == Effect::Suppressed),
        }
    }

    /// A result on a button: "2 hits, recoils". One that a row of a table gives has that row's name too.
    pub(in crate::words) fn result_label(self, effect: Effect) -> String {
        let (terms, harm) = (self.terms(), effect.harm());
        let parts = [
            (harm.hits > 0).then(|| self.hits_label(harm.hits)),
            (harm.pins > 1).then(|| count(harm.pins.into(), "pin")),
            (harm.pins == 1).then(|| terms.pinned.clone()),
            harm.disorders.then(|| terms.disordered.clone()),
            harm.recoils.then(|| "recoils".into()),
        ];
        let plain = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        match self.row_for(harm).filter(|name| !plain.to_lowercase().contains(&name.to_lowercase()))
        {
            Some(name) => format!("{}: {}", capital(&name), plain.to_lowercase()),
            None => capital(&plain),
        }
    }

    /// The name of the only row of the rulebook's tables that does some harm, if it has nothing but tables.
    fn row_for(self, harm: Harm) -> Option<String> {
        let book = self.0.rulebook.as_ref()?;
        let mut names = Vec::new();
        for attack in [&book.fire, &book.melee] {
            match &attack.method {
                Method::Table(table) => {
                    names.extend(table.rows.iter().filter(|it| it.harm == harm).map(|it| &it.name))
                }
                method if method.harms().contains(&harm) => return None,
                _ => {}
            }
        }
        names.dedup();
        if let [name] = names[..] { Some(name.replace('-', " ")) } else { None }
    }
}
