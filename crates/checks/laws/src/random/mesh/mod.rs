//! Random levels of triangles.

mod house;
mod junk;
pub(super) mod places;
mod site;
mod yard;

use earwitness::{BodySize, Level, LevelPlan, Rules, Scalar};

pub(crate) use self::house::house;
pub(crate) use self::junk::{add_t_junctions, scramble};
pub(crate) use self::yard::yard;
use crate::dice::Dice;

/// Gives about half of the hunters one of two other bodies. Each size costs a bake.
pub(crate) fn resize_hunters(dice: &mut Dice, rules: &mut Rules) {
    let sizes = [body_size(dice), body_size(dice)];
    for hunter in rules.profiles.iter_mut().flat_map(|profile| &mut profile.hunter) {
        hunter.size = dice.maybe(50, |dice| dice.pick(&sizes)).unwrap_or_default();
    }
}

fn body_size(dice: &mut Dice) -> BodySize {
    let mut size = BodySize::default();
    size.radius = dice.setting(2, 5, 2.into()).max(Scalar::ratio(15, 100));
    size.height = dice.setting(6, 21, 10.into()).max(Scalar::HALF);
    size.step = dice.setting(2, 7, 10.into());
    size.slope_degrees = dice.setting(250, 550, 60.into());
    size
}

/// A level with more fixtures, and the same bake.
fn refitted(bare: &Level, plan: LevelPlan) -> Level {
    Level::with_bake(plan, bare.bake().expect("it is a mesh")).expect("the fixtures are valid")
}
