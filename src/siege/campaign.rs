//! The campaign: what happens between its waves, and what a throw does to its run.

use super::handicap::Handicap;
use super::offer::{Draw, Offer, Prize, WAVES_PER_ACT, ground_of};
use super::ruling::Fate;
use super::yard::{Purpose, Terms, Yard};
use crate::chess::tuning::{ARMIES, CAMPAIGN_WAVES};
use crate::chess::{
    Course, Events, Refusal, Relic, Relics, Role, Run, RunCode, Square, ThrowResult,
};
use crate::kubb::feel::Difficulty;
use crate::kubb::weather::{Ground, Wind};

/// The relic that each of [`ARMIES`] starts with.
pub const STARTING_RELICS: [Relic; ARMIES.len()] =
    [Relic::Broadside, Relic::Spur, Relic::Pike, Relic::Acorn];
/// The most relics that can be held.
pub const SLOTS: usize = 5;
/// Where a piece that is won tries to stand, d2, and one that the Bugle calls over, a5.
const MUSTER: Square = Square::from_index(11);
const OUTPOST: Square = Square::from_index(32);

/// What a campaign is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A toppled piece of this role may be lobbed back.
    Lob(Role),
    /// One of [`Campaign::relic_offers`] may be taken.
    Relic,
    /// One of two waves must be chosen.
    Choose,
    /// The run has its wave, and is played as any other.
    Wave,
}

/// What a campaign keeps beside its [`Run`]. The run holds the seed, the army and the relics.
///
/// ```
/// # use kingfall::{chess::*, siege::*};
/// let mut run = Run::new();
/// let mut campaign = Campaign::start(&mut run, RunCode::new(7, 0), Handicap::None);
/// assert_eq!(campaign.step(), Step::Choose);
/// campaign.choose_wave(&mut run, 1)?;
/// assert_eq!(run.preview(), &campaign.offer(&run, 1).wave);
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Campaign {
    /// How hard it is.
    pub handicap: Handicap,
    /// Whether toppling the King would cost only a piece.
    pub has_pardon: bool,
    /// The prize of the wave that has been chosen, until it is paid.
    pub(crate) prize: Option<Prize>,
    /// The wave that was chosen last, or 0.
    pub(crate) chosen: u16,
    /// The two most valuable pieces that batons have put out in it, and that are still to be lobbed.
    pub(crate) toppled: [Option<Role>; 2],
    /// The choices of relics that are due.
    pub(crate) relics_due: u8,
}

impl Campaign {
    /// How forgiving its throws are. Wind, shelter and the King are what make them hard.
    pub const DIFFICULTY: Difficulty = Difficulty::Easy;
    /// That of no run.
    pub const NONE: Self = Self {
        handicap: Handicap::None,
        has_pardon: false,
        prize: None,
        chosen: 0,
        toppled: [None; 2],
        relics_due: 0,
    };

    /// Starts a campaign on `run`.
    pub fn start(run: &mut Run, code: RunCode, handicap: Handicap) -> Self {
        run.start(Course::Campaign(code.seed()), &code.camp());
        run.kit_mut().relics = Relics::NONE.with(STARTING_RELICS[code.army()]);
        run.kit_mut().charge(1);
        Self { handicap, has_pardon: handicap < Handicap::NoPardon, ..Self::NONE }
    }

    /// What it is waiting for. After a clear, call [`pay`](Self::pay) first.
    pub fn step(&self) -> Step {
        match self.toppled[0] {
            _ if self.prize.is_some() => Step::Wave,
            Some(role) => Step::Lob(role),
            None if self.relics_due > 0 => Step::Relic,
            None => Step::Choose,
        }
    }

    /// The prize that clearing the present wave wins.
    pub const fn prize(&self) -> Option<Prize> {
        self.prize
    }

