use super::Playground;
use crate::document::Condition;

impl Playground {
    /// Whether a condition of a goal is true now.
    pub fn holds(&self, condition: &Condition) -> bool {
        match *condition {
            Condition::Accuracy { part, least } => self.scores()[part as usize]
                .and_then(|score| Some(score.correct? as f64 / score.count as f64))
                .is_some_and(|accuracy| accuracy >= least),
            Condition::Error { part, most } => {
                self.scores()[part as usize].is_some_and(|score| f64::from(score.error) <= most)
            }
            Condition::HiddenNeurons { most } => {
                let hidden = self.network().layers().iter().rev().skip(1);
                hidden.map(|layer| layer.size()).sum::<usize>() <= most
            }
        }
    }
}
