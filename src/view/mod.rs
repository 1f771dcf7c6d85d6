//! Every question that a panel can ask. A view edits nothing: that takes a `Command`.
//!
//! A board's views are in its own folder, and stand here in the order of imports.

mod browser;
mod declare;
mod feature_maps;
mod files;
mod lesson;
mod neighbours;
mod network;
mod results;
mod run;
mod starts;

pub use browser::{Floats, Pixels, now};
pub use declare::{Arguments, IntoAnswer, Question};
pub(crate) use declare::{view_groups, views};
pub use files::About;

view_groups! {
    View {
        Run(run::RunView),
        Network(network::NetworkView),
        FeatureMaps(feature_maps::FeatureMapsView),
        Neighbours(neighbours::NeighboursView),
        Results(results::ResultsView),
        Files(files::FilesView),
        Lesson(lesson::LessonView),
        Board(crate::boards::BoardView),
    }
}
