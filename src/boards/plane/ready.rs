//! The problems that the plane can start from.

use super::{Extra, MOST_POINTS, PlaneBoard, PlaneError, PlaneMode, Point, hundredths};
use crate::boards::Starter;
use crate::data::{Dataset, Lot, Name, Pattern, REACH, Shares};
use crate::map::Extent;
use crate::math::{Purpose, Random};
use crate::models::network::{Activation, Optimiser, Training};
use crate::table::SampleTable;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Ready {
    Blank,
    Blobs,
    Quadrants,
    Circle,
    Rings,
    Moons,
    Spirals,
    And,
    Or,
    Xor,
    Iris,
    Line,
    Wave,
    Hills,
}

/// How examples are drawn from a pattern or from the paint, and how many are held out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Sampling {
    pub count: usize,
    pub noise: f64,
    pub shares: Shares,
    pub seed: u32,
    /// Draw new training examples for each epoch.
    pub fresh: bool,
}

impl Default for Sampling {
    fn default() -> Self {
        Self { count: 210, noise: 0.0, shares: Shares::default(), seed: 7, fresh: false }
    }
}

impl Sampling {
    pub(super) fn check(self) -> Result<(), PlaneError> {
        if !(2..=MOST_POINTS).contains(&self.count) || !(0.0..=1.0).contains(&self.noise) {
            return Err(PlaneError::BadSampling { most: MOST_POINTS });
        }
        self.shares.is_valid().then_some(()).ok_or(PlaneError::BadShares)
    }
}

impl Ready {
    pub fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Blobs => Some(Pattern::Blobs),
            Self::Quadrants => Some(Pattern::Quadrants),
            Self::Circle => Some(Pattern::Circle),
            Self::Rings => Some(Pattern::Rings),
            Self::Moons => Some(Pattern::Moons),
            Self::Spirals => Some(Pattern::Spirals),
            Self::Wave => Some(Pattern::Wave),
            Self::Hills => Some(Pattern::Hills),
            Self::Blank | Self::And | Self::Or | Self::Xor | Self::Iris | Self::Line => None,
        }
    }

    pub fn mode(self) -> PlaneMode {
        match self {
            Self::Line => PlaneMode::Line,
            Self::Wave => PlaneMode::Curve,
            Self::Hills => PlaneMode::Surface,
            _ => PlaneMode::Classes,
        }
    }

    /// Always a square, so that equal distances look equal.
    pub fn extent(self) -> Extent {
        let (x_min, y_min, side) = match self {
            Self::And | Self::Or | Self::Xor => (-0.5, -0.5, 2.0),
            Self::Iris => (0.5, -2.0, 7.0),
            Self::Line => (0.0, -10.0, 20.0),
            _ => (-REACH, -REACH, 2.0 * REACH),
        };
        Extent { x_min, x_max: x_min + side, y_min, y_max: y_min + side }
    }

    /// The smallest network and plainest settings that learn the problem from nearly any start.
    pub(super) fn starter(self, data: &Dataset) -> Starter {
        use Optimiser::{Adam, Descent};
        let (sizes, optimiser, rate, batch): (&[usize], _, _, _) = match self {
            Self::Spirals => (&[10, 10], Adam, 0.01, 10),
            // Far from the origin, so plain descent crawls.
            Self::Line => (&[8], Adam, 0.01, 1),
            // Two species overlap, and single flowers would jerk their border about.
            Self::Iris => (&[5], Descent, 0.03, 10),
            Self::Hills => (&[8], Descent, 0.03, 1),
            _ => (&[5], Descent, 0.03, 1),
        };
        let hidden: Vec<_> = sizes.iter().map(|&size| (size, Activation::Tanh)).collect();
        let usual = Starter::usual(data, &hidden);
        Starter { training: Training { optimiser, rate, batch, ..usual.training }, ..usual }
    }

    /// Too few examples to hold any out.
    pub(super) fn is_tiny(self) -> bool {
        matches!(self, Self::And | Self::Or | Self::Xor | Self::Line)
    }

    /// The classes and examples of a problem that is not drawn at random.
    fn fixed(self) -> (Vec<Name>, Vec<[f64; 3]>) {
        let truth_table = |outputs: [f64; 4]| {
            let rows = (0..4).map(|row| [(row / 2) as f64, (row % 2) as f64, outputs[row]]);
            (vec!["0".into(), "1".into()], rows.collect())
        };
        match self {
            Self::And => truth_table([0.0, 0.0, 0.0, 1.0]),
            Self::Or => truth_table([0.0, 1.0, 1.0, 1.0]),
            Self::Xor => truth_table([0.0, 1.0, 1.0, 0.0]),
            Self::Iris => {
                let columns = &SampleTable::Iris.table().columns;
                let flower = |row: usize| [2, 3, 4].map(|column| columns[column].cells[row]);
                let flowers = (0..columns[4].cells.len()).map(flower).collect();
                (columns[4].labels.clone().unwrap_or_default(), flowers)
            }
            Self::Line => {
                let blue = [1.0, 3.0, 7.0, 10.0].map(|x| [x, 0.0, 0.0]);
                let orange = [5.5, 12.0, 13.0, 16.0, 18.0].map(|x| [x, 0.0, 1.0]);
                (vec![Name::word("blue"), Name::word("orange")], [&blue[..], &orange].concat())
            }
            _ => (vec!["A".into(), "B".into()], Vec::new()),
        }
    }
}

