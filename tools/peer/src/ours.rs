//! Kingfall's engine, without the air and the turf that rapier does not model.

use crate::{FRAMES, Outcome, Scene, timed};
use kingfall::kubb::piece::{BATON, KUBB, PieceKind, is_down};
use kingfall::math::Fx;
use kingfall::physics::{Form, Simulation, Span, Surface, World};

const fn in_a_vacuum(mut form: Form) -> Form {
    form.drag = Fx::ZERO;
    form
}

static BLOCK: Form = in_a_vacuum(KUBB);
static ROD: Form = in_a_vacuum(BATON);

#[derive(Default)]
pub struct Engine(Box<Simulation>);

impl Engine {
    pub fn run(
        &mut self,
        Scene { resting, thrown: (kind, motion) }: &Scene,
        step: Option<Span>,
    ) -> Outcome {
        let (mut world, simulation) = (World::new(), &mut *self.0);
        simulation.fixed_span = step;
        world.surface = Surface { rolling: Fx::ZERO, ..Surface::GRASS.hard() };
        let kubbs: Vec<_> = resting.iter().filter_map(|&pose| world.add(&BLOCK, pose)).collect();
        let thrown = world.add(if *kind == PieceKind::Baton { &ROD } else { &BLOCK }, motion.pose);
        world.launch(thrown.expect("there is room"), *motion);
        let time = timed(|| {
            simulation.start(&world);
            while !simulation.at_rest() && simulation.record().frames() <= FRAMES {
                // As much as the game allows it in a frame.
                simulation.advance(&mut world, 4_500);
            }
        });
        (kubbs.into_iter().map(|id| is_down(id, &world, simulation.record())).collect(), time)
    }
}
