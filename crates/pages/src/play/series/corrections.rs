//! Putting a series right between battles: a unit, a result, the next situation, the general or the tables.

use super::super::shell::{self, Content, Panel};
use super::{Screen, roll};
use crate::form;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::Tap;
use foeman_engine::series::{Change, Correction, MemberId, Question, Table};
use maud::{Markup, html};

/// Of a unit's strength, only so many either side of what it has are buttons.
const NEAR: u16 = 15;

pub fn content(screen: &Screen) -> Content {
    let view = screen.view;
    let dice = view.extras.iter().filter(|it| matches!(it, Tap::OwnDice(_) | Tap::FreshDice));
    let dice = shell::chips("Dice", dice.map(|it| screen.button("chip", it)));
    let member =
        view.series.all().find(|&it| screen.query.get("unit") == Some(&view.series[it].key));
    match (view.question, member) {
        (None, _) => screen.aside(
            "Correct",
            "The series is over. To change how it ended, use Undo.",
            html! {},
        ),
        (Some(Question::Next), Some(member)) => {
            screen.aside("Correct", "Tap what is right.", of_unit(screen, member))
        }
        (Some(Question::Next), None) => {
            screen.aside("Correct", "Your word stands.", html! { (of_the_series(screen)) (dice) })
        }
        (Some(_), _) => screen.aside("Correct", "Finish throwing for the losses first.", dice),
    }
}

fn of_unit(screen: &Screen, member: MemberId) -> Markup {
    let now = screen.view.standing[member].strength;
    html! {
        .roll { (roll::row(screen, member)) }
        (row(screen, "Its strength", |it| matches!(it, Change::Strength(of, to) if of == member && (to == 0 || to.abs_diff(now) <= NEAR))))
        (row(screen, "Its quality", |it| matches!(it, Change::Quality(of, _) if of == member)))
        (row(screen, "Its experience", |it| matches!(it, Change::Experience(of, _) if of == member)))
        (row(screen, "Its honours", |it| matches!(it, Change::Honour { member: of, .. } if of == member)))
    }
}

fn of_the_series(screen: &Screen) -> Markup {
    let standing = screen.view.standing;
    let fold =
        |summary: &str, body: Markup| html! { details.fold { summary { (summary) } (body) } };
    let is_round = |table: Table, value: u16| match table {
        _ if value == standing.tables[table] => true,
        Table::Promotion => value <= 10,
        Table::Replacements | Table::EnemyReplacements => value.is_multiple_of(5) && value <= 50,
        Table::Reserve => value.is_multiple_of(20) && value <= 200,
        _ => value.is_multiple_of(25),
    };
    html! {
        a.more href=(Panel::Map.address(screen.game.head)) { "To correct a unit, tap it under Armies" }
        (fold("The next battle", row(screen, "Its situation", |it| matches!(it, Change::Next(_)))))
        (fold("Who won", html! { @for (index, fought) in (0..).zip(&standing.fought) {
            (row(screen, &fought.title, |it| matches!(it, Change::Result(battle, _) if battle == index)))
        } }))
        (fold("The enemy’s general", html! {
            (row(screen, "His temperament", |it| matches!(it, Change::Temperament(_))))
            (row(screen, "His rating", |it| matches!(it, Change::Rating(_))))
        }))
        (fold("Losses, replacements and experience", html! { @for &table in Table::ALL {
            (row(screen, &table.label(), |it| matches!(it, Change::Table(of, value) if of == table && is_round(table, value))))
        } }))
        (form::ask_first("End the series", "End it now, by the score as it stands?", html! { button.chip name="choice" value=(screen.view.words().offer(&Tap::Correct(Correction::End)).id) { "Yes, end it" } }))
    }
}

/// The one that holds now is marked, and is no button.
fn row(screen: &Screen, heading: &str, is_wanted: impl Fn(Change) -> bool) -> Markup {
    let view = screen.view;
    let chip = |change| {
        let tap = Tap::Correct(Correction::Change(change));
        match view.standing.holds(change) {
            true => html! { span.chip aria-current="true" { (view.words().offer(&tap).short) } },
            false => screen.button("chip", &tap),
        }
    };
    shell::chips(
        heading,
        view.standing.changes(view.series).into_iter().filter(|&it| is_wanted(it)).map(chip),
    )
}
