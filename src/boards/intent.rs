//! What an edit means for the things that the user has made.

use super::BoardEdit;
use super::images::ImagesEdit;
use super::plane::PlaneEdit;
use super::rows::RowsEdit;
use super::sketch::SketchEdit;
use super::table::TableEdit;

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    /// Draws, types or names something.
    Make,
    /// Changes a setting, which one click would change again.
    Set,
    /// Puts something ready-made, or nothing, in the place of all that is there.
    Replace,
    /// Puts the user's own file there.
    Bring,
}

impl BoardEdit {
    pub fn intent(&self) -> Intent {
        use {ImagesEdit as Images, TableEdit as Table};
        match self {
            Self::Plane(PlaneEdit::Ready(_) | PlaneEdit::Clear)
            | Self::Images(Images::Ready(_) | Images::Clear)
            | Self::Table(Table::Sample(_))
            | Self::Rows(RowsEdit::Ready(_))
            | Self::Sketch(SketchEdit::Load(_) | SketchEdit::LoadTall(_)) => Intent::Replace,
            Self::Table(Table::Open(_)) => Intent::Bring,
            Self::Plane(PlaneEdit::Sampling(_) | PlaneEdit::Extra { .. })
            | Self::Images(
                Images::Side(_)
                | Images::Centre(_)
                | Images::Copies(_)
                | Images::Shares(_)
                | Images::Alone(_),
            )
            | Self::Table(Table::Predict(_) | Table::ScaleAll(_) | Table::Split(_))
            | Self::Rows(RowsEdit::HoldOut(_))
            | Self::Sketch(SketchEdit::Aim(_) | SketchEdit::SetInput { .. }) => Intent::Set,
            _ => Intent::Make,
        }
    }
}
