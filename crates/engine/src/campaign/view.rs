//! All that a page or a terminal may know of a campaign, built up from what the Rebel knows.

use super::{Cabinet, Campaign, Ending, Force, GOVERNMENT, Known, Question, Reply, Route};
use crate::dice::Die;
use crate::play::{Answer, Sitting, Tap};

#[derive(Clone, Debug)]
pub struct View<'a> {
    pub known: Known<'a>,
    /// What is asked, or none once the campaign is over.
    pub question: Option<&'a Question>,
    /// The die to throw, when the question is what a die is for.
    pub die: Option<Die>,
    /// How many dice have been thrown for it so far.
    pub thrown: usize,
    pub choices: Vec<Tap<Campaign>>,
    pub extras: Vec<Tap<Campaign>>,
    /// The marches on offer, each with its force's number.
    pub routes: Vec<(u16, Route)>,
    /// On their own board the player moves the Government, so news tells them its mind.
    pub directive: Option<Cabinet>,
    pub ending: Option<Ending>,
}

/// The Government's secrets: for the end of the game, or for a player who asks to see them.
#[derive(Clone, Copy, Debug)]
pub struct Reveal<'a> {
    pub cabinet: Cabinet,
    pub forces: &'a [Force],
}

impl<'a> View<'a> {
    pub fn of(campaign: &'a Campaign, sitting: &'a Sitting<Campaign>) -> View<'a> {
        let state = sitting.state();
        let (question, die) = sitting.question_and_die();
        let is_for_this = |answer: &&Answer<Campaign>| matches!(answer, Answer::Die { purpose, .. } if Some(purpose) == question);
        let is_told = state.open.board.has_news && question == Some(&Question::Despatch);
        let known = state.known(campaign);
        let to_order = known.forces.iter().filter(|_| question == Some(&Question::Orders));
        View {
            known,
            routes: to_order
                .flat_map(|force| known.routes(force).into_iter().map(|it| (force.number, it)))
                .collect(),
            question,
            die,
            thrown: sitting.checkpoint().answers.iter().rev().take_while(is_for_this).count(),
            choices: sitting.choices(),
            extras: sitting.extras(campaign),
            directive: is_told.then_some(state.cabinet),
            ending: state.ending(),
        }
    }

    pub fn route(&self, reply: &Reply) -> Option<&Route> {
        let &Reply::March { force, to } = reply else { return None };
        self.routes.iter().find(|it| it.0 == force && it.1.to == to).map(|it| &it.1)
    }
}

impl<'a> Reveal<'a> {
    pub fn of(sitting: &'a Sitting<Campaign>) -> Reveal<'a> {
        Reveal { cabinet: sitting.state().cabinet, forces: &sitting.state().forces[GOVERNMENT] }
    }
}
