//! One NPC's alert level and evidence.

use earwitness_core::internal::prefetch;
use earwitness_core::{ActorId, Alert, SoundId, Tick, TickRate, sections};
use tinyvec::ArrayVec;

use crate::evidence::StoredEvidence;
use crate::habits::Habits;
use crate::memory::Contest;
use crate::memory::Filed;
use crate::suspicion::FaintNoises;
use crate::{Contact, Filing, MAX_EVIDENCE, Memory, Sense};

/// Who says when other evidence takes over the belief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    /// The rule in its [`Memory`].
    Memory,
    /// Its hunter, which knows how far it has come, and calls [`Mind::prefer`].
    Hunter,
}

/// An alert level and a few pieces of evidence, the first of which is the belief.
///
/// It is plain data with no heap, so a rollback copies it. A world keeps one for each NPC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)] // What every visit reads comes first.
pub struct Mind {
    alert: Alert,
    /// It calms down no further than this, until `floor_until`.
    floor: Alert,
    floor_until: Tick,
    /// When the present wait to calm down began.
    stirred: Tick,
    committed_until: Tick,
    /// It gives no cry before this tick.
    quiet_until: Tick,
    faint_noises: FaintNoises,
    pieces: ArrayVec<[StoredEvidence; MAX_EVIDENCE]>,
    habits: Habits,
}

sections!(Mind {
    1 alert, 2 stirred, 3 committed_until, 4 pieces, 5 habits, 6 floor, 7 floor_until,
    8 faint_noises, 9 quiet_until,
});

impl Mind {
    /// Its level.
    #[inline]
    pub fn alert(&self) -> Alert {
        self.alert
    }

    /// The piece that it acts on.
    #[inline]
    pub fn belief(&self) -> Option<&StoredEvidence> {
        self.pieces.first()
    }

    /// All its evidence, the belief first.
    #[inline]
    pub fn pieces(&self) -> &[StoredEvidence] {
        &self.pieces
    }

    /// Whether the belief still yields to nothing but a higher level.
    pub fn is_committed(&self, now: Tick) -> bool {
        now < self.committed_until
    }

    /// Takes in evidence that has been given its lifetime, and raises the level to match.
    #[inline]
    pub fn register(
        &mut self,
        new: &StoredEvidence,
        memory: &Memory,
        rate: TickRate,
        now: Tick,
    ) -> Filed {
        self.register_for(Chooser::Memory, new, memory, rate, now)
    }

    /// The same, whoever chooses the belief.
    #[inline]
    pub fn register_for(
        &mut self,
        chooser: Chooser,
        new: &StoredEvidence,
        memory: &Memory,
        rate: TickRate,
        now: Tick,
    ) -> Filed {
        // Copied only if need be: a copy waits for evidence that was just made.
        let weighed;
        let new = if new.hops == 0 && (memory.habituation.is_some() || memory.repetition.is_some())
        {
            weighed = self.weigh(*new, memory, rate, now);
            &weighed
        } else {
            new
        };
        let (filing, displaced) = self.file(chooser, new, memory, now);
        if matches!(filing, Filing::Believed | Filing::Replaced) {
            self.committed_until = now.saturating_add(rate.ticks(memory.commit_seconds));
        }
        if filing != Filing::Known || new.hops == 0 {
            self.stir(new.alert, now);
            self.stay_on_edge(new.alert, memory, rate, now);
        }
        Filed { filing, alert: new.alert, confidence: new.confidence_at(now), displaced }
    }

    /// First-hand evidence, made more of for being repeated, and less of for being an old trick.
    #[inline]
    fn weigh(
        &mut self,
        mut new: StoredEvidence,
        memory: &Memory,
        rate: TickRate,
        now: Tick,
    ) -> StoredEvidence {
        if let Some(repetition) = &memory.repetition
            && new.sense == Sense::Hearing
            && new.alert < repetition.alert
            && self.faint_noises.add(repetition, rate, now)
        {
            new.alert = repetition.alert;
        }
        if let Some(habituation) = &memory.habituation {
            self.habits.discount(&mut new, habituation, rate, now);
        }
        new
    }

    /// Raises the floor, if evidence at this level is grave enough.
    #[inline]
    pub fn stay_on_edge(&mut self, alert: Alert, memory: &Memory, rate: TickRate, now: Tick) {
        if let Some(floor) = memory.floor.as_ref().filter(|floor| alert >= floor.after) {
            self.raise_floor(floor.alert, rate.ticks(floor.duration_seconds), now);
        }
    }

    /// Makes another piece the belief.
    pub fn prefer(&mut self, index: usize) {
        self.pieces.swap(0, index);
    }

    /// Gives the belief another `ticks`, if it has fewer left. True if it did.
    pub fn prolong_belief(&mut self, ticks: Tick, now: Tick) -> bool {
        let belief = self.pieces.first_mut().filter(|it| it.expires <= now.saturating_add(ticks));
        belief.map(|belief| belief.expires = belief.expires.saturating_add(ticks)).is_some()
    }

