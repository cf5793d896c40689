//! The command that plays a game in the terminal, by numbered menus.

use super::columns;
use super::told::{self, Told};
use super::view::{self, Style, indented};
use crate::failure::Failure;
use crate::host;
use foeman_engine::keyword::nearest;
use foeman_engine::play::AND;
use foeman_formats::save::{self, Act, Head, JOURNAL_TAIL, Journal, SaveError, Store};
use foeman_formats::view::{Secrets, Showing};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

const HELP: &str = "Type a number from the list, or any id. Enter alone goes back from a team.
Or type: why, teams, journal, oracle, more (corrections and endings), undo, redo, help or quit.
Every answer is saved.";

/// With more choices than this, they are gathered under their teams.
const MOST_UNGROUPED: usize = 9;

/// What a line of the menu does.
enum Item {
    Select(Option<usize>),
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
    selected: Option<usize>,
    /// How much of the journal has been printed: up to a step, and so many lines that were not yet saved.
    told_up_to: Option<(u32, usize)>,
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
        let game = save::open(store, name, Journal::Tail(JOURNAL_TAIL)).await?;
        let showing = Showing::of(&game, Secrets::KeptUntilTheEnd);
        let shown = told::of(&showing);
        let menu = menu(shown, desk.selected);
        if !style.json && !std::mem::replace(&mut desk.up_to_date, true) {
            let is_first = desk.told_up_to.is_none();
            let news = desk.news(store, &showing).await?;
            say(&desk.screen(shown, is_first, &news, &menu))?;
        }
        if shown.is_over() {
            break;
        }
        let typed = match editor.readline(if style.json { "" } else { "> " }) {
            Ok(typed) => typed,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
            Err(cause) => return Err(terminal_trouble(cause)),
        };
        editor.add_history_entry(&typed).map_err(terminal_trouble)?;
        let done = match read(typed.trim(), shown, menu) {
            Command::Quit => break,
            Command::Say(text) => say(&text),
            Command::Slip(mend) => Err(Failure::BadInput(mend)),
            Command::Do(Item::Select(unit)) => desk.select(unit),
            Command::Do(Item::Tap(id)) => desk.act(store, shown.head(), Act::Tap(&id)).await,
            Command::Undo => desk.act(store, shown.head(), Act::Undo).await,
            Command::Redo => desk.act(store, shown.head(), Act::Redo).await,
        };
        match done {
            // A person can try again, but a program's later answers would go to the wrong prompts.
            Err(slip @ Failure::BadInput(_)) if !style.json => drop(slip.report()),
            done => done?,
        }
    }
    if style.json { view::show(store, name, style).await } else { Ok(()) }
}

fn read(typed: &str, game: &dyn Told, mut menu: Vec<(String, Item)>) -> Command {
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
        "teams" => Command::Say(game.forces()),
        "journal" => Command::Say(indented(&game.journal_tail())),
        "more" => Command::Say(view::offers(game.extras())),
        id => by_id(id, game),
    }
}

fn by_id(typed: &str, game: &dyn Told) -> Command {
    let offers = game.choices().into_iter().map(|(_, offer)| offer).chain(game.extras());
    let ids: Vec<String> = offers.map(|offer| offer.id).collect();
    let Some(typed) = typed.split(AND).find(|part| ids.iter().all(|id| id != part)) else {
        return Command::Do(Item::Tap(typed.into()));
    };
    let mend = match nearest(typed, ids.iter().map(String::as_str)) {
        Some(near) => format!("Did you mean “{near}”?"),
        None => "Type a number from the list, or help.".into(),
    };
    Command::Slip(format!("“{typed}” is not one of the choices. {mend}"))
}

/// The selected team's choices, or else the teams that have any and then the other choices.
fn menu(game: &dyn Told, selected: Option<usize>) -> Vec<(String, Item)> {
    let mut choices = game.choices();
    if choices.len() <= MOST_UNGROUPED {
        choices.iter_mut().for_each(|(unit, _)| *unit = None);
    }
    let has_choices = |unit| selected.is_none() && choices.iter().any(|it| it.0 == Some(unit));
    let teams = game.units().into_iter().filter(|it| has_choices(it.number));
    let mut menu: Vec<_> = teams
        .map(|it| (format!("{}, {}…", it.name, it.condition), Item::Select(Some(it.number))))
        .collect();
    menu.extend(
        choices
            .into_iter()
            .filter(|it| it.0 == selected)
            .map(|(_, offer)| (offer.label, Item::Tap(offer.id))),
    );
    menu
}

impl Desk {
    fn select(&mut self, unit: Option<usize>) -> Result<(), Failure> {
        (self.selected, self.up_to_date) = (unit, false);
        Ok(())
    }

    async fn act(&mut self, store: &impl Store, head: &Head, act: Act<'_>) -> Result<(), Failure> {
        let played = save::play(store, &head.name, act, Some(head.revision), host::now()).await;
        if matches!(played, Ok(_) | Err(SaveError::Stale)) {
            self.select(None)?;
        }
        Ok(played.map(drop)?)
    }

    /// What has happened since the last screen. Only that much of the journal is read, however long it is.
    async fn news(
        &mut self,
        store: &impl Store,
        showing: &Showing<'_>,
    ) -> Result<Vec<String>, Failure> {
        let (head, lately) = (showing.head(), view::LATELY.max(told::of(showing).lines_in_hand()));
        let (step, unsaved) = self.told_up_to.unwrap_or((head.step, 0));
        let mut news = save::sentences_after(store, &head.name, step).await?;
        if self.told_up_to.replace((news.step, news.unsaved)).is_none() {
            let mut open = told::sentences(showing);
            return Ok(open.split_off(open.len().saturating_sub(lately)));
        }
        let told = if news.step < step { news.all.len() } else { unsaved.min(news.all.len()) };
        Ok(news.all.split_off(told))
    }

    fn screen(
        &self,
        game: &dyn Told,
        first: bool,
        news: &[String],
        menu: &[(String, Item)],
    ) -> String {
        let numbered =
            menu.iter().zip(1_u32..).map(|((label, _), it)| (it.to_string(), label.clone()));
        let mut parts = vec![if first { HELP.into() } else { String::new() }, indented(news)];
        if self.selected.is_none() {
            let is_new_turn = first || (game.lines_in_hand() == 0 && !news.is_empty());
            parts.push(game.notice().unwrap_or_default().into());
            parts.extend(is_new_turn.then(|| game.forces()));
            parts.push(format!("{} · {}", game.progress(), game.script()));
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
