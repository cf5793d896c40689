//! What the player is told when a campaign waits for them.

use super::CampaignWords;
use super::offers::chance;
use crate::campaign::{
    Contest, Force, GOVERNMENT, Question, REBEL, Report, Subject, Town, View, Works, ZoneId,
};
use crate::keyword::Keyword;
use crate::words::{Prompt, capital, count, list};

impl<'a> View<'a> {
    pub fn words(&self) -> CampaignWords<'a> {
        CampaignWords(self.known.campaign)
    }

    pub fn progress(&self) -> String {
        self.words().progress(self.known.open.turn, self.ending)
    }

    /// What is asked or, once the campaign is over, how it ended.
    pub fn prompt(&self) -> Prompt {
        let (words, campaign) = (self.words(), self.known.campaign);
        let theirs = words.side(GOVERNMENT);
        let Some(question) = self.question else {
            return self
                .ending
                .map(|it| Prompt::new(words.verdict(it.verdict), words.cause(it) + "."))
                .unwrap_or_default();
        };
        let (heading, instruction) = match *question {
            Question::Briefing if campaign.is_companion() => (
                "Your board".into(),
                "Set the tallies as your board stands. They can be changed at any time.".into(),
            ),
            Question::Briefing => (campaign.title.clone(), campaign.briefing.clone()),
            Question::Orders if campaign.is_companion() => (
                "Your half".into(),
                "Move, fight and reinforce. Then bring the tallies up to date.".into(),
            ),
            Question::Orders => ("Your move".into(), self.outlook()),
            Question::Despatch => match self.directive.map(|it| words.directive(it)) {
                Some(directive) => (format!("News: {}", directive.policy), directive.moves),
                None if campaign.is_companion() => (
                    "No news".into(),
                    format!(
                        "The {theirs} forces stay where they are. Take only their reinforcements."
                    ),
                ),
                None => ("A despatch".into(), "News of the enemy has come.".into()),
            },
            Question::Intercept { by, of } => (
                format!("Intercept at {}?", words.zone(of.zone)),
                format!(
                    "{} has entered {}, next to {} at {}.",
                    capital(&words.sized(of)),
                    words.zone(of.zone),
                    words.sized(by),
                    words.zone(by.zone)
                ),
            ),
            Question::Battle { zone, attacker, ref odds } => {
                let is_major = campaign.house.is_major(&odds.strengths);
                let foe =
                    self.known.report(zone).map_or_else(String::new, |it| words.sized(it.banner()));
                let (ours, kind) =
                    (odds.strengths.player, if is_major { "Battle" } else { "Skirmish" });
                let meeting = match attacker {
                    REBEL => format!("You attack {foe} with a strength of {ours}."),
                    GOVERNMENT => {
                        format!("{} attacks you, and your strength is {ours}.", capital(&foe))
                    }
                };
                (format!("{kind} at {}", words.zone(zone)), meeting)
            }
            Question::Aftermath(zone) => (
                format!("The Battle of {} is over", words.zone(zone)),
                "Its results go back to the map.".into(),
            ),
            Question::Fight(_) => ("A battle is being fought".into(), String::new()),
            _ => (capital(&self.throw_for(question)), self.which_die(question)),
        };
        Prompt { heading, instruction, working: words.working_of(question) }
    }

    /// Once the campaign is over: what the player has to show for it.
    pub fn final_score(&self) -> Vec<String> {
        let told = |ending| self.words().final_score(ending, &self.known.gains(), "You");
        self.ending.map(told).unwrap_or_default()
    }

    fn which_die(&self, question: &Question) -> String {
        let die = self.die.map(|it| it.to_string()).unwrap_or_default();
        match (question, self.thrown) {
            (Question::Test(_, check), thrown) if check.dice > 1 => {
                format!("Throw {die}: die {} of {}.", thrown + 1, check.dice)
            }
            (Question::Contest(..), 0) => format!("Throw {die} for your side."),
            (Question::Contest(..), thrown) if thrown % 2 == 1 => {
                format!("Throw {die} for the enemy.")
            }
            (Question::Contest(..), _) => {
                format!("The scores were level. Throw {die} for your side again.")
            }
            _ => format!("Throw {die}."),
        }
    }

    fn throw_for(&self, question: &Question) -> String {
        let words = self.words();
        match *question {
            Question::Test(subject, _) => self.matter(subject),
            Question::Contest(Contest::Priority, _) => "Who moves first".into(),
            Question::Contest(Contest::Battle(zone), _) => {
                format!("The fight at {}", words.zone(zone))
            }
            Question::Contest(Contest::Sea(sea), _) => format!("The action in {}", words.area(sea)),
            Question::Stragglers { force, .. } => format!("Stragglers from {}", words.force(force)),
            Question::Casualties(zone) => format!("The losses at {}", words.zone(zone)),
            Question::Retreat(force, _) => format!("Where {} falls back", words.force(force)),
            _ => "The dice choose".into(),
        }
    }

    fn matter(&self, subject: Subject) -> String {
        let words = self.words();
        match subject {
            Subject::Intelligence | Subject::Review | Subject::Militia => "News".into(),
            Subject::Weather(side, area) => {
                format!("{} weather in {}", words.side(side), words.area(area))
            }
            Subject::Activation(force) => format!("Orders for {}", words.force(force)),
            Subject::Independence(force) => format!("Independent action by {}", words.force(force)),
            Subject::Interception(force, _) => format!("Interception by {}", words.force(force)),
            Subject::Evasion(force) => format!("Evasion by {}", words.force(force)),
            Subject::Siege(force) => format!("The siege of {}", words.stronghold(force.zone)),
            Subject::Attrition(force) => format!("Attrition in {}", words.force(force)),
            Subject::Intervention => format!("{} intervention", self.known.campaign.names.ally),
            Subject::Patrol(sea) => format!("The patrols in {}", words.area(sea)),
            Subject::Escape(leader) => format!("The fate of {}", words.leader(leader)),
        }
    }

    /// What follows the first screen's instruction.
    pub fn preamble(&self) -> String {
        let campaign = self.known.campaign;
        if campaign.is_companion() { campaign.briefing.clone() } else { self.words().objective() }
    }

    /// How stale the reports are, and the chance of better.
    pub fn outlook(&self) -> String {
        let (open, tables) = (self.known.open, &self.known.campaign.tables);
        if open.is_news_due(tables) {
            return "News is certain this turn.".into();
        }
        let since = match open.misses {
            0 => String::new(),
            1 => "The last throw for news failed. ".into(),
            misses => format!("The last {misses} throws for news failed. "),
        };
        let next = chance(&tables.intelligence(&self.known.tallies()));
        format!("{since}Chance of news: {next}.")
    }

    /// What hinders a side this turn, if anything does.
    pub fn hindrances(&self) -> Vec<String> {
        let (words, known, campaign) = (self.words(), self.known, self.known.campaign);
        let side = if self.question == Some(&Question::Despatch) { GOVERNMENT } else { REBEL };
        let foul =
            || known.open.foul[side].iter().copied().filter(|&it| known.is_touched(side, it));
        let is_foul = |at_sea| foul().any(|it| campaign.chart[it].sea.is_some() == at_sea);
        let effect = match (is_foul(false), is_foul(true)) {
            (true, true) => Some("nothing sails, and any march counts as forced"),
            (true, false) => Some("any march there counts as forced"),
            (false, true) => Some("nothing sails there"),
            (false, false) => None,
        };
        let truce = |turns: u16| {
            let (names, left) = (&campaign.names, campaign.house.terms_after.saturating_sub(turns));
            let terms = match left {
                _ if campaign.is_companion() => String::new(),
                0 | 1 => " If they last, this turn ends in terms.".into(),
                left => format!(" If they last {left} more turns, they end in terms."),
            };
            let has_allies =
                campaign.is_companion() || known.forces.iter().any(|it| it.troops.allies > 0);
            let allies = has_allies.then(|| format!(", nor any force with {} troops", names.ally));
            let (heartland, allies) = (&names.heartland[0], allies.unwrap_or_default());
            format!("Negotiations: nothing may act in {heartland}{allies}.{terms}")
        };
        let notes = [
            effect.map(|effect| {
                format!("Foul weather in {}: {effect}.", list(foul().map(|it| words.area(it))))
            }),
            known.open.truce.filter(|_| self.directive.is_none()).map(truce),
        ];
        notes.into_iter().flatten().collect()
    }

    /// Why one of the player's forces cannot march, or what it must do first.
    pub fn readiness(&self, force: &Force) -> String {
        let known = self.known;
        match known.activation(force) {
            _ if known.is_bound(force) => "It can do nothing during the negotiations.".into(),
            _ if known.is_contested(force.zone) => "It will fight when you end your turn.".into(),
            _ if self.routes.iter().all(|it| it.0 != force.number)
                && known.voyages(force).is_empty() =>
            {
                "It can go no further this turn.".into()
            }
            Some(check) => {
                format!("It is detached, and has a {} chance to get its orders.", chance(&check))
            }
            None => String::new(),
        }
    }

    /// What is known of a zone, in a few sentences.
    pub fn zone_facts(&self, id: ZoneId) -> String {
        let (known, words, zone) = (self.known, self.words(), &self.known.campaign.chart[id]);
        let kinds = [
            (zone.town != Town::None).then(|| format!("a {}", zone.town.word())),
            zone.port.map(|it| {
                format!("a {}port on {}", if it.major { "major " } else { "" }, words.area(it.sea))
            }),
            (zone.works != Works::None).then(|| format!("a {}", zone.works.word())),
        ];
        let (kinds, recruits) =
            (list(kinds.into_iter().flatten()), known.open.recruits[id.index()]);
        let garrison = |side, strength: u32| {
            (strength > 0).then(|| format!("It has a {} garrison of {strength}", words.side(side)))
        };
        let sentences = [
            Some(format!(
                "{} in {}{}{kinds}",
                capital(zone.scenery.word()),
                words.area(zone.area),
                if kinds.is_empty() { "" } else { ", with " }
            )),
            zone.news.then(|| "It is a news town: holding it helps to bring news".into()),
            known.holds(id).then(|| "You hold it".into()),
            garrison(REBEL, known.garrisons[id.index()]),
            garrison(GOVERNMENT, known.their_garrison(id)),
            (recruits.strength() > 0).then(|| format!("It has {} to give", words.troops(recruits))),
            known.report(id).map(|it| {
                format!("{} was {}", capital(&words.force(it.banner())), self.report(it))
            }),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(". ") + "."
    }

    /// How near the ally is to helping.
    pub fn intervention(&self) -> String {
        let (campaign, level) = (self.known.campaign, self.known.open.intervention);
        let next =
            campaign.expeditions.iter().filter(|it| it.level > level).min_by_key(|it| it.level);
        let next = next.map(|it| {
            let (level, strength, port) = (it.level, it.strength, self.words().zone(it.port));
            format!(
                " When it reaches {level}, an expedition of {strength} will be ready at {port}."
            )
        });
        let (ally, most) = (&campaign.names.ally, campaign.most_intervention());
        format!("{ally} intervention stands at {level} of {most}.{}", next.unwrap_or_default())
    }

    /// "2 turns old".
    pub fn age(&self, report: &Report) -> String {
        match self.known.open.turn.saturating_sub(report.turn) {
            0 => "this turn".into(),
            turns => format!("{} old", count(turns.into(), "turn")),
        }
    }

    /// "at Stirling: 4 foot and 1 horse, dug in; 2 turns old".
    pub fn report(&self, report: &Report) -> String {
        let (words, trenches) = (self.words(), if report.dug_in { ", dug in" } else { "" });
        let (zone, troops) = (words.zone(report.zone), words.troops(report.troops));
        format!("at {zone}: {troops}{trenches}; {}", self.age(report))
    }

    /// The whole prompt as plain lines, for a terminal or a program.
    pub fn script(&self) -> String {
        let prompt = self.prompt();
        let mut lines = vec![prompt.first_line()];
        lines.extend(self.final_score());
        if self.question == Some(&Question::Briefing) {
            lines.push(self.preamble());
        }
        if matches!(self.question, Some(Question::Orders)) || self.directive.is_some() {
            lines.extend(self.hindrances());
        }
        if let Some(directive) = self.directive.map(|it| self.words().directive(it)) {
            lines.extend(directive.orders);
            lines.extend(
                directive.targets.iter().zip(1..).map(|(target, rank)| format!("{rank}. {target}")),
            );
        }
        lines.extend(prompt.working_lines());
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }
}
