//! The command that plays a game in the terminal, by numbered menus.

use super::columns;
use super::view::{self, Style, indented};
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::{PlayerView, Scenario};
use foeman_engine::forces::UnitId;
use foeman_engine::keyword::nearest;
use foeman_engine::play::Tap;
use foeman_formats::save::{self, Act, Head, Journal, SaveError, Store};
use foeman_formats::view::{Secrets, Shown};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

const HELP: &str = "Type a number from the list, or any id. Enter alone goes back from a team.
Or type: why, teams, journal, oracle, more (corrections and endings), undo, redo, help or quit.
Every answer is saved.";

/// With more choices than this, they are gathered under their teams.
const MOST_UNGROUPED: usize = 9;

/// What a line of the menu does.
enum Item {
    Select(Option<UnitId>),
    Tap(String),
}

/// What the player's words come to.
enum Command {
    Do(Item),
    Undo,
    Redo,
    Say(String),
    Slip(String),
    Quit,
}

/// What the terminal has in hand between two lines of input.
#[derive(Default)]
struct Desk {
    selected: Option<UnitId>,
    /// How much of the journal has been printed.
    lines_told: Option<usize>,
    /// The screen has been printed, and nothing has changed since.
    up_to_date: bool,
}

/// Plays until the player quits, the input ends or the game does. For programs it says nothing
/// until then, and prints the view that it stopped at.
pub async fn play(store: &impl Store, name: &str, style: Style) -> Result<(), Failure> {
    let mut editor = DefaultEditor::new().map_err(terminal_trouble)?;
    let say = |text: &str| if style.json { Ok(()) } else { host::print(text) };
    let mut desk = Desk::default();
    loop {
        let game = save::open::<Scenario>(store, name, Journal::Whole).await?;
        let shown = Shown::of(&game, Secrets::KeptUntilTheEnd);
        let menu = menu(&shown.view, desk.selected);
        if !std::mem::replace(&mut desk.up_to_date, true) {
            say(&desk.screen(&shown, &menu))?;
        }
        if shown.view.ending.is_some() {
            break;
        }
        let typed = match editor.readline(if style.json { "" } else { "> " }) {
            Ok(typed) => typed,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
            Err(cause) => return Err(terminal_trouble(cause)),
        };
        editor.add_history_entry(&typed).map_err(terminal_trouble)?;
        let done = match read(typed.trim(), &shown, menu) {
            Command::Quit => break,
            Command::Say(text) => say(&text),
            Command::Slip(mend) => Err(Failure::BadInput(mend)),
            Command::Do(Item::Select(unit)) => desk.select(unit),
            Command::Do(Item::Tap(id)) => desk.act(store, &game.head, Act::Tap(&id)).await,
            Command::Undo => desk.act(store, &game.head, Act::Undo).await,
            Command::Redo => desk.act(store, &game.head, Act::Redo).await,
        };
        match done {
            // A person can try again, but a program's later answers would go to the wrong prompts.
            Err(slip @ Failure::BadInput(_)) if !style.json => drop(slip.report()),
            done => done?,
        }
    }
    if style.json { view::show(store, name, style).await } else { Ok(()) }
}

fn read(typed: &str, game: &Shown, mut menu: Vec<(String, Item)>) -> Command {
    let view = &game.view;
    if let Ok(number) = typed.parse::<usize>() {
        return match number.checked_sub(1).filter(|&line| line < menu.len()) {
            Some(line) => Command::Do(menu.swap_remove(line).1),
            None => Command::Slip(format!(
                "There is no line {number}. Type a number from 1 to {}.",
                menu.len()
            )),
        };
    }
    match &*typed.to_lowercase() {
        "" | "back" => Command::Do(Item::Select(None)),
        "quit" | "q" | "exit" => Command::Quit,
        "undo" | "u" => Command::Undo,
        "redo" => Command::Redo,
        "help" | "?" => Command::Say(HELP.into()),
        "why" | "why?" => Command::Say(view::reasons(game)),
        "teams" => Command::Say(view::teams(view)),
        "journal" => Command::Say(indented(&game.journal_tail())),
        "more" => Command::Say(view::offers(view, &view.extras)),
        id => by_id(id, view),
    }
}

