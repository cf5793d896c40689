//! Orders as the player is given them: concrete, and each with its fallback.

use super::list;
use crate::battle::{Action, Card, PlayerView, Reason, commands};
use crate::envelopment;
use crate::forces::{Side, UnitId};
use crate::ground::{Cover, PlaceId};

/// An order in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OrderText {
    /// The part to stress: "Fire on Bravo".
    pub head: String,
    /// The rest of that sentence: " in the Orchard."
    pub tail: String,
    /// How to carry it out, and what to do if it meets its likeliest snag.
    pub proviso: String,
}

impl PlayerView<'_> {
    pub fn order_text(&self, card: &Card) -> OrderText {
        let (head, tail) = self.head_and_tail(card);
        let is_loose = card.decision.reasons.contains(&Reason::Leader(commands::Reason::Impetuous));
        let proviso = if is_loose { "Impetuous, and not held. " } else { "" }.to_owned()
            + &self.proviso(card);
        let proviso =
            self.guidance(card).map_or_else(|| proviso.clone(), |it| format!("{it} {proviso}"));
        OrderText {
            head,
            tail: tail + &self.dressing(card) + &self.marching(card) + ".",
            proviso: proviso.trim_end().into(),
        }
    }

    /// What a correction has changed an order from.
    pub fn change_text(&self, card: &Card) -> Option<String> {
        let was = self.in_brief(card.was.as_ref()?);
        Some(format!("Your correction changed this order. It was to {was}."))
    }

    /// An order for the middle of a sentence, in the words that its own card would have.
    fn in_brief(&self, card: &Card) -> String {
        let (head, tail) = self.head_and_tail(card);
        let (verb, rest) = head.split_at(head.find(' ').unwrap_or(head.len()));
        let way =
            if matches!(card.decision.action, Action::Move(_)) { tail } else { String::new() };
        verb.to_lowercase() + rest + &way + &self.marching(card)
    }

    fn head_and_tail(&self, card: &Card) -> (String, String) {
        let (words, action) = (self.words(), card.decision.action);
        let (verb, object) = words.verb_and_object(action);
        let at = |unit| words.where_if_known(self.place(unit));
        let is_engaged = self.piece(card.unit).is_some_and(|it| it.markers.engaged);
        let is_measured = self.scenario.rules().stacking;
        match action {
            Action::Assault(_) if is_engaged => {
                (format!("Fight on against {object}"), String::new())
            }
            Action::Assault(_) if card.outflanks => {
                (format!("{verb} {object}"), " in the flank".into())
            }
            Action::Fire(_) if let Some(to) = card.march.approach => {
                (format!("{}, then fire {object}", self.move_order(card, to)), String::new())
            }
            // A unit's name says where it is better than open ground can.
            Action::Fire(unit)
            | Action::Assault(unit)
            | Action::Strike(unit)
            | Action::Rally(unit)
                if self.is_on_a_spot(unit) =>
            {
                (format!("{verb} {object}"), String::new())
            }
            Action::Hold if self.is_storming(card) && self.is_on_a_spot(card.unit) => {
                ("Attack the camp".into(), String::new())
            }
            Action::Hold | Action::Recover if self.is_on_a_spot(card.unit) => {
                (verb.into(), String::new())
            }
            Action::Move(to)
                if self.way_to(card, to).is_some() || (is_measured && card.should_arrive) =>
            {
                (self.move_order(card, to), self.passing(card))
            }
            Action::TakeCover(place) if self.takes_cover_where_it_is(card) => {
                self.nearest_cover(card, place)
            }
            Action::Fire(unit)
            | Action::Strike(unit)
            | Action::Assault(unit)
            | Action::Rally(unit) => (format!("{verb} {object}"), at(unit)),
            Action::Move(to) if !card.should_arrive => {
                (format!("Advance toward {}", words.place(to)), String::new())
            }
            Action::Hold if self.is_storming(card) => ("Attack the camp".into(), at(card.unit)),
            Action::Hold if self.place(card.unit).is_none() => {
                ("Wait".into(), " off the table".into())
            }
            Action::Exit if self.scenario.lists_goals() => {
                (format!("{verb} {object}"), at(card.unit))
            }
            Action::Hold | Action::Recover => (verb.into(), at(card.unit)),
            _ => (format!("{verb} {object}"), String::new()),
        }
    }

    /// Foeman does not know what cover there is within a place, so it says how to choose it.
    fn nearest_cover(&self, card: &Card, place: PlaceId) -> (String, String) {
        let words = self.words();
        let named = card.decision.reasons.iter().find_map(|it| match *it {
            Reason::Envelopment(envelopment::Reason::Exposed { to }) => Some(to),
            _ => None,
        });
        let foes = self.foes_of(card.unit).filter(|it| !card.unsighted.contains(&it.1));
        let nearest = foes.min_by_key(|it| self.map.ground.distance(place, it.1)).map(|it| it.0);
        let from =
            named.or(nearest).map(|it| format!(", against {}", words.unit(it))).unwrap_or_default();
        let within =
            if words.is_unnamed(place) { String::new() } else { format!(" {}", words.at(place)) };
        let sight = if named.is_some() { ", where it can still see them" } else { "" };
        (format!("Take the nearest cover{within}{from}"), sight.into())
    }

    fn is_on_a_spot(&self, unit: UnitId) -> bool {
        self.place(unit).is_some_and(|it| self.words().is_unnamed(it))
    }

    /// One of an order's free actions, as a sentence.
    pub fn free_action_text(&self, action: Action) -> String {
        match action {
            Action::Detach(_) => {
                self.words().termed("First detach the medic: stand him beside the team.")
            }
            _ => format!("First {}.", self.words().to_do(action)),
        }
    }

    /// A whole order in one line, for a terminal.
    pub fn order_line(&self, card: &Card) -> String {
        self.order_line_for(std::slice::from_ref(card))
    }

    pub(super) fn order_line_for(&self, cards: &[Card]) -> String {
        let (card, OrderText { head, tail, proviso }) = (&cards[0], self.joint_text(cards));
        let free = card.decision.free.iter().map(|&action| self.free_action_text(action));
        let sentences: Vec<String> = free
            .chain([head + &tail, proviso])
            .chain(self.change_text(card))
            .filter(|it| !it.is_empty())
            .collect();
        format!("{}: {}", self.addressed_to(cards), sentences.join(" "))
    }

    /// L7: each test that a body passes is a move. ", by way of the Mill: 2 moves".
    fn marching(&self, card: &Card) -> String {
        let moves = usize::from(card.march.more_moves) + 1;
        let via = list(card.march.via.iter().map(|&place| self.words().place(place)));
        match (moves, via.is_empty() || self.measured(card).is_some()) {
            (1, _) => String::new(),
            (_, true) => format!(": {moves} moves"),
            (_, false) => format!(", by way of {via}: {moves} moves"),
        }
    }

    fn proviso(&self, card: &Card) -> String {
        // Under the initiative, what would be done instead may fall to some other team.
        let instead = card.instead.as_ref().map_or("say so".into(), |it| self.in_brief(it));
        let is_formal = self.scenario.roster[card.unit].is_formal();
        match (card.decision.action, card.other_way) {
            (action, _)
                if card.fallback.is_none() && !matches!(action, Action::Move(_) | Action::Hold) =>
            {
                String::new()
            }
            (Action::Fire(_), _) if card.march.approach.is_some() => {
                "If it can’t see them from there, it only moves.".into()
            }
            (Action::Fire(_) | Action::Strike(_), _) => format!("If it can’t see them, {instead}."),
            (Action::Assault(_), _) => format!("If it can’t reach them, {instead}."),
            (Action::TakeCover(_), _) if self.takes_cover_where_it_is(card) => {
                format!("If it is in cover already, or can’t reach any, {instead}.")
            }
            (Action::TakeCover(_), _) => format!("If that is too far, {instead}."),
            (Action::Enter(_), _) => format!("If there is no room, {instead}."),
            (Action::Move(_), false) if let Some(it) = self.words().turns().move_proviso => {
                it.into()
            }
            (Action::Move(_), true) if card.should_arrive && card.course.is_some() => {
                "It stopped short: about half-way, unless you correct it.".into()
            }
            (Action::Move(_), true) if card.should_arrive => "It stopped short.".into(),
            (Action::Move(_), true) if self.measured(card).is_some() => "It went further.".into(),
            (Action::Move(_), true) => "It got there.".into(),
            (Action::Move(to), false)
                if self.scenario.rulebook.is_some()
                    && self.way_to(card, to).is_some()
                    && (card.should_arrive || card.course.is_some()) =>
            {
                String::new()
            }
            (Action::Move(to), false) if is_formal && self.place(card.unit) != Some(to) => {
                let short = "It counts as short of there, unless it got there.";
                if card.should_arrive || self.measured(card).is_some() { "" } else { short }.into()
            }
            (Action::Move(to), false) => self.how_to_move(card, to).into(),
            (Action::Rally(_) | Action::Recover, true) => "The rally failed.".into(),
            (Action::Rally(_) | Action::Recover, false) => "Test by your own rules.".into(),
            (Action::Treat(_), true) => "He needs another turn.".into(),
            (Action::Treat(_), false) => "Settle it by your own rules.".into(),
            (Action::Hold, _) if is_formal || self.scenario.rulebook.is_some() => String::new(),
            (Action::Hold, _) if self.place(card.unit).is_some() => "In cover, if it can.".into(),
            _ => String::new(),
        }
    }

    fn how_to_move(&self, card: &Card, to: PlaceId) -> &'static str {
        if self.place(card.unit) == Some(to) {
            "It is there now, and has had its move."
        } else if self.scenario.roster[card.unit].is_medic() {
            "He is making for the nearest casualty."
        } else if self.map.cover(to) == Cover::None {
            "If that is too far, it goes as far as it can."
        } else {
            "A full move, ending in cover if it can."
        }
    }

    /// The words on the button that takes an order's fallback.
    pub(super) fn fallback_label(&self, card: &Card) -> &'static str {
        match card.decision.action {
            Action::Fire(_) | Action::Strike(_) => "Not in sight",
            Action::TakeCover(_) if self.takes_cover_where_it_is(card) => "Already in cover",
            Action::TakeCover(_) | Action::Assault(_) => "Too far",
            Action::Enter(_) => "No room",
            Action::Move(_) if let Some(label) = self.words().turns().move_fallback => label,
            Action::Move(_) if self.measured(card).is_some() && !card.should_arrive => {
                "It went further"
            }
            Action::Move(to) if card.should_arrive && self.words().is_unnamed(to) => {
                "It fell short"
            }
            Action::Move(_) if card.should_arrive => "Not there yet",
            Action::Move(_) => "It got there",
            Action::Treat(_) => "Not finished",
            _ => "It failed",
        }
    }

    /// Under the initiative, what it means to say no more of the one order on the sheet.
    pub(super) fn done_label(&self) -> &'static str {
        match self.cards.first().map(|card| card.decision.action) {
            Some(Action::Fire(_) | Action::Strike(_)) => "No effect",
            Some(Action::Assault(_)) => "Beaten off",
            Some(Action::Rally(_) | Action::Recover) => "It rallied",
            Some(Action::Move(_)) => "I hold my fire",
            _ => "Done",
        }
    }

    pub(super) fn is_storming(&self, card: &Card) -> bool {
        let is_at_camp = self.side.camp().is_some_and(|camp| self.place(card.unit) == Some(camp));
        is_at_camp
            && self.scenario.defender() == Side::Player
            && !self.scenario.roster[card.unit].is_aerial()
    }

    fn takes_cover_where_it_is(&self, card: &Card) -> bool {
        card.decision.action.destination() == self.place(card.unit)
    }
}