    /// Whether it is holding back its cry.
    pub fn is_keeping_quiet(&self, now: Tick) -> bool {
        now < self.quiet_until
    }

    /// Holds back its cry until a tick.
    pub fn keep_quiet_until(&mut self, tick: Tick) {
        self.quiet_until = tick;
    }

    /// What [`register`](Self::register) does with one more look at a target in full view, but far
    /// quicker. False, with nothing changed, if there could be more to it than moving that piece.
    #[inline(always)]
    pub fn follow(&mut self, look: &StoredEvidence, now: Tick) -> bool {
        let Some(index) = look.label().and_then(|label| self.labelled(label)) else { return false };
        let belief = &self.pieces[0];
        let old = &self.pieces[index];
        let is_in_view = [belief.contact, old.contact, look.contact] == [Contact::Full; 3];
        if !is_in_view || old.alert.max(look.alert) > belief.alert {
            return false;
        }
        self.pieces[index].absorb(look, now);
        self.stir(look.alert, now);
        true
    }

    #[inline]
    fn file(
        &mut self,
        chooser: Chooser,
        new: &StoredEvidence,
        memory: &Memory,
        now: Tick,
    ) -> (Filing, bool) {
        if self.pieces.is_empty() {
            self.pieces.push(*new);
            return (Filing::Believed, false);
        }
        let mut contest =
            Contest { now, is_committed: self.is_committed(now), chooser, is_news: true };
        let Some(index) = self.same_source(new, memory) else {
            return self.file_apart(*new, memory, &contest);
        };
        contest.is_news = new.contact == Contact::None || new.contact > self.pieces[index].contact;
        let filing = if !self.pieces[index].absorb(new, now) {
            Filing::Known
        } else if index == 0 {
            Filing::Combined
        } else if memory.yields(&self.pieces[0], &self.pieces[index], &contest) {
            self.pieces.swap(0, index);
            Filing::Replaced
        } else {
            if contest.is_news {
                self.pieces[0].widen_towards(new, now);
            }
            Filing::KeptBehind
        };
        (filing, false)
    }

    /// The piece with the same label, however far away, or else the first that is near enough.
    #[inline]
    fn same_source(&self, new: &StoredEvidence, memory: &Memory) -> Option<usize> {
        let by_label = new.label().and_then(|label| self.labelled(label));
        by_label.or_else(|| self.pieces.iter().position(|old| memory.is_compatible(old, new)))
    }