    /// Pays for a wave that has just been cleared, and returns its prize. At any other time it does nothing.
    pub fn pay(&mut self, run: &mut Run, events: &mut Events) -> Option<Prize> {
        let prize = self.prize.take_if(|_| run.awaits_wave())?;
        match prize {
            Prize::Points(points) => run.give_points(points.into()),
            Prize::Baton => run.give_batons(1),
            Prize::Charges => run.kit_mut().charge(2),
            Prize::Recruit(role) => self.enlist_or_sell(role, MUSTER, run, events),
            Prize::Relic => self.relics_due += 1,
            Prize::Pardon => self.has_pardon = true,
            Prize::Victory => {}
        }
        self.relics_due += u8::from(self.chosen.is_multiple_of(2));
        if self.handicap < Handicap::SlackSpring || self.chosen.is_multiple_of(WAVES_PER_ACT) {
            run.kit_mut().charge(1);
        }
        if self.handicap >= Handicap::ThinPurse {
            run.give_points(-1);
        }
        if !run.position().kit.has(Relic::Lasso) {
            self.toppled[1] = None;
        }
        self.toppled = self.toppled.map(|role| role.filter(|&it| run.wants(as_enlisted(it, run))));
        Some(prize)
    }

    /// Says once that its run has ended.
    pub fn has_just_ended(&mut self, run: &Run) -> bool {
        self.prize.take_if(|_| !run.is_live()).is_some()
    }

    /// An army with no use for a piece takes its price instead.
    fn enlist_or_sell(&self, role: Role, near: Square, run: &mut Run, events: &mut Events) {
        if run.enlist(role, near, events).is_none() {
            run.give_points(crate::chess::tuning::stats(role).price.into());
        }
    }

    /// The lighter wave on offer, which is 0, or the heavier.
    pub fn offer(&self, run: &Run, nth: usize) -> Offer {
        let mut offer = self.draw(run).offer(nth > 0);
        if offer.prize == Prize::Pardon && (self.has_pardon || self.handicap >= Handicap::NoPardon)
        {
            offer.prize = Prize::Relic;
        }
        offer
    }

    /// Puts one of the two waves in view.
    #[inline(never)]
    pub fn choose_wave(&mut self, run: &mut Run, nth: usize) -> Result<(), Refusal> {
        self.expect(Step::Choose, nth < 2)?;
        let offer = self.offer(run, nth);
        run.set_wave(&offer.wave)?;
        (self.prize, self.chosen) = (Some(offer.prize), run.wave());
        Ok(())
    }

    /// How many relics can be held.
    pub fn slots(&self) -> usize {
        SLOTS - usize::from(self.handicap >= Handicap::FourSlots)
    }

    /// The three relics to choose from, none of them held.
    pub fn relic_offers(&self, run: &Run) -> [Relic; 3] {
        let mut random = self.draw(run).random(3 + u32::from(self.relics_due));
        let mut seen = run.position().kit.relics;
        [(); 3].map(|()| {
            let mut unseen = Relic::ALL.into_iter().filter(move |&it| !seen.has(it));
            let nth = random.below((Relic::ALL.len() - seen.len()) as u32);
            let relic = unseen.nth(nth as usize).unwrap_or(Relic::Lance);
            seen = seen.with(relic);
            relic
        })
    }

    /// Takes one of those on offer. With every slot full, it must be `in_place_of` one that is held.
    pub fn take_relic(
        &mut self,
        run: &mut Run,
        relic: Relic,
        in_place_of: Option<Relic>,
    ) -> Result<(), Refusal> {
        let held = run.position().kit.relics;
        let has_room = in_place_of.map_or(held.len() < self.slots(), |old| held.has(old));
        self.expect(Step::Relic, has_room && self.relic_offers(run).contains(&relic))?;
        run.kit_mut().relics = in_place_of.map_or(held, |old| held.without(old)).with(relic);
        self.relics_due -= 1;
        Ok(())
    }

