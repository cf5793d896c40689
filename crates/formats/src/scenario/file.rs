//! The sections of a battle's file, and the keys that say what is fought over, and by whom.

use super::by_the_book::OwnNumbers;
use super::draft::{LONGEST_NAME, MOST_ROUNDS, NAME, PLACE_NAME, TEAM_NUMBERS};
use super::timetable::TimetableDraft;
use super::{Draft, GroundChoice, Placed, TeamDraft, goals, house_rules, leaders, shared_keys};
use crate::reader::shapes::{Flag, Length, Number, Parsed, Text, Word};
use crate::reader::{self, Kind, Section};
use crate::text;
use foeman_engine::battle::{MOST_GOALS, Verdict};
use foeman_engine::forces::{MOST_TEAMS, Side, Troop};
use foeman_engine::ground::Place;
use foeman_engine::keyword::Keyword;
use foeman_engine::leaders::MOST_LEADERS;
use foeman_engine::setup::{Size, fill_in};

/// For [`reader::catalogue::gather`].
pub(crate) fn declare_keys(root: Section) {
    Draft::blank("").read_sections(root);
}

impl Draft {
    /// Reads as much of a file as can be read. Its faults come out of [`Draft::check`].
    pub fn read(file: &str, bytes: &[u8]) -> Draft {
        let mut draft = Draft::blank(file);
        let (read, problems) = reader::read(bytes, "scenario", |root| draft.read_sections(root));
        draft.unreadable = read.is_none();
        draft.problems.extend(problems);
        draft
    }

    #[rustfmt::skip]
    fn read_sections(&mut self, mut root: Section) {
        self.title = shared_keys::title(&mut root, "\"The Ford\"");
        self.summary = shared_keys::summary(&mut root);
        self.briefing = shared_keys::briefing(&mut root);
        root.key(4, "battle", "Objective and turns").section(|it| self.read_battle(it));
        root.key(1, "table", "The table").section(|it| self.read_table(it));
        self.set_up.recipe.size = Size { centimetres: self.drawing.size, measure: self.measure };
        root.key(11, "setup", "Thrown tables and armies").section(|set_up| {
            if !self.has_drawing() && !self.is_filled {
                self.ground = set_up.origin.of(GroundChoice::Thrown);
            }
            self.set_up.read(set_up);
        });
        if self.is_filled {
            let drawn = self.drawing.clone();
            self.drawing = fill_in(drawn.clone(), self.set_up.recipe.country);
            let is_new = |it: &&Place| drawn.places.iter().all(|old| old.name != it.name);
            self.filled_in = self.drawing.places.iter().filter(is_new).map(|it| it.name.clone()).collect();
        }
        root.key(2, "player", "Your force").section(|it| self.read_player(it));
        root.key(3, "enemy", "The enemy").section(|it| self.read_enemy(it));
        self.goals = root.key(4, "goal", "Goals").entries("goal", MOST_GOALS, goals::read).value;
        root.key(6, "envelopment", "The envelopment").section(|it| house_rules::envelopment(it, &mut self.tables));
        root.key(7, "leaders", "Leaders").section(|it| self.leaders.read(it));
        root.key(8, "initiative", "The initiative").section(|it| self.initiative.read(it));
        root.key(9, "hidden", "The hidden enemy").section(|it| self.hidden.read(it, &mut self.initiative.options.tables));
        root.key(10, "opportunist", "The opportunist").section(|it| self.initiative.read_opportunist(it));
        root.key(5, "quick", "The quick rules").section(|it| house_rules::quick(it, &mut self.quick));
        self.keys = root.keys_read();
    }

    #[rustfmt::skip]
    fn read_battle(&mut self, mut battle: Section) {
        self.objective = battle.key(1, "objective", "The objective").placed(PLACE_NAME);
        self.rounds = battle.key(2, "rounds", "Rounds, if there is a limit").get(Number(1, MOST_ROUNDS));
        self.otherwise = battle.key(2, "otherwise", "Who wins if no goal decides it").or(Verdict::Draw, Word).winner();
        self.first = battle.key(4, "first", "Who moves first, if the turn order is not to say").get(Word);
        shared_keys::as_printed(&mut battle, 9, &mut self.as_printed);
        let rulebook = battle.key(3, "rulebook", "Rulebook").placed(Parsed(Kind::Rulebook, |it: &str| text::name(it, 200), None));
        rulebook.into_iter().for_each(|it| self.name_rulebook(it));
        self.names_its_turns = battle.key(3, "turns", "Turn order").fill(&mut self.leaders.turns, Word).is_some();
        battle.key(5, "tests", "Command tests").fill(&mut self.leaders.tests, Flag);
        battle.key(6, "fog", "Fog of war").fill_placed(&mut self.fog, Flag);
        battle.key(7, "spotting", "How far off a team in the open is seen").fill(&mut self.spotting, Length(2000));
        battle.key(8, "oracle-yes-on", "The oracle says yes on this or less").shown_by("oracle", "Any question").fill(&mut self.oracle_yes_on, Number(0, 6));
    }

