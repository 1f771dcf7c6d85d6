//! What tells one piece of work from another in a list: its subject, and a small picture.

mod canvas;

use super::Playground;
use crate::boards::Board;
use crate::boards::images::ImageSet;
use crate::boards::plane::{PlaneBoard, PlaneMode, Ready};
use crate::boards::table::TableSource;
use crate::data::{Dataset, Task};
use crate::map::{Extent, Grid, Palette, Picture, zone_marks};
use crate::sketch::{Paper, PaperBox, Spot};
use crate::table::SampleTable;
use canvas::{Canvas, SIDE};
use serde::Serialize;
use tsify::Tsify;

/// More would only cover each other.
const MOST_DOTS: usize = 400;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "name", rename_all = "kebab-case")]
pub enum Subject {
    Plane(Ready),
    Images(ImageSet),
    Sample(SampleTable),
    File(String),
    Rows,
    Sketch,
}

impl Playground {
    pub fn subject(&self) -> Subject {
        match self.board() {
            Board::Plane(board) => Subject::Plane(board.ready),
            Board::Images(board) => Subject::Images(board.set),
            Board::Table(board) => match board.source() {
                TableSource::Sample(sample) => Subject::Sample(*sample),
                TableSource::File { name, .. } => Subject::File(name.clone()),
            },
            Board::Rows(_) => Subject::Rows,
            Board::Sketch(_) => Subject::Sketch,
        }
    }

    /// The open board, on a clear background and in the colours for a light one.
    pub fn portrait(&self) -> Picture {
        let (mut canvas, palette) = (Canvas(Picture::new(SIDE, SIDE)), Palette::new(false));
        match self.board() {
            Board::Plane(board) => plane(&mut canvas, board, &palette),
            Board::Images(board) => images(&mut canvas, &self.data, board.side, &palette),
            Board::Rows(board) if board.bits().is_some() => bits(&mut canvas, &self.data, &palette),
            Board::Table(_) | Board::Rows(_) => scatter(&mut canvas, &self.data, &palette),
            Board::Sketch(board) => sketch(&mut canvas, &board.paper, &palette),
        }
        canvas.0
    }
}

fn plane(canvas: &mut Canvas, board: &PlaneBoard, palette: &Palette) {
    let extent @ Extent { x_min, x_max, y_min, y_max } = board.extent();
    if !board.zones.is_empty() {
        canvas.0 =
            zone_marks(&board.zones.cells(), &Grid { extent, width: SIDE, height: SIDE }, palette);
    }
    let radius = if board.points.len() < 30 { 3.5 } else { 1.6 };
    // The last points are the drawn ones.
    for point in &board.points[board.points.len().saturating_sub(MOST_DOTS)..] {
        let class = match board.mode() {
            PlaneMode::Classes | PlaneMode::Line => point.value as usize,
            PlaneMode::Curve | PlaneMode::Surface => usize::from(point.value > 0.0),
        };
        let at = [(point.x - x_min) / (x_max - x_min), (y_max - point.y) / (y_max - y_min)];
        canvas.dot(at, radius, palette.class(class));
    }
}

/// The newest images, without their copies.
fn images(canvas: &mut Canvas, data: &Dataset, side: usize, palette: &Palette) {
    let originals =
        (0..data.len()).rev().filter(|&row| data.parts.original(row as u32) == row as u32);
    let across = if data.len() > 4 { 3 } else { 2 };
    for (place, row) in originals.take(across * across).enumerate() {
        canvas.tile(place, across, data.raw_inputs.row(row), side, palette.ink);
    }
}

/// The first rows of a truth table.
fn bits(canvas: &mut Canvas, data: &Dataset, palette: &Palette) {
    let row = |row| [data.raw_inputs.row(row), data.raw_targets.row(row)].concat();
    let levels: Vec<f64> = (0..data.len().min(16)).flat_map(row).collect();
    canvas.tile(0, 1, &levels, row(0).len(), palette.ink);
}

/// The first input against the last one or, for a number to predict, against that.
fn scatter(canvas: &mut Canvas, data: &Dataset, palette: &Palette) {
    let rows = (0..data.len()).step_by(data.len() / MOST_DOTS + 1);
    let is_classes = data.task == Task::Classes;
    let up = if is_classes { &data.raw_inputs } else { &data.raw_targets };
    let spot = |row| Spot(data.raw_inputs.row(row)[0], -up.row(row)[up.columns() - 1]);
    let place = fitting(rows.clone().map(spot), false);
    for row in rows {
        canvas.dot(
            place(spot(row)),
            1.8,
            palette.class(if is_classes { data.class(row) } else { 0 }),
        );
    }
}

fn sketch(canvas: &mut Canvas, paper: &Paper, palette: &Palette) {
    let centre = |id| paper.neuron(id).map(|neuron| neuron.centre).ok();
    let links =
        paper.links.iter().filter_map(|link| Some(vec![centre(link.from)?, centre(link.to)?]));
    let axes = paper.graphs.iter().map(|graph| {
        let (min, max) = (graph.frame.min, graph.frame.max);
        vec![min, Spot(min.0, max.1), max]
    });
    let paths: Vec<_> =
        links.chain(axes).chain(paper.ink.iter().map(|ink| ink.path.to_vec())).collect();
    let centres = paper.neurons.iter().map(|neuron| neuron.centre);
    let place = fitting(paths.iter().flatten().copied().chain(centres.clone()), true);
    for ends in paths.iter().flat_map(|path| path.windows(2)) {
        canvas.line(place(ends[0]), place(ends[1]), palette.ink);
    }
    centres.for_each(|centre| canvas.dot(place(centre), 4.5, palette.class(0)));
}

/// Maps spots into the picture, with a margin, so that all of these fit.
fn fitting(
    spots: impl Iterator<Item = Spot>,
    keeps_proportions: bool,
) -> impl Fn(Spot) -> [f64; 2] {
    let bounds = PaperBox::around(spots);
    let (centre, size) =
        bounds.map_or((Spot(0.0, 0.0), Spot(1.0, 1.0)), |all| (all.centre(), all.size()));
    let size = if keeps_proportions { [size.0.max(size.1); 2] } else { [size.0, size.1] };
    move |spot| {
        let along =
            |offset: f64, size: f64| 0.5 + if size > 0.0 { 0.86 * offset / size } else { 0.0 };
        [along(spot.0 - centre.0, size[0]), along(spot.1 - centre.1, size[1])]
    }
}
