//! Rows of text in columns.

/// Each row as a line, with two spaces after the widest cell of each column.
pub(crate) fn in_columns<R: AsRef<[String]>>(
    rows: impl Iterator<Item = R> + Clone,
) -> impl Iterator<Item = String> {
    let mut widths = Vec::new();
    for row in rows.clone() {
        widths.resize(row.as_ref().len().max(widths.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row.as_ref()) {
            *width = cell.chars().count().max(*width);
        }
    }
    rows.map(move |row| {
        let padded = row.as_ref().iter().zip(&widths);
        let padded = padded
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.chars().count()));
        padded.collect::<String>().trim_end().to_owned()
    })
}
