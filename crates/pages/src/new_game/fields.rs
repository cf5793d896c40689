//! The fields of the new-game page, each with whatever the player has typed in it.

use crate::form;
use crate::http::Fields;
use crate::set_up::armies;
use foeman_engine::battle::Scenario;
use foeman_engine::forces::{Side, Troop};
use foeman_engine::ground::Sector;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Size;
use foeman_engine::words::{Words, list, place_label};
use foeman_formats::library::{KeptList, Library, Shelf};
use foeman_formats::scenario::{ARMY_SETTINGS, Draft, type_out};
use maud::{Markup, html};

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub typed: &'a Fields,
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
        html! {
            (self.choice("on", self.draft.venue.value.word(), &venues))
            (self.choice("ground", self.draft.ground.value.word(), &grounds[usize::from(!self.draft.has_drawing())..]))
        }
    }

    pub(super) fn fog_and_dice(&self) -> Markup {
        let fogs = [("false", "No fog"), ("true", "Hidden until seen")];
        html! {
            (self.choice("fog", &self.draft.fog.value.to_string(), &fogs))
            (self.choice("dice", "app", &[("app", "Foeman throws"), ("own", "I throw my own")]))
        }
    }

    pub(super) fn armies(&self) -> Markup {
        let usual = |side: Side| {
            self.draft.set_up.armies[side].as_ref().map(|it| it.value.name()).unwrap_or_default()
        };
        let kept: Vec<KeptList> = self.library.readable_lists().collect();
        html! {
            @for (key, side) in ARMY_SETTINGS {
                (armies::field(key, &label(key), self.value(key, ""), &format!("Leave it empty for {}.", usual(side)), &kept))
            }
            (form::segments("stance", "You", self.value("stance", self.draft.stance.value.word()), &[("attack", "Defend a camp"), ("defend", "Attack")]))
            (self.venue_and_ground())
            @if self.draft.is_thrown() { .with-thrown { (self.size()) } }
        }
    }

    /// The one last used for this scenario, or else its own.
    pub fn size(&self) -> Markup {
        let Size { centimetres, measure } = self.draft.set_up.recipe.size;
        let last = self.typed.get("scenario").and_then(|id| self.library.find(Shelf::Size, id));
        let usual = last.map_or_else(|| measure.area(centimetres), |entry| entry.text.clone());
        self.text("size", &usual, "Such as 60 x 60 cm, 24 in or 6 x 4 ft", "text")
    }

    pub(super) fn armies_options(&self) -> Markup {
        let generals = [("chosen", "Placed by their owners"), ("dice", "Placed by the dice")];
        html! {
            (self.choice("generals", self.draft.set_up.generals.word(), &generals))
            (self.doctrine(&label("doctrine")))
            (self.fog_and_dice())
            (self.length())
        }
    }

    pub(super) fn teams(&self) -> Markup {
        let kept: Vec<KeptList> = self.library.readable_lists().collect();
        html! {
            p.hint { "One team to a line. A name is enough." }
            (self.lines("player-teams", &type_out(&self.draft.player.value), &kept))
            (self.lines("enemy-teams", &type_out(&self.draft.enemy.value), &kept))
            (self.lines("spare-teams", &type_out(&self.draft.spares.value), &kept))
            p.hint { "Extra teams are drawn from the spares, and a random force from both lists." }
            p.hint {
                "In brackets after a name you can add "
                i { "support" } ", " i { "vehicle" } " or " i { "command" } ", and such things as "
                i { "6 figures" } ", " i { "comms 5" } ", " i { "2 strikes" } ", " i { "medic" }
                " or " i { "medevac" } ". For the quick rules, add " i { "green" } " or " i { "elite" }
                ", and a troop type: " (list(Troop::ALL.iter().map(|troop| troop.word()))) "."
            }
        }
    }

    pub(super) fn enemy(&self) -> Markup {
        let draft = self.draft;
        let forces = [("listed", "As listed"), ("mirror", "Mirrors mine"), ("random", "At random")];
        let extras = [("0", "None"), ("1", "One"), ("2", "Two"), ("3", "Three")];
        let stances = [("attack", "Attacks"), ("defend", "Defends the objective")];
        let positions = [("dice", "Thrown in secret"), ("by-hand", "I assign them")];
        html! {
            (self.doctrine(&label("doctrine")))
            (self.choice("force", draft.force.value.word(), &forces))
            (self.choice("extra", &draft.extra.value.to_string(), &extras))
            (self.choice("stance", draft.stance.value.word(), &stances))
            .with-envelopment { (self.choice("positions", draft.positions.word(), &positions)) }
            (self.text("no-vehicles", "", "Such as A4, A7", "text"))
        }
    }

    pub(super) fn battle(&self, scenario: &Scenario) -> Markup {
        let words = Words(scenario);
        // A table that is still to be thrown has no places to name, so a sector stands for one.
        let (names, usual): (Vec<&str>, _) = match self.draft.is_thrown() {
            true => (
                Sector::ALL.iter().map(|it| it.word()).collect(),
                self.draft.objective.as_ref().map(|it| &*it.value),
            ),
            false => (
                scenario.ground.places().map(|it| words.place(it)).collect(),
                scenario.objective.map(|it| words.place(it)),
            ),
        };
        let objective = self.value("objective", usual.unwrap_or_default());

        html! {
            label.field {
                span { (label("objective")) }
                select name="objective" {
                    option value="" { "None" }
                    @for name in names {
                        option value=(name) selected[name == objective] { (place_label(name)) }
                    }
                }
            }
            (self.length())
        }
    }

    pub(super) fn length(&self) -> Markup {
        let rounds = self.draft.rounds.map(|rounds| rounds.to_string()).unwrap_or_default();
        html! {
            (self.text("rounds", &rounds, "No limit", "numeric"))
            p.hint { "Under the rota, three turns make a round. Only when sides take turns do you say who is first." }
            (self.choice("first", self.draft.first.word(), &[("player", "I do"), ("enemy", "The enemy")]))
        }
    }

    pub(super) fn value<'a>(&'a self, key: &str, default: &'a str) -> &'a str {
        self.typed.get(key).unwrap_or(default)
    }

    pub fn choice(&self, key: &str, default: &str, options: &[(&str, &str)]) -> Markup {
        form::segments(key, &label(key), self.value(key, default), options)
    }

    pub fn text(&self, key: &str, default: &str, placeholder: &str, keyboard: &str) -> Markup {
        html! {
            label.field {
                span { (label(key)) }
                input type="text" name=(key) value=(self.value(key, default)) placeholder=(placeholder)
                    inputmode=(keyboard) autocomplete="off";
            }
        }
    }

    /// A list of teams, with the library's a tap away. Only the spares may be a master list.
    fn lines(&self, key: &str, default: &str, kept: &[KeptList]) -> Markup {
        let typed = self.value(key, default);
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
        "on" => "Play it",
        "doctrine" => "The enemy’s doctrine",
        "ground" => "Table",
        "no-vehicles" => "Sectors closed to vehicles",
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
