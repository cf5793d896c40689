//! Random armies, written in each form and read back.

use crate::own::support::{open_document, seeded, workbook};
use foeman_formats::army;
use proptest::prelude::*;

#[derive(Clone, Debug, PartialEq)]
struct Listed {
    name: String,
    figures: u16,
    points: u16,
}

/// The first is the general.
fn armies() -> impl Strategy<Value = Vec<Listed>> {
    let whose = prop::sample::select(
        &["Fen", "Mire", "Old Dyke", "Sluice-gate", "Éel", "3rd Marsh", "Queen's"][..],
    );
    let many =
        prop::sample::select(&["Pikemen", "Wardens", "Lancers", "Gunners", "Fowlers", "Ogres"][..]);
    let one = prop::sample::select(&["Provost", "Seer", "Dredger", "Heron"][..]);
    let name = (whose, prop::option::weighted(0.7, (many, 2..41_u16)), one);
    let unit = (name, 45..400_u16).prop_map(|((whose, many, one), points)| {
        let (name, figures) = many.unwrap_or((one, 1));
        Listed { name: format!("{whose} {name}"), figures, points }
    });
    prop::collection::vec(unit, 2..9)
}

fn read(file: impl AsRef<[u8]>) -> Result<Vec<Listed>, String> {
    let list = army::read("", file.as_ref()).map_err(|it| it.to_string())?.units();
    let listed = |it: army::Unit| Listed {
        figures: it.figures,
        points: it.points.to_string().parse().unwrap(),
        name: it.name,
    };
    Ok(list.units.into_iter().map(listed).collect())
}

/// What is above the units, how each is written, and what is below. A unit of one figure has its own way, if there is a fourth.
const FORMS: [(&str, &str, &str, &str); 16] = [
    (
        "Night Ferry (TOTAL Points)\n\nFenfolk\nStrike Force (2000 Points)\n\nBATTLELINE\n",
        "\nNAME (POINTS Points)\n  • FIGURESx Soldier\n     ◦ FIGURESx Long gun\n",
        "\nExported with App Version: v1",
        "\nNAME (POINTS Points)\n  • 1x Boat hook\n",
    ),
    (
        "+ FACTION KEYWORD: Fenfolk\n+ TOTAL ARMY POINTS: TOTALpts\n\n",
        "FIGURESx NAME (POINTS pts): 2x Long gun\n",
        "",
        "Char1: 1x NAME (POINTS pts): Boat hook\n",
    ),
    (
        "++ Patrol (Fenfolk) [TOTALpts] ++\n\n+ Troops +\n",
        "\nNAME [5 PL, POINTSpts]: Banner\n. FIGURESx Soldier: FIGURESx Gun\n",
        "\n++ Total: [TOTALpts] ++",
        "\nNAME [POINTSpts]: Hook\n",
    ),
    (
        "===\nWeir Host [TOTAL pts]\nHouse game\n===\n\n++ Core Units [TOTAL pts] ++\n",
        "\nFIGURES NAME [POINTS pts]\n- Shields\n- 2x Fanatics\n",
        "",
        "\n1 NAME [POINTS pts]\n- Hand weapon\n",
    ),
    (
        "- Army Faction: Tidewrights\nBATTLELINE\n",
        "FIGURES x NAME (POINTS)\n- Banner\n",
        "TOTAL POINTS: TOTAL/2000",
        "",
    ),
    (
        "++ Fen Folk [AOF TOTALpts] ++\n",
        "\nNAME [FIGURES] Q4+ D5+ | POINTSpts | 1XP | Strider\nFIGURESx Tridents (A1)\n",
        "",
        "",
    ),
    ("", "NAME (FIGURES figures) - POINTS pts, with banner\n", "", ""),
    ("Meine Armee:\n", "* NAME – FIGURES Figuren – POINTS Punkte\n", "Gesamt: TOTAL", ""),
    ("", "NAME (FIGURES) [POINTS]: Drilled\n", "", ""),
    ("", "POINTS - FIGURES NAME\n", "Total TOTAL", "POINTS - NAME (1 figure)\n"),
    ("", "NAME, FIGURES models\nPOINTS Points\n", "TOTAL: TOTAL Points", ""),
    ("", "One unit of NAME (FIGURES figures) @ POINTS points\n", "", ""),
    ("Points,Name,Figures\n", "POINTS,NAME,FIGURES\n", "TOTAL,Total,", ""),
    ("Yksikkö;Hahmot;Pisteet\n", "NAME;FIGURES;POINTS\n", "", ""),
    (
        r#"<roster><forces><force><selections>"#,
        r#"<selection name="x" customName="NAME" type="unit"><costs><cost name="Gold" value="POINTS"/></costs><selections><selection name="Soldier" type="upgrade" number="FIGURES"><profiles><profile typeName="Unit"/></profiles></selection></selections></selection>"#,
        "</selections></force></forces></roster>",
        "",
    ),
    (
        r#"{"roster": {"forces": [{"selections": ["#,
        r#"{"name": "NAME", "type": "model", "number": FIGURES, "costs": [{"name": "pts", "value": POINTS}]},"#,
        r#"{"name": "Size", "type": "upgrade"}]}]}}"#,
        "",
    ),
];

