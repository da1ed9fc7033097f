//! The two waves that a campaign offers at each step, and their prizes.

use super::handicap::Handicap;
use crate::chess::tuning::{self, stats};
use crate::chess::{Champion, Element, Enemy, Grade, Role, Square, Wave};
use crate::kubb::weather::Ground;
use crate::math::Random;

/// The waves of an act. The last is a champion's.
pub const WAVES_PER_ACT: u16 = 5;
/// Each pawn can become a queen, so more would be too hard.
const MOST_PAWNS: usize = 5;
/// Room is left for a champion's escort.
const MOST_PIECES: usize = 14;
/// What a machine takes from the budget, by its place in [`Grade::MACHINES`].
const MACHINE_PRICES: [u32; 3] = [4, 3, 4];
/// The first wave that may hold each.
const MACHINES_FROM: [u16; 3] = [3, 2, 4];

/// The act of a wave, from 0.
pub const fn act_of(wave: u16) -> usize {
    let act = wave.saturating_sub(1) / WAVES_PER_ACT;
    (if act < 2 { act } else { 2 }) as usize
}

/// The ground that a wave is thrown at on.
pub const fn ground_of(wave: u16) -> Ground {
    Ground::ALL[act_of(wave)]
}

/// What clearing a wave wins, beyond XP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// So many reinforcement points.
    Points(u8),
    /// One more baton.
    Baton,
    /// Two winding charges.
    Charges,
    /// A piece, which joins the army.
    Recruit(Role),
    /// A choice of relics.
    Relic,
    /// The King's pardon, which has been used.
    Pardon,
    /// The campaign.
    Victory,
}

/// How a wave stands. Each officer is on rank 8, behind a piece that shelters it from a baton.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    /// The opening wave: a heap to scatter, and a pawn on the open file of a starting rook.
    Skittles,
    /// Side by side from one edge.
    Wall,
    /// On both wings.
    Towers,
    /// On every other file, so that none falls against another.
    Picket,
    /// In the middle, where the King is most in the way.
    Wedge,
}

impl Formation {
    /// What the screen calls it.
    pub const fn name(self) -> &'static str {
        ["Skittles", "The Wall", "Two Towers", "The Picket", "The Wedge"][self as usize]
    }

    /// The files in the order in which they fill.
    const fn files(self) -> [u8; 8] {
        match self {
            Self::Skittles | Self::Wall => [1, 2, 0, 3, 4, 5, 6, 7],
            Self::Towers => [1, 6, 0, 7, 2, 5, 3, 4],
            Self::Picket => [2, 4, 6, 0, 7, 3, 5, 1],
            Self::Wedge => [3, 4, 2, 5, 1, 6, 0, 7],
        }
    }
}

/// One of the two waves on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Its pieces.
    pub wave: Wave,
    /// How they stand.
    pub formation: Formation,
    /// What clearing it wins.
    pub prize: Prize,
}

/// What an offer is drawn from. How earlier waves were played changes nothing.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub seed: u32,
    pub wave: u16,
    pub handicap: Handicap,
}

impl Draw {
    /// The lighter wave, or the `heavy` one with the better prize.
    #[inline(never)]
    pub fn offer(self, heavy: bool) -> Offer {
        const FORMATIONS: [Formation; 4] =
            [Formation::Wall, Formation::Towers, Formation::Picket, Formation::Wedge];
        let mut both = self.random(0);
        // The two never share a formation or a champion.
        let mut one_of_four = || {
            let (first, step) = (both.below(4), 1 + both.below(3));
            ((first + u32::from(heavy) * step) % 4) as usize
        };
        let (formation, champion) = (FORMATIONS[one_of_four()], one_of_four());
        let random = &mut self.random(1 + u32::from(heavy));
        let mut offer = Offer { wave: Wave::new(), formation, prize: self.prize(heavy, random) };
        if self.wave == 1 && !heavy {
            offer.formation = Formation::Skittles;
            let heap = [53, 55, 61, 62, 63, 48, 50].map(|it| (Role::Pawn, it));
            let pieces = heap.into_iter().chain([(Role::Knight, 54)]);
            offer.wave.extend(pieces.map(|(role, it)| Enemy::new(role, Square::from_index(it))));
        } else {
            let is_last = self.wave.is_multiple_of(WAVES_PER_ACT);
            let champion = is_last.then(|| Champion::ALL[4 * act_of(self.wave) + champion]);
            self.form_up(&mut offer, champion, self.budget(heavy, is_last), random);
        }
        offer
    }

    /// A stream of numbers of this wave's own.
    pub fn random(self, stream: u32) -> Random {
        let mixed = Random::new(self.seed).bits().wrapping_add(u32::from(self.wave) << 8 | stream);
        Random::new(Random::new(mixed).bits())
    }

