//! Answers and goals as `cmi.interactions`. Each has the same index for every pupil, because
//! platforms make a column of each index.

use super::bookmark::StepRecord;
use crate::document::{Lesson, LessonStep, PupilAnswer, QuestionKind};

/// In UTF-16 units, which is how platforms count.
const LONGEST_RESPONSE: usize = 255;
/// The longest free text fits, even if each of its characters takes two units.
const MOST_PIECES: usize = 8;

#[derive(Default)]
struct Interaction {
    id: String,
    kind: &'static str,
    is_marked: bool,
    response: Option<String>,
    key: Option<String>,
    right: Option<bool>,
    /// The platform has more of this answer than we do.
    is_cut: bool,
}

fn pieces(text: &str) -> Vec<String> {
    let mut pieces = vec![String::new()];
    let mut units = 0;
    for character in text.chars().map(|one| if one.is_control() { ' ' } else { one }) {
        units += character.len_utf16();
        if units > LONGEST_RESPONSE {
            units = character.len_utf16();
            pieces.push(String::new());
        }
        pieces.last_mut().into_iter().for_each(|last| last.push(character));
    }
    pieces
}

/// The standard names a choice by one letter, and writes a number with no exponent.
fn response(answer: &PupilAnswer, piece: usize) -> Option<String> {
    match answer {
        &PupilAnswer::Choice(choice) => ('a'..='z').nth(choice).map(String::from),
        PupilAnswer::Number(value) => {
            Some(value.to_string()).filter(|it| it.len() <= LONGEST_RESPONSE)
        }
        PupilAnswer::Text(text) => pieces(text).into_iter().nth(piece),
    }
}

fn question(
    at: usize,
    step: &LessonStep,
    record: &StepRecord,
    piece: usize,
) -> Option<Interaction> {
    let role = if step.asks_after { "answer" } else { "prediction" };
    let suffix = if piece > 0 { format!("-{}", piece + 1) } else { String::new() };
    let answer = record.answer.as_ref();
    Some(Interaction {
        id: format!("step{}-{role}{suffix}", at + 1),
        kind: match step.question()? {
            QuestionKind::Choice => "choice",
            QuestionKind::Number => "numeric",
            QuestionKind::Text => "fill-in",
        },
        is_marked: step.marks_answer(),
        // Text can be taken back, and is then written over.
        response: answer.and_then(|it| response(it, piece)).or(step.free_text.then(String::new)),
        // Pupils may read the platform's report, so it has no key before they answer.
        key: answer.and(step.key(None)).and_then(|key| response(&key, 0)),
        right: record.right,
        is_cut: record.is_cut,
    })
}

fn goal(at: usize, step: &LessonStep, record: &StepRecord) -> Option<Interaction> {
    step.has_goal().then(|| Interaction {
        id: format!("step{}-goal", at + 1),
        kind: "true-false",
        is_marked: true,
        response: Some(if record.goal_point { "t" } else { "f" }.to_owned()),
        right: Some(record.goal_point),
        ..Interaction::default()
    })
}

/// The platform has `known` interactions already. Long texts go on after all the others.
pub fn values(lesson: &Lesson, records: &[StepRecord], known: usize) -> Vec<(String, String)> {
    let steps = || lesson.steps.iter().zip(records).enumerate();
    let mut all = Vec::new();
    for (at, (step, record)) in steps() {
        all.extend([question(at, step, record, 0), goal(at, step, record)].into_iter().flatten());
    }
    let least = all.len().max(known);
    for piece in 1..MOST_PIECES {
        let texts = steps().filter(|(_, (step, _))| step.free_text);
        all.extend(texts.filter_map(|(at, (step, record))| question(at, step, record, piece)));
    }
    while all.len() > least && all.last().is_some_and(|last| last.response.as_deref() == Some("")) {
        all.pop();
    }

    let mut values = Vec::new();
    for (index, one) in all.into_iter().enumerate().filter(|(at, one)| !one.is_cut || *at >= known)
    {
        let result = one.right.map_or("neutral", |right| if right { "correct" } else { "wrong" });
        let fields = [
            ("id", Some(one.id)),
            ("type", Some(one.kind.to_owned())),
            ("weighting", Some(u8::from(one.is_marked).to_string())),
            ("correct_responses.0.pattern", one.key),
            ("student_response", one.response),
            ("result", Some(result.to_owned())),
        ];
        let named = |(field, value): (_, Option<_>)| {
            Some((format!("cmi.interactions.{index}.{field}"), value?))
        };
        values.extend(fields.into_iter().filter_map(named));
    }
    values
}