fn written(army: &[Listed], (above, many, below, one): (&str, &str, &str, &str)) -> String {
    let total = army.iter().map(|it| it.points).sum::<u16>().to_string();
    let unit = |it: &Listed| {
        let line = if it.figures == 1 && !one.is_empty() { one } else { many };
        line.replace("FIGURES", &it.figures.to_string())
            .replace("POINTS", &it.points.to_string())
            .replace("NAME", &it.name)
    };
    let with_total = |text: &str| {
        text.replace("TOTAL ARMY", "Total army")
            .replace("TOTAL POINTS", "Total points")
            .replace("TOTAL:", "Total:")
            .replace("TOTAL", &total)
    };
    with_total(above) + &army.iter().map(unit).collect::<String>() + &with_total(below)
}

/// The same text with other line ends, spaces, letter case, or a title.
fn retyped(text: &str) -> [String; 8] {
    [
        text.replace('\n', "\r\n"),
        text.replace('\n', "  \r"),
        text.replace(' ', "\u{a0}"),
        text.replace(' ', "  ").replace('\n', "\n\n"),
        text.to_uppercase(),
        text.to_lowercase(),
        format!("Saturday’s army\n\n{text}"),
        format!("# Mire Levy\n{text}"),
    ]
}

fn in_lower_case(army: Vec<Listed>) -> Vec<Listed> {
    army.into_iter().map(|it| Listed { name: it.name.to_lowercase(), ..it }).collect()
}

proptest! {
    #![proptest_config(seeded(crate::soak::sample_or_all(5, 150)))]

    #[test]
    fn an_army_comes_back_from_every_form(army in armies()) {
        for form in FORMS {
            let text = written(&army, form);
            prop_assert_eq!(read(&text), Ok(army.clone()), "{}", text);
        }
        let rows: Vec<[String; 3]> = army.iter().map(|it| [it.name.clone(), it.figures.to_string(), it.points.to_string()]).collect();
        let rows = [vec![["Name", "Figures", "Points"].map(String::from)], rows].concat();
        let cells: Vec<(String, &str)> = (1..).zip(&rows).flat_map(|(row, cells)| "ABC".chars().zip(cells).map(move |(column, it)| (format!("{column}{row}"), &**it))).collect();
        prop_assert_eq!(read(workbook(&[cells.iter().map(|it| (&*it.0, it.1)).collect()])), Ok(army.clone()));
        let rows: Vec<(&str, Vec<&str>)> = rows.iter().map(|it| ("", it.iter().map(|it| &**it).collect())).collect();
        prop_assert_eq!(read(open_document(&rows)), Ok(army));
    }

    #[test]
    fn names_and_sheets_read_the_same_however_they_are_typed(army in armies()) {
        let names = [" - ", ", ", "; ", " | ", "\t"].map(|mark| written(&army, ("", &["NAME", "FIGURES figures", "POINTS pts\n"].join(mark), "", "")));
        let one_line = [", ", "; "].map(|mark| written(&army, ("", &format!("NAME (FIGURES figures) POINTS pts{mark}"), "", "")));
        let sheets = [",", ";", "\t", " | "].map(|mark| written(&army, ("Name,Figures,Points\n", "NAME,FIGURES,POINTS\n", "", "")).replace(',', mark));
        for text in names.iter().chain(&one_line).chain(&sheets).flat_map(|it| retyped(it)) {
            prop_assert_eq!(read(&text).map(in_lower_case), Ok(in_lower_case(army.clone())), "{}", text);
        }
    }
}
