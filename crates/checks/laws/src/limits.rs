//! Worlds that are pushed past each limit, which random play never comes near.

use earwitness::internal::fill_ledger;
use earwitness::limits::{
    MAX_ACTORS, MAX_EMPTY_POSTS, MAX_FACTOR, MAX_FOOTSTEPS, MAX_NOISES, MAX_OBJECTS, MAX_PAIRS,
    MAX_TICKS, MAX_WAITING, PAIRS_FOR_EACH_NPC,
};
use earwitness::{
    ActorId, Command, Disguises, Edition, Emit, Event, FactionId, Footsteps, Hearing, Level,
    ObjectId, Pose, Profile, ProfileId, Proximity, Rejection, Rules, Scalar, Sight, Sound, SoundId,
    Spawn, Vec3, World,
};

use crate::check::NOTHING_DROPPED;
use crate::workers::Shuffler;
use crate::{Breach, Tally, forge};

/// How far past each limit to go.
const EXCESS: usize = 3;
const ACTOR: ActorId = ActorId::new(0);
const SLOW: &str = "slow";
const DOUBTER: &str = "doubter";
const GUARDS: FactionId = FactionId::named("guards");
const BLAST: &str = "blast";

/// Checks that all up to each limit is accepted, and that all beyond it is refused aloud.
pub fn overrun_every_limit(tally: &mut Tally) -> Result<(), Breach> {
    let numbers = |limit: usize| (0..(limit + EXCESS) as u64).rev();
    let voice = Emit::new(SoundId::named("voice")).at(Vec3::ZERO);
    let voices = |limit| vec![voice.into(); limit + EXCESS];

    let crowd = numbers(MAX_ACTORS).map(|id| Spawn::new(ActorId::new(id), Vec3::ZERO).into());
    let world = overrun(tally, crowd.collect(), Rejection::ActorLimit, EXCESS)?;
    let kept = world.actors().filter(|actor| actor.id().number() < MAX_ACTORS as u64);
    expect(&world, "actors with the lowest ids", kept.count(), MAX_ACTORS)?;

    let world = overrun(tally, voices(MAX_NOISES), Rejection::NoiseLimit, EXCESS)?;
    expect(&world, "noises", count(&world, "noise"), MAX_NOISES)?;

    let litter =
        numbers(MAX_OBJECTS).map(|id| Command::out_of_place(ObjectId::new(id), Vec3::ZERO));
    let world = overrun(tally, litter.collect(), Rejection::ObjectLimit, EXCESS)?;
    expect(&world, "objects", world.objects().len(), MAX_OBJECTS)?;

    desert(tally, numbers(MAX_EMPTY_POSTS).map(ActorId::new).collect())?;

    let blast = Emit::new(SoundId::named(BLAST)).at(Vec3::ZERO);
    let blasts = [10, 11].map(|scale| blast.scaled(scale.into()).into());
    let world = overrun(tally, blasts.into(), Rejection::LoudnessLimit, 1)?;
    expect(&world, "noises", count(&world, "noise"), 1)?;

    let walker = Spawn::new(ACTOR, Vec3::ZERO).with_footsteps(Footsteps::default());
    let leap = vec![walker.into(), Pose::new(ACTOR, Vec3::ground(100, 0)).into()];
    let world = overrun(tally, leap, Rejection::FootstepLimit, 1)?;
    expect(&world, "footsteps", count(&world, "noise"), MAX_FOOTSTEPS as usize)?;

    let mut babble = voices(MAX_WAITING as usize);
    babble.push(Spawn::new(ACTOR, Vec3::ZERO).with_profile(ProfileId::named(SLOW)).into());
    let mut world = overrun(tally, babble, Rejection::WaitingLimit, 1)?;
    world.step(&[]);
    expect(&world, "registrations", count(&world, "registered"), MAX_WAITING as usize)?;

    throng(tally)?;
    run_out_of_marks(tally)?;
    outlive(tally, world, voice.into())
}

