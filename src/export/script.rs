//! Python code in parts, laid out as a script or as a Jupyter notebook.

use super::sentences::Caption;
use serde_json::{Value, json};

/// What a notebook puts in one cell.
pub(super) struct Cell<'a> {
    pub caption: &'a Caption,
    pub code: String,
}

pub struct Script<'a> {
    pub(super) title: String,
    pub(super) needs: String,
    pub(super) definitions: Vec<Cell<'a>>,
    /// Runs when the script is the program, and not when it is imported.
    pub(super) main: Vec<Cell<'a>>,
}

/// Two blank lines part Python's definitions.
pub(super) fn spaced(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().collect::<Vec<_>>().join("\n\n")
}

/// A whole script, from the code of its parts.
pub(super) fn python(summary: &str, definitions: &str, main: &str) -> String {
    let main: String = main.lines().map(|line| format!("    {line}\n")).collect();
    format!("\"\"\"{summary}\"\"\"\n\n{definitions}\n\nif __name__ == \"__main__\":\n{main}")
}

impl Script<'_> {
    pub fn python(self) -> String {
        let definitions = spaced(self.definitions.into_iter().map(|cell| cell.code));
        let main: String = self.main.into_iter().map(|cell| cell.code).collect();
        python(&format!("{}. {}", self.title, self.needs), &definitions, &main)
    }

    /// In nbformat 4.5. Users' text is in the code's strings alone, never in the Markdown.
    pub fn notebook(self) -> String {
        let prose = |source: String| json!({ "cell_type": "markdown", "source": source });
        let mut cells = vec![prose(format!("# {}\n\n{}", self.title, self.needs))];
        for Cell { caption, code } in self.definitions.into_iter().chain(self.main) {
            cells.push(prose(format!("## {}\n\n{}", caption.title, caption.text)));
            cells.push(json!({
                "cell_type": "code",
                "source": code.trim_end(),
                "execution_count": null,
                "outputs": [],
            }));
        }
        for (at, cell) in cells.iter_mut().enumerate() {
            cell["id"] = Value::from(format!("cell-{at}"));
            cell["metadata"] = json!({});
        }
        let notebook = json!({
            "nbformat": 4,
            "nbformat_minor": 5,
            "metadata": {
                "kernelspec": { "name": "python3", "display_name": "Python 3", "language": "python" },
                "language_info": { "name": "python" },
            },
            "cells": cells,
        });
        format!("{notebook:#}\n")
    }
}
