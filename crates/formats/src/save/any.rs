//! Opening, playing and importing a game whose kind is not known beforehand.

use super::import::{self, Labelled};
use super::{
    Act, Head, ImportAs, Journal, Loaded, Opened, Played, Reader, SaveError, Store, Time, Whole,
    fetch, unpack, unpack_with,
};
use crate::series;
use foeman_engine::battle::Scenario;
use foeman_engine::campaign::Campaign;
use foeman_engine::fight::{self, Host};
use foeman_engine::own_dice::Throw;
use foeman_engine::play::{Game, Happening, Line};
use foeman_engine::procedure::Rolled;
use foeman_engine::series::Series;

#[derive(Debug)]
pub enum AnyGame {
    Battle(Box<Opened<Scenario>>),
    /// These two come with the battle that is being fought in them, if there is one.
    Campaign(Box<Opened<Campaign>>, Option<Box<Opened<Scenario>>>),
    Series(Box<Opened<Series>>, Option<Box<Opened<Scenario>>>),
}

/// A game's setup, once it has been read.
enum Setup {
    Battle(Box<Scenario>),
    Campaign(Box<Campaign>),
    Series(Box<Series>),
}

/// Runs some code that is generic over games, for the kind that a save names. An unknown kind is refused as it is read.
macro_rules! by_kind {
    ($kind:expr, $game:ident => $code:expr) => {
        match &*$kind {
            <foeman_engine::campaign::Campaign as foeman_engine::play::Game>::KIND => {
                type $game = foeman_engine::campaign::Campaign;
                $code
            }
            <foeman_engine::series::Series as foeman_engine::play::Game>::KIND => {
                type $game = foeman_engine::series::Series;
                $code
            }
            _ => {
                type $game = foeman_engine::battle::Scenario;
                $code
            }
        }
    };
}
pub(super) use by_kind;

impl AnyGame {
    pub fn head(&self) -> &Head {
        match self {
            AnyGame::Battle(it) => &it.head,
            AnyGame::Campaign(it, _) => &it.head,
            AnyGame::Series(it, _) => &it.head,
        }
    }
}

/// Opens a game with some of its journal or, if it or its battle is over, with all of it for the reveal.
pub async fn open(store: &impl Store, name: &str, journal: Journal) -> Result<AnyGame, SaveError> {
    with_the_reveal(store, name, journal, load(store, name, journal).await?).await
}

async fn with_the_reveal(
    store: &impl Store,
    name: &str,
    journal: Journal,
    game: AnyGame,
) -> Result<AnyGame, SaveError> {
    let is_over = match &game {
        AnyGame::Battle(battle)
        | AnyGame::Campaign(_, Some(battle))
        | AnyGame::Series(_, Some(battle)) => battle.sitting.waiting().is_none(),
        AnyGame::Campaign(campaign, None) => campaign.sitting.waiting().is_none(),
        AnyGame::Series(series, None) => series.sitting.waiting().is_none(),
    };
    if is_over && journal != Journal::Whole {
        load(store, name, Journal::Whole).await
    } else {
        Ok(game)
    }
}

/// A battle, whether it stands alone or is being fought in a longer game.
pub async fn open_battle(
    store: &impl Store,
    name: &str,
    journal: Journal,
) -> Result<Opened<Scenario>, SaveError> {
    match open(store, name, journal).await? {
        AnyGame::Battle(battle)
        | AnyGame::Campaign(_, Some(battle))
        | AnyGame::Series(_, Some(battle)) => Ok(*battle),
        other => Err(SaveError::NoBattle(other.head().name.clone())),
    }
}

/// Plays one act as one write, or changes nothing. `seen` is the revision that the player was
/// looking at, where the front end knows it.
pub async fn play(
    store: &impl Store,
    name: &str,
    act: Act<'_>,
    seen: Option<u64>,
    now: Time,
) -> Result<Played, SaveError> {
    Ok(play_once(store, name, act, seen, now).await?.0)
}