/// A new world after one step, which must have refused `refusals` things for `reason`.
fn overrun(
    tally: &mut Tally,
    commands: Vec<Command>,
    reason: Rejection,
    refusals: usize,
) -> Result<World, Breach> {
    let mut rules = Rules::default();
    let mut slow = Profile::new(SLOW);
    let mut blast = Sound::new(BLAST);
    slow.hearing.get_or_insert_with(Hearing::default).reaction_seconds = Scalar::ratio(1, 1_000);
    blast.loudness = MAX_FACTOR;
    rules.add_profile(slow);
    rules.add_sound(blast);
    let mut world = World::new(rules, Level::default(), 0).expect("the rules are valid");
    world.step(&commands);
    expect_refusals(tally, &world, reason, refusals).map(|()| world)
}

/// Posts some sentries, and removes them all at once.
fn desert(tally: &mut Tally, sentries: Vec<ActorId>) -> Result<(), Breach> {
    let mut world =
        World::new(Edition::Two.rules(), Level::default(), 0).expect("the rules are valid");
    let post = |&actor: &ActorId| {
        Spawn::new(actor, Vec3::ground(actor.number() as i32, 0))
            .with_profile(ProfileId::named("guard"))
            .into()
    };
    world.step(&sentries.iter().map(post).collect::<Vec<_>>());
    world.step(&sentries.into_iter().map(Command::remove).collect::<Vec<_>>());
    expect_refusals(tally, &world, Rejection::ObjectLimit, EXCESS)?;
    expect(&world, "empty posts", world.empty_posts().len(), MAX_EMPTY_POSTS)
}

/// A crowd that hears and sees a thousand targets, and then one more NPC far off who sees and hears
/// forty. The targets stop counting with the one that fills the world, and the stranger still has its share,
/// and sees through the disguises of only those.
fn throng(tally: &mut Tally) -> Result<(), Breach> {
    const CROWD: usize = 1 << 11;
    const TAKEN: usize = MAX_PAIRS / CROWD;
    const FAR: usize = PAIRS_FOR_EACH_NPC as usize + EXCESS;
    let mut watcher = Profile::new(SLOW);
    watcher.sight.insert(Sight::default()).range = Some(100.into());
    let hearing = watcher.hearing.insert(Hearing::default());
    hearing.reaction_seconds = Scalar::ONE;
    hearing.attunement.blur = Scalar::ZERO;
    let mut stranger = doubter();
    stranger.hearing = watcher.hearing.clone();
    let mut rules = Rules::default();
    rules.profiles = vec![watcher, stranger];
    let mut world = World::new(rules, Level::default(), 0).expect("the rules are valid");
    world.set_workers(Shuffler::lend(3, 0));
    let id = |number: usize| ActorId::new(number as u64);
    let at = |is_far: bool| Vec3::ground(0, if is_far { 10_000 } else { 0 });
    let npcs = (0..=CROWD).map(|n| {
        let profile = ProfileId::named(if n == CROWD { DOUBTER } else { SLOW });
        Spawn::new(id(n), at(n == CROWD)).with_profile(profile).in_faction(GUARDS)
    });
    let targets = (0..TAKEN + EXCESS + FAR).map(|n| (id(CROWD + 1 + n), at(n >= TAKEN + EXCESS)));
    let voices = targets.clone().map(|it| Emit::new(SoundId::named("voice")).at(it.1).into());
    let spawns = npcs.chain(targets.map(|(actor, at)| Spawn::new(actor, at).disguised_as(GUARDS)));
    world.step(&spawns.map(Command::from).chain(voices).collect::<Vec<_>>());

    let meters = |npc| world.mind(id(npc)).map_or(0, |mind| mind.awareness().count());
    expect(&world, "meters in the crowd", (0..CROWD).map(meters).sum(), MAX_PAIRS)?;
    expect(&world, "meters of the stranger", meters(CROWD), PAIRS_FOR_EACH_NPC as usize)?;
    expect(&world, "unmaskings", count(&world, "unmasked"), PAIRS_FOR_EACH_NPC as usize)?;
    let early = count(&world, "spawned") + count(&world, "noise");
    expect(&world, "`heard` events", count(&world, "heard"), MAX_PAIRS - early)?;
    expect_refusals(tally, &world, Rejection::SightLimit, CROWD + 1)?;
    expect_refusals(tally, &world, Rejection::WaitingLimit, CROWD + 1)?;
    expect_refusals(tally, &world, Rejection::EventLimit, 1)
}