    /// Takes no relic, or leaves the piece that could be lobbed.
    pub fn decline(&mut self) -> Result<(), Refusal> {
        match self.step() {
            Step::Lob(_) => self.toppled = [self.toppled[1], None],
            Step::Relic => self.relics_due -= 1,
            Step::Choose | Step::Wave => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Whether there is something to throw: a baton at the wave in view or at the live board, or a lob.
    pub fn can_throw(&self, run: &Run) -> bool {
        matches!(self.step(), Step::Lob(_)) || run.can_throw() || run.can_throw_in_fight()
    }

    /// Stands the pieces on the lawn for that throw.
    pub fn set_yard(&self, run: &Run, yard: &mut Yard) {
        // A lob is made on the ground of the wave that has just been cleared.
        let draw = Draw { wave: self.chosen, ..self.draw(run) };
        let ground = ground_of(draw.wave);
        let wind = match ground {
            _ if self.handicap >= Handicap::Gale => Wind::Strong,
            Ground::Sand => Wind::Breeze,
            Ground::Grass | Ground::Snow => Wind::Calm,
        };
        let (wind, relics) = (wind.blow(&mut draw.random(9)), run.position().kit.relics);
        // The first wave's batons spin flat, so that a first throw scatters it.
        let relics = if self.chosen == 1 { relics.with(Relic::Whirl) } else { relics };
        let terms = Terms { ground, wind, relics, shelters: true };
        match self.step() {
            Step::Lob(role) => yard.set_board(run.position(), terms, Some(role)),
            _ if run.can_throw() => {
                yard.set_wave(run.preview(), run.position().army.king().file(), terms)
            }
            _ => yard.set_board(run.position(), terms, None),
        }
    }

    /// Gives the run what the throw in `yard`, now at rest, has done.
    #[inline(never)]
    pub fn apply_throw(
        &mut self,
        run: &mut Run,
        yard: &Yard,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        self.can_throw(run).then_some(()).ok_or(Refusal::NotNow)?;
        let kit = run.position().kit;
        if let Step::Lob(role) = self.step() {
            if let Some(square) = yard.lobbed_to() {
                self.enlist_or_sell(as_enlisted(role, run), square, run, events);
            }
            return self.decline();
        }
        let result = yard.result();
        let is_pardoned = result.king_fell && core::mem::take(&mut self.has_pardon);
        let result = ThrowResult { king_fell: result.king_fell && !is_pardoned, ..result };
        if run.can_throw() {
            run.apply_throw(&result, events)?;
        } else {
            run.apply_throw_in_fight(&result, events)?;
        }
        if !run.is_live() {
            return Ok(());
        }
        let mut has_pawn = false;
        for (enemy, _) in yard.fates().filter(|(_, fate)| matches!(fate, Fate::Out(_))) {
            has_pawn |= enemy.role == Role::Pawn;
            // If queens came as a rule, every army would end as queens.
            let best = if kit.has(Relic::Lasso) { Role::Queen } else { Role::Rook };
            if !enemy.grade.is_machine() && enemy.role <= best {
                let [best, second] = self.toppled;
                let role = Some(enemy.role);
                self.toppled = [best.max(role), second.max(best.min(role))];
            }
        }
        // Nobody's first wave should go unscattered for want of practice.
        if self.chosen == 1 && yard.purpose() == Purpose::Wave && yard.count_out() == 0 {
            run.give_batons(1);
        }
        if is_pardoned {
            run.lose_a_piece(events);
        }
        if has_pawn && kit.has(Relic::Bugle) {
            run.enlist(as_enlisted(Role::Pawn, run), OUTPOST, events);
        }
        Ok(())
    }

    /// Whether play could have left it beside this run.
    pub fn fits(&self, run: &Run) -> bool {
        let is_between = run.awaits_wave();
        let is_lobbable = |role: &Option<Role>| *role < Some(Role::King);
        self.chosen == run.wave() - u16::from(is_between)
            && self.chosen <= CAMPAIGN_WAVES
            && (is_between || self.prize.is_some() && self.relics_due == 0)
            && self
                .prize
                .is_none_or(|it| !matches!(it, Prize::Points(6..) | Prize::Recruit(Role::King)))
            && self.relics_due <= 2
            && self.toppled[0] >= self.toppled[1]
            && self.toppled.iter().all(is_lobbable)
            && (1..=self.slots()).contains(&run.position().kit.relics.len())
            && !(self.has_pardon && self.handicap >= Handicap::NoPardon)
    }

    fn draw(&self, run: &Run) -> Draw {
        let seed = if let Course::Campaign(seed) = run.course() { seed } else { 0 };
        Draw { seed, wave: run.wave(), handicap: self.handicap }
    }

    fn expect(&self, step: Step, is_offered: bool) -> Result<(), Refusal> {
        match self.step() == step {
            true if is_offered => Ok(()),
            true => Err(Refusal::NotThere),
            false => Err(Refusal::NotNow),
        }
    }
}

/// What a toppled piece joins White as, given [`Relic::Gilding`].
const fn as_enlisted(role: Role, run: &Run) -> Role {
    match role {
        _ if !run.position().kit.has(Relic::Gilding) => role,
        Role::Pawn => Role::Knight,
        Role::Knight | Role::Bishop => Role::Rook,
        _ => Role::Queen,
    }
}
