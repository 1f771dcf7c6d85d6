use super::{TableBoard, TableSource};
use crate::boards::{BoardError, Editable, Effect, Intent};
use crate::models::network::Network;
use crate::table::prepare::{
    ColumnEncoding, ColumnRole, PrepareError, TablePlan, TableSplit, Treatment, Useless,
    target_encoding,
};
use crate::table::{Column, SampleTable};
use serde::Deserialize;
use std::cell::OnceCell;
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum TableEdit {
    Sample(SampleTable),
    /// Too bulky for JSON: it comes through `openTable`.
    #[serde(skip)]
    Open(TableSource),
    /// Makes this column the only target. The former ones become inputs.
    Predict(usize),
    /// A number to predict joins the other such targets; classes replace them.
    Role {
        column: usize,
        role: ColumnRole,
    },
    /// Everything but the role.
    Treat {
        column: usize,
        treatment: Treatment,
    },
    /// Gives this encoding to every input that is one scaled number.
    ScaleAll(ColumnEncoding),
    /// Makes these the only inputs.
    UseOnly(Vec<usize>),
    Split(TableSplit),
}

impl Editable for TableBoard {
    type Edit = TableEdit;

    fn edit(&mut self, edit: TableEdit, _: &Network) -> Result<Effect, BoardError> {
        let table = self.ready()?.table.clone();
        let at = |column: usize| table.columns.get(column).ok_or(PrepareError::UnsuitablePlan);
        self.ready.take();
        match edit {
            TableEdit::Sample(sample) => return self.open(TableSource::Sample(sample)),
            TableEdit::Open(source) => return self.open(source),
            TableEdit::Predict(column) => return self.choose_target(column, &table.columns),
            TableEdit::Role { column, role } => {
                self.set_role(column, at(column)?, role);
                let targets = self.targets();
                let has_classes = |&at: &usize| self.plan.columns[at].encoding.makes_categories();
                let last_input_taken = self.plan.having(ColumnRole::Input).next().is_none();
                if role == ColumnRole::Target
                    && targets.len() > 1
                    && (last_input_taken || targets.iter().any(has_classes))
                {
                    return self.choose_target(column, &table.columns);
                }
            }
            TableEdit::Treat { column, mut treatment } => {
                let cells = at(column)?;
                treatment.role = self.plan.columns[column].role;
                treatment.settle(cells);
                self.plan.columns[column] = treatment;
            }
            TableEdit::ScaleAll(encoding) => {
                for (treatment, column) in self.plan.columns.iter_mut().zip(&table.columns) {
                    let scaled = column.labels.is_none() && !treatment.encoding.makes_categories();
                    if treatment.role == ColumnRole::Input && scaled {
                        treatment.encoding = encoding;
                        treatment.settle(column);
                    }
                }
            }
            TableEdit::UseOnly(inputs) => {
                for (column, cells) in table.columns.iter().enumerate() {
                    if self.plan.columns[column].role != ColumnRole::Target {
                        let used = inputs.contains(&column);
                        let role = if used { ColumnRole::Input } else { ColumnRole::Ignored };
                        self.set_role(column, cells, role);
                    }
                }
            }
            TableEdit::Split(split) => self.plan.split = split,
        }
        Ok(Effect::NewWeights)
    }

    fn intent(edit: &TableEdit) -> Intent {
        use TableEdit::*;
        match edit {
            Sample(_) => Intent::Replace,
            Open(_) => Intent::Bring,
            Predict(_) | ScaleAll(_) | Split(_) => Intent::Set,
            _ => Intent::Make,
        }
    }
}

impl TableBoard {
    pub fn new(source: TableSource) -> Self {
        let table = source.table();
        let mut plan = TablePlan::suggested(&table);
        if let TableSource::Sample(sample) = source {
            use SampleTable::*;
            plan.split.in_file_order =
                matches!(sample, BiasedScreening | FairScreening | Clinic | Town);
            if matches!(sample, Clinic | Town) {
                plan.split.shares.test = 0.5;
            }
            // When a penguin was measured says nothing about it.
            if let Some(year) = table.position("year") {
                plan.columns[year].role = ColumnRole::Ignored;
            }
        }
        Self { plan, source, ready: OnceCell::new() }
    }

    fn open(&mut self, source: TableSource) -> Result<Effect, BoardError> {
        source.check_fetched()?;
        *self = Self::new(source);
        Ok(Effect::Restart)
    }

    fn targets(&self) -> Vec<usize> {
        self.plan.having(ColumnRole::Target).collect()
    }

    /// Makes `target` the only one, which is a new problem.
    fn choose_target(&mut self, target: usize, columns: &[Column]) -> Result<Effect, BoardError> {
        let cells = columns.get(target).ok_or(PrepareError::UnsuitablePlan)?;
        let useless = Useless::in_table(&self.source.table());
        for former in self.targets().into_iter().filter(|&former| former != target) {
            let useful = useless[former].is_none();
            let role = if useful { ColumnRole::Input } else { ColumnRole::Ignored };
            self.set_role(former, &columns[former], role);
        }
        self.set_role(target, cells, ColumnRole::Target);
        Ok(Effect::Restart)
    }

    /// An input keeps its settings while it is ignored. A target has other needs.
    fn set_role(&mut self, at: usize, column: &Column, role: ColumnRole) {
        let treatment = &mut self.plan.columns[at];
        if (role == ColumnRole::Target) != (treatment.role == ColumnRole::Target) {
            let encoding = match role {
                ColumnRole::Target => target_encoding(column),
                _ => ColumnEncoding::choices(column.kind())[0],
            };
            let missing_values = std::mem::take(&mut treatment.missing_values);
            *treatment = Treatment { missing_values, ..Treatment::new(role, encoding) };
        }
        treatment.role = role;
    }
}
