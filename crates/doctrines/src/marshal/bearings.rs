//! What stays the same through all the imagining for one order: the ways about the table, what each
//! unit is worth, and what the rules are like.

use super::measures::measures;
use super::threat::Threats;
use foeman_base::memo::{Memo, Memos};
use foeman_kernel::field::SideView;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::{Costs, Mobility, PlaceId};
use foeman_model::scenario::TurnOrder;

/// The moves to somewhere that there is no way to, and the turns in a battle with no limit.
pub(super) const FAR: i32 = 20;

measures! {
    /// Something about the battle as a whole, which is the same for both sides.
    Setting, Settings {
        Always,
        // The time that is left.
        LastRound, Haste, Leisure,
        // The sequence of play.
        ByInitiative, UnitByUnit, CommandByCommand,
        // The rulebook.
        Lethality, Formed, MoveAndFire, MeleeLasts, ReactionFire, Spotting,
        // The mission.
        HasObjective, HasCamp, ListsGoals, Breaks, Size,
    }
}

pub struct Bearings<'a> {
    view: SideView<'a>,
    pub(super) threats: Threats<'a>,
    /// All but those of time.
    settings: Settings,
    objective: [Memo<Costs>; Mobility::MOST],
    places: [Memos<Costs>; Mobility::MOST],
}

impl<'a> Bearings<'a> {
    pub fn new(view: SideView<'a>) -> Bearings<'a> {
        let (scenario, book, threats) = (view.scenario, view.scenario.book(), Threats::new(view));
        let mut settings = Settings::NONE;
        let by_commands = matches!(scenario.turns, TurnOrder::Rota | TurnOrder::Cards)
            && !scenario.leaders.is_empty();
        let by_units =
            matches!(scenario.turns, TurnOrder::Units | TurnOrder::Bag | TurnOrder::Cards);
        for (setting, holds) in [
            (Setting::Always, true),
            (Setting::ByInitiative, scenario.is_by_initiative()),
            (Setting::UnitByUnit, by_units && !by_commands),
            (Setting::CommandByCommand, by_commands),
            (Setting::Formed, scenario.is_formed()),
            (Setting::MoveAndFire, book.move_and_fire),
            (Setting::MeleeLasts, book.contact.lasts),
            (Setting::ReactionFire, book.parts.reaction_fire),
            (Setting::Spotting, book.parts.spotting),
            (Setting::HasObjective, scenario.objective.is_some()),
            (Setting::HasCamp, view.camp().is_some()),
            (Setting::ListsGoals, scenario.lists_goals()),
            (Setting::Breaks, scenario.armies.is_some() || book.morale.break_point.is_some()),
        ] {
            settings.add_if(setting, holds);
        }
        settings[Setting::Lethality] = threats.worths.lethality / 3;
        settings[Setting::Size] = 6 * fielded(view).min(2 * super::character::USUAL_FORCE) as i32;
        let (objective, places) = Default::default();
        Bearings { view, threats, settings, objective, places }
    }

    /// With so many rounds to come after the one in hand.
    #[inline]
    pub(super) fn settings(&self, rounds_left: i32) -> Settings {
        let mut settings = self.settings;
        settings.add_if(Setting::LastRound, rounds_left == 0);
        settings[Setting::Haste] = 300 / (2 + rounds_left);
        settings[Setting::Leisure] = 12 * rounds_left.min(12);
        settings
    }

    /// The moves from a place to any that scores.
    #[inline]
    pub(super) fn to_objective(&self, from: PlaceId, mobility: Mobility) -> i32 {
        let costs = self.objective[mobility.index()]
            .get(|| self.view.moves_to_objective(mobility).into_owned());
        costs[from.index()].map_or(FAR, |moves| moves as i32)
    }

    /// The moves from one place to another, keeping clear of hazards.
    #[inline]
    pub(super) fn moves(&self, from: PlaceId, to: PlaceId, mobility: Mobility) -> i32 {
        let map = self.view.map;
        let memo = self.places[mobility.index()].slot(to.index(), map.ground.count());
        memo.get(|| map.safe_moves_to(to, mobility).into_owned())[from.index()]
            .map_or(FAR, |moves| moves as i32)
    }
}

/// How many teams are in the battle, as far as a side knows.
fn fielded(view: SideView) -> usize {
    let teams = [Side::Player, Side::Enemy].map(|side| view.scenario.roster.fighting(side));
    teams.into_iter().flatten().filter(|&it| view.as_known(UnitId::new(it)).at.is_fielded()).count()
}