    /// What Black may spend. It grows ever faster, as White's army and relics do.
    fn budget(self, heavy: bool, has_champion: bool) -> u32 {
        let wave = u32::from(self.wave);
        let reserves = if self.handicap >= Handicap::Reserves { 1 + wave / 4 } else { 0 };
        let horde = if self.handicap >= Handicap::Horde { wave * 3 / 2 } else { 0 };
        let light = 12 + wave * 5 / 2 + wave * wave / 24 + reserves + horde;
        let budget = if heavy { light + 2 + light / 8 } else { light };
        if has_champion { budget * 9 / 16 } else { budget }
    }

    fn prize(self, heavy: bool, random: &mut Random) -> Prize {
        let recruit = [Role::Rook, Role::Rook, Role::Queen][act_of(self.wave)];
        let prizes = match heavy {
            false => [Prize::Points(2), Prize::Baton, Prize::Charges, Prize::Points(2)],
            true => [Prize::Points(5), Prize::Recruit(recruit), Prize::Relic, Prize::Pardon],
        };
        let prize = prizes[random.below(4) as usize];
        if self.wave == tuning::CAMPAIGN_WAVES { Prize::Victory } else { prize }
    }

    fn form_up(
        self,
        offer: &mut Offer,
        champion: Option<Champion>,
        budget: u32,
        random: &mut Random,
    ) {
        let mirror = 7 * random.below(2) as u8;
        let (wave, mut left) = (&mut offer.wave, budget);
        for (nth, file) in offer.formation.files().into_iter().enumerate() {
            let [front, back] = [48, 56].map(|rank| Square::from_index(rank + (file ^ mirror)));
            let officer = match champion.filter(|_| nth == 0) {
                Some(champion) => (Enemy::of_champion(champion, 1, back), 0),
                None => self.officer(back, wave, random),
            };
            for (enemy, price) in [officer, self.shield(front, wave, random)] {
                if price <= left && wave.len() < MOST_PIECES {
                    left -= price;
                    wave.extend([enemy]);
                }
            }
        }
        // What is left when the rows are full goes on armour, and then on queens.
        for enemy in
            wave.iter_mut().filter(|it| it.grade == Grade::Ordinary && it.role != Role::Pawn)
        {
            if let Some(rest) = left.checked_sub(tuning::ELITE_PRICE) {
                (*enemy, left) = (elite(*enemy, random), rest);
            }
        }
        for enemy in
            wave.iter_mut().filter(|it| it.grade == Grade::Ordinary && it.role == Role::Pawn)
        {
            if let Some(rest) =
                left.checked_sub((stats(Role::Queen).price - stats(Role::Pawn).price).into())
            {
                (*enemy, left) = (Enemy::new(Role::Queen, enemy.square), rest);
            }
        }
    }

    /// A piece for the back row, and its price.
    fn officer(self, square: Square, wave: &Wave, random: &mut Random) -> (Enemy, u32) {
        use Role::{Bishop, Knight, Queen, Rook};
        let act = act_of(self.wave);
        let has_winder = wave.iter().any(|it| it.grade == Grade::Winder);
        if !has_winder && let Some(winder) = self.machine(Grade::Winder, 6, square, random) {
            return winder;
        }
        let roles = [Knight, Bishop, Knight, Bishop, Rook, Rook, Queen, Queen];
        let role = roles[random.below([5, 7, 8][act]) as usize];
        let plain = (Enemy::new(role, square), u32::from(stats(role).price));
        let eighths = act as u32 + if self.handicap >= Handicap::Plate { 2 } else { 0 };
        if random.below(8) >= eighths {
            return plain;
        }
        (elite(plain.0, random), plain.1 + tuning::ELITE_PRICE)
    }

    /// A piece for the front row, and its price.
    fn shield(self, square: Square, wave: &Wave, random: &mut Random) -> (Enemy, u32) {
        let has_room = wave.iter().filter(|it| it.role == Role::Pawn).count() < MOST_PAWNS;
        let role = if has_room { Role::Pawn } else { Role::Knight };
        self.machine(Grade::Ram, 5, square, random)
            .or_else(|| self.machine(Grade::Bomb, 5, square, random).filter(|_| has_room))
            .unwrap_or((Enemy::new(role, square), stats(role).price.into()))
    }

    /// This machine and its price, once in so many `odds` if it is due yet.
    fn machine(
        self,
        grade: Grade,
        odds: u32,
        square: Square,
        random: &mut Random,
    ) -> Option<(Enemy, u32)> {
        let nth = grade.machine()?;
        let is_drawn = random.below(odds) == 0 && self.wave >= MACHINES_FROM[nth];
        is_drawn.then(|| (Enemy::machine(grade, square), MACHINE_PRICES[nth]))
    }
}

/// An officer in armour, or a queen with AEGIS.
fn elite(enemy: Enemy, random: &mut Random) -> Enemy {
    match enemy.role {
        Role::Queen => enemy.with_aegis(),
        _ => enemy.armoured(Element::FIVE[random.below(5) as usize]),
    }
}
