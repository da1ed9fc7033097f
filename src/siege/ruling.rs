//! What a throw does to each Black piece, once it is known which fell and how hard each was hit.

use crate::chess::tuning::{MAX_PIECES, SIDE_DAMAGE};
use crate::chess::{Enemy, Grade, Relic, Relics, Role, Squares, neighbour_of};

/// What a throw did to one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Nothing that lasts, though it may have been shoved.
    Stands,
    /// It is out, and pays this much XP.
    Out(u16),
    /// Its armour took this much damage, and it stands again.
    Dented(u8),
    /// It lost its AEGIS, and stands again.
    Unveiled,
    /// It stands again, since the piece in front of it is not out.
    Sheltered,
    /// It stands again, since a winder beside it is not out.
    Rewound,
}

/// How the physics left one piece.
#[derive(Clone, Copy, Debug, Default)]
pub struct Knock {
    /// Whether it fell.
    pub is_down: bool,
    /// The damage of the hardest blow on it.
    pub damage: u8,
}

/// The fate of each piece of a wave, and the squares on which a burst would harm White.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// In the order of the wave.
    pub fates: [Fate; MAX_PIECES],
    /// Where White's pieces are blown up.
    pub blasted: Squares,
}

impl Ruling {
    /// That before any throw.
    pub const NONE: Self = Self { fates: [Fate::Stands; _], blasted: Squares::NONE };

    /// Rules on a wave. If it `shelters`, an officer is safe while the one in front of it is not out.
    pub fn of(wave: &[Enemy], knocks: &[Knock], relics: Relics, shelters: bool) -> Self {
        let mut ruling = Self::NONE;
        let is_iron = relics.has(Relic::IronBaton);
        for ((fate, enemy), &knock) in ruling.fates.iter_mut().zip(wave).zip(knocks) {
            *fate = plain_fate(enemy, knock, is_iron);
        }
        let sheltered = sheltered_by(!ruling.out(wave), wave);
        for (fate, enemy) in ruling.fates.iter_mut().zip(wave) {
            if shelters && !is_iron && sheltered.has(enemy.square) && *fate != Fate::Stands {
                *fate = Fate::Sheltered;
            }
        }
        ruling.burst(wave, relics);
        let out = ruling.out(wave);
        for winder in wave.iter().filter(|it| it.grade == Grade::Winder && !out.has(it.square)) {
            if let Some(nth) = neighbour_of(winder, wave).filter(|&it| out.has(wave[it].square)) {
                ruling.fates[nth] = Fate::Rewound;
            }
        }
        ruling
    }

    fn out(&self, wave: &[Enemy]) -> Squares {
        let fallen = wave.iter().zip(self.fates).filter(|(_, fate)| matches!(fate, Fate::Out(_)));
        fallen.map(|(enemy, _)| enemy.square).collect()
    }

    /// Each bomb that is out strikes the squares round the one that it stood on, and may set off another.
    fn burst(&mut self, wave: &[Enemy], relics: Relics) {
        let has_powder = relics.has(Relic::Powder);
        let bursts = |it: &&Enemy| {
            it.grade == Grade::Bomb
                || it.role == Role::Pawn && has_powder && relics.has(Relic::IronBaton)
        };
        let bombs: Squares = wave.iter().filter(bursts).map(|it| it.square).collect();
        let mut struck = Squares::NONE;
        loop {
            let fresh = (self.out(wave) & bombs).neighbours() & !struck;
            if fresh.is_empty() {
                break;
            }
            struck |= fresh;
            for (fate, enemy) in self.fates.iter_mut().zip(wave).filter(|it| fresh.has(it.1.square))
            {
                let dealt = if let Fate::Dented(dealt) = *fate { dealt } else { 0 };
                if !matches!(fate, Fate::Out(_)) {
                    *fate = plain_fate(
                        enemy,
                        Knock { is_down: true, damage: dealt + SIDE_DAMAGE },
                        false,
                    );
                }
            }
        }
        self.blasted = if has_powder { Squares::NONE } else { struck };
    }
}

/// The squares of a wave's officers that are directly behind one of its pieces on a `standing` square.
pub fn sheltered_by(standing: Squares, wave: &[Enemy]) -> Squares {
    let pieces: Squares = wave.iter().map(|enemy| enemy.square).collect();
    let officers: Squares =
        wave.iter().filter(|it| it.role != Role::Pawn).map(|it| it.square).collect();
    Squares((pieces & standing).0 << 8) & officers
}

fn plain_fate(enemy: &Enemy, Knock { is_down, damage }: Knock, is_iron: bool) -> Fate {
    let out = Fate::Out(enemy.xp() / 2);
    match enemy.grade {
        Grade::Aegis if is_down => Fate::Unveiled,
        Grade::Armoured if damage >= enemy.hp || is_iron && is_down => out,
        Grade::Armoured | Grade::Boss => {
            match (if is_iron && is_down { u8::MAX } else { damage }).min(enemy.hp - 1) {
                0 => Fate::Stands,
                damage => Fate::Dented(damage),
            }
        }
        _ if is_down => out,
        _ => Fate::Stands,
    }
}
