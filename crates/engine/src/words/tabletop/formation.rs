//! One order for several units: whom it is for, their formation, and the way that they face.

use crate::battle::{Action, Brigade, Card, PlayerView};
use crate::forces::UnitId;
use crate::ground::{PlaceId, Point};
use crate::words::{OrderText, Words, list};

impl PlayerView<'_> {
    /// The sheet's cards, with those of each formation together, and those of formed troops who only hold.
    pub fn orders(&self) -> impl Iterator<Item = &[Card]> {
        let is_plain = |card: &Card| {
            (card.refused, card.remembered, card.other_way) == (None, None, false)
                && card.decision.free.is_empty()
                && card.was.is_none()
        };
        let holds = |card: &Card| {
            card.decision.action == Action::Hold
                && self.scenario.roster[card.unit].is_formal()
                && self.place(card.unit).is_some()
                && !self.is_storming(card)
        };
        self.cards.chunk_by(move |one, other| {
            let is_formed = one.guide.is_some() && one.guide == other.guide;
            is_plain(one) && is_plain(other) && (is_formed || (holds(one) && holds(other)))
        })
    }

    /// One of those orders.
    pub fn joint_text(&self, cards: &[Card]) -> OrderText {
        match cards {
            [first, _, ..] if first.decision.action == Action::Hold => OrderText {
                head: "Hold".into(),
                tail: " where they are.".into(),
                proviso: String::new(),
            },
            _ => self
                .order_text(cards.iter().find(|it| it.guide == Some(it.unit)).unwrap_or(&cards[0])),
        }
    }

    /// The brigade that an order is for, if it is for most of one: "1st Brigade", "1st Brigade, but for Guns".
    pub fn addressee(&self, cards: &[Card]) -> Option<String> {
        let (words, brigade) = (self.words(), self.scenario.brigade_of(cards[0].unit)?);
        let is_in_it = |card: &&Card| self.scenario.brigade_of(card.unit) == Some(brigade);
        let others = self.cards.iter().filter(is_in_it).filter(|it| !cards.contains(it));
        let others: Vec<UnitId> = others.map(|it| it.unit).collect();
        let but = if others.is_empty() {
            String::new()
        } else {
            format!(", but for {}", words.units(&others))
        };
        let is_most =
            cards.len() > others.len().max(1) && (cards[0].guide.is_some() || others.is_empty());
        (is_most && cards.iter().all(|it| is_in_it(&it))).then(|| words.brigade(brigade) + &but)
    }

    /// Whom an order is for, in full.
    pub(in crate::words) fn addressed_to(&self, cards: &[Card]) -> String {
        let names = list(cards.iter().map(|card| self.words().unit(card.unit)));
        self.addressee(cards)
            .map_or_else(|| names.clone(), |brigade| format!("{brigade} ({names})"))
    }

    /// ", in line, facing Alpha", for a unit that is one of a formation.
    pub(in crate::words) fn dressing(&self, card: &Card) -> String {
        let ground = &self.scenario.ground;
        let mates = self.cards.iter().filter(|it| it.guide.is_some() && it.guide == card.guide);
        let places: Vec<PlaceId> =
            mates.filter_map(|it| it.decision.action.destination()).collect();
        let (Some(from), Some(to), 2..) =
            (self.place(card.unit), card.decision.action.destination(), places.len())
        else {
            return String::new();
        };
        let foe = self.foes_of(card.unit).min_by_key(|it| ground.distance(to, it.1));
        let (start, aim) = foe.map_or((from, to), |it| (to, it.1));
        let points: Vec<Point> = places.iter().map(|&it| ground.stand(it)).collect();
        let cell = ground.grid().map_or(u16::MAX, |it| it.spacing);
        let facing = foe.map_or("the way that they go", |it| self.words().unit(it.0));
        format!(
            ", {}, facing {facing}",
            shape(&points, [start, aim].map(|it| ground.stand(it)), cell)
        )
    }

    /// How the others in a formation know where to go.
    pub(in crate::words) fn guidance(&self, card: &Card) -> Option<String> {
        let (guide, words) = (card.guide.filter(|_| self.scenario.rules().stacking)?, self.words());
        let has_mates = self.cards.iter().filter(|it| it.guide == card.guide).count() > 1;
        has_mates.then(|| match card.course {
            Some(_) => format!(
                "Take the direction from {}. The rest keep their places.",
                words.unit(guide)
            ),
            None => format!(
                "That is for {}. The rest keep their places beside it.",
                words.unit(card.unit)
            ),
        })
    }
}

impl Words<'_> {
    pub fn brigade(self, brigade: Brigade) -> String {
        match brigade {
            Brigade::Named(name) => name.into(),
            Brigade::Led(command) => self.command(command),
        }
    }
}

/// The formation of units at some points, to one who looks from one point to another.
fn shape(points: &[Point], [from, to]: [Point; 2], cell: u16) -> &'static str {
    let looks_across = from.x.abs_diff(to.x) > 2 * from.y.abs_diff(to.y);
    // Hexes that are side by side are half a cell out of line.
    let lines = |part: fn(&Point) -> u16| {
        let parts = points.iter().map(part);
        let span = parts.clone().max().unwrap_or(0) - parts.min().unwrap_or(0);
        1 + (10 * usize::from(span) + 3 * usize::from(cell)) / (9 * usize::from(cell).max(1))
    };
    let (wide, deep) = (lines(|it| it.x), lines(|it| it.y));
    match if looks_across { (deep, wide) } else { (wide, deep) } {
        (_, 1) => "in line",
        (1, _) => "in column",
        (files, _) if files >= points.len() => "in echelon",
        (_, 2) => "in two lines",
        _ => "in a block",
    }
}
