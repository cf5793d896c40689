//! The fields of the new-game page, each with whatever the player has typed in it.

use super::places::Places;
use crate::form;
use crate::http::Fields;
use crate::set_up::armies;
use foeman_engine::forces::Side;
use foeman_engine::words::place_label;
use foeman_formats::library::{KeptList, Library, Shelf};
use foeman_formats::scenario::{ARMY_SETTINGS, Draft};
use maud::{Markup, html};

#[derive(Clone, Copy)]
pub struct Form<'a> {
    /// The player's choices, and what the other fields hold.
    pub typed: &'a Fields,
    pub usual: &'a Fields,
    pub draft: &'a Draft,
    pub library: &'a Library,
}

impl Form<'_> {
    pub(super) fn venue_and_ground(&self) -> Markup {
        let venues = [("table", "With miniatures"), ("screen", "On screen")];
        let mut grounds =
            vec![("drawn", "As drawn"), ("thrown", "Thrown"), ("sectors", "Bare sectors")];
        let drawn = self.library.drawn_tables();
        grounds.extend(
            drawn
                .iter()
                .filter(|it| Some(it.0) != self.typed.get("scenario"))
                .map(|(id, title)| (*id, &**title)),
        );
        if grounds.iter().all(|it| it.0 != self.value("ground")) {
            grounds.push((self.value("ground"), "One that you have forgotten"));
        }
        html! {
            (self.choice("on", &venues))
            (self.choice("ground", &grounds[usize::from(!self.draft.has_drawing())..]))
        }
    }

    pub(super) fn fog_and_dice(&self) -> Markup {
        let fogs = [("false", "No fog"), ("true", "Hidden until seen")];
        html! {
            (self.choice("fog", &fogs))
            (self.choice("dice", &[("app", "Foeman throws"), ("own", "I throw my own")]))
        }
    }

    pub(super) fn armies(&self) -> Markup {
        let usual =
            |side: Side| super::army(self.draft, side).map(|it| it.name()).unwrap_or_default();
        let kept: Vec<KeptList> = self.library.readable_lists().collect();
        html! {
            @for (key, side) in ARMY_SETTINGS {
                (armies::field(key, &label(key), self.value(key), &format!("Leave it empty for {}.", usual(side)), &kept))
            }
            (form::segments("stance", "You", self.value("stance"), &[("attack", "Defend a camp"), ("defend", "Attack")]))
            (self.venue_and_ground())
            @if self.draft.is_thrown() { .with-thrown { (self.size()) } }
        }
    }

    pub fn size(&self) -> Markup {
        self.text("size", "Such as 60 x 60 cm, 24 in or 6 x 4 ft", "text")
    }

    pub(super) fn armies_options(&self) -> Markup {
        let generals = [("chosen", "Placed by their owners"), ("dice", "Placed by the dice")];
        html! {
            (self.rulebook())
            (self.choice("generals", &generals))
            (self.doctrine(&label("doctrine")))
            (self.fog_and_dice())
            (self.length())
        }
    }

    pub(super) fn teams(&self) -> Markup {
        let kept: Vec<KeptList> = self.library.readable_lists().collect();
        html! {
            p.hint { "One team to a line. A name is enough. To make a brigade, put a line such as “1st Brigade:” above its teams." }
            (self.lines("player-teams", &kept))
            (self.lines("enemy-teams", &kept))
            (self.lines("spare-teams", &kept))
            p.hint { "Extra teams are drawn from the spares, and a random force from both lists." }
            (self.troop_hint())
        }
    }

    pub(super) fn enemy(&self) -> Markup {
        let forces = [("listed", "As listed"), ("mirror", "Mirrors mine"), ("random", "At random")];
        let extras = [("0", "None"), ("1", "One"), ("2", "Two"), ("3", "Three")];
        let stances = [("attack", "Attacks"), ("defend", "Defends the objective")];
        let positions = [("dice", "Thrown in secret"), ("by-hand", "I assign them")];
        html! {
            (self.doctrine(&label("doctrine")))
            (self.choice("force", &forces))
            (self.choice("extra", &extras))
            (self.choice("stance", &stances))
            .with-envelopment { (self.choice("positions", &positions)) }
            (self.text("no-vehicles", "Such as A4, A7", "text"))
        }
    }

    /// Its list is of the table that has been chosen, so it is shown afresh when that changes.
    pub(super) fn objective(&self, Places { names, usual }: &Places) -> Markup {
        let chosen = self.value("objective");
        let usual =
            usual.as_deref().map_or("None".into(), |it| format!("As usual: {}", place_label(it)));
        let mut options = vec![(String::new(), usual.clone())];
        options.extend((usual != "None").then(|| ("none".into(), "None".into())));
        options.extend(names.iter().map(|name| (name.clone(), place_label(name))));
        if options.iter().all(|it| it.0 != chosen) {
            options.push((chosen.into(), format!("{chosen}, which is not on this table")));
        }
        html! { label.field #objective data-afresh { span { (label("objective")) } (form::select("objective", chosen, options)) } }
    }

    pub(super) fn length(&self) -> Markup {
        html! {
            (self.text("rounds", "No limit on the table, 12 on screen", "numeric"))
            p.hint { "Under the rota, three turns make a round." }
            (self.choice("first", &[("", "As usual"), ("player", "I do"), ("enemy", "The enemy"), ("dice", "By dice")]))
        }
    }

    pub(super) fn value(&self, key: &str) -> &str {
        self.typed.get(key).or(self.usual.get(key)).unwrap_or_default()
    }

    pub fn choice(&self, key: &str, options: &[(&str, &str)]) -> Markup {
        form::segments(key, &label(key), self.value(key), options)
    }

    pub fn text(&self, key: &str, placeholder: &str, keyboard: &str) -> Markup {
        html! {
            label.field {
                span { (label(key)) }
                input type="text" name=(key) value=(self.value(key)) placeholder=(placeholder)
                    inputmode=(keyboard) autocomplete="off";
            }
        }
    }

    /// A list of teams, with the library's a tap away. Only the spares may be a master list.
    fn lines(&self, key: &str, kept: &[KeptList]) -> Markup {
        let typed = self.value(key);
        let named = self.library.list(typed).filter(|it| it.is_readable);
        let named = named.map(|kept| kept.list.units().teams());
        let lists = kept.iter().filter(|it| it.shelf != Shelf::Master || key == "spare-teams");
        html! {
            (form::lines(key, &label(key), named.as_deref().unwrap_or(typed), ""))
            (armies::picker(key, &label(key), lists, |list| list.units().teams()))
        }
    }
}

