//! A report, as text in columns or as CSV.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use crate::{cells, common::Failure};

pub struct Table {
    /// The first is the header.
    rows: Vec<Vec<String>>,
    /// So many columns on the left are shown only when they change.
    group_columns: usize,
}

impl Table {
    pub fn new(header: &[&str]) -> Self {
        Self { rows: vec![header.iter().map(|&name| name.into()).collect()], group_columns: 0 }
    }

    pub fn grouped_by(self, group_columns: usize) -> Self {
        Self { group_columns, ..self }
    }

    pub fn add(&mut self, row: &[&dyn Display]) {
        self.rows
            .push(row.iter().map(|cell| cell.to_string().replace(char::is_control, "?")).collect());
    }

    pub fn to_csv(&self) -> Result<Vec<u8>, Failure> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(self.rows[0].iter().map(|name| name.to_lowercase()))?;
        for row in &self.rows[1..] {
            writer.write_record(row.iter().map(|cell| cells::as_text(cell)))?;
        }
        Ok(writer.into_inner()?)
    }
}

/// A column with nothing in it is left out.
impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (header, body) = (&self.rows[0], &self.rows[1..]);
        let is_used =
            |&column: &usize| body.is_empty() || body.iter().any(|row| !row[column].is_empty());
        let width =
            |column: usize| self.rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let columns: Vec<_> =
            (0..header.len()).filter(is_used).map(|column| (column, width(column))).collect();
        let mut group: &[String] = &[];
        for row in &self.rows {
            let repeated = if row[..self.group_columns] == *group { self.group_columns } else { 0 };
            group = &row[..self.group_columns];
            let padded = columns.iter().map(|&(column, width)| {
                let cell = if column < repeated { "" } else { &row[column] };
                format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
            });
            writeln!(f, "{}", padded.collect::<String>().trim_end())?;
        }
        Ok(())
    }
}
