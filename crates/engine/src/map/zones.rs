//! Painted zones, marked so that the model's answer shows through them.

use super::palette::opaque;
use super::{Grid, Palette, Picture};
use crate::data::Cells;

/// Stripes across the picture, whatever its resolution.
const STRIPES: usize = 56;

/// Each class has an outline and stripes of its own slant, on a clear background.
pub fn zone_marks(cells: &Cells, grid: &Grid, palette: &Palette) -> Picture {
    let Grid { width, height, .. } = *grid;
    let period = (width / STRIPES).max(4);
    let line = (period / 5).max(1);
    let class_at = |column: usize, row: usize| {
        let share = |at: usize, size: usize| (at as f64 + 0.5) / size as f64;
        cells.class_at([share(column, width), 1.0 - share(row, height)])
    };
    let mut picture = Picture::new(width, height);
    for (row, pixels) in picture.pixels_mut().chunks_mut(width).enumerate() {
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let Some(class) = class_at(column, row) else { continue };
            let around = [
                (column.saturating_sub(2 * line), row),
                (column + 2 * line, row),
                (column, row.saturating_sub(2 * line)),
                (column, row + 2 * line),
            ];
            let on_edge = around.iter().any(|&(column, row)| class_at(column, row) != Some(class));
            let across = [column + row, column + height - row, row, column][class % 4];
            *pixel = opaque(palette.class(class));
            pixel[3] = match (on_edge, across % period < line) {
                (true, _) => 220,
                (false, true) => 150,
                (false, false) => 0,
            };
        }
    }
    picture
}
