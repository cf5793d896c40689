//! Tells which form a list is in, and hands it to that form's reader.

use super::sheet::Sheet;
use super::tree::{Node, SAVE_AGAIN};
use super::units::Found;
use super::{List, elements, forge, names, roster};
use crate::archive::{Archive, Unopened, is_zip};
use crate::bulk::{self, Bulk};
use crate::cells::{self, Row, SEPARATORS};
use crate::problem::{Origin, Problem};
use crate::text::{self, quote};
use crate::{MOST_BYTES, MOST_UNZIPPED};
use foeman_engine::army::{Army, Kind};
use foeman_engine::keyword::{Keyword, nearest};

/// No element of HOTT or DBA costs so much, so a list in which one does is for another game.
const DEAREST_ELEMENT: u16 = 12;

type Read = Result<List, Vec<Problem>>;

pub(super) fn read(bytes: &[u8]) -> Read {
    let other = |what: &str, mend| Err(vec![Origin::File.problem(format!("It is {what}."), mend)]);
    match bytes {
        _ if is_zip(bytes) && bytes.len() <= MOST_BYTES => unzip(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => other(
            "an old Office file, or one with a password",
            "Save it as .xlsx or CSV, with no password.",
        ),
        [b'%', b'P', b'D', b'F', ..] => {
            other("a PDF", "Export the list as .rosz or text, or paste its units’ names.")
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => {
            other("rich text", "Save it as plain text, or paste it.")
        }
        _ => of_text(&text::unwrapped(&text::of_file(bytes, "list").map_err(|it| vec![it])?)),
    }
}

fn finish(found: Result<Found, Problem>) -> Read {
    found.and_then(Found::finish).map(List::Units).map_err(|it| vec![it])
}

fn unzip(bytes: &[u8]) -> Read {
    let refuse = |fault: &str, mend: &str| vec![Origin::File.problem(fault, mend)];
    let unopened = |why: Unopened| vec![why.into()];
    let mut archive = Archive::open(bytes, MOST_UNZIPPED).map_err(unopened)?;
    let names = archive.names();
    if names.iter().any(|it| it == "xl/workbook.xml") {
        return of_workbook(bytes);
    }
    let rosters: Vec<_> = names.iter().filter(|it| it.to_lowercase().ends_with(".ros")).collect();
    let name = match (&rosters[..], &names[..]) {
        (&[name], _) | (_, [name]) => name,
        ([], _) => {
            return Err(refuse(
                "It is a zip file with no roster or Excel workbook in it.",
                "Save the list as .rosz, .xlsx, CSV or text.",
            ));
        }
        _ => return Err(refuse("It holds several rosters.", "Unzip it, and take one at a time.")),
    };
    let text = text::decode(&archive.read(name).map_err(unopened)?);
    of_text(&text.ok_or_else(|| refuse("What is zipped in it is not a roster.", SAVE_AGAIN))?)
}

/// The first sheet that has headings or, if none has, the first of all.
fn of_workbook(bytes: &[u8]) -> Read {
    let sheets = cells::of_workbook(bytes).map_err(|it| vec![it])?;
    let headed = sheets.iter().find(|it| Sheet::find(&it.1, b'\t').is_some());
    let Some((name, rows)) = headed.or(sheets.first()) else { return finish(Ok(Found::default())) };
    let mut list = of_lines(&cells::as_text(rows), &[(rows.clone(), b'\t')])?;
    let (List::Elements(Army { warnings, .. }, _) | List::Units(super::Units { warnings, .. })) =
        &mut list;
    if sheets.len() > 1 {
        warnings.push(format!(
            "The workbook has {} sheets, and only {} is read.",
            sheets.len(),
            quote(name)
        ));
    }
    Ok(list)
}

fn of_text(text: &str) -> Read {
    let start = text.trim_start();
    let of_tree = |bulk: Bulk, parse: fn(&str) -> Result<Node, Problem>| {
        finish(bulk.check("500 units").and_then(|()| roster::read(&parse(text)?)))
    };
    if start.starts_with('<') {
        of_tree(bulk::of_xml(text), Node::of_xml)
    } else if start.starts_with('{') || start.starts_with("[{") {
        of_tree(bulk::of_json(text.as_bytes()), Node::of_json)
    } else if forge::is_one(text) {
        finish(forge::read(text))
    } else if is_a_summary(text) && Army::typed(text).is_err() {
        let fault =
            "It is a builder’s summary, in which units cannot be told from their equipment.";
        Err(vec![Origin::File.problem(
            fault,
            "Export the list as .rosz, .ros or JSON, or paste only its units’ lines.",
        )])
    } else {
        let rows = SEPARATORS.iter().map(|&it| Ok((cells::of_text(text, it)?, it)));
        of_lines(text, &rows.collect::<Result<Vec<_>, Problem>>().map_err(|it| vec![it])?)
    }
}

/// BattleScribe's has headings between plus signs. Others have bullets under a unit and its points.
fn is_a_summary(text: &str) -> bool {
    let is_bullet = |line: &str| line.trim_start().starts_with(['•', '◦']);
    let has_points =
        |line: &str| !is_bullet(line) && line.trim_end().to_lowercase().ends_with(" points)");
    let with_equipment = text
        .lines()
        .zip(text.lines().skip(1))
        .filter(|&(unit, next)| has_points(unit) && is_bullet(next));
    text.lines().any(|line| line.starts_with("++") || line.starts_with("Exported with"))
        || with_equipment.count() > 1
}

/// A sheet, a HOTT or DBA list, or plain names. `readings` are its rows by each separator.
fn of_lines(text: &str, readings: &[(Vec<Row>, u8)]) -> Read {
    let sheets = readings.iter().filter_map(|(rows, separator)| Sheet::find(rows, *separator));
    let sheet = sheets.rev().max_by_key(Sheet::known);
    // One heading makes no sheet, but the heading Name says that what follows is plain names.
    let (sheet, heading) = match sheet {
        Some(sheet) if sheet.headings.cells.len() == 1 => (None, Some(sheet.headings)),
        sheet => (sheet, None),
    };
    let names = || names::read(text, heading.map(|it| it.line));
    let is_in_ap = || {
        text.split_whitespace().any(|it| it.trim_matches(|it: char| !it.is_alphabetic()) == "AP")
    };
    let is_cheap = |army: &Army| army.elements.iter().all(|it| it.points <= DEAREST_ELEMENT);
    let found = match (Army::typed(text), sheet) {
        _ if heading.is_some_and(|it| it.cells[0].to_lowercase().contains("name")) => names(),
        (_, Some(sheet)) if sheet.is_of_units() => sheet.read(),
        (Ok(army), _) if is_cheap(&army) || is_in_ap() => {
            return Ok(List::Elements(army, text.into()));
        }
        (Err(faults), sheet)
            if is_meant_as_elements(text, sheet.is_some() || heading.is_some(), &faults) =>
        {
            let mut problems = elements::by_line(faults);
            if let Some(last) =
                problems.last_mut().filter(|it| sheet.is_none() && it.origin != Origin::File)
            {
                last.mend += " If this is no HOTT or DBA list, put the heading Name above it.";
            }
            return Err(problems);
        }
        (_, Some(sheet)) => sheet.read(),
        (_, None) => names(),
    };
    finish(Ok(found?))
}

/// Whether two lines in three were read as elements or nearly name a troop type, or half were and
/// all have counts. A slip in such a list must be refused, and not make plain names of it all.
fn is_meant_as_elements(
    text: &str,
    is_headed: bool,
    faults: &[foeman_engine::army::Unread],
) -> bool {
    let is_whole_lists = faults.iter().any(|it| it.line.is_none());
    let kinds = || Kind::ALL.iter().map(|it| it.facts().name);
    let is_troop = |word: &str| {
        Kind::read(word).is_ok() || (word.len() > 3 && nearest(word, kinds()).is_some())
    };
    let is_dear = |word: &str| word.parse::<u32>().is_ok_and(|it| it > 24);
    let fits = |&(number, line): &(usize, &str)| {
        let is_read = !is_whole_lists && faults.iter().all(|it| it.line != Some(number));
        (is_read || line.split(|it: char| !it.is_alphabetic()).take(50).any(is_troop))
            && (is_read
                || is_whole_lists
                || !line.split(|it: char| !it.is_ascii_digit()).any(is_dear))
    };
    let lines = (1..).zip(text.lines()).filter(|it| it.1.contains(char::is_alphanumeric));
    let lines: Vec<_> = lines.skip(is_headed.into()).take(200).collect();
    let fitting = lines.iter().filter(|it| fits(it)).count();
    let are_counted =
        lines.iter().all(|it| it.1.trim_start().starts_with(|it: char| it.is_ascii_digit()));
    3 * fitting >= 2 * lines.len() || (are_counted && 2 * fitting >= lines.len())
}