impl PlaneBoard {
    /// A few examples of a problem, for its picture: a spot in the unit square, and a colour.
    pub fn thumbnail(ready: Ready) -> Vec<[f64; 3]> {
        let board = Self::ready(ready, Sampling { count: 120, ..Sampling::default() }, Vec::new());
        let dot = |point: &Point| {
            let [x, y] = board.to_unit([point.x, point.y]);
            let is_high = f64::from(point.value > 0.0);
            [x, y, if board.mode().has_classes() { point.value } else { is_high }]
        };
        board.points.iter().map(dot).collect()
    }

    pub(super) fn ready(ready: Ready, sampling: Sampling, extras: Vec<Extra>) -> Self {
        let classes = match ready.pattern() {
            Some(pattern) => pattern.class_words().iter().map(|word| Name::word(word)).collect(),
            None => ready.fixed().0,
        };
        let (points, zones, erased, removed_classes) = Default::default();
        let mut board =
            Self { ready, sampling, classes, points, zones, extras, erased, removed_classes };
        board.points = board.ready_points();
        board
    }

    pub(super) fn ready_points(&self) -> Vec<Point> {
        let examples = match self.ready.pattern() {
            Some(pattern) => {
                let mut random = Random::new(self.sampling.seed, Purpose::Examples, 0);
                let classes = pattern.class_words().len().max(1);
                let draw = |index| self.draw(pattern, index % classes, &mut random);
                (0..self.sampling.count).map(draw).collect()
            }
            None => self.ready.fixed().1,
        };
        let point = |[x, y, value]: [f64; 3]| Point { x, y, value, lot: Lot(0), drawn: false };
        let mut points: Vec<Point> = examples.into_iter().map(point).collect();
        self.deal_lots(&mut points);
        points.retain_mut(|point| {
            let first = self.group_of(point.value);
            point.value -= self.removed_classes.iter().filter(|&&gone| gone < first).count() as f64;
            !self.removed_classes.contains(&first)
        });
        points
    }

    /// The number that a class had in the ready problem. Classes added since come after those.
    pub(super) fn first_number(&self, class: usize) -> usize {
        (0..).filter(|first| !self.removed_classes.contains(first)).nth(class).unwrap_or(class)
    }

    pub(super) fn ready_class_count(&self) -> usize {
        self.ready
            .pattern()
            .map_or_else(|| self.ready.fixed().0.len(), |pattern| pattern.class_words().len())
    }

    pub(super) fn draw(&self, pattern: Pattern, class: usize, random: &mut Random) -> [f64; 3] {
        let [x, y, value] = pattern.draw(class, self.sampling.noise, random);
        let [x, y] = self.snap([x, y]);
        [x, y, hundredths(value)]
    }

    /// Spreads the lots evenly within each class, so that every class is split alike.
    fn deal_lots(&self, points: &mut [Point]) {
        for class in 0..self.ready_class_count().max(1) {
            let belongs = |point: &&mut Point| self.group_of(point.value) == class;
            let mut members: Vec<_> = points.iter_mut().filter(belongs).collect();
            Random::new(self.sampling.seed, Purpose::Split, class as u32).shuffle(&mut members);
            let count = members.len();
            for (rank, point) in members.into_iter().enumerate() {
                point.lot = Lot(((2 * rank + 1) * Lot::COUNT / (2 * count)) as u16);
            }
        }
    }

    /// The class; a regression is all one group.
    pub(super) fn group_of(&self, value: f64) -> usize {
        if self.mode().has_classes() { value as usize } else { 0 }
    }
}
