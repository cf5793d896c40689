//! What the terminal tells of a game, whichever kind it is.

use super::columns;
use foeman_engine::battle::{Event, Reply, Scenario};
use foeman_engine::campaign::{Campaign, REBEL};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Game, Happening, Line, Tap};
use foeman_engine::series::MemberId;
use foeman_engine::words::{Offer, Why, capital};
use foeman_formats::save::Head;
use foeman_formats::view::{Showing, Shown, ShownCampaign, ShownSeries};

/// A team or a force.
pub struct Unit {
    /// Choices are gathered under it by this.
    pub number: usize,
    pub name: String,
    pub condition: String,
}

pub trait Told {
    fn head(&self) -> &Head;
    fn notice(&self) -> Option<&'static str>;
    fn progress(&self) -> String;
    fn is_over(&self) -> bool;
    fn script(&self) -> String;
    fn journal_tail(&self) -> Vec<String>;
    /// How many of the latest open lines belong with the prompt.
    fn lines_in_hand(&self) -> usize;
    fn units(&self) -> Vec<Unit>;
    /// Each with the number of its unit, if it has one.
    fn choices(&self) -> Vec<(Option<usize>, Offer)>;
    fn extras(&self) -> Vec<Offer>;
    /// "Why?" for each thing on the screen that has one.
    fn reasons(&self) -> Vec<(String, Vec<Why>)>;
    /// The enemy's plan and its secret lines, once they may be seen.
    fn revealed(&self) -> (Vec<String>, Vec<String>);

    fn forces(&self) -> String {
        columns(self.units().into_iter().map(|it| (it.name, it.condition)))
    }
}

/// In a campaign or a series, it is the battle for as long as one is being fought.
pub fn of<'a>(showing: &'a Showing) -> &'a dyn Told {
    match showing {
        Showing::Battle(battle) => &**battle,
        Showing::Campaign(campaign) => {
            campaign.battle_in_play().map_or(&**campaign as &dyn Told, |it| it)
        }
        Showing::Series(series) => series.battle_in_play().map_or(&**series as &dyn Told, |it| it),
    }
}

/// Every open sentence that was read. A campaign's run on through its battles.
pub fn sentences(showing: &Showing) -> Vec<String> {
    fn open<G: Game>(game: &G, journal: &[&Line<G>]) -> Vec<String> {
        journal.iter().filter(|line| !line.secret).map(|line| line.sentence(game)).collect()
    }
    match showing {
        Showing::Battle(it) => open(it.view.scenario, &it.journal),
        Showing::Campaign(it) => open(it.campaign(), &it.journal),
        Showing::Series(it) => open(it.view.series, &it.journal),
    }
}

impl Told for Shown<'_> {
    fn head(&self) -> &Head {
        self.head
    }

    fn notice(&self) -> Option<&'static str> {
        self.notice
    }

    fn progress(&self) -> String {
        self.view.progress()
    }

    fn is_over(&self) -> bool {
        self.view.ending.is_some()
    }

    fn script(&self) -> String {
        self.view.script()
    }

    fn journal_tail(&self) -> Vec<String> {
        Shown::journal_tail(self)
    }

    fn lines_in_hand(&self) -> usize {
        self.this_turn().len()
    }

    fn units(&self) -> Vec<Unit> {
        let (view, words) = (&self.view, self.view.words());
        let pieces = view.pieces.iter();
        pieces
            .map(|it| Unit {
                number: it.unit.index(),
                name: words.unit(it.unit).into(),
                condition: view.condition(it),
            })
            .collect()
    }

    fn choices(&self) -> Vec<(Option<usize>, Offer)> {
        let unit = |tap: &Tap<Scenario>| match *tap {
            Tap::Reply(Reply::Hit { target, .. }) => Some(target),
            Tap::Reply(reply) => reply.unit(),
            _ => None,
        };
        self.view
            .choices
            .iter()
            .map(|tap| (unit(tap).map(|it| it.index()), self.view.offer(tap)))
            .collect()
    }

    fn extras(&self) -> Vec<Offer> {
        self.view.extras.iter().map(|tap| self.view.offer(tap)).collect()
    }

    /// For each order on the sheet or each deed of the turn, and with neither for the prompt.
    fn reasons(&self) -> Vec<(String, Vec<Why>)> {
        let (view, words) = (&self.view, self.view.words());
        let orders =
            view.cards.iter().map(|card| (words.unit(card.unit).into(), view.why_order(card)));
        let deeds = self.this_turn().into_iter().filter_map(|line| match &line.what {
            Happening::Event(Event::Did(deed)) => {
                Some((line.sentence(view.scenario), words.why_deed(deed, &line.dice)))
            }
            _ => None,
        });
        let all: Vec<_> = orders.chain(deeds).collect();
        if all.is_empty() { vec![(view.prompt().heading, view.why_prompt())] } else { all }
    }

    fn revealed(&self) -> (Vec<String>, Vec<String>) {
        (self.plan().unwrap_or_default(), self.secrets())
    }
}

