//! Turns the places that a file gives about the arena's centre. A place that is not sound is left for the reader.

use crate::tree::{Node, Value};
use fracas_core::{Definitions, Length};

/// In ten-thousandths.
type Pair = [i64; 2];

#[derive(Clone, Copy)]
pub(super) struct Arena(Pair);

impl Arena {
    pub(super) fn of(root: &Node) -> Self {
        let default = Definitions::default().arena_size;
        let size = root.child("arena").and_then(|arena| read(arena.child("size")?));
        Self(size.unwrap_or([default.x, default.y].map(|side| side.ten_thousandths().into())))
    }

    /// A quarter of the way along x, and halfway along y.
    pub(super) fn first_post(self) -> [Length; 2] {
        [self.0[0] / 4, self.0[1] / 2].map(length)
    }

    /// The quarter turns that set `second` most nearly opposite `first`. An arena that is not square has half turns only.
    pub(super) fn turns_to_oppose(self, first: &mut Node, second: &mut Node) -> u8 {
        let ([ax, ay], [bx, by]) = (self.bearing(first), self.bearing(second));
        let (along, across) = (ax * bx + ay * by, ay * bx - ax * by);
        let choices = [(0, along), (2, -along), (1, across), (3, -across)];
        let choices = &choices[..if self.0[0] == self.0[1] { 4 } else { 2 }];
        choices.iter().min_by_key(|(_, likeness)| likeness).map_or(0, |(turns, _)| *turns)
    }

    /// The direction from the centre to a team's places.
    fn bearing(self, team: &mut Node) -> [i128; 2] {
        let mut sum = [0; 2];
        visit_places(team, |place| {
            let Some(place) = read(place) else { return };
            (0..2).for_each(|axis| sum[axis] += i128::from(2 * place[axis] - self.0[axis]));
        });
        sum
    }

    pub(super) fn turn_team(self, team: &mut Node, turns: u8) {
        visit_places(team, |place| self.turn(place, turns));
    }

    /// From x toward y.
    pub(super) fn turn(self, place: &mut Node, turns: u8) {
        let [width, height] = self.0;
        let is_inside = |&[x, y]: &Pair| (0..=width).contains(&x) && (0..=height).contains(&y);
        let (Some([x, y]), Value::List(parts)) = (read(place).filter(is_inside), &mut place.value) else { return };
        let turned = match turns % 4 {
            0 => return,
            1 => [width - y, x],
            2 => [width - x, height - y],
            _ => [y, height - x],
        };
        parts.iter_mut().zip(turned).for_each(|(part, new)| part.value = Value::Number(length(new).to_string()));
    }
}

fn length(ten_thousandths: i64) -> Length {
    Length::from_ten_thousandths(ten_thousandths as i32)
}

fn read(place: &Node) -> Option<Pair> {
    let Value::List(parts) = &place.value else { return None };
    let [Value::Number(x), Value::Number(y)] = [&parts.first()?.value, &parts.get(1)?.value] else { return None };
    let [x, y] = [x, y].map(|digits| digits.parse::<Length>().ok().map(|length| length.ten_thousandths().into()));
    Some([x?, y?])
}

fn visit_places(team: &mut Node, mut visit: impl FnMut(&mut Node)) {
    let mut visit_placements = |holder: &mut Node| {
        for at in holder.list_mut("units").iter_mut().filter_map(|placement| placement.child_mut("at")) {
            match at.child_mut("around") {
                Some(centre) => visit(centre),
                None => visit(at),
            }
        }
    };
    visit_placements(team);
    team.list_mut("waves").iter_mut().for_each(visit_placements);
}
