// @ts-check
// Queues positions, so that those after a pause or a taken trick wait until that has been read.

const READING_MS = 7000; // as long as the server holds its bots at a pause
const TRICK_PACES = 2.2; // how many of a bot's pauses a taken trick stays for
const CATCHING_UP = 0.5; // and each position that has waited behind it

/** @typedef {Position & {live: boolean, pause?: string}} Frame At a pause, it has its words. */

/** A pause waits for its reader. It ends by itself only if it has had its time and `isUrgent`.
 * @param {{show(frame: Frame): void, isUrgent(): boolean, timedOut(): void, caughtUp(): void,
 *   stage: {motion: {showsTakenTrick: boolean}}, table: {bot_seconds: number}}} screen
 *   `caughtUp` comes after the last pause. */
export function pauseQueue(screen) {
  /** @type {Frame[]} */ let waiting = [];
  let [isPaused, hasHadItsTime, timer, holding] = [false, false, 0, 0];

  function showWaiting(isBehind = false) {
    while (!isPaused && !holding && waiting.length) {
      const [frame] = waiting.splice(0, 1);
      [isPaused, hasHadItsTime] = [frame.pause !== undefined, false];
      if (isPaused) timer = setTimeout(timeIsUp, READING_MS);
      screen.show(frame);
      if (isPaused || !frame.live || frame.moves.length) continue;
      if (screen.stage.motion.showsTakenTrick) hold(TRICK_PACES);
      else if (isBehind && waiting.length) hold(CATCHING_UP);
    }
  }

  function hold(/** @type {number} */ paces) {
    const release = () => {
      holding = 0;
      showWaiting(true);
    };
    const ms = paces * screen.table.bot_seconds * 1000;
    if (ms) holding = setTimeout(release, ms);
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
    clearTimeout(holding);
    [waiting, isPaused, hasHadItsTime, holding] = [[], false, false, 0];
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
