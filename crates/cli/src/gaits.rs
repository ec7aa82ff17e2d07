//! Options for how an actor may move, and numbers as the fairness tools read and print them.

use clap::Args;
use earwitness::{Scalar, Vec3};
use earwitness_fairness::Gaits;
use serde_json::Value;

#[derive(Args)]
pub(crate) struct GaitOptions {
    /// Allow only these stances
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    stance: Vec<String>,
    /// Allow only these speeds, in metres a second [default: 5, the top of each speed tier, and
    /// for a route in disguise the most at which that holds]
    #[arg(long, value_name = "SPEEDS", value_delimiter = ',', value_parser = number)]
    speed: Vec<Scalar>,
}

impl GaitOptions {
    pub(crate) fn gaits(&self) -> Gaits {
        let mut gaits = Gaits::default();
        gaits.stances = self.stance.clone();
        gaits.speeds = self.speed.clone();
        gaits
    }
}

pub(crate) fn number(text: &str) -> Result<Scalar, &'static str> {
    let number = text.trim().parse().map_err(|_| "expected a number")?;
    Scalar::from_f64(number).map_err(|_| "this is not a number within the limits")
}

/// To six places, as in event lines.
pub(crate) fn decimal(number: Scalar) -> Value {
    ((number.to_f64() * 1e6).round() / 1e6).into()
}

pub(crate) fn decimals(point: Vec3) -> Value {
    [point.x, point.y, point.z].map(decimal).into_iter().collect()
}
