//! Seeded dice, whose whole state is a seed and a count.

use super::{Die, Face, Thrown};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Each kind of throw has dice of its own, so that none can disturb or betray another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Throws that the player may see.
    Open = 0,
    /// Throws that set or test one of the enemy's secrets.
    Secret = 1,
    /// The player's own side rolls, such as the oracle.
    Aside = 2,
}

/// All the dice of one game, as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cup {
    seed: u64,
    /// How many words each stream has used.
    used: [u64; 3],
    /// The player throws the open dice.
    pub own: bool,
}

impl Cup {
    pub fn new(seed: u64, own: bool) -> Cup {
        Cup { seed, used: [0; 3], own }
    }

    /// It foretells every die, and so is a secret until the game is over.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn throw(&mut self, stream: Stream, die: Die) -> Face {
        let used = &mut self.used[stream as usize];
        let mut generator = Generator::new(self.seed, stream);
        generator.0.set_word_pos(u128::from(*used));
        let face = generator.throw(die);
        *used = generator.0.get_word_pos() as u64;
        face
    }

    /// The face that the player threw by hand or, if there is none, one from a stream.
    pub fn throw_unless(&mut self, given: Option<Face>, stream: Stream, die: Die) -> Thrown {
        let face = given.unwrap_or_else(|| self.throw(stream, die));
        Thrown { die, face, by_hand: given.is_some() }
    }

    /// Skips far ahead in every stream, so that dice seen before an undo do not come again.
    pub fn shake(&mut self) {
        self.used = self.used.map(|used| used.wrapping_add(1 << 32));
    }
}

/// One stream of seeded dice.
#[derive(Clone, Debug)]
pub struct Generator(ChaCha8Rng);

impl Generator {
    pub fn new(seed: u64, stream: Stream) -> Generator {
        Generator::numbered(seed, stream as u64)
    }

    /// Any of a seed's streams. The lowest numbers are those of [`Stream`].
    pub fn numbered(seed: u64, stream: u64) -> Generator {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Generator(generator)
    }

    /// The mapping to faces is ours and not a library's, because saved games depend on it.
    pub fn throw(&mut self, die: Die) -> Face {
        let sides = u32::from(die.sides());
        let fair_words = u32::MAX - u32::MAX % sides;
        loop {
            let word = self.0.next_u32();
            if word < fair_words {
                return die.face_on((word % sides) as u16);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::D6;

    fn ten(cup: &mut Cup, stream: Stream) -> String {
        (0..10).map(|_| cup.throw(stream, D6).to_string()).collect()
    }

    #[test]
    fn seeds_give_the_dice_they_always_have() {
        let catalogue = [0, 1, u64::MAX].map(|seed| {
            let mut cup = Cup::new(seed, false);
            [Stream::Open, Stream::Secret, Stream::Aside].map(|it| ten(&mut cup, it)).join(" ")
        });
        let pinned = [
            "1424515412 6244366522 3644455516",
            "2651353351 5336452524 3535231363",
            "2636533251 5566133615 2154533516",
        ];
        assert_eq!(catalogue, pinned);
    }

    #[test]
    fn one_stream_does_not_disturb_another() {
        let (mut quiet, mut busy) = (Cup::new(7, false), Cup::new(7, false));
        ten(&mut busy, Stream::Secret);
        ten(&mut busy, Stream::Aside);
        assert_eq!(ten(&mut quiet, Stream::Open), ten(&mut busy, Stream::Open));
    }

    #[test]
    fn a_cup_resumes_where_a_running_generator_would_be() {
        let (mut cup, mut running) = (Cup::new(3, false), Generator::new(3, Stream::Secret));
        for _ in 0..200 {
            assert_eq!(cup.throw(Stream::Secret, D6), running.throw(D6));
        }
    }

    #[test]
    fn shaking_gives_other_dice() {
        let (mut plain, mut shaken) = (Cup::new(7, false), Cup::new(7, false));
        shaken.shake();
        assert_ne!(ten(&mut plain, Stream::Open), ten(&mut shaken, Stream::Open));
    }
}
