//! Where the table is in the grid: which lines are its names, which its data, and why others are not.

mod edges;
mod header;
mod profile;
mod totals;

use super::grid::{CellGrid, Origin, Row, TOO_MANY_CELLS};
use super::{CellSeparator, LineRole, ReadError, ReadNote, ReadOptions, ReadReport, UnevenLines};
use ardoise_engine::table::MOST_CELLS;
use profile::Profile;

#[derive(Default)]
pub struct Layout {
    /// The position in the grid and the name, which may be empty, of each column.
    pub columns: Vec<(usize, String)>,
    /// Positions in the grid.
    pub rows: Vec<u32>,
    /// The cells of a line that fits.
    width: usize,
    /// Why the top of the table could not be made out.
    doubt: Option<ReadError>,
}

/// Where the table starts.
#[derive(Default)]
struct Top {
    header: Vec<Row>,
    /// The position in the grid of the first row below the header.
    start: usize,
    doubt: Option<ReadError>,
}

/// Gives every row of `grid` its role, and puts the comments back among the rows.
pub fn find(grid: &mut CellGrid, options: &ReadOptions, report: &mut ReadReport) -> Layout {
    let padded = grid.origin == Origin::Workbook || options.uneven == Some(UnevenLines::Pad);
    let last_named = options.header_lines.iter().flatten().max().copied().unwrap_or(0);
    let below = grid.rows.partition_point(|row| row.line <= last_named);
    let body = if below < grid.rows.len() { &grid.rows[below..] } else { &grid.rows[..] };
    let mut profile = Profile::of(grid, body, padded);
    let top = match &options.header_lines {
        Some(lines) if !lines.is_empty() => {
            let rows = grid.asides.iter().chain(&grid.rows[..below]);
            let mut header: Vec<Row> =
                rows.filter(|row| lines.contains(&row.line)).copied().collect();
            header.sort_unstable_by_key(|row| row.line);
            profile.make_room_for(&header);
            Top { header, start: below, doubt: None }
        }
        Some(_) => guess_top(&profile, Some(false), report.separator),
        None => guess_top(&profile, options.header, report.separator),
    };
    let roles = roles(&profile, &top, report.separator.is_some_and(CellSeparator::is_spaces));
    let rescued: Vec<bool> = grid.asides.iter().map(|row| is_data(row, &profile, &top)).collect();
    let has_row_names = !padded && top.header.len() == 1;
    let (width, mut names) = (profile.width, profile.names(&top.header, has_row_names));

    grid.rows.iter_mut().zip(roles).for_each(|(row, role)| row.role = role);
    if !grid.asides.is_empty() {
        let rescued = grid.asides.iter_mut().zip(rescued).filter(|(_, is_data)| *is_data);
        rescued.for_each(|(row, _)| row.role = LineRole::Data);
        grid.rows.append(&mut grid.asides);
        grid.rows.sort_unstable_by_key(|row| row.line);
    }
    report.header_lines = top.header.iter().map(|row| row.line).collect();
    for (lines, role) in [
        (&options.keep, LineRole::Data),
        (&options.leave_out, LineRole::Unwanted),
        (&report.header_lines, LineRole::Names),
    ] {
        for line in lines {
            if let Ok(at) = grid.rows.binary_search_by_key(line, |row| row.line) {
                grid.rows[at].role = role;
            }
        }
    }
    report.notes.extend(lines_left_out(grid));

    let is_kept = |&at: &u32| grid.rows[at as usize].role == LineRole::Data;
    let rows: Vec<u32> = (0..grid.rows.len() as u32).filter(is_kept).collect();
    // A long line that the user keeps loses no cell.
    let mut is_used = vec![false; width];
    for row in rows.iter().map(|&at| &grid.rows[at as usize]) {
        is_used.resize(is_used.len().max(row.used), false);
        for (column, used) in is_used[..row.used].iter_mut().enumerate() {
            *used = *used || !grid.cell(row, column).text.is_empty();
        }
    }
    names.resize(is_used.len(), String::new());
    let columns =
        names.into_iter().enumerate().filter(|(at, name)| is_used[*at] || !name.is_empty());
    Layout { columns: columns.collect(), rows, width, doubt: top.doubt }
}

impl Layout {
    pub fn check(&self, grid: &CellGrid, options: &ReadOptions) -> Result<(), ReadError> {
        if let Some(doubt) = &self.doubt {
            return Err(doubt.clone());
        }
        let uneven = grid.rows.iter().find(|row| row.role == LineRole::Uneven);
        if let Some(&Row { line, width: found, .. }) = uneven.filter(|_| options.uneven.is_none()) {
            return Err(ReadError::UnevenLine { line, found, expected: self.width });
        }
        match self.rows.len().saturating_mul(self.columns.len()) {
            0 => Err(ReadError::EmptyTable),
            1..=MOST_CELLS => Ok(()),
            _ => Err(TOO_MANY_CELLS),
        }
    }
}