pub fn label(key: &str) -> String {
    match key {
        "rulebook" => "Rules",
        "grid" => "Squares or hexes on your mat",
        "on" => "Play it",
        "doctrine" => "The enemy’s doctrine",
        "ground" => "Table",
        "no-vehicles" => "Sectors closed to vehicles",
        "difficulty" => "The marshal’s skill",
        "temperament" => "The marshal’s temperament",
        "as-printed" => "The articles’ rules",
        "first" => "Who moves first",
        "fog" => "Fog of war",
        "force" => "Enemy force",
        "extra" => "Extra enemy teams",
        "stance" => "The enemy’s stance",
        "positions" => "The enemy’s positions",
        "player-teams" => "Your teams",
        "spare-teams" => "Spare enemy teams",
        "name" => "Name of this game",
        "player-army" => "Your army",
        "enemy-army" => "The enemy’s army",
        "size" => "The table’s size",
        "turns" => "Turn order",
        "tests" => "Command tests",
        "ratings" => "Leaders with no rating given",
        "player-leaders" => "Your leaders",
        "enemy-leaders" => "The enemy’s leaders",
        "first-initiative" => "The first initiative",
        "tribal" => "Tribal forces, which add 1 to that throw",
        "plan-cards" => "The opportunist",
        "hidden" => "Enemy in hiding",
        "hidden-share" => "How much of its force hides",
        "deck" => "The cards’ wording",
        "points" => "Ambush points on your table",
        "seat" => "Your edge",
        "gate" => "Magical gate",
        _ => return form::plain(key),
    }
    .into()
}
