//! What a SCORM package needs.

use super::views;
use crate::lesson::scorm::{self, ScormReport, ScormResume, ScormState};

views! {
    ScormView {
        ScormManifest(lesson: String, title: String, language: String) -> String = manifest;
        /// What to tell the platform about the open lesson.
        ScormReport(state: ScormState) -> ScormReport = scorm::report;
        /// How to take the open lesson up where this `cmi.suspend_data` left it.
        ScormResume(bookmark: String) -> Option<ScormResume> = scorm::resume;
    }
}

fn manifest(
    _: &crate::playground::Playground,
    lesson: String,
    title: String,
    language: String,
) -> String {
    scorm::manifest(&lesson, &title, &language)
}