fn by_id(typed: &str, view: &PlayerView) -> Command {
    let ids: Vec<String> =
        view.choices.iter().chain(&view.extras).map(|tap| tap.id(view.scenario)).collect();
    if ids.iter().any(|id| id == typed) {
        return Command::Do(Item::Tap(typed.into()));
    }
    let mend = match nearest(typed, ids.iter().map(String::as_str)) {
        Some(near) => format!("Did you mean “{near}”?"),
        None => "Type a number from the list, or help.".into(),
    };
    Command::Slip(format!("“{typed}” is not one of the choices. {mend}"))
}

/// The selected team's choices, or else the teams that have any and then the other choices.
fn menu(view: &PlayerView, selected: Option<UnitId>) -> Vec<(String, Item)> {
    let is_grouped = view.choices.len() > MOST_UNGROUPED;
    let unit_of = |tap: &Tap<Scenario>| match tap {
        Tap::Reply(reply) if is_grouped => reply.unit(),
        _ => None,
    };
    let has_choices =
        |unit| selected.is_none() && view.choices.iter().any(|it| unit_of(it) == Some(unit));
    let teams = view.pieces.iter().filter(|piece| has_choices(piece.unit)).map(|piece| {
        let label = format!("{}, {}…", view.words().unit(piece.unit), view.condition(piece));
        (label, Item::Select(Some(piece.unit)))
    });
    let offers =
        view.choices.iter().filter(|tap| unit_of(tap) == selected).map(|tap| view.offer(tap));
    teams.chain(offers.map(|offer| (offer.label, Item::Tap(offer.id)))).collect()
}

impl Desk {
    fn select(&mut self, unit: Option<UnitId>) -> Result<(), Failure> {
        (self.selected, self.up_to_date) = (unit, false);
        Ok(())
    }

    async fn act(&mut self, store: &impl Store, head: &Head, act: Act<'_>) -> Result<(), Failure> {
        let played =
            save::play::<Scenario>(store, &head.name, act, Some(head.revision), host::now()).await;
        if matches!(played, Ok(_) | Err(SaveError::Stale)) {
            self.select(None)?;
        }
        Ok(played.map(drop)?)
    }

    /// What has happened since the last screen, the prompt, and the menu.
    fn screen(&mut self, game: &Shown, menu: &[(String, Item)]) -> String {
        let (view, first) = (&game.view, self.lines_told.is_none());
        let open: Vec<_> = game.journal.iter().filter(|line| !line.secret).collect();
        let lately = open.len().saturating_sub(view::LATELY.max(game.this_turn().len()));
        let since = self.lines_told.replace(open.len()).unwrap_or(lately).min(open.len());
        let news: Vec<String> = open[since..].iter().map(|it| it.sentence(view.scenario)).collect();
        let numbered =
            menu.iter().zip(1_u32..).map(|((label, _), it)| (it.to_string(), label.clone()));
        let mut parts = vec![if first { HELP.into() } else { String::new() }, indented(&news)];
        if self.selected.is_none() {
            let is_new_turn = first || (game.this_turn().is_empty() && !news.is_empty());
            parts.push(game.notice.unwrap_or_default().into());
            parts.extend(is_new_turn.then(|| view::teams(view)));
            parts.push(format!("{} · {}", view.progress(), view.script()));
        }
        parts.extend([columns(numbered), view::revealed(game)]);
        parts.retain(|part| !part.is_empty());
        format!("\n{}", parts.join("\n\n"))
    }
}

fn terminal_trouble(cause: ReadlineError) -> Failure {
    Failure::Trouble(format!(
        "The terminal could not be read: {cause}. Use `foeman answer` instead."
    ))
}