fn guess_top(profile: &Profile, has_header: Option<bool>, separator: Option<CellSeparator>) -> Top {
    let rows = &profile.grid.rows;
    if rows.is_empty() {
        return Top::default();
    }
    let is_typed = profile.grid.origin == Origin::Typed;
    let spaced = separator.is_some_and(CellSeparator::is_spaces);
    let (top, is_heading) = if is_typed { (0, true) } else { profile.top(spaced) };
    let headed_by = |header: &[Row], start| Top { header: header.to_vec(), start, doubt: None };
    if has_header == Some(false) {
        return headed_by(&[], top);
    }
    if is_heading {
        let header = if is_typed { 0..1 } else { profile.header_rows(top) };
        return headed_by(&rows[header.clone()], header.end);
    }
    if let Some(comment) = profile.commented_header(&rows[top], spaced) {
        return headed_by(&[comment], top);
    }
    // The row above would be a header but for its width.
    let above = rows[..top].last().filter(|row| row.filled > 1 && !rows[top].after_blank);
    if let Some(&above) = above {
        if (spaced || separator == Some(CellSeparator::Tab)) && above.width + 1 == profile.width {
            // R writes no name above its row names.
            return headed_by(&[above], top);
        }
        if has_header.is_none() && !spaced {
            let (line, found, expected) = (rows[top].line, profile.width, above.used);
            return Top {
                doubt: Some(ReadError::UnevenLine { line, found, expected }),
                ..headed_by(&[], top)
            };
        }
    }
    let start = top + usize::from(has_header == Some(true));
    headed_by(&rows[top..start], start)
}

fn roles(profile: &Profile, top: &Top, spaced: bool) -> Vec<LineRole> {
    let (grid, rows) = (profile.grid, &profile.grid.rows);
    let is_typed = grid.origin == Origin::Typed;
    let first = if is_typed || top.header.is_empty() {
        top.start
    } else {
        profile.first_example(top.start)
    };
    let end = if is_typed { rows.len() } else { profile.bottom(first) };
    let may_repeat = profile.has_numbers() && !is_typed;
    let repeats = |row: &Row| {
        let earlier = rows[top.start..first].iter().filter(|above| above.filled > 1);
        top.header.iter().chain(earlier).any(|above| grid.cells(row).eq(grid.cells(above)))
    };
    let role = |(at, row): (usize, &Row)| match at {
        _ if at < top.start => LineRole::Title,
        _ if at < first => LineRole::Description,
        _ if at >= end => LineRole::Footnote,
        _ if !is_typed
            && grid.cell(row, 0).text.starts_with('#')
            && profile.is_commented_out(row) =>
        {
            LineRole::Comment
        }
        _ if may_repeat && repeats(row) => LineRole::RepeatedNames,
        _ if profile.fits(row) => LineRole::Data,
        // Between spaces an empty cell leaves no trace, so the last row may be short, as is a
        // year's row of months before December.
        _ if spaced && at + 1 == end && profile.is_unfinished(row) => LineRole::Data,
        _ => LineRole::Uneven,
    };
    let mut roles: Vec<LineRole> = rows.iter().enumerate().map(role).collect();
    if !is_typed {
        let data: Vec<usize> = (first..end).filter(|&at| roles[at] == LineRole::Data).collect();
        profile.totals(&data).into_iter().for_each(|at| roles[at] = LineRole::Total);
    }
    roles
}

/// Whether a line that was set aside is a row whose label starts with `#`, as "# of rooms" does.
fn is_data(aside: &Row, profile: &Profile, top: &Top) -> bool {
    let is_below_header = top.header.last().is_some_and(|names| names.line < aside.line);
    let is_label = profile.grid.cell(aside, 0).text.len() > 1;
    is_below_header
        && is_label
        && !aside.is_prose
        && profile.is_example(aside)
        && !profile.is_commented_out(aside)
}

/// A note for each reason, in the order of the file.
fn lines_left_out(grid: &CellGrid) -> Vec<ReadNote> {
    let mut firsts: Vec<(&Row, usize)> = Vec::new();
    for row in grid.rows.iter().filter(|row| row.role.is_left_out()) {
        match firsts.iter_mut().find(|(first, _)| first.role == row.role) {
            Some((_, count)) => *count += 1,
            None => firsts.push((row, 1)),
        }
    }
    let note = |(row, count): (&Row, usize)| ReadNote::LinesLeftOut {
        role: row.role,
        count,
        line: row.line,
        text: grid.excerpt(row),
    };
    firsts.into_iter().map(note).collect()
}
