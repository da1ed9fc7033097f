//! The creations that are kept.

use super::creation::Creation;
use super::name::CreationName;
use crate::math::Random;

/// How many can be kept.
pub const MAX_CREATIONS: usize = 24;

/// The player's creations and those of their friends, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf(pub heapless::Vec<Creation, MAX_CREATIONS>);

impl Shelf {
    /// Puts a creation on the shelf and says where, or hands it back if there is no room.
    ///
    /// A code that has been opened before takes no second place, though its maker may have a better score.
    pub fn add(&mut self, new: Creation) -> Result<usize, Creation> {
        let is_the_same = |old: &Creation| {
            (old.name, &old.design) == (new.name, &new.design)
                && new.friends_score.and(old.makers_score()).is_some()
        };
        let Some(place) = self.0.iter().position(is_the_same) else {
            return self.0.push(new).map(|()| self.0.len() - 1);
        };
        let score = &mut self.0[place].friends_score;
        *score = (*score).min(new.friends_score);
        Ok(place)
    }

    /// A name that nothing on the shelf has.
    pub fn free_name(&self, random: &mut Random) -> CreationName {
        let mut name = CreationName(random.below(256) as u8);
        while self.0.iter().any(|it| it.name == name) {
            name = name.stepped(1);
        }
        name
    }
}
