//! The opening line-up, laid out once for all battles.

use super::{Catalog, Definitions, Flaw, Layer, SheetId, Sheets, formation::Pivot, limits};
use crate::book::Outfit;
use crate::ids::{TeamId, UnitId};
use crate::number::Vector;
use alloc::{collections::BTreeMap, format, string::ToString, sync::Arc, vec::Vec};
use core::ops::Range;

pub(crate) struct Opening {
    /// By id.
    pub(crate) posts: Vec<Post>,
    /// The ids of each team.
    pub(crate) teams: Vec<Range<u32>>,
    /// By id.
    pub(crate) names: Vec<(UnitId, Arc<str>)>,
    /// What each placement gives to its ids. Empty if no unit is more than stats.
    pub(crate) outfits: Vec<(Range<u32>, Arc<Outfit>)>,
    pub(crate) sheets: Sheets,
    pub(crate) pivot: Pivot,
}

/// One unit that is about to be built.
#[derive(Clone, Copy)]
pub(crate) struct Post {
    pub(crate) team: TeamId,
    pub(crate) sheet: SheetId,
    pub(crate) place: Vector,
    pub(crate) scatter: i32,
}

impl Opening {
    pub(super) fn new(definitions: &Definitions, catalog: &Catalog, flaws: &mut Vec<Flaw>) -> Self {
        let mut pivot = Pivot::default();
        definitions
            .teams
            .values()
            .flat_map(|team| &team.units)
            .for_each(|placement| pivot.add(placement.at.vector(), placement.count));
        let mut opening = Self {
            posts: Vec::new(),
            teams: Vec::new(),
            names: Vec::new(),
            outfits: Vec::new(),
            sheets: Sheets::new(catalog),
            pivot,
        };
        let mut sheet_ids = BTreeMap::new();
        let (mut occupancy, mut needs_powers) = (Occupancy::default(), false);

        for (team, placements) in definitions.teams.iter().take(limits::TEAMS) {
            let first = opening.posts.len() as u32;
            for (index, placement) in placements.units.iter().enumerate() {
                let mut report = |flaw: Flaw| flaws.push(flaw.under(&["teams", team, "units", &index.to_string()]));
                let squad = match catalog.squad(team, placement) {
                    Ok(squad) if squad.count > 0 && !occupancy.is_refused => squad,
                    other => {
                        other.err().into_iter().flatten().for_each(report);
                        continue;
                    }
                };
                let places = squad.places(catalog, pivot);
                let sheet = *sheet_ids
                    .entry((squad.kind, squad.stats.clone()))
                    .or_insert_with(|| opening.sheets.add(catalog, squad.kind, &squad.stats));
                if let Err(flaw) = occupancy.admit(&places, squad.radius(), opening.sheets[sheet].layer, catalog) {
                    occupancy.is_refused = true;
                    report(flaw);
                }
                needs_powers |= catalog.needs_powers(&squad);
                let first = opening.posts.len() as u32;
                opening.outfits.push((first..first + squad.count, squad.outfit));
                opening.names.extend(squad.name.map(|name| (UnitId(opening.posts.len() as u32), name)));
                let (team, scatter) = (squad.team, squad.scatter);
                opening.posts.extend(places.into_iter().map(|place| Post { team, sheet, place, scatter }));
            }
            opening.teams.push(first..opening.posts.len() as u32);
        }
        opening.posts.shrink_to_fit();
        if !needs_powers {
            opening.outfits = Vec::new();
        }
        opening
    }
}

/// Checks that the placements fit together, as well as one by one.
#[derive(Default)]
struct Occupancy {
    is_refused: bool,
    units: u32,
    squared_radii: BTreeMap<Layer, i128>,
    piles: BTreeMap<(Layer, u32, i32, i32), u32>,
}

impl Occupancy {
    fn admit(&mut self, places: &[Vector], radius: i32, layer: Layer, catalog: &Catalog) -> Result<(), Flaw> {
        let refuse = |key, message| Err(Flaw::new(&[key], message));
        self.units += places.len() as u32;
        if self.units > catalog.max_units {
            let (units, most) = (self.units, catalog.max_units);
            return refuse("count", format!("this makes {units} units, but a battle holds {most} (rules.max_units)"));
        }
        if layer == Layer::Ghost {
            return Ok(());
        }

        let squared_radii = self.squared_radii.entry(layer).or_default();
        *squared_radii += i128::from(radius).pow(2) * places.len() as i128;
        if *squared_radii * 314 > i128::from(catalog.arena.x) * i128::from(catalog.arena.y) * 100 {
            let (units, size) = (self.units, catalog.arena.point());
            return refuse("count", format!("this makes {units} units, which do not fit in an arena of {size}"));
        }

        // Cells about as wide as these bodies.
        let bits = radius.ilog2() + 1;
        for place in places {
            let pile = self.piles.entry((layer, bits, place.x >> bits, place.y >> bits)).or_default();
            *pile += 1;
            if *pile > limits::PILE {
                let message = format!("more than {} units stand on this spot; `count` packs them", limits::PILE);
                return refuse("at", message);
            }
        }
        Ok(())
    }
}
