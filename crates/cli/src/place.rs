//! A place given on the command line.

use earwitness::{Level, Vec3};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::Ground;
use earwitness_text::{hint, printable, quote};

use crate::gaits::number;

/// A point as it is typed, or the name of a place or a hiding place.
pub(crate) fn read(flag: &str, text: &str, scenario: &Scenario) -> Result<Vec3, String> {
    let places = scenario.tuning().places.iter().map(|(name, &at)| (name.as_str(), at));
    let hiding_places = scenario.level().plan().hiding_places.iter();
    let named = places.chain(hiding_places.map(|it| (it.name.as_str(), it.at)));
    let by_name = || named.clone().find(|it| it.0 == text).map(|it| it.1);
    point(text, scenario.level()).or_else(by_name).ok_or_else(|| {
        let typed = quote(text);
        printable(&match text.contains(',') || number(text).is_ok() {
            true => {
                format!("{flag} is {typed}; expected X,Z or X,Y,Z, such as 12.5,-3, or a place")
            }
            false => {
                format!(
                    "{flag} names the unknown place {typed}{}",
                    hint(text, named.map(|it| it.0))
                )
            }
        })
    })
}

/// With no height it is on the level's ground, as in a scenario file.
fn point(text: &str, level: &Level) -> Option<Vec3> {
    let parts = text.trim().trim_start_matches('[').trim_end_matches(']').split(',');
    match parts.map(number).collect::<Result<Vec<_>, _>>().ok()?[..] {
        [x, z] => Some(Ground::of(level).at(x, z)),
        [x, y, z] => Some(Vec3::new(x, y, z)),
        _ => None,
    }
}
