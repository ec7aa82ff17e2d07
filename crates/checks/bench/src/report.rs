//! Markdown tables, and the figures in them.

/// What stands where nothing was measured.
pub(crate) const NONE: &str = "-";

pub(crate) struct Table {
    title: String,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(title: &str, headings: &[&str]) -> Self {
        Self { title: title.into(), rows: vec![headings.iter().map(|&it| it.into()).collect()] }
    }

    pub(crate) fn add(&mut self, row: impl IntoIterator<Item = String>) {
        self.rows.push(row.into_iter().map(|cell| cell.replace('|', "\\|")).collect());
    }

    pub(crate) fn print(&self) {
        if self.rows.len() == 1 {
            return;
        }
        let width = |column: usize| self.rows.iter().map(|row| row[column].chars().count()).max();
        let widths: Vec<_> = (0..self.rows[0].len()).filter_map(width).collect();
        let rule: Vec<_> = widths.iter().map(|&width| "-".repeat(width)).collect();
        println!("### {}\n", self.title);
        for row in [&self.rows[0], &rule].into_iter().chain(&self.rows[1..]) {
            let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}"));
            println!("| {} |", cells.collect::<Vec<_>>().join(" | "));
        }
        println!();
    }
}

/// A number to three significant figures, or whole if it has more.
pub(crate) fn figure(value: f64) -> String {
    let small = [0.1, 0.01, 0.001].iter().filter(|&&limit| value > 0.0 && value < limit).count();
    let places = [99.95, 9.995].iter().filter(|&&limit| value < limit).count() + small;
    format!("{value:.places$}")
}

pub(crate) fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", figure(seconds / size))
}

pub(crate) fn times(ratio: f64) -> String {
    format!("{}x", figure(ratio))
}

pub(crate) fn size(bytes: usize) -> String {
    let (size, unit) = if bytes < 1 << 20 { (1 << 10, "KB") } else { (1 << 20, "MB") };
    format!("{} {unit}", figure(bytes as f64 / f64::from(size)))
}

/// What a figure must be, and what we aim for.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    AtLeast(f64, f64),
    AtMost(f64, f64),
}

impl Goal {
    fn verdict(self, value: f64) -> &'static str {
        let met = match self {
            Self::AtLeast(must, aim) => [value >= must, value >= aim],
            Self::AtMost(must, aim) => [value <= must, value <= aim],
        };
        match met {
            [false, _] => "**missed**",
            [true, false] => "met",
            [true, true] => "aim met",
        }
    }

    fn limits(self, unit: &str) -> [String; 2] {
        let (Self::AtLeast(must, aim) | Self::AtMost(must, aim)) = self;
        let sign = if matches!(self, Self::AtLeast(..)) { "≥" } else { "≤" };
        // Nothing could miss a limit of infinity, or a least of zero.
        let is_none = |limit: f64| limit.is_infinite() || limit == 0.0 && sign == "≥";
        [must, aim]
            .map(|limit| if is_none(limit) { NONE.into() } else { format!("{sign} {limit}{unit}") })
    }
}

/// The table of everything that has a goal.
pub(crate) struct Targets(Table);

impl Targets {
    pub(crate) fn new() -> Self {
        let headings = ["work", "ours", "against", "ratio", "must", "aim", "verdict"];
        Self(Table::new("Targets", &headings))
    }

    /// A time that should be so many times less than a peer's.
    pub(crate) fn faster(&mut self, work: &str, ours: f64, peer: Option<f64>, goal: Goal) {
        let against = peer.map_or(NONE.into(), duration);
        self.ratio(work, [duration(ours), against], peer.map(|peer| peer / ours), goal);
    }

    pub(crate) fn ratio(&mut self, work: &str, both: [String; 2], ratio: Option<f64>, goal: Goal) {
        let [ours, against] = both;
        let [must, aim] = goal.limits("x");
        let verdict = ratio.map_or(NONE, |ratio| goal.verdict(ratio)).into();
        let ratio = ratio.map_or(NONE.into(), times);
        self.0.add([work.into(), ours, against, ratio, must, aim, verdict]);
    }

    /// A figure that is judged by itself.
    pub(crate) fn amount(&mut self, work: &str, value: f64, unit: &str, goal: Goal) {
        let ours = if value.fract() == 0.0 { value.to_string() } else { figure(value) } + unit;
        let [must, aim] = goal.limits(unit);
        let verdict = goal.verdict(value).into();
        self.0.add([work.into(), ours, NONE.into(), NONE.into(), must, aim, verdict]);
    }

    pub(crate) fn print(&self) {
        self.0.print();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_on_the_wrong_side_of_a_must_is_a_miss() {
        let verdicts = ["**missed**", "met", "aim met"];
        assert_eq!([4.99, 5.0, 10.0].map(|it| Goal::AtLeast(5.0, 10.0).verdict(it)), verdicts);
        assert_eq!([5.01, 5.0, 2.0].map(|it| Goal::AtMost(5.0, 2.0).verdict(it)), verdicts);
    }

    #[test]
    fn durations_have_three_figures() {
        assert_eq!([4.123e-3, 45.67e-9, 123.4e-6].map(duration), ["4.12 ms", "45.7 ns", "123 µs"]);
    }
}
