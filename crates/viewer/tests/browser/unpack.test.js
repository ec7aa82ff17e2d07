import assert from "node:assert/strict";
import test from "node:test";
import { putTogether } from "../../web/cards.js";
import { Track, unpack } from "../../web/unpack.js";

test("it reads the text that src/pack.rs is tested to write", () => {
  assert.deepEqual(unpack("ACCDAAy-B"), [0, 0, 0, 1, -1, -1, 1000]);
});

test("it puts together the texts that src/numerals.rs is tested to take apart", () => {
  assert.equal(putTogether("at [-1, 1], 2 × 0°.", [85, 100, 5, 9]), "at [-8.5, 10.0], 0.05 × 9°.");
  assert.equal(putTogether("agent 000, v0.", [0, 0, 7, 1]), "agent 007, v1.");
  assert.equal(putTogether("040", [123_456_789, 123_456, 78]), "12345678912.345678");
});

test("a value that steps on every tick still shows each step", () => {
  const track = new Track().append({ tick: "UG", level: "AAG" }); // 0 on tick 10, and 3 on tick 13
  const changes = track.changes((row) => String(row.level));
  assert.deepEqual(
    changes.map(({ tick, value }) => `${tick}:${value}`),
    ["10:0", "11:1", "12:2", "13:3"],
  );
  assert.equal(track.at(9), null);
  assert.deepEqual(track.at(99), { level: 3 });
});
