//! The page on which a HOTT or DBA list is checked. It says what each element is, so it is corrected as text.

use super::{lines, screen};
use crate::form;
use crate::http::{Fields, Response};
use crate::set_up::armies;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::count;
use foeman_formats::army::{self, Form, Line, Reading, Rulings, Sense};
use maud::{Markup, html};

/// A line that begins so is passed over.
const LEFT_OUT: &str = "Note: ";

pub fn read(text: &str) -> Reading {
    let mut reading = army::study(
        "",
        text.as_bytes(),
        &Rulings { form: Some(Form::Elements), ..Rulings::default() },
    );
    reading.account.is_of_elements = true;
    reading.account.text.get_or_insert_with(|| text.into());
    reading
}

/// The text that was sent, with the line that was tapped left out or put back.
pub fn as_ruled(fields: &Fields) -> String {
    let tapped = fields.get("toggle").and_then(|it| it.parse::<usize>().ok());
    let line = |(number, line): (usize, &str)| match line.trim_start().strip_prefix(LEFT_OUT) {
        _ if Some(number) != tapped => line.to_owned(),
        Some(line) => line.into(),
        None => format!("{LEFT_OUT}{line}"),
    };
    (1..)
        .zip(fields.get("text").unwrap_or_default().lines())
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn page(Reading { list, account }: &Reading, replaces: Option<&str>) -> Response {
    let body = html! {
        input type="hidden" name="form" value=(Form::Elements.word());
        @if let Ok(list) = list { (armies::card(replaces.unwrap_or(&list.name()), list, html! {})) }
        (form::lines("text", "As you typed it", account.text.as_deref().unwrap_or_default(), ""))
        p.hint { "To add elements or change a cost, write a line such as “2 x Spears @ 2AP”." }
        ol.lines { @for (index, it) in account.lines.iter().enumerate() { (line(index, it)) } }
        div { button.chip name="form" value=(Form::Units.word()) { "It is not HOTT or DBA" } }
    };
    let foot = html! {
        .beside {
            button.main name="keep" value="1" { "Keep this army" }
            button.main.plain.minor name="go" value="again" data-rereads { "Read again" }
        }
    };
    let faults = list.as_ref().err().map(form::faults).unwrap_or_default();
    Response::page(
        if list.is_ok() { 200 } else { 400 },
        screen("Is this right?", replaces, &faults, body, foot),
    )
}

fn line(index: usize, line: &Line) -> Markup {
    let toggle = match line.sense {
        Sense::Unit | Sense::NotUnderstood => Some("Leave it out"),
        _ => line.text.starts_with(LEFT_OUT).then_some("Put it back"),
    };
    html! {
        li.plain.doubted[line.sense == Sense::NotUnderstood] id=(lines::id(index)) {
            p {
                span.sense { @if line.sense == Sense::Unit { (count(line.units, "element")) } @else { (lines::label(line.sense)) } }
                " " span.typed { (line.text) }
            }
            @if let Some(words) = toggle {
                button.chip name="toggle" value=(line.number) formaction={ "army#" (lines::id(index)) } data-rereads { (words) }
            }
        }
    }
}
