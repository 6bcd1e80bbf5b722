import assert from "node:assert/strict";
import { test } from "node:test";
import { pauseQueue } from "../../../plugins/web/src/boardgame_web/page/pauses.js";
import { fakeClock } from "./clock.js";

const event = (text) => ({ text, pause: null });
const pause = (text) => ({ text, pause: { scene: `at ${text}`, events: [] } });
const message = (scene, events = [], live = true) => ({
  position: { scene, events, moves: scene.endsWith("mine") ? ["lead"] : [] },
  live,
});

function start(t) {
  const seen = [];
  const motion = { showsTakenTrick: false };
  const show = ({ scene, events }) => {
    motion.showsTakenTrick = scene.startsWith("trick");
    seen.push([scene, ...events.map(({ text }) => text)].join());
  };
  const screen = { show, isUrgent: () => true, timedOut() {}, caughtUp: () => seen.push("caught up") };
  Object.assign(screen, { stage: { motion }, table: { bot_seconds: 1 } });
  return { seen, screen, pass: fakeClock(t), ...pauseQueue(screen) };
}

test("a position with no pause is shown at once", (t) => {
  const { seen, add } = start(t);
  add(message("one", [event("a")]));
  add(message("two"));
  assert.deepEqual(seen, ["one,a", "two"]);
});

test("each pause is shown in turn with the events up to it, and later positions wait", (t) => {
  const { seen, add, goOn } = start(t);
  add(message("one", [event("a"), pause("b"), pause("c"), event("d")]));
  add(message("two"));
  assert.deepEqual(seen.splice(0), ["at b,a,b"]);
  goOn();
  assert.deepEqual(seen.splice(0), ["at c,c"]);
  goOn();
  assert.deepEqual(seen, ["one,d", "two", "caught up"]);
});

test("a pause ends by itself after seven seconds of its own, even if it has no words", (t) => {
  const { seen, add, goOn, pass } = start(t);
  add(message("one", [pause("a"), pause("")]));
  pass(5000);
  goOn();
  pass(6999);
  assert.equal(seen.length, 2);
  pass(1);
  assert.deepEqual(seen.slice(2), ["one", "caught up"]);
});

test("the position sent after a reconnection replaces all that waits", (t) => {
  const { seen, add, pass } = start(t);
  add(message("one", [pause("a")]));
  add(message("two", [pause("a")], false));
  pass(20_000);
  assert.deepEqual(seen, ["at a,a", "two,a"]);
});

test("a pause waits for its reader until others wait for them", (t) => {
  const { seen, screen, add, pass } = start(t);
  screen.isUrgent = () => false;
  add(message("one", [pause("a")]));
  pass(60_000);
  add(message("two"));
  assert.deepEqual(seen, ["at a,a"]);
  screen.isUrgent = () => true;
  add(message("three"));
  assert.deepEqual(seen.slice(1), ["one", "two", "three", "caught up"]);
});

test("a taken trick stays to be read, and what waited behind it comes one at a time", (t) => {
  const { seen, add, pass } = start(t);
  for (const scene of ["trick", "one", "two"]) add(message(scene));
  pass(2199);
  assert.deepEqual(seen, ["trick"]);
  pass(2);
  assert.deepEqual(seen, ["trick", "one"]);
  pass(500);
  assert.deepEqual(seen, ["trick", "one", "two"]);
});

test("the taker of a trick leads without waiting", (t) => {
  const { seen, add } = start(t);
  for (const scene of ["trick of mine", "one"]) add(message(scene));
  assert.deepEqual(seen, ["trick of mine", "one"]);
});
