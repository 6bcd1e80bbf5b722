// Timers that a test turns by hand. Debian's Node may be too old to have its own.

/** Replaces the timers for one test, and returns the function that lets milliseconds pass. */
export function fakeClock(test) {
  const timers = new Map();
  let [now, count] = [0, 0];
  const start = (repeats) => (run, ms) => {
    timers.set(++count, { run, due: now + ms, every: repeats && ms });
    return count;
  };
  test.mock.method(globalThis, "setTimeout", start(false));
  test.mock.method(globalThis, "setInterval", start(true));
  test.mock.method(globalThis, "clearTimeout", (id) => timers.delete(id));
  return (ms) => {
    for (const end = now + ms; now < end; ) {
      now += 1;
      for (const [id, timer] of timers) {
        if (timer.due > now) continue;
        if (timer.every) timer.due += timer.every;
        else timers.delete(id);
        timer.run();
      }
    }
  };
}
