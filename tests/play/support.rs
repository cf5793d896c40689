//! A game in a store of its own, with a random player and a browser that has no script.

use crate::play::mixes::Mix;
use foeman_engine::battle::{Correction, Event, Question, Reply, Scenario, State};
use foeman_engine::dice::{Cup, Generator, Stream};
use foeman_engine::forces::Side;
use foeman_engine::play::{Game, Onlooker, Tap, play_fast};
use foeman_engine::umpire::Umpire;
use foeman_formats::save::{self, Act, Journal, MemoryStore, Opened, Played, SaveError, Whole};
use foeman_formats::view::{Secrets, Showing, Shown};
use foeman_pages::{Method, Request, Response};
use pollster::block_on;
use std::io::{Read, Write};

pub const NAME: &str = "game";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table(pub MemoryStore);

impl Table {
    pub fn new(mix: &Mix, seed: u64) -> Table {
        Table::of(&mix.scenario(), Cup::new(seed, mix.own_dice))
    }

    pub fn of(game: &impl Game, cup: Cup) -> Table {
        let table = Table::default();
        block_on(save::create(&table.0, NAME, game, cup, 0)).unwrap();
        table
    }

    pub fn open(&self) -> Opened<Scenario> {
        block_on(save::open_battle(&self.0, NAME, Journal::Whole)).unwrap()
    }

    pub fn act(&self, act: Act) -> Result<Played, SaveError> {
        block_on(save::play(&self.0, NAME, act, None, 0))
    }

    pub fn tap(&self, ids: &str) -> &Table {
        for id in ids.split(' ') {
            self.act(Act::Tap(id)).unwrap();
        }
        self
    }

    /// The view that a program would be given, of a game of any kind.
    pub fn json(&self) -> serde_json::Value {
        let game = block_on(save::open(&self.0, NAME, Journal::Tail(save::JOURNAL_TAIL))).unwrap();
        Showing::of(&game, Secrets::KeptUntilTheEnd).json().to_value()
    }

    pub fn rows(&self) -> Whole {
        self.0.0.borrow()[NAME].clone()
    }

    pub fn export(&self) -> Vec<u8> {
        block_on(save::export(&self.0, NAME)).unwrap()
    }

    pub fn request(
        &self,
        method: Method,
        address: &str,
        content_type: &str,
        body: &[u8],
    ) -> Response {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let request = Request { method, path, query, content_type, body, now: 0, entropy: 1 };
        block_on(foeman_pages::respond(&self.0, &request))
    }

    pub fn get(&self, address: &str) -> (u16, String) {
        status_and_text(self.request(Method::Get, address, "", b""))
    }

    pub fn post(&self, address: &str, fields: &[(&str, &str)]) -> (u16, String) {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        status_and_text(self.request(Method::Post, address, "", body.as_bytes()))
    }

    /// All that a player can look at: the JSON, the home page, each panel, and each team's cards.
    pub fn everything_shown(&self) -> Vec<String> {
        let game = self.open();
        let panels = ["play", "map", "correct", "catch-up", "oracle", "journal"]
            .map(|it| format!("panel={it}"));
        let keys = game.game.roster.all().map(|unit| &game.game.roster[unit].key);
        let cards =
            keys.flat_map(|key| [format!("unit={key}"), format!("unit={key}&panel=correct")]);
        let all: Vec<&str> = game.game.roster.teams(Side::Player).map(|it| &*it.1.key).collect();
        let addresses = panels
            .into_iter()
            .chain(cards)
            .chain([format!("with={}", all.join(","))])
            .map(|query| format!("play?game={NAME}&{query}"));
        let pages = addresses.chain([String::new()]).map(|address| {
            let (status, page) = self.get(&address);
            assert_eq!(status, 200, "{address}");
            page
        });
        pages
            .chain([Shown::of(&game, Secrets::KeptUntilTheEnd).json().to_value().to_string()])
            .collect()
    }
}

/// For a redirect, the text is where it leads.
pub fn status_and_text(response: Response) -> (u16, String) {
    let location = response.headers.into_iter().find(|(name, _)| *name == "location");
    (response.status, location.map_or_else(|| String::from_utf8(response.body).unwrap(), |it| it.1))
}

/// Plays only what is offered. Its choices lean toward moving on, so that games get somewhere.
pub struct RandomPlayer(pub Generator);

impl RandomPlayer {
    pub fn new(seed: u64) -> RandomPlayer {
        RandomPlayer(Generator::new(!seed, Stream::Aside))
    }

    pub fn pick<T: Copy>(&mut self, things: &[T]) -> Option<T> {
        self.0.pick(things).unwrap()
    }

    pub fn one_in(&mut self, sides: u16) -> bool {
        self.0.throw(foeman_engine::dice::Die::with_sides(sides)) == 1
    }

    /// The id of a choice or, now and then, of an extra that does not end the game.
    pub fn choose(&mut self, game: &Opened<Scenario>) -> String {
        let mut taps = game.sitting.choices();
        // With no map, nothing ends a battle but the player's saying that its commands are gone.
        let command = game.sitting.state().world.staff.active().filter(|_| game.game.is_mapless());
        if let Some(command) =
            command.filter(|&it| !game.sitting.state().world.staff[it].destroyed && self.one_in(25))
        {
            let id = format!("command-destroyed:{}", game.game.leaders[command].key);
            if game.sitting.offered(&game.game, &id).is_some() {
                return id;
            }
        }
        if self.one_in(7) {
            taps = game.sitting.extras(&game.game);
            taps.retain(|tap| !matches!(tap, Tap::Correct(Correction::End(_))));
        } else if self.one_in(4) {
            taps.truncate(1);
        }
        // A kind of tap first, or the few kinds that have hundreds of taps would crowd out the rest.
        let mut ids: Vec<String> = taps.iter().map(|tap| tap.id(&game.game)).collect();
        if !self.one_in(5) {
            ids.retain(|id| ["routed", "destroyed", "round:"].iter().all(|it| !id.contains(it)));
        }
        let kind = |id: &str| id.split(':').next().unwrap().to_owned();
        let mut kinds: Vec<String> = ids.iter().map(|id| kind(id)).collect();
        kinds.sort();
        kinds.dedup();
        let chosen = self.pick(&kinds.iter().collect::<Vec<_>>()).unwrap();
        self.pick(&ids.iter().filter(|id| kind(id) == *chosen).collect::<Vec<_>>()).unwrap().clone()
    }
}

/// A player who does nothing but end each turn, and a record of all that happens.
#[derive(Default)]
struct Idler(Vec<Event>);

impl Onlooker<Scenario> for Idler {
    fn see(&mut self, event: &Event) {
        self.0.push(event.clone());
    }

    fn answer(&mut self, _: &Question, replies: &[Reply]) -> Option<Reply> {
        replies.first().copied()
    }
}

pub fn watch(scenario: &Scenario, seed: u64) -> (Vec<Event>, State) {
    let mut idler = Idler::default();
    let state = play_fast(scenario, scenario.start(), seed, &mut idler);
    (idler.0, state)
}

pub fn unzip(bytes: &[u8]) -> serde_json::Value {
    let mut json = String::new();
    flate2::read::GzDecoder::new(bytes).read_to_string(&mut json).unwrap();
    serde_json::from_str(&json).unwrap()
}

pub fn zip(bytes: &[u8]) -> Vec<u8> {
    let mut zipper = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipper.write_all(bytes).unwrap();
    zipper.finish().unwrap()
}