/// Sees far, and sees through a disguise that it can touch.
fn doubter() -> Profile {
    let mut doubter = Profile::new(DOUBTER);
    doubter.sight.insert(Sight::default()).range = Some(100.into());
    doubter.proximity = Some(Proximity::default());
    doubter.cues.disguises = Some(Disguises::default());
    doubter
}

/// With room for one more mark, two NPCs hear a lasting noise, and all of a noise's marks go together.
/// After that they hear the next on every tick, and see through no disguise.
fn run_out_of_marks(tally: &mut Tally) -> Result<(), Breach> {
    let mut doubter = doubter();
    doubter.hearing = Some(Hearing::default());
    let mut hum = Sound::new(BLAST);
    hum.lifetime_seconds = Scalar::ONE;
    let mut rules = Rules::default();
    rules.add_profile(doubter);
    rules.add_sound(hum);
    let mut world = World::new(rules, Level::default(), 0).expect("the rules are valid");
    let spawn = |id| Spawn::new(ActorId::new(id), Vec3::ZERO);
    let npc = |id| spawn(id).with_profile(ProfileId::named(DOUBTER)).in_faction(GUARDS).into();
    world.step(&[npc(1), npc(2)]);
    fill_ledger(&mut world, 1);
    let hum = || Emit::new(SoundId::named(BLAST)).at(Vec3::ZERO).into();
    world.step(&[hum()]);
    expect_refusals(tally, &world, Rejection::MarkLimit, 0)?;
    for commands in [vec![hum()], vec![]] {
        world.step(&commands);
        expect(&world, "`heard` events", count(&world, "heard"), 2)?;
        expect_refusals(tally, &world, Rejection::MarkLimit, 2)?;
    }
    world.step(&[spawn(3).disguised_as(GUARDS).into()]);
    expect(&world, "unmaskings", count(&world, "unmasked"), 0)?;
    expect_refusals(tally, &world, Rejection::MarkLimit, 2)
}

/// The last tick runs as any other, and the step after it changes nothing.
fn outlive(tally: &mut Tally, mut world: World, emit: Command) -> Result<(), Breach> {
    let old = forge::at_tick(&world.save(), MAX_TICKS - 1).expect("a saved game has a tick");
    world.load(&old).expect("the last tick is within the limit");
    let commands = [emit];
    world.step(&commands);
    expect(&world, "noises heard on the last tick", count(&world, "heard"), 1)?;
    let last = world.checksum();
    world.step(&commands);
    expect(&world, "changes after the last tick", (world.checksum() != last).into(), 0)?;
    expect_refusals(tally, &world, Rejection::TickLimit, 1)
}

fn expect_refusals(
    tally: &mut Tally,
    world: &World,
    limit: Rejection,
    refusals: usize,
) -> Result<(), Breach> {
    let is_refusal = |it: &&Event| matches!(it, Event::Rejected { reason, .. } if *reason == limit);
    let found = world.events().iter().filter(is_refusal).count();
    tally.add("rejections", limit.name(), found as u64);
    expect(world, &format!("`{limit}` rejections"), found, refusals)
}

fn count(world: &World, event: &str) -> usize {
    world.events().iter().filter(|it| it.name() == event).count()
}

fn expect(world: &World, what: &str, found: usize, expected: usize) -> Result<(), Breach> {
    if found == expected {
        return Ok(());
    }
    let detail = format!("there are {found} {what}, where there should be {expected}");
    Err(Breach { law: NOTHING_DROPPED, tick: world.last_tick(), detail })
}
