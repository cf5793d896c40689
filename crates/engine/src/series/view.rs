//! All that a page or a terminal may know of a series. The battle in hand has a view of its own.

use super::{Question, Series, Standing};
use crate::play::{Sitting, Tap};

#[derive(Clone, Debug)]
pub struct View<'a> {
    pub series: &'a Series,
    pub standing: &'a Standing,
    /// What is asked, or what a die is for. It is none once the series is over.
    pub question: Option<Question>,
    pub choices: Vec<Tap<Series>>,
    pub extras: Vec<Tap<Series>>,
}

impl<'a> View<'a> {
    pub fn of(series: &'a Series, sitting: &'a Sitting<Series>) -> View<'a> {
        let question = sitting.question_and_die().0.copied();
        let (choices, extras) = (sitting.choices(), sitting.extras(series));
        View { series, standing: &sitting.state().standing, question, choices, extras }
    }
}