impl Told for ShownCampaign<'_> {
    fn head(&self) -> &Head {
        self.head
    }

    fn notice(&self) -> Option<&'static str> {
        self.notice
    }

    fn progress(&self) -> String {
        self.view.progress()
    }

    fn is_over(&self) -> bool {
        self.view.ending.is_some()
    }

    fn script(&self) -> String {
        ShownCampaign::script(self)
    }

    fn journal_tail(&self) -> Vec<String> {
        ShownCampaign::journal_tail(self)
    }

    fn lines_in_hand(&self) -> usize {
        if self.battle.is_some() { 0 } else { self.lately().len() }
    }

    /// A report has no choices, and so a number that no force has.
    fn units(&self) -> Vec<Unit> {
        let (view, words) = (&self.view, self.view.words());
        let ours =
            view.known.forces.iter().map(|it| (it.number, it.banner(REBEL), words.condition(it)));
        let theirs = view.known.open.reports.iter().map(|it| (0, it.banner(), view.report(it)));
        let unit = |(number, banner, condition): (u16, _, _)| Unit {
            number: number.into(),
            name: capital(&words.force(banner)),
            condition,
        };
        ours.chain(theirs).map(unit).collect()
    }

    fn choices(&self) -> Vec<(Option<usize>, Offer)> {
        let force =
            |tap: &Tap<Campaign>| if let Tap::Reply(reply) = tap { reply.force() } else { None };
        self.view
            .choices
            .iter()
            .map(|tap| (force(tap).map(usize::from), self.view.offer(tap)))
            .collect()
    }

    fn extras(&self) -> Vec<Offer> {
        self.view.extras.iter().map(|tap| self.view.offer(tap)).collect()
    }

    fn reasons(&self) -> Vec<(String, Vec<Why>)> {
        let news = self.lately().into_iter().filter(|(event, _)| event.is_news());
        let throws = news
            .filter_map(|(event, line)| self.view.words().why_event(event, &line.dice))
            .collect::<Vec<_>>();
        let lately = (!throws.is_empty()).then(|| ("Lately".into(), throws));
        lately.into_iter().chain([(self.view.prompt().heading, self.view.why_prompt())]).collect()
    }

    fn revealed(&self) -> (Vec<String>, Vec<String>) {
        (self.plan().unwrap_or_default(), self.secrets())
    }
}

impl Told for ShownSeries<'_> {
    fn head(&self) -> &Head {
        self.head
    }

    fn notice(&self) -> Option<&'static str> {
        self.notice
    }

    fn progress(&self) -> String {
        self.view.words().progress(self.view.standing)
    }

    fn is_over(&self) -> bool {
        self.view.question.is_none()
    }

    fn script(&self) -> String {
        ShownSeries::script(self)
    }

    fn journal_tail(&self) -> Vec<String> {
        ShownSeries::journal_tail(self)
    }

    fn lines_in_hand(&self) -> usize {
        self.lately().len()
    }

    fn units(&self) -> Vec<Unit> {
        let (view, words) = (&self.view, self.view.words());
        let unit = |it: MemberId| Unit {
            number: it.index(),
            name: format!("{} ({})", words.member(it), view.series[it].side.word()),
            condition: words.condition(view.standing, it),
        };
        view.series.all().map(unit).collect()
    }

    fn choices(&self) -> Vec<(Option<usize>, Offer)> {
        self.view.choices.iter().map(|tap| (None, self.view.words().offer(tap))).collect()
    }

    fn extras(&self) -> Vec<Offer> {
        self.view.extras.iter().map(|tap| self.view.words().offer(tap)).collect()
    }

    fn reasons(&self) -> Vec<(String, Vec<Why>)> {
        vec![(self.view.prompt().heading, self.view.why())]
    }

    fn revealed(&self) -> (Vec<String>, Vec<String>) {
        (Vec::new(), self.secrets())
    }
}
