// @ts-check
// The order in which positions are shown: those that follow a pause wait until it has been read.

const READING_MS = 7000; // as long as the server holds its bots at a pause

/** @typedef {Position & {live: boolean, pause?: string}} Frame At a pause, it has its words. */

/** @param {(frame: Frame) => void} show @param {() => void} caughtUp after the last pause */
export function pauseQueue(show, caughtUp) {
  /** @type {Frame[]} */ let waiting = [];
  /** @type {number | undefined} */ let timer; // set while a pause is on show

  function showWaiting() {
    while (!timer && waiting.length) {
      const [frame] = waiting.splice(0, 1);
      if (frame.pause !== undefined) timer = setTimeout(goOn, READING_MS);
      show(frame);
    }
  }

  function goOn() {
    clearTimeout(timer);
    timer = undefined;
    showWaiting();
    if (!timer) caughtUp();
  }

  function clear() {
    clearTimeout(timer);
    [waiting, timer] = [[], undefined];
  }

  /** Queues a position after its pauses. One that is not `live` replaces all that waits. */
  function add(/** @type {PositionMessage} */ { position, live }) {
    if (!live) clear();
    const events = [];
    for (const event of position.events) {
      const { pause, text } = event;
      events.push(event);
      if (pause) waiting.push({ ...pause, events: events.splice(0), live, pause: text });
    }
    waiting.push({ ...position, events, live });
    showWaiting();
  }

  return { add, goOn, clear };
}