    #[inline]
    fn labelled(&self, target: ActorId) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.label() == Some(target))
    }

    fn file_apart(
        &mut self,
        new: StoredEvidence,
        memory: &Memory,
        contest: &Contest,
    ) -> (Filing, bool) {
        let now = contest.now;
        let (filing, loser) = if memory.yields(&self.pieces[0], &new, contest) {
            (Filing::Replaced, core::mem::replace(&mut self.pieces[0], new))
        } else {
            (Filing::KeptBehind, new)
        };
        let is_full = self.pieces.try_push(loser).is_some();
        if is_full {
            let (strength, weakest) = self.strengths(now).skip(1).min().unwrap_or_default();
            if loser.strength(now) > strength {
                self.pieces[weakest] = loser;
            } else if filing == Filing::KeptBehind {
                return (Filing::Dropped, true);
            }
        }
        if filing == Filing::KeptBehind {
            self.pieces[0].widen_towards(&loser, now);
        }
        (filing, is_full)
    }

    /// Each piece's strength, and its index.
    #[inline]
    fn strengths(&self, now: Tick) -> impl Iterator<Item = (i64, usize)> {
        self.pieces.iter().map(move |piece| piece.strength(now)).zip(0..)
    }

    /// The index of the strongest piece, or of the first among equals.
    fn strongest(&self, now: Tick) -> Option<usize> {
        self.strengths(now).min_by_key(|piece| -piece.0).map(|piece| piece.1)
    }

    /// Freezes the evidence of a target that has left view, and returns it. From now on it fades
    /// like the rest, and what was held back behind it may take over.
    pub fn lose_contact(
        &mut self,
        chooser: Chooser,
        target: ActorId,
        memory: &Memory,
        now: Tick,
    ) -> Option<StoredEvidence> {
        let index = self.labelled(target)?;
        let contact = core::mem::take(&mut self.pieces[index].contact);
        let last_seen = self.pieces[index];
        if index == 0 && contact == Contact::Full {
            let contest =
                Contest { now, is_committed: self.is_committed(now), chooser, is_news: false };
            let rival = self.strongest(now)?;
            if memory.yields(&last_seen, &self.pieces[rival], &contest) {
                self.pieces.swap(0, rival);
            }
        }
        Some(last_seen)
    }

    /// Forgets each piece that `matches`, given its index, and returns how many there were. If the
    /// belief goes, the strongest piece left takes over.
    #[inline]
    pub fn forget(
        &mut self,
        now: Tick,
        mut matches: impl FnMut(usize, &StoredEvidence) -> bool,
    ) -> usize {
        let before = self.pieces.len();
        let mut lost_belief = false;
        for index in (0..before).rev() {
            if matches(index, &self.pieces[index]) {
                self.pieces.remove(index);
                lost_belief = index == 0;
            }
        }
        if lost_belief {
            self.committed_until = 0;
            if let Some(strongest) = self.strongest(now) {
                self.pieces.swap(0, strongest);
            }
        }
        before - self.pieces.len()
    }

    /// Forgets what has run out, and returns how many pieces that was.
    #[inline]
    pub fn expire(&mut self, now: Tick) -> usize {
        self.forget(now, |_, piece| piece.is_expired(now))
    }

    /// Notes that a search for a sound found nothing, for habituation.
    pub fn found_empty(&mut self, sound: SoundId, memory: &Memory, rate: TickRate, now: Tick) {
        if let Some(habituation) = &memory.habituation {
            self.habits.learn(sound, habituation, rate, now);
        }
    }

    /// Raises the level to at least this, and starts the wait to calm down afresh.
    #[inline(always)]
    fn stir(&mut self, least: Alert, now: Tick) {
        // Seldom written, since the next piece of evidence would wait to read it back.
        if least > self.alert {
            self.alert = least;
        }
        self.stirred = if self.alert == Alert::Free { 0 } else { now };
    }

    /// Sets the level, and starts the wait to calm down afresh.
    #[inline]
    pub fn set_alert(&mut self, alert: Alert, now: Tick) {
        self.alert = alert;
        self.stir(alert, now);
    }

    /// The level below which it does not calm down, and the tick on which that is lifted.
    pub fn floor(&self) -> Option<(Alert, Tick)> {
        (self.floor != Alert::Free).then_some((self.floor, self.floor_until))
    }

    /// That level, or `Free`.
    #[inline]
    pub fn floor_level(&self) -> Alert {
        self.floor
    }

    /// Holds it at or above a level for some ticks. A higher floor that stands is left as it is.
    pub fn raise_floor(&mut self, floor: Alert, ticks: Tick, now: Tick) {
        if floor < self.floor || floor == Alert::Free {
            return;
        }
        let kept = if floor == self.floor { self.floor_until } else { 0 };
        self.floor = floor;
        self.floor_until = kept.max(now.saturating_add(ticks.max(1)));
        if self.alert < floor {
            self.set_alert(floor, now);
        }
    }

    /// Lets it calm down all the way again.
    pub fn lift_floor(&mut self) {
        self.floor = Alert::Free;
        self.floor_until = 0;
    }

    /// The ticks without evidence in which the level falls a step.
    #[inline]
    pub fn calm_down_ticks(memory: &Memory, rate: TickRate) -> Tick {
        rate.ticks(memory.calm_down_seconds).max(1)
    }

    /// Lowers the level one step, if it has gone long enough without new evidence.
    #[inline]
    pub fn calm_down(&mut self, memory: &Memory, rate: TickRate, now: Tick) {
        if now >= self.floor_until {
            self.lift_floor();
        }
        let has_waited = now.saturating_sub(self.stirred) >= Self::calm_down_ticks(memory, rate);
        if has_waited && self.alert > self.floor {
            self.set_alert(self.alert.calmer(), now);
        }
    }

    /// The first tick on which [`expire`](Self::expire) or [`calm_down`](Self::calm_down) has
    /// anything to do, unless evidence comes first.
    pub fn next_change(&self, memory: &Memory, rate: TickRate) -> Option<Tick> {
        let calms = self.stirred.saturating_add(Self::calm_down_ticks(memory, rate));
        let expiries = self.pieces.iter().map(StoredEvidence::expires);
        let lifts = self.floor().map(|(_, until)| until);
        expiries.chain((self.alert > self.floor).then_some(calms)).chain(lifts).min()
    }

    /// Starts to bring its belief into the cache.
    #[inline]
    pub fn prefetch_belief(&self) {
        self.pieces.as_inner()[0].prefetch();
    }

    /// The same for the rest of its evidence.
    #[inline]
    pub fn prefetch_rest(&self) {
        // The unused pieces too: waiting for their number would be a miss of its own.
        self.pieces.as_inner()[1..].iter().for_each(prefetch);
    }

    /// Follows a change of sound ids between two sets of rules.
    pub fn rename_sounds(&mut self, rename: &impl Fn(SoundId) -> SoundId) {
        self.pieces.iter_mut().for_each(|piece| piece.rename_sound(rename));
        self.habits.rename_sounds(rename);
    }
}
