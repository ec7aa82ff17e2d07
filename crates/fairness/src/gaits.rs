use earwitness::limits::MAX_SPEED;
use earwitness::{Rules, Scalar, SpeedTier, Stance};

use crate::Error;
use crate::error::require;
use crate::limits::MAX_SPEEDS;

/// The rules set no top speed, so this run, in metres a second, stands in for the game's.
const RUNNING: Scalar = Scalar::from_int(5);
/// How near to the next tier the speed on offer in a tier comes.
const JUST_UNDER: Scalar = Scalar::ratio(98, 100);
const SLOWEST: Scalar = Scalar::ratio(1, 100);

/// The ways in which an actor may move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gaits {
    /// Stances, by name. If none is given, a route may use any, and an escape keeps the actor's own.
    pub stances: Vec<String>,
    /// Metres a second, from 0.01. If none is given, 5 and the top of each speed tier, and for a
    /// route in disguise the most at which that holds.
    pub speeds: Vec<Scalar>,
}

impl Gaits {
    /// The stances that are named.
    pub(crate) fn stances<'a>(&self, rules: &'a Rules) -> Result<Vec<&'a Stance>, Error> {
        let find = |name: &String| {
            let names = rules.stances.iter().map(|stance| stance.name.as_str());
            let exact = rules.stances.iter().find(|stance| stance.name == *name);
            let alike = || rules.stances.iter().find(|it| it.name.eq_ignore_ascii_case(name));
            exact.or_else(alike).ok_or_else(|| Error::unknown("stance", name, names))
        };
        self.stances.iter().map(find).collect()
    }

    /// The speeds on offer, fastest first. There is at least one.
    pub(crate) fn speeds(&self, rules: &Rules) -> Result<Vec<Scalar>, Error> {
        require(self.speeds.len() <= MAX_SPEEDS, || format!("the limit is {MAX_SPEEDS} speeds"))?;
        for speed in &self.speeds {
            require((SLOWEST..=MAX_SPEED).contains(speed), || {
                format!("a speed must be from {SLOWEST} to {MAX_SPEED}, not {speed}")
            })?;
        }
        let mut speeds =
            if self.speeds.is_empty() { by_tier(&rules.speed_tiers) } else { self.speeds.clone() };
        speeds.sort_by(|a, b| b.cmp(a));
        speeds.dedup();
        Ok(speeds)
    }

    /// The same for an actor in disguise, who by default may also go as fast as each profile takes
    /// for a walk.
    pub(crate) fn speeds_in_disguise(&self, rules: &Rules) -> Result<Vec<Scalar>, Error> {
        let mut speeds = self.speeds(rules)?;
        let terms = rules.profiles.iter().filter_map(|profile| profile.cues.disguises);
        for walk in terms.map(|terms| terms.run_speed).filter(|_| self.speeds.is_empty()) {
            let is_new = (SLOWEST..speeds[0]).contains(&walk) && !speeds.contains(&walk);
            speeds.extend((is_new && speeds.len() < MAX_SPEEDS).then_some(walk));
        }
        speeds.sort_by(|a, b| b.cmp(a));
        Ok(speeds)
    }
}

fn by_tier(tiers: &[SpeedTier]) -> Vec<Scalar> {
    let top = tiers.iter().map(|tier| tier.from).fold(RUNNING, Scalar::max);
    let below = tiers.iter().map(|tier| tier.from * JUST_UNDER).filter(|&speed| speed >= SLOWEST);
    below.take(MAX_SPEEDS - 1).chain([top]).collect()
}
