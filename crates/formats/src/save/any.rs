//! Opening, playing and importing a game whose kind is not known beforehand.

use super::import::{self, Labelled};
use super::{
    Act, ImportAs, Journal, Loaded, Opened, Played, SaveError, Store, Time, fetch, unpack,
};
use foeman_engine::battle::Scenario;
use foeman_engine::campaign::{Campaign, Event, Fight};
use foeman_engine::own_dice::Throw;
use foeman_engine::play::{Game, Happening, Line};
use foeman_engine::procedure::Rolled;

#[derive(Debug)]
pub enum AnyGame {
    Battle(Box<Opened<Scenario>>),
    /// With the battle that is being fought in it, if there is one.
    Campaign(Box<Opened<Campaign>>, Option<Box<Opened<Scenario>>>),
}

/// Opens a game with some of its journal or, if it or its battle is over, with all of it for the reveal.
pub async fn open(store: &impl Store, name: &str, journal: Journal) -> Result<AnyGame, SaveError> {
    let game = load(store, name, journal).await?;
    let is_over = match &game {
        AnyGame::Battle(battle) | AnyGame::Campaign(_, Some(battle)) => {
            battle.sitting.waiting().is_none()
        }
        AnyGame::Campaign(campaign, None) => campaign.sitting.waiting().is_none(),
    };
    if is_over && journal != Journal::Whole {
        load(store, name, Journal::Whole).await
    } else {
        Ok(game)
    }
}

/// A battle, whether it stands alone or is being fought in a campaign.
pub async fn open_battle(
    store: &impl Store,
    name: &str,
    journal: Journal,
) -> Result<Opened<Scenario>, SaveError> {
    match open(store, name, journal).await? {
        AnyGame::Battle(battle) | AnyGame::Campaign(_, Some(battle)) => Ok(*battle),
        AnyGame::Campaign(campaign, None) => Err(SaveError::NoBattle(campaign.head.name)),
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
    loop {
        let loaded = fetch(store, name, Journal::Tail(0)).await?;
        let played = match &*loaded.head.kind {
            Campaign::KIND => super::act::play::<Campaign>(store, loaded, act, seen, now).await?,
            _ => super::act::play::<Scenario>(store, loaded, act, seen, now).await?,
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
    };
    rolled.ok_or(SaveError::Stale)
}

/// Adds the game in a file to a store, and gives back its name. It never replaces a game.
pub async fn import(
    store: &impl Store,
    file: &[u8],
    name: ImportAs<'_>,
    now: Time,
) -> Result<String, SaveError> {
    let file = Labelled::read(file)?;
    match file.kind() {
        Campaign::KIND => import::import::<Campaign>(store, &file, name, now).await,
        _ => import::import::<Scenario>(store, &file, name, now).await,
    }
}

pub(super) async fn load(
    store: &impl Store,
    name: &str,
    journal: Journal,
) -> Result<AnyGame, SaveError> {
    read(fetch(store, name, journal).await?)
}

pub(crate) fn read(loaded: Loaded) -> Result<AnyGame, SaveError> {
    if loaded.head.kind != Campaign::KIND {
        return Ok(AnyGame::Battle(Box::new(unpack(loaded)?)));
    }
    let campaign = unpack(loaded)?;
    let battle = battle_in(&campaign).map(Box::new);
    Ok(AnyGame::Campaign(Box::new(campaign), battle))
}

/// It shares the campaign's head, so its taps, its undo and its redo are the campaign's.
fn battle_in(campaign: &Opened<Campaign>) -> Option<Opened<Scenario>> {
    let (scenario, sitting) = Fight::sitting(&campaign.sitting)?;
    let begins =
        |line: &Line<Campaign>| matches!(line.what, Happening::Event(Event::GroundThrown { .. }));
    let first = campaign.lines.iter().rposition(begins).unwrap_or(0);
    let (earlier, latest) = campaign.lines[first..].split_at(campaign.latest.saturating_sub(first));
    let mut lines: Vec<_> = earlier.iter().filter_map(Fight::line).collect();
    let latest_begin = lines.len();
    lines.extend(latest.iter().filter_map(Fight::line));
    Some(Opened {
        head: campaign.head.clone(),
        game: scenario.clone(),
        sitting,
        lines,
        latest: latest_begin,
    })
}
