//! Any link or form, with anything in its fields, is answered with a page or a refusal.
//!
//! The input is a walk from page to page, with some fields changed at each move.

#![cfg_attr(feature = "run", no_main)]

use foeman_formats::save::MemoryStore;
use foeman_fuzz::request;
use foeman_pages::Method;

const STARTS: [&str; 15] = [
    "",
    "new?scenario=fire-team",
    "new?scenario=hordes",
    "table?scenario=hordes&seed=1&dice=own",
    "new?scenario=rota",
    "new?scenario=patrol",
    "new?scenario=monmouth",
    "scenario?id=bocage",
    "scenario?id=own-board",
    "draw?id=own-table",
    "library",
    "army",
    "tables",
    "play?game=g",
    "game?game=g",
];
const AWKWARD: [&str; 12] = [
    "",
    "0",
    "-1",
    "1",
    "255",
    "65535",
    "4294967296",
    "NaN",
    "1e308",
    "é\n\u{0}",
    "2d6",
    "1 Kn general\n3 Bd",
];

/// Where a link or a form leads, and with which fields.
type Way = (Method, String, Vec<(String, String)>);

fn unescaped(html: &str) -> String {
    html.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

/// A form is a way for each of its buttons. Pages escape every `<` and `"` that is not markup.
fn ways(page: &str, here: &str) -> Vec<Way> {
    let (mut ways, mut form, mut buttons) = (Vec::new(), None::<Way>, Vec::new());
    let mut list = String::new();
    for (tag, text) in page.split('<').filter_map(|it| it.split_once('>')) {
        let get =
            |name| Some(unescaped(tag.split(&format!(" {name}=\"")).nth(1)?.split('"').next()?));
        let [name, value] = ["name", "value"].map(|it| get(it).unwrap_or_default());
        let is_unticked = matches!(get("type").as_deref(), Some("radio" | "checkbox"))
            && !tag.contains(" checked");
        match (tag.split(' ').next().unwrap_or_default(), &mut form) {
            ("a", _) => {
                let link = get("href").unwrap_or_default();
                let (path, query) = link.split_once('?').unwrap_or((&link, ""));
                let fields = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
                ways.push((Method::Get, path.into(), fields));
            }
            ("form", _) => {
                let method = if tag.contains("\"post\"") { Method::Post } else { Method::Get };
                form = Some((method, get("action").unwrap_or(here.into()), Vec::new()));
            }
            ("input", Some((.., fields))) if !is_unticked => fields.push((name, value)),
            ("textarea", Some((.., fields))) => fields.push((name, unescaped(text))),
            ("select", _) => list = name,
            ("option", Some((.., fields))) if tag.contains(" selected") => {
                fields.push((list.clone(), value))
            }
            ("button", _) => buttons.push((name, value)),
            ("/form", Some((method, action, fields))) => {
                ways.extend(
                    buttons
                        .drain(..)
                        .map(|it| (*method, action.clone(), [fields.clone(), vec![it]].concat())),
                );
            }
            _ => {}
        }
    }
    ways
}

/// A way to take, and for some of its fields an awkward value or some text.
type Move<'a> = (u8, Vec<(u8, Result<u8, &'a str>)>);

foeman_fuzz::fuzz_target!(|input: (u8, Vec<Move>)| {
    let (store, mut here) =
        (MemoryStore::default(), STARTS[usize::from(input.0) % STARTS.len()].to_owned());
    if here.ends_with("game=g") {
        request(&store, Method::Post, "new", "scenario=fire-team&name=g");
    }
    let mut page = request(&store, Method::Get, &here, "");
    for (pick, changes) in input.1.into_iter().take(5) {
        let mut ways = ways(&String::from_utf8_lossy(&page.body), &here);
        ways.retain(|(_, path, _)| path != "balance" && path != "manual");
        let Some((method, path, mut fields)) =
            ways.get(usize::from(pick) % ways.len().max(1)).cloned()
        else {
            break;
        };
        for (field, value) in changes {
            let (count, value) = (
                fields.len().max(1),
                value.map_or_else(|text| text, |it| AWKWARD[usize::from(it) % AWKWARD.len()]),
            );
            fields
                .get_mut(usize::from(field) % count)
                .into_iter()
                .for_each(|it| it.1 = value.into());
        }
        let fields = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        here = if method == Method::Get { format!("{path}?{fields}") } else { path };
        page = request(&store, method, here.trim_start_matches("./"), &fields);
        if let Some((_, next)) = page.headers.iter().find(|it| it.0 == "location") {
            here = next.trim_start_matches("./").split('#').next().unwrap_or_default().into();
            page = request(&store, Method::Get, &here, "");
        }
    }
});
