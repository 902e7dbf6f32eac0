//! Who walks, and where each would step if it were alone.

use super::{Mover, Scratch, fan, route};
use crate::content::{Catalog, Layer};
use crate::kernels::square_root;
use crate::number::Vector;
use crate::state::{Body, Progress, Route, Slot};

#[inline(always)]
pub(super) fn find_walkers(bodies: &mut [Body], scratch: &mut Scratch, progress: &mut Progress, tick_rate: u32) {
    let walkers = &mut scratch.walkers;
    walkers.resize(bodies.len(), Slot::NONE);
    let mut count = 0;
    for slot in 0..bodies.len() {
        let walks = bodies[slot].wants_to_walk(bodies, progress.time);
        walkers[count] = Slot(slot as u32);
        count += usize::from(walks);
        if !walks & (bodies[slot].route != Route::default()) {
            bodies[slot].route = Route::default();
            progress.note_news(tick_rate);
        }
    }
    walkers.truncate(count);
}

#[inline(always)]
pub(super) fn head_for_targets(bodies: &mut [Body], scratch: &mut Scratch, progress: &mut Progress, catalog: &Catalog) {
    let Scratch { movers, walkers, closing, .. } = scratch;
    movers.clear();
    movers.extend(bodies.iter().map(|body| Mover {
        position: body.position,
        radius: body.radius,
        reach: body.radius,
        ..Mover::default()
    }));

    let is_new_second = progress.time.is_multiple_of(catalog.tick_rate);
    let (has_news, mut has_got_past) = (progress.time < progress.news_until, false);
    closing.clear();
    for &slot in &*walkers {
        let target = &bodies[bodies[slot.index()].target.index()];
        let (goal, target_radius, has_target_moved) =
            (target.position, target.radius, target.moved_by == progress.time);
        let (body, mover) = (&mut bodies[slot.index()], &mut movers[slot.index()]);
        let offset = goal - body.position;
        let distance = square_root(offset.square());
        let stride = body.pace.advance(&mut body.carry);
        let needed = distance - body.radius - target_radius - body.range;

        let heading = offset.scaled(stride.min(distance), distance);
        let mut step = heading;
        if needed < 2 * stride {
            closing.push(slot);
            if needed < stride {
                step = offset.scaled(needed, distance);
            }
        }
        if body.route.detour_from != 0 {
            has_got_past |= route::review(body, distance, is_new_second && (has_news || has_target_moved));
        }
        let Route { turn, has_waited, .. } = body.route;
        mover.step = (body.position + step).kept_inside(catalog.arena, body.radius) - body.position;
        // Everyone takes everyone else to go on as in the last tick.
        mover.expected = match (has_waited, turn) {
            (true, _) => Vector::ZERO,
            (false, 0) => mover.step,
            (false, _) => fan::turned(heading, turn.into()),
        };
        (mover.heading, mover.reach) = (heading, body.radius + stride.min(distance));
        (mover.distance, mover.target) = (distance, body.target);
        (mover.walks, mover.has_waited, mover.is_hindered) = (true, has_waited, route::first_notch(turn) > 0);
    }
    if has_got_past {
        progress.note_news(catalog.tick_rate);
    }
    for slot in closing.iter().map(|slot| slot.index()) {
        if let Some(step) = step_to_walker(bodies, movers, slot) {
            let mover = &mut movers[slot];
            mover.step = (mover.position + step).kept_inside(catalog.arena, mover.radius) - mover.position;
        }
    }
}

/// The last step toward a target that walks too, where going by its present place would miss it for ever.
fn step_to_walker(bodies: &[Body], movers: &[Mover], slot: usize) -> Option<Vector> {
    let (body, mover) = (&bodies[slot], &movers[slot]);
    let (other_body, other) = (&bodies[mover.target.index()], &movers[mover.target.index()]);
    let (offset, touching) = (other.position - mover.position, body.radius + other_body.radius);

    if other.walks && other.target.index() == slot {
        // Two whose bodies do not stop each other must not change places.
        let length = |body: &Body, mover: &Mover| mover.stride().min(mover.distance - touching - body.range);
        let (own, theirs) = (length(body, mover), length(other_body, other));
        let pass_through = body.layer != other_body.layer || body.layer == Layer::Ghost;
        return (pass_through && own + theirs > mover.distance).then(|| offset.scaled(own, own + theirs));
    }
    // A faster chaser must end the tick in range of where its quarry will be.
    (other.expected.dot(offset) > 0).then(|| {
        let distance = square_root((offset + other.expected).square());
        (offset + other.expected).scaled(mover.stride().min(distance - touching - body.range), distance)
    })
}
