//! Files that are past each limit: by one, and by as much as a file can hold.

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde_json::Value;
use std::io::{Cursor, Read, Write};

const MIB: usize = 1 << 20;

pub struct Case {
    pub what: String,
    pub command: &'static str,
    pub file: Vec<u8>,
    /// What the refusal must name.
    pub limit: &'static str,
}

/// `export` is that of any battle.
pub fn cases(export: &[u8]) -> impl Iterator<Item = Case> {
    scenarios().chain(armies()).chain(exports(export))
}

fn case(
    what: impl ToString,
    command: &'static str,
    file: impl Into<Vec<u8>>,
    limit: &'static str,
) -> Case {
    Case { what: what.to_string(), command, file: file.into(), limit }
}

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

fn scenarios() -> impl Iterator<Item = Case> {
    let sides = "title = 'T'\nenemy.team = [{ name = 'Them' }]\n";
    let teams = move |count| {
        let teams = list(count, |it| format!("{{ name = 'Team {it}' }},"));
        case(format!("{count} teams"), "new", format!("{sides}player.team = [{teams}]"), "500")
    };
    let places = move |count| {
        let places = list(count, |it| {
            format!("{{name='P{it}',terrain='open',at=[{},{}]}},", it % 99, it / 99)
        });
        let file = format!(
            "{sides}player.team = [{{ name = 'Us' }}]\n[table]\nsize = [120, 120]\nplace = [{places}]"
        );
        case(format!("{count} places"), "new", file, "500")
    };
    let zones = |count| {
        let zones = list(count, |it| format!("{{name='Z{it}',at=[{},{}]}},", it % 50, it / 50));
        let file = format!("title = 'T'\n[campaign]\n[[region]]\nname = 'A'\nzone = [{zones}]");
        case(format!("{count} zones"), "new", file, "2000")
    };
    let deep = |depth| {
        case(format!("TOML {depth} deep"), "new", format!("a = {}", nested(depth)), "64 deep")
    };
    let others = [
        case(
            "16 MiB of numbers",
            "check",
            format!("title = [{}]", "1,".repeat(8 * MIB - 9)),
            "500",
        ),
        case("A key of a million dots", "new", "a.".repeat(MIB) + "a = 1", "64 deep"),
        case("A scenario of over 16 MiB", "new", vec![b'#'; 16 * MIB + 1], "16 MiB"),
    ];
    let counted =
        [501, 90_000, 500_000].into_iter().map(teams).chain([501, 300_000].into_iter().map(places));
    counted
        .chain([2001, 50_000].into_iter().map(zones))
        .chain([65, MIB].into_iter().map(deep))
        .chain(others)
}

fn armies() -> impl Iterator<Item = Case> {
    let roster = |count| {
        let units = "<selection type=\"unit\" name=\"Guards\"/>".repeat(count);
        format!("<roster><forces><force><selections>{units}</selections></force></forces></roster>")
    };
    let objects = format!("{{\"roster\":[{}0]}}", "{\"a\":1},".repeat(7 * MIB));
    [
        case("A roster of 501 units", "army", roster(501), "500"),
        case("A roster of 400000 units", "army", roster(400_000), "500"),
        case(
            "A zipped roster of 1700000 units",
            "army",
            zipped(roster(1_700_000).as_bytes()),
            "500",
        ),
        case("56 MiB of JSON objects, zipped", "army", zipped(objects.as_bytes()), "500"),
        case(
            "A roster of over 64 MiB, zipped",
            "army",
            zipped(&vec![b' '; 64 * MIB + 1]),
            "64 MiB",
        ),
        case("A roster 65 deep", "army", "<roster>".repeat(65), "64 deep"),
        case("A list of 501 names", "army", list(501, |it| format!("Guards {it}\n")), "500"),
        case("A list of 2000000 names", "army", "Guards\n".repeat(2_000_000), "limit"),
        case("A list of one line of 15 MiB", "army", "Guards, ".repeat(15 * MIB / 8), "limit"),
        case(
            "A sheet of 18981000 units",
            "army",
            "Unit,Quantity\n".to_owned() + &"Guards,999\n".repeat(19_000),
            "500",
        ),
    ]
    .into_iter()
}

fn exports(export: &[u8]) -> impl Iterator<Item = Case> + use<> {
    let sound: Value = serde_json::from_reader(GzDecoder::new(export)).expect("it is an export");
    let longer = |pointer: &str, count: usize| {
        let mut file = sound.clone();
        let list = file.pointer_mut(pointer).expect("a battle has it");
        let items = format!("{},", list[0]).repeat(count);
        *list = "LIST".into();
        gzipped(
            file.to_string()
                .replace("\"LIST\"", &format!("[{}]", items.trim_end_matches(',')))
                .as_bytes(),
        )
    };
    let deep = sound.to_string().replacen('{', &format!("{{\"more\":{},", nested(64)), 1);
    [
        case("An export of 501 teams", "import", longer("/game/roster/player", 501), "500"),
        case("An export of 200000 teams", "import", longer("/game/roster/player", 200_000), "500"),
        case(
            "An export of 501 places",
            "import",
            longer("/game/ground/drawing/places", 501),
            "500",
        ),
        case("An export 65 deep", "import", deep, "64 deep"),
        case("An export of over 16 MiB", "import", vec![b' '; 16 * MIB + 1], "16 MiB"),
        case(
            "An export of over 64 MiB, zipped",
            "import",
            gzipped(&vec![b' '; 64 * MIB + 1]),
            "64 MiB",
        ),
    ]
    .into_iter()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut file).expect("it is in memory");
    file
}

fn zipped(roster: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    zip.start_file("army.ros", options).expect("it is in memory");
    zip.write_all(roster).expect("it is in memory");
    zip.finish().expect("it is in memory").into_inner()
}
