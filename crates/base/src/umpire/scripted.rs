//! An umpire whose dice are listed beforehand.

use super::{Halt, Ruling, Umpire};
use crate::dice::{Die, Face};
use crate::text::capital;

/// Gives the listed faces in order.
///
/// ```
/// use foeman_base::dice::{D6, Test};
/// use foeman_base::umpire::{Scripted, Umpire};
///
/// let mut umpire = Scripted::new([3, 4]);
/// assert_eq!(umpire.passes(Test::at_most(D6, 3)), Ok(true));
/// assert_eq!(umpire.passes(Test::at_most(D6, 3)), Ok(false));
/// assert_eq!(umpire.finish(), Ok(()));
/// ```
#[derive(Debug)]
pub struct Scripted {
    faces: Vec<Face>,
    used: usize,
    fault: Option<ScriptFault>,
}

/// How a list of dice failed to fit the rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptFault {
    #[error("Too few dice: after the {given} given, the rule needs {die}. Add one more.")]
    TooFew { given: usize, die: Die },
    #[error("Too many dice: the rule used {used} of the {given} given. Leave out the rest.")]
    TooMany { given: usize, used: usize },
    #[error(
        "{} cannot show {face}. Use a number from {} to {}.",
        capital(&die.to_string()), die.faces().start(), die.faces().end()
    )]
    Impossible { face: Face, die: Die },
}

impl Scripted {
    pub fn new(faces: impl Into<Vec<Face>>) -> Scripted {
        Scripted { faces: faces.into(), used: 0, fault: None }
    }

    /// Checks that the rule took exactly the dice listed.
    pub fn finish(self) -> Result<(), ScriptFault> {
        let (given, used) = (self.faces.len(), self.used);
        match self.fault {
            Some(fault) => Err(fault),
            None if used < given => Err(ScriptFault::TooMany { given, used }),
            None => Ok(()),
        }
    }
}

impl Umpire for Scripted {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        self.fault = Some(match self.faces.get(self.used).map(|&it| (it, die.read(it))) {
            Some((_, Some(face))) => {
                self.used += 1;
                return Ok(face);
            }
            Some((face, None)) => ScriptFault::Impossible { face, die },
            None => ScriptFault::TooFew { given: self.used, die },
        });
        Err(Halt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::D6;

    #[test]
    fn a_level_opposed_roll_is_thrown_again() {
        let mut umpire = Scripted::new([4, 4, 2, 5]);
        assert_eq!(umpire.beats(D6.into(), D6.into()), Ok(false));
        assert_eq!(umpire.finish(), Ok(()));
    }

    #[test]
    fn a_choice_of_one_takes_no_die() {
        let mut umpire = Scripted::new([2]);
        assert_eq!(umpire.pick(&['a']), Ok(Some('a')));
        assert_eq!(umpire.pick(&['a', 'b', 'c']), Ok(Some('b')));
    }
}
