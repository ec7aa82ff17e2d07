//! A search that spreads through doors, up stairs and into hiding places.
//!
//! It keeps a few places, each with the chance that the target went there. The searcher makes for the
//! most chance for the least walk, and a place is ruled out once it has been well looked at.

mod choosing;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored, read_value};
use earwitness_core::{HidingPlaceId, Scalar, Tick, Vec3, sections};
use earwitness_level::internal::{Nav, Place, Waypoint};
use earwitness_level::{HidingPlace, Level};
use earwitness_perception::Evidence;
use tinyvec::ArrayVec;

use crate::search::{ARM, HIDER_HEIGHT, would_notice};
use crate::turn::Turn;

const MOST_GROUND_PLACES: usize = 72;
const MOST_LEADS: usize = 88;
/// The time in which every place is looked at once.
const PASS_SECONDS: Scalar = Scalar::ratio(1, 5);
/// The share of a meter that a look must be worth, to rule a place out. A glimpse takes half.
const THOROUGH: Scalar = Scalar::ratio(6, 10);
/// The metres along a way at which it shows its direction.
const WAY_OUT: Scalar = Scalar::from_int(3);
/// How much likelier a way is for being dead ahead of the target, and less likely for being behind.
const HEADING: Scalar = Scalar::ratio(7, 10);
/// The factor on a way that the target could not have taken unseen.
const IN_VIEW: Scalar = Scalar::ratio(1, 8);
/// The square metres of ground that a hiding place is worth, and one within `WAY_OUT` of the belief.
const HIDING_AREA: [Scalar; 2] = [Scalar::from_int(4), Scalar::from_int(200)];

/// A place where the target may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Lead {
    waypoint: Waypoint,
    /// The lead before it, on the way from the belief.
    parent: u8,
    /// How likely it is, against the likeliest at 255.
    chance: u8,
    /// How well it has been looked at. At 255 it is ruled out.
    seen: u8,
    /// For a hiding place, which of those at its waypoint, from 1.
    hiding_place: u8,
}

// One value, and not five sections: there are many, and all go into each checksum.
impl Stored for Lead {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        let Self { waypoint, parent, chance, seen, hiding_place } = *self;
        waypoint.write_with([parent, chance, seen, hiding_place], self, sink);
    }

    fn read(bytes: &[u8], _: &mut Allowance) -> Result<Self, Malformed> {
        let (bits, [parent, chance, seen, hiding_place]) = read_value::<(u64, [u8; 4])>(bytes)?;
        Ok(Self { waypoint: Waypoint::from_bits(bits), parent, chance, seen, hiding_place })
    }
}

impl Lead {
    fn is_ruled_out(&self) -> bool {
        self.seen == u8::MAX
    }

    fn hiding_place<'a>(&self, level: &'a Level) -> Option<&'a HidingPlace> {
        let nth = usize::from(self.hiding_place.checked_sub(1)?);
        let is_here = |it: &&HidingPlace| Nav::of(level).waypoint(it.at) == Some(self.waypoint);
        level.plan().hiding_places.iter().filter(is_here).nth(nth)
    }
}

/// One hunter's leads. It is empty unless such a search is under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WideSearch {
    leads: ArrayVec<[Lead; MOST_LEADS]>,
    /// The lead that it is making for.
    target: Option<u16>,
}

sections!(WideSearch { 1 leads, 2 target });

/// Where a wide search is making for.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    Ground(Vec3),
    HidingPlace(&'a HidingPlace),
}

/// The chance of the way to a place, before its size and distance count.
#[derive(Clone, Copy, Default)]
struct WayThere {
    by_heading: Scalar,
    /// Whether the place, or any on the way to it, was in view as the target vanished.
    was_in_view: bool,
}