/// The same as [`play`] and then [`open`], but it reads the game's setup once. The inner result is
/// that of opening it, which may fail though the act was saved.
pub async fn play_and_open(
    store: &impl Store,
    name: &str,
    (act, seen): (Act<'_>, Option<u64>),
    now: Time,
    journal: Journal,
) -> Result<(Played, Result<AnyGame, SaveError>), SaveError> {
    let (played, packed, setup) = play_once(store, name, act, seen, now).await?;
    let opening = async {
        let loaded = fetch(store, name, journal).await?;
        let game = match setup {
            // Another game may have taken its name since.
            _ if loaded.setup != packed => read(loaded)?,
            Setup::Battle(it) => AnyGame::Battle(Box::new(unpack_with(Some(*it), &loaded)?)),
            Setup::Campaign(it) => {
                with_its_battle(unpack_with(Some(*it), &loaded)?, AnyGame::Campaign)
            }
            Setup::Series(it) => with_its_battle(unpack_with(Some(*it), &loaded)?, AnyGame::Series),
        };
        with_the_reveal(store, name, journal, game).await
    };
    Ok((played, opening.await))
}

/// It gives back the game's setup too, both packed and read.
async fn play_once(
    store: &impl Store,
    name: &str,
    act: Act<'_>,
    seen: Option<u64>,
    now: Time,
) -> Result<(Played, Vec<u8>, Setup), SaveError> {
    loop {
        let loaded = fetch(store, name, Journal::Tail(0)).await?;
        let asked = (act, seen);
        let played = match &*loaded.head.kind {
            Campaign::KIND => super::act::play(store, &loaded, asked, now, |_, it| Ok(it))
                .await?
                .map(|(played, it)| (played, loaded.setup, Setup::Campaign(Box::new(it)))),
            Series::KIND => super::act::play(store, &loaded, asked, now, |game, it| {
                series::ready_for(act, game, it)
            })
            .await?
            .map(|(played, it)| (played, loaded.setup, Setup::Series(Box::new(it)))),
            _ => super::act::play(store, &loaded, asked, now, |_, it| Ok(it))
                .await?
                .map(|(played, it)| (played, loaded.setup, Setup::Battle(Box::new(it)))),
        };
        // If another got in first, this is judged again as one from an older screen. Two behind, it is refused.
        if played.is_some() || seen.is_none() {
            return played.ok_or(SaveError::Stale);
        }
    }
}

/// Makes a throw of the player's own in a game, and gives what came of it.
pub async fn throw_in(
    store: &impl Store,
    name: &str,
    throw: &Throw,
    now: Time,
) -> Result<Rolled, SaveError> {
    fn latest<G: Game>(game: &Opened<G>) -> Option<Rolled> {
        game.whole_journal().rev().find_map(|line| match &line.what {
            Happening::Aside { result, .. } => Some(Rolled {
                outcome: result.clone(),
                dice: line.dice.iter().map(|it| it.face).collect(),
            }),
            _ => None,
        })
    }
    play(store, name, Act::Throw(throw), None, now).await?;
    let rolled = match load(store, name, Journal::Tail(1)).await? {
        AnyGame::Battle(battle) => latest(&battle),
        AnyGame::Campaign(campaign, _) => latest(&campaign),
        AnyGame::Series(series, _) => latest(&series),
    };
    rolled.ok_or(SaveError::Stale)
}

/// The open sentences of a game's journal after some step.
pub struct Sentences {
    /// The step that the game stands at.
    pub step: u32,
    pub all: Vec<String>,
    /// How many at the end belong to the step in hand, and are in no saved step yet.
    pub unsaved: usize,
}

pub async fn sentences_after(
    store: &impl Store,
    name: &str,
    step: u32,
) -> Result<Sentences, SaveError> {
    fn of<G: Game>(Opened { head, game, sitting, lines, .. }: &Opened<G>) -> Sentences {
        let is_open = |line: &&Line<G>| !line.secret;
        let open = lines.iter().chain(sitting.unrecorded_lines()).filter(is_open);
        let unsaved = sitting.unrecorded_lines().filter(is_open).count();
        Sentences { step: head.step, all: open.map(|it| it.sentence(game)).collect(), unsaved }
    }
    Ok(match load(store, name, Journal::After(step)).await? {
        AnyGame::Battle(battle) => of(&battle),
        AnyGame::Campaign(campaign, _) => of(&campaign),
        AnyGame::Series(series, _) => of(&series),
    })
}

/// Adds the game in a file to a store, and gives back its name. It never replaces a game.
pub async fn import(
    store: &impl Store,
    file: &[u8],
    name: ImportAs<'_>,
    now: Time,
) -> Result<String, SaveError> {
    let file = Labelled::read(file)?;
    let name = match name {
        ImportAs::Name(name) => name.into(),
        ImportAs::ItsOwnName => file.name().into(),
        ImportAs::AFreeName => super::free_name(store, &super::tidy(file.name())).await?,
    };
    let mut game = unpack_export(&file, &name, now)?;
    // Beside the game that it was exported from, it is a copy.
    if store.list().await?.iter().any(|it| !it.filing.deleted && it.identity() == game.identity()) {
        game = game.filed_as_new();
    }
    super::insert(store, game).await
}

/// The game in a file as it would be stored, checked as an import is.
pub(crate) fn read_export(file: &[u8], name: &str, now: Time) -> Result<Whole, SaveError> {
    unpack_export(&Labelled::read(file)?, name, now)
}

fn unpack_export(file: &Labelled, name: &str, now: Time) -> Result<Whole, SaveError> {
    by_kind!(file.kind(), G => import::unpack::<G>(file, name, now))
}

/// Whether a step left the game as it found it, as a question to the oracle or a throw of the player's own does.
pub async fn is_an_aside(store: &impl Store, head: &Head, step: u32) -> Result<bool, SaveError> {
    fn is_same<G: Game>(reader: &Reader, both: [Vec<u8>; 2]) -> Result<bool, SaveError> {
        let game: G = reader.game()?;
        let read = |it: Vec<u8>| reader.checkpoint(&game, &it).map(|it| (it.state, it.answers));
        let [before, after] = both.map(read);
        Ok(before == after)
    }
    let Loaded { head, setup, .. } = fetch(store, &head.name, Journal::Tail(0)).await?;
    let before = store.checkpoint(&head.name, step.saturating_sub(1)).await?;
    let both = [before, store.checkpoint(&head.name, step).await?];
    by_kind!(head.kind, G => is_same::<G>(&Reader::of(&head, &setup)?, both))
}

pub(super) async fn load(
    store: &impl Store,
    name: &str,
    journal: Journal,
) -> Result<AnyGame, SaveError> {
    read(fetch(store, name, journal).await?)
}

pub(crate) fn read(loaded: Loaded) -> Result<AnyGame, SaveError> {
    Ok(match &*loaded.head.kind {
        Campaign::KIND => with_its_battle(unpack(&loaded)?, AnyGame::Campaign),
        Series::KIND => with_its_battle(unpack(&loaded)?, AnyGame::Series),
        _ => AnyGame::Battle(Box::new(unpack(&loaded)?)),
    })
}

fn with_its_battle<H: Host>(
    host: Opened<H>,
    kind: impl FnOnce(Box<Opened<H>>, Option<Box<Opened<Scenario>>>) -> AnyGame,
) -> AnyGame {
    let battle = battle_in(&host).map(Box::new);
    kind(Box::new(host), battle)
}

/// It shares its host's head, so its taps, its undo and its redo are the host's.
fn battle_in<H: Host>(host: &Opened<H>) -> Option<Opened<Scenario>> {
    let (scenario, sitting) = fight::sitting(&host.sitting)?;
    let first =
        host.lines.iter().rposition(|it| it.event().is_some_and(H::begins_a_battle)).unwrap_or(0);
    let (earlier, latest) = host.lines[first..].split_at(host.latest.saturating_sub(first));
    let mut lines: Vec<_> = earlier.iter().filter_map(fight::line).collect();
    let latest_begin = lines.len();
    lines.extend(latest.iter().filter_map(fight::line));
    Some(Opened {
        head: host.head.clone(),
        game: scenario.clone(),
        sitting,
        lines,
        latest: latest_begin,
    })
}
