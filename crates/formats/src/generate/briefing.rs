//! A battle's title, and the story that each side is told. Neither gives away a secret.

use super::ground::Table;
use super::mission::Mission;
use foeman_engine::forces::Side;
use foeman_engine::situation::{Kind, Situation};
use foeman_engine::words::list;

pub(super) fn title(kind: Kind, table: &Table) -> String {
    let main = &table.main().name;
    match kind {
        Kind::Crossing => format!("The crossing at {main}"),
        Kind::Rearguard => format!("Rearguard at {main}"),
        Kind::Raid => format!("The raid on {main}"),
        Kind::Convoy => format!("The convoy at {main}"),
        Kind::Relief => format!("The relief of {main}"),
        Kind::Breakout => format!("Breakout at {main}"),
        Kind::Meeting => format!("Meeting at {main}"),
        Kind::LastStand => format!("Last stand at {main}"),
    }
}

pub(super) fn story(situation: Situation, side: Side, table: &Table, mission: &Mission) -> String {
    let (main, convoy) = (&table.main().name, list(&mission.convoy));
    let all = list(table.features().iter().map(|it| &it.name));
    let crossings = list(table.crossings().map(|it| &it.name));
    match (situation.kind, side == situation.attacker) {
        (Kind::Crossing, true) => format!(
            "The army must be over the river by nightfall, and the only ways across are {crossings}. They cannot be strong at both. Get over, and take {main}."
        ),
        (Kind::Crossing, false) => format!(
            "The enemy has reached the river, and can cross only at {crossings}. You are too few to be strong at both. Keep them out of {main} until dark."
        ),
        (Kind::Rearguard, true) => format!(
            "Their army is in retreat, and has left a rearguard at {main} to slow you down. You need not beat them. Get past, and be after the rest before it is too late."
        ),
        (Kind::Rearguard, false) => format!(
            "The army is falling back, and needs time to get clear. You are all that stands between it and the pursuit. Turn at {main}, and let as few as you can get by."
        ),
        (Kind::Raid, true) => format!(
            "Their stores are at {all}, and are thinly guarded. Seize all three. You need not stay in them, but any that they take back must be seized again."
        ),
        (Kind::Raid, false) => format!(
            "Raiders are making for your stores at {all}, and your troops are scattered. Keep them from one of the three, or take one back, until they must ride off."
        ),
        (Kind::Convoy, true) => format!(
            "The army needs its supplies. They go with {convoy}, and the road past {main} is watched. The escort may be spent, so long as the supplies get through."
        ),
        (Kind::Convoy, false) => format!(
            "An enemy convoy is coming past {main}. The supplies go with {convoy}. Stop them, or hold them up until dark. The escort does not matter."
        ),
        (Kind::Relief, true) => format!(
            "Your garrison at {main} is cut off, and the enemy is closing in. The column is near, but so is the end of the day. Be in {main} when the light goes."
        ),
        (Kind::Relief, false) => format!(
            "You have trapped an enemy garrison at {main}, and a column is marching to save it. Take the place before they come, or keep them out of it when they do."
        ),
        (Kind::Breakout, true) => format!(
            "You are cut off, and the way home lies past {main}. They have barred it, and more of them are on their way. Get out with as much of your force as you can."
        ),
        (Kind::Breakout, false) => format!(
            "An enemy force is cut off, and will try to fight its way home past {main}. Bar the way until the rest of your troops come up."
        ),
        (Kind::Meeting, _) => format!(
            "Your vanguard has run into theirs, with the rest strung out behind. Whoever has most of {all} at nightfall has the field."
        ),
        (Kind::LastStand, true) => format!(
            "What is left of the enemy has turned at bay at {main}. Finish it today: they must not be there at sunset."
        ),
        (Kind::LastStand, false) => format!(
            "There is nowhere left to go. Be at {main} when the sun goes down, whatever it costs."
        ),
    }
}