impl WideSearch {
    /// Whether there is no such search.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.leads.is_empty()
    }

    /// The places that are ruled out.
    pub fn searched<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = Vec3> {
        let done = self.leads.iter().filter(|lead| lead.is_ruled_out());
        done.map(|lead| Nav::of(level).point(lead.waypoint))
    }

    #[inline]
    pub(crate) fn end(&mut self) {
        self.leads.clear();
        self.target = None;
    }

    /// Lays out the leads round `origin`. If the target `has_just_vanished`, the ways in view now are
    /// ones that it did not take.
    pub(crate) fn begin(
        &mut self,
        turn: &mut Turn<'_>,
        belief: &Evidence,
        origin: Vec3,
        has_just_vanished: bool,
    ) {
        self.end();
        let radius = turn.hunter.search.radius;
        let can_open = turn.can_open();
        let nav = turn.nav();
        let surveyor = &mut turn.workspace.surveyor;
        let places = surveyor.survey(nav, origin, radius, &can_open, MOST_GROUND_PLACES);
        let places: ArrayVec<[Place; MOST_GROUND_PLACES]> = places.iter().copied().collect();
        let by_distance = |metres: Scalar| {
            let out = (metres - belief.uncertainty).max(Scalar::ZERO) / (radius * Scalar::HALF);
            Scalar::ONE / (Scalar::ONE + out * out)
        };

        let mut ways = ArrayVec::<[WayThere; MOST_GROUND_PLACES]>::new();
        let mut chances = ArrayVec::<[Scalar; MOST_LEADS]>::new();
        for &Place { waypoint, parent, metres, area } in &places {
            let point = turn.nav().point(waypoint);
            let before = ways.get(parent).copied().unwrap_or_default();
            let along = belief.heading.dot((point - origin).flat().normalized());
            let is_on_its_way = ways.len() > parent && places[parent].metres >= WAY_OUT;
            let way = WayThere {
                by_heading: if is_on_its_way {
                    before.by_heading
                } else {
                    Scalar::ONE + along * HEADING
                },
                was_in_view: before.was_in_view
                    || has_just_vanished && metres > WAY_OUT && would_notice(turn, point),
            };
            let by_view = if way.was_in_view { IN_VIEW } else { Scalar::ONE };
            ways.push(way);
            chances.push(area * by_distance(metres) * way.by_heading * by_view);
            self.leads.push(Lead { waypoint, parent: parent as u8, ..Lead::default() });
        }
        if turn
            .hunter
            .search
            .hiding_places
            .is_some_and(|from| belief.alert.max(turn.mind.alert()) >= from)
        {
            for (lead, metres) in nearest_hiding_places(turn) {
                chances.push(HIDING_AREA[usize::from(metres <= WAY_OUT)] * by_distance(metres));
                self.leads.push(lead);
            }
        }
        // A hiding place beside the belief is not to flatten the chances of all the ground.
        let most = chances[..places.len()].iter().copied().max().unwrap_or_default() * 4.into();
        for (lead, &chance) in self.leads.iter_mut().zip(&chances) {
            lead.chance = (chance / most * 255.into()).ceil().clamp(1, 255) as u8;
        }
    }

    /// Rules out every lead for which `matches`, without a look.
    pub(crate) fn rule_out(&mut self, level: &Level, matches: impl Fn(Vec3) -> bool) {
        let beyond = self.leads.iter_mut().filter(|it| matches(Nav::of(level).point(it.waypoint)));
        beyond.for_each(|lead| lead.seen = u8::MAX);
    }

    /// True if it was making for that place.
    pub(crate) fn rule_out_hiding_place(&mut self, level: &Level, place: HidingPlaceId) -> bool {
        let is_it = |lead: &Lead| lead.hiding_place(level).is_some_and(|it| it.id() == place);
        let Some(index) = self.leads.iter().position(is_it) else { return false };
        self.leads[index].seen = u8::MAX;
        self.target == Some(index as u16)
    }

    /// Rules out the lead that it was making for.
    pub(crate) fn reach_target(&mut self) {
        if let Some(lead) = self.target.and_then(|index| self.leads.get_mut(usize::from(index))) {
            lead.seen = u8::MAX;
        }
    }

    /// Looks at this tick's share of the ground.
    pub(crate) fn look(&mut self, turn: &Turn<'_>) {
        let pass = turn.rate.ticks(PASS_SECONDS).max(1);
        let share = self.leads.iter_mut().skip((turn.now % pass) as usize).step_by(pass as usize);
        for lead in share.filter(|lead| !lead.is_ruled_out() && lead.hiding_place == 0) {
            let worth = worth_of_look(turn, turn.nav().point(lead.waypoint), pass);
            lead.seen = lead.seen.saturating_add((worth.clamp_unit() * 255.into()).floor() as u8);
        }
    }

    /// Where to go, or `None` if every lead is ruled out.
    pub(crate) fn target<'a>(&mut self, turn: &Turn<'a>) -> Option<Target<'a>> {
        let lead = |search: &Self| search.leads.get(usize::from(search.target?)).copied();
        if lead(self).is_none_or(|lead| lead.is_ruled_out()) {
            self.target = choosing::best(&self.leads, turn).map(|index| index as u16);
        }
        let lead = lead(self)?;
        let ground = || Target::Ground(turn.nav().point(lead.waypoint));
        Some(lead.hiding_place(turn.level).map_or_else(ground, Target::HidingPlace))
    }
}

/// How far some ticks of looking go towards ruling a point out, from 0 to 1.
fn worth_of_look(turn: &Turn<'_>, point: Vec3, ticks: Tick) -> Scalar {
    if turn.position.is_within(ARM, point) && turn.senses.is_unobstructed(turn.position, point) {
        return Scalar::ONE;
    }
    let view = turn.senses.look(turn.position, turn.facing, point, HIDER_HEIGHT);
    match view.zip(turn.sight) {
        Some((view, _)) if view.is_instant => Scalar::ONE,
        Some((view, sight)) => {
            let needed = (sight.fill_seconds * THOROUGH).max(Scalar::LENGTH_SLACK);
            view.product() * turn.rate.seconds(ticks) / needed
        }
        None => Scalar::ZERO,
    }
}

/// The hiding places on the ground of the last survey, each with the walk to it.
fn nearest_hiding_places(
    turn: &Turn<'_>,
) -> ArrayVec<[(Lead, Scalar); MOST_LEADS - MOST_GROUND_PLACES]> {
    let mut nearest = ArrayVec::<[(Lead, Scalar); MOST_LEADS - MOST_GROUND_PLACES]>::new();
    for place in &turn.level.plan().hiding_places {
        let found = turn.workspace.surveyor.find(turn.nav(), place.at);
        let Some(((parent, metres), waypoint)) = found.zip(turn.nav().waypoint(place.at)) else {
            continue;
        };
        let earlier = nearest.iter().filter(|other| other.0.waypoint == waypoint).count();
        let hiding_place = earlier as u8 + 1;
        let lead = Lead { waypoint, parent: parent as u8, hiding_place, ..Lead::default() };
        let rank = nearest.partition_point(|other| other.1 <= metres);
        if rank < nearest.capacity() {
            nearest.truncate(nearest.capacity() - 1);
            nearest.insert(rank, (lead, metres));
        }
    }
    nearest
}
