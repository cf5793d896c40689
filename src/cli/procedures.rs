//! The commands that roll a single procedure, and give its odds.

use super::{Output, columns, key_and_value};
use crate::failure::Failure;
use crate::host;
use foeman_engine::dice::Face;
use foeman_engine::procedure::{Procedure, Rolled};
use foeman_engine::words::list;
use num_traits::ToPrimitive;
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Named {
    /// A procedure, such as position, reaction, strike, oracle, leader, rota, moves, quarter or fire
    what: String,
    /// Its settings, such as comms=4
    #[arg(value_name = "KEY=VALUE", value_parser = key_and_value)]
    settings: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct Roll {
    #[command(flatten)]
    procedure: Named,
    /// The faces that you threw, in order
    #[arg(long, value_name = "3,5,1", allow_hyphen_values = true)]
    dice: Option<String>,
    /// The same seed gives the same dice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn roll(roll: &Roll) -> Result<Output, Failure> {
    let procedure = roll.procedure.find()?;
    let Rolled { outcome, dice } = match &roll.dice {
        Some(given) => procedure.roll_given(&faces(given)?).map_err(Failure::bad_input)?,
        None => procedure.roll_seeded(roll.seed.unwrap_or_else(host::entropy)),
    };
    let thrown =
        if dice.is_empty() { "none".into() } else { list(dice.iter().map(Face::to_string)) };
    Ok(Output {
        text: format!("{outcome} (dice: {thrown})"),
        json: json!({ "outcome": outcome, "dice": dice }),
    })
}

pub fn odds(named: &Named) -> Result<Output, Failure> {
    let odds = named.find()?.odds();
    let (mut rows, mut outcomes) = (Vec::new(), Map::new());
    for (outcome, chance) in odds.chances {
        let share = chance.to_f64().unwrap_or_default();
        let (figure, note) = if odds.exact {
            let fraction = format!("{}/{}", chance.numer(), chance.denom());
            (Value::from(&*fraction), fraction)
        } else {
            (Value::from(share), "sampled".into())
        };
        rows.push((outcome.clone(), format!("{:5.1}%  {note}", share * 100.0)));
        outcomes.insert(outcome, figure);
    }
    Ok(Output { text: columns(rows), json: json!({ "exact": odds.exact, "outcomes": outcomes }) })
}

impl Named {
    fn find(&self) -> Result<Procedure, Failure> {
        Procedure::find(&self.what, &self.settings).map_err(Failure::bad_input)
    }
}

fn faces(given: &str) -> Result<Vec<Face>, Failure> {
    if given.trim().is_empty() {
        return Ok(Vec::new());
    }
    let face = |typed: &str| {
        typed.trim().parse().map_err(|_| {
            Failure::BadInput(format!(
                "“{typed}” is not a face of a die. Write the dice like this: 3,5,1"
            ))
        })
    };
    given.split(',').map(face).collect()
}