    /// Reads a side's army and leaders, and gives back its teams.
    #[rustfmt::skip]
    fn read_force(&mut self, section: &mut Section, side: Side) -> Placed<Vec<TeamDraft>> {
        let army = section.key(3, "army", "A HOTT or DBA army, in place of teams").placed(Parsed(Kind::Army, |it: &str| Ok(it.to_owned()), None));
        if let Some(Placed { value, origin }) = army {
            self.set_up.read_army(side, &value, origin, &mut self.problems);
        }
        self.leaders.sides[side] = section.key(4, "leader", "Leaders").entries("leader", MOST_LEADERS, leaders::listed);
        section.key(11, "secret-timetable", "The other side is not told when or where these teams come on").fill(&mut self.secret_timetables[side], Flag);
        section.key(1, "team", "Teams").entries("team", MOST_TEAMS, |it| team(it, side))
    }

    #[rustfmt::skip]
    fn read_player(&mut self, mut player: Section) {
        self.player = self.read_force(&mut player, Side::Player);
        player.key(7, "stance", "Stance: a defender may set up in the middle of the table too").fill_placed(&mut self.player_stance, Word);
    }

    #[rustfmt::skip]
    fn read_enemy(&mut self, mut enemy: Section) {
        self.enemy = self.read_force(&mut enemy, Side::Enemy);
        self.spares = enemy.key(2, "spare", "Spare teams, to draw on").entries("spare team", MOST_TEAMS, |it| team(it, Side::Enemy));
        enemy.key(8, "force", "Its force").fill_placed(&mut self.force, Word);
        enemy.key(9, "extra", "Extra teams, from the spares").fill_placed(&mut self.extra, Number(0, MOST_TEAMS as u16));
        enemy.key(7, "stance", "Stance").fill_placed(&mut self.stance, Word);
        enemy.key(5, "doctrine", "Doctrine").fill(&mut self.doctrine, Word);
        shared_keys::marshal(&mut enemy, 6, &mut self.marshal);
        self.enemy_briefing = enemy.key(12, "briefing", "The story told at the start, to a player who takes this side").get(Text(2000)).unwrap_or_default();
        enemy.key(10, "positions", "Its positions, under the envelopment").fill(&mut self.positions, Word);
    }
}

#[rustfmt::skip]
fn team(mut entry: Section, side: Side) -> Option<TeamDraft> {
    let name = entry.key(1, "name", "Name").needed("\"Alpha\"").placed(NAME);
    let role = entry.key(5, "role", "Role").get(Word);
    let troop = entry.key(2, "troop", "Troop type").placed(Parsed(Kind::Troop, |it: &str| text::name(it, LONGEST_NAME), None));
    let mut draft = TeamDraft::new(name.clone().unwrap_or_default(), role, troop.as_ref().and_then(|it| Troop::read(&it.value).ok()));
    (draft.troop, draft.numbers) = (troop, entry.key(4, "numbers", "Its own numbers, by the rulebook").get(OwnNumbers).unwrap_or_default());
    entry.key(4, "quality", "Quality").fill(&mut draft.team.value.quality, Word);
    draft.team.value.brigade = entry.key(7, "brigade", "Its brigade").get(NAME);
    entry.key(7, "tag", "Letters on its counter").fill(&mut draft.team.value.tag, Text(3));
    for number in TEAM_NUMBERS {
        let key = entry.key(number.rank, number.key, number.label);
        let given = match number.usual {
            Some(usual) => Some(key.or(usual, number.range)),
            None if number.key == "range" => key.get(Length(number.range.1)),
            None => key.get(number.range),
        };
        given.into_iter().for_each(|it| (number.set)(&mut draft, it));
    }
    entry.key(14, "irregular", "Irregular").fill(&mut draft.team.value.irregular, Flag);
    entry.key(15, "impetuous", "Impetuous").fill(&mut draft.team.value.impetuous, Flag);
    entry.key(13, "medic", "A medic, for a command team").fill(&mut draft.medic, Flag);
    draft.at = entry.key(6, "at", "Starts at").placed(PLACE_NAME);
    draft.timetable = TimetableDraft::read(&mut entry, &mut draft.at);
    if side == Side::Enemy {
        draft.position = entry.key(6, "position", "Its position, under the envelopment").placed(Word);
    }
    name.map(|_| draft)
}
