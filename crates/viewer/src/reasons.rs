//! Each NPC's reasons, in the words and numbers that `earwitness explain` gives for each tick.
//!
//! A card is a stretch of one reason in which only the numbers change. It has a form, which many
//! cards share, and a row of numbers for each tick that the NPC judged the thing.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::explain::{Cause, Reason, Wording};
use earwitness::{ActorId, Miss, NoiseId, Tick, Tier};
use serde_json::{Value, json};

use crate::numerals::take_apart;
use crate::pack::{Numbering, Table, milli, milli_point, pack};

/// A card covers fewer ticks than this, so the page never reads far to show one tick.
pub(crate) const CARD_TICKS: Tick = 128;
/// What a card counts for besides its numbers. It is more than it takes of the page, so as to
/// bound the memory that its reason takes here.
const CARD_BYTES: usize = 30;

/// The page's numbers for actors and noises.
pub(crate) type Numbers<'a> = (&'a Numbering<ActorId>, &'a Numbering<NoiseId>);

#[derive(Default)]
pub(crate) struct Cards {
    /// About how many bytes of the page they take.
    pub(crate) bytes: usize,
    forms: Numbering<Form>,
    cards: Vec<Card>,
    /// Each reason's latest card.
    latest: Vec<usize>,
    /// The rows of the cards that may still grow. Each begins with the ticks since the one before.
    open: BTreeMap<usize, Vec<Vec<i64>>>,
    /// The cards that are new or have changed since the last update.
    unsent: BTreeSet<usize>,
    /// How many cards each actor has.
    counts: BTreeMap<i64, i64>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Form {
    outcome: &'static str,
    headline: String,
    /// Each step's label, and the pattern of its text.
    steps: Vec<(&'static str, String)>,
    /// How many of a row's numbers are for drawing. They come before the text's.
    drawn: usize,
}

struct Card {
    actor: i64,
    /// Its place among its actor's cards.
    number: i64,
    form: i64,
    /// The noise or the target, or -1.
    noise: i64,
    target: i64,
    /// When its reason began.
    since: Tick,
    first: Tick,
    last: Tick,
    rows: usize,
    /// Column by column, from when it is packed until it is sent.
    numbers: String,
}

impl Card {
    fn pack(&mut self, rows: &[Vec<i64>]) {
        let column = |column: usize| rows.iter().map(move |row| row[column]);
        self.numbers = pack((0..rows[0].len()).flat_map(column));
        self.rows = rows.len();
    }
}

impl Cards {
    /// Takes in the reason at `index`, which is new or has changed.
    pub(crate) fn record(
        &mut self,
        index: usize,
        reason: &Reason,
        wording: Wording<'_>,
        (actors, noises): Numbers<'_>,
    ) {
        let mut row = vec![0];
        let form = self.form_of(reason, wording, &mut row);
        let known = self.latest.get(index).copied();
        if let Some(place) = known
            && let Some(rows) = self.open.get_mut(&place)
            && let card = &mut self.cards[place]
            && card.form == form
            && card.last < reason.tick
            && reason.tick - card.first < CARD_TICKS
        {
            row[0] = (reason.tick - card.last).into();
            rows.push(row);
            card.last = reason.tick;
            self.unsent.insert(place);
            return;
        }
        let (noise, target) = match &reason.cause {
            Cause::Hearing(heard) => (Some(heard.verdict.noise.id), None),
            Cause::Sight(look) => (None, Some(look.verdict.target)),
            _ => (None, None),
        };
        // A noise's card is written again once it is known what the memory made of it.
        let rewritten = known.filter(|&place| self.cards[place].first == reason.tick);
        let actor = actors.find(Some(reason.actor));
        let count = self.counts.entry(actor).or_default();
        let number = rewritten.map_or(*count, |place| self.cards[place].number);
        *count += i64::from(rewritten.is_none());
        let card = Card {
            actor,
            number,
            form,
            noise: noises.find(noise),
            target: actors.find(target),
            since: reason.first,
            first: reason.tick,
            last: reason.tick,
            rows: 0,
            numbers: String::new(),
        };
        let place = rewritten.unwrap_or(self.cards.len());
        put(&mut self.cards, place, card);
        put(&mut self.latest, index, place);
        self.open.insert(place, vec![row]);
        self.unsent.insert(place);
    }

    /// Adds the reason's numbers to `row`.
    fn form_of(&mut self, reason: &Reason, wording: Wording<'_>, row: &mut Vec<i64>) -> i64 {
        let drawn = drawn_numbers(&reason.cause);
        row.extend(&drawn);
        let account = wording.account(reason);
        let steps = account.steps.iter().map(|(label, text)| (*label, take_apart(text, row)));
        let form = Form {
            outcome: outcome(&reason.cause),
            steps: steps.collect(),
            headline: account.headline,
            drawn: drawn.len(),
        };
        let words = form.steps.iter().map(|step| step.1.len() + 16).sum::<usize>();
        let bytes = 50 + form.headline.len() + words;
        let known = self.forms.items.len();
        let number = self.forms.of(form);
        self.bytes += bytes * (self.forms.items.len() - known);
        number
    }

    /// Packs the cards that can grow no more after this tick.
    pub(crate) fn close(&mut self, now: Tick) {
        while let Some(entry) = self.open.first_entry()
            && let card = &mut self.cards[*entry.key()]
            && now - card.first >= CARD_TICKS
        {
            card.pack(&entry.remove());
            self.bytes += CARD_BYTES + card.numbers.len();
        }
    }

    /// Adds `forms`, and each actor's `cards` and `cardNumbers` to an update. A card that has changed
    /// is sent again, under its old `number`.
    pub(crate) fn take(&mut self, actors: usize, update: &mut Value) {
        let mut by_actor = vec![Vec::new(); actors];
        for place in std::mem::take(&mut self.unsent) {
            let card = &mut self.cards[place];
            self.open.get(&place).into_iter().for_each(|rows| card.pack(rows));
            by_actor.get_mut(card.actor as usize).into_iter().for_each(|own| own.push(place));
        }
        for (index, places) in by_actor.into_iter().enumerate() {
            let mut table = Table::default();
            let mut numbers = Vec::new();
            for place in places {
                let card = &mut self.cards[place];
                let [tick, length, age] =
                    [card.first, card.last - card.first, card.first - card.since].map(i64::from);
                let rows = card.rows as i64;
                table.push([
                    card.number,
                    tick,
                    length,
                    age,
                    rows,
                    card.form,
                    card.noise,
                    card.target,
                ]);
                numbers.push(std::mem::take(&mut card.numbers));
            }
            let actor = &mut update["actors"][index];
            actor["cards"] =
                table.take(["number", "tick", "length", "age", "rows", "form", "noise", "target"]);
            actor["cardNumbers"] = numbers.join(" ").into();
        }
        let form = |Form { outcome, headline, steps, drawn }: &Form| json!({ "outcome": outcome, "headline": headline, "steps": steps, "drawn": drawn });
        update["forms"] = self.forms.take_new().iter().map(form).collect();
    }
}

/// Replaces an item, or adds the next.
fn put<T>(items: &mut Vec<T>, place: usize, item: T) {
    match items.get_mut(place) {
        Some(known) => *known = item,
        None => items.push(item),
    }
}

fn outcome(cause: &Cause) -> &'static str {
    match cause {
        Cause::Hearing(heard) => heard.verdict.miss.map_or("heard", Miss::name),
        Cause::Sight(look) => match look.verdict.view {
            Ok(_) if look.verdict.is_fooled() => "fooled",
            Ok(_) if look.is_sighting => "sighted",
            Ok(_) if look.verdict.awareness.tier != Tier::Unseen => "seen",
            Ok(view) if view.product() > 0.into() => "in_view",
            Ok(_) => "hidden",
            Err(gate) => gate.name(),
        },
        Cause::Cue(verdict) if verdict.is_noticed => "seen",
        Cause::Cue(_) => "hidden",
        Cause::Action(_) => "action",
        _ => "memory",
    }
}

/// In thousandths. For a noise that was weighed: its power, the masking and the threshold, and then
/// its route if it was heard. For a target behind cover: the share that shows.
fn drawn_numbers(cause: &Cause) -> Vec<i64> {
    match cause {
        Cause::Hearing(heard) => {
            let result = &heard.verdict.result;
            let gauge = [result.power, result.masking, result.threshold].map(milli).into_iter();
            match heard.verdict.miss {
                None => gauge.chain(heard.route.iter().copied().flat_map(milli_point)).collect(),
                Some(Miss::Masked | Miss::BelowThreshold) => gauge.collect(),
                Some(_) => Vec::new(),
            }
        }
        Cause::Sight(look) => {
            let verdict = &look.verdict;
            let is_covered = look.sight.body_width > 0.into()
                && verdict.view.is_ok()
                && verdict.shown < 1.into();
            is_covered.then(|| milli(verdict.shown)).into_iter().collect()
        }
        _ => Vec::new(),
    }
}
