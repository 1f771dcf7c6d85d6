//! Where links run. One that would pass behind a neuron bends round it.

use super::geometry::Spot;
use super::paper::{DrawnLink, Id, Paper};

const CLEARANCE: f64 = 16.0;
/// Sideways shifts of the control point, tried in turn.
const BENDS: [f64; 9] = [0.0, -70.0, 70.0, -130.0, 130.0, -190.0, 190.0, -260.0, 260.0];

/// A quadratic Bézier curve from one neuron's centre to another's.
pub struct Route {
    pub id: Id,
    start: Spot,
    end: Spot,
    /// How far the control point is from the middle, to the right of the direction of travel.
    pub bend: f64,
}

impl Route {
    pub fn path(&self) -> [Spot; 13] {
        let along = self.end - self.start;
        let aside = Spot(-along.1, along.0) * (self.bend / along.length().max(1.0));
        std::array::from_fn(|step| {
            let share = step as f64 / 12.0;
            self.start + along * share + aside * (2.0 * share * (1.0 - share))
        })
    }
}

impl Paper {
    /// One for each link.
    pub fn routes(&self) -> Vec<Route> {
        self.links.iter().map(|link| self.route(link)).collect()
    }

    fn route(&self, link: &DrawnLink) -> Route {
        let centre = |id| self.neuron(id).map_or(Spot::default(), |neuron| neuron.centre);
        let (id, start, end) = (link.id, centre(link.from), centre(link.to));
        let is_clear = |&bend: &f64| {
            let path = Route { id, start, end, bend }.path();
            let mut others = self.neurons.iter().filter(|n| n.id != link.from && n.id != link.to);
            // A straight link may graze a neuron, or the links of a full layer would all bend.
            let margin = if bend == 0.0 { 0.0 } else { CLEARANCE };
            others.all(|neuron| {
                let gap = |pair: &[Spot]| neuron.centre.distance_to_segment(pair[0], pair[1]);
                path.windows(2).all(|pair| gap(pair) > neuron.radius + margin)
            })
        };
        Route { id, start, end, bend: BENDS.into_iter().find(is_clear).unwrap_or(0.0) }
    }
}
