//! A pupil's work at a glance: the examples, over the model's answers where those can be drawn.

use crate::boards::Canvas;
use crate::document::{Document, Work};
use crate::map::Picture;
use crate::playground::Playground;

const WIDEST: usize = 512;
const LINES: usize = 5;

pub enum Glance {
    Picture(Picture),
    /// What a language model writes, after the line that the pupil wrote with it, if any.
    Lines(Vec<String>),
}

/// At the step with this id, if it has work. With no id, at the last goal that was worked on.
pub fn glance(document: &Document, step: Option<&str>, side: usize) -> Option<Glance> {
    let playground = Playground::with_work(work_of(document, step)?).ok()?;
    Some(match playground.vocabulary() {
        Some(_) => Glance::Lines(lines(&playground)),
        None => Glance::Picture(picture(&playground, side)),
    })
}

fn lines(playground: &Playground) -> Vec<String> {
    let mut lines = Vec::from_iter(Some(playground.writing().line).filter(|it| !it.is_empty()));
    for sample in playground.samples(playground.lead_model(), LINES - lines.len()) {
        lines.push(sample.text);
    }
    lines
}

fn picture(playground: &Playground, side: usize) -> Picture {
    let (source, mut canvas) = (playground.board().source(), Canvas::new(side.clamp(16, WIDEST)));
    source.portrait(playground.data(), &mut canvas);
    if let Ok(model) = playground.predictor(playground.lead_model()) {
        source.portray_answers(playground.data(), &*model, &mut canvas);
    }
    canvas.picture
}

fn work_of(document: &Document, step: Option<&str>) -> Option<Work> {
    let open = || Some(document.open_work().clone());
    let Some(progress) = &document.lesson else { return open() };
    let work_at = |at: usize| match at == progress.step {
        true => open(),
        false => Some(progress.steps.get(at)?.work.as_ref()?.work()),
    };
    let lesson = progress.lesson()?;
    match step {
        Some(id) => work_at(lesson.position(id)?),
        None => {
            let with_goal = (0..lesson.steps.len()).filter(|&at| lesson.steps[at].has_goal());
            with_goal.rev().find_map(work_at).or_else(open)
        }
    }
}
