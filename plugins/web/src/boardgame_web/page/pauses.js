// @ts-check
// Queues positions, so that those after a pause wait until the pause has been read.

const READING_MS = 7000; // as long as the server holds its bots at a pause

/** @typedef {Position & {live: boolean, pause?: string}} Frame At a pause, it has its words. */

/** A pause waits for its reader. It ends by itself only if it has had its time and `isUrgent`.
 * @param {{show(frame: Frame): void, isUrgent(): boolean, timedOut(): void, caughtUp(): void}}
 *   screen `caughtUp` comes after the last pause. */
export function pauseQueue(screen) {
  /** @type {Frame[]} */ let waiting = [];
  let [isPaused, hasHadItsTime, timer] = [false, false, 0];

  function showWaiting() {
    while (!isPaused && waiting.length) {
      const [frame] = waiting.splice(0, 1);
      [isPaused, hasHadItsTime] = [frame.pause !== undefined, false];
      if (isPaused) timer = setTimeout(timeIsUp, READING_MS);
      screen.show(frame);
    }
  }

  function timeIsUp() {
    hasHadItsTime = true;
    if (!screen.isUrgent()) return;
    screen.timedOut();
    goOn();
  }

  function goOn() {
    clearTimeout(timer);
    isPaused = hasHadItsTime = false;
    showWaiting();
    if (!isPaused) screen.caughtUp();
  }

  function clear() {
    clearTimeout(timer);
    [waiting, isPaused, hasHadItsTime] = [[], false, false];
  }

  /** Queues a position after its pauses. One that is not `live` empties the queue first. */
  function add(/** @type {PositionMessage} */ { position, live }) {
    if (!live) clear();
    const events = [];
    for (const event of position.events) {
      const { pause, text } = event;
      events.push(event);
      if (pause && live) waiting.push({ ...pause, events: events.splice(0), live, pause: text });
    }
    waiting.push({ ...position, events, live });
    if (hasHadItsTime) timeIsUp();
    else showWaiting();
  }

  return { add, goOn, clear };
}
