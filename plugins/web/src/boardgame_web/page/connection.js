// @ts-check
// Connects to a table, and connects again whenever the socket is lost.

const PING_MS = 8000;
const WAKING_MS = 1500; // for an answer, after the page has slept
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const REFUSED_RETRY_MS = 8000;
const PROBE_MS = 5000;
const TRIES_BEFORE_BLOCKED = 3;

/**
 * Opens a socket, and another whenever it is lost. First it asks whether the server is there, with
 * `probe`, since Firefox holds back each new socket for longer after every one that fails.
 * @param {{open(): WebSocket, probe(): Promise<boolean>, token(): string | undefined,
 *   receive(message: ServerMessage): void, connected(): void, lost(refusal?: string): void,
 *   blocked(): void}} page `blocked` is for a server that answers all but sockets.
 */
export function keepConnected(page) {
  /** @type {WebSocket | null} */ let socket = null;
  /** @type {ClosedMessage | null} */ let refusal = null;
  let [retry, waking, wait, failures] = [0, 0, FIRST_RETRY_MS, 0];
  let [awaitsPong, isProbing] = [false, false];

  function send(/** @type {object} */ message) {
    if (!socket || socket.readyState !== socket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function connect() {
    clearTimeout(retry);
    [refusal, awaitsPong, failures] = [null, false, failures + 1];
    try {
      socket = page.open();
    } catch {
      return drop();
    }
    let isFirst = true;
    socket.onopen = () => send({ type: "hello", token: page.token() });
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage} */ const message = JSON.parse(data);
      if (message.type === "closed") refusal = message;
      else if (isFirst) page.connected();
      clearTimeout(waking);
      [awaitsPong, isFirst, wait, failures] = [false, false, FIRST_RETRY_MS, 0];
      page.receive(message);
    };
  }

  async function reconnect() {
    if (isProbing) return;
    clearTimeout(retry);
    isProbing = true;
    const isThere = await page.probe();
    isProbing = false;
    if (socket) return;
    if (isThere) return connect();
    [refusal, failures] = [null, 0];
    drop();
  }

  function close() {
    clearTimeout(waking);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = null;
  }

  function drop() {
    close();
    if (refusal?.status === 404) return;
    if (failures >= TRIES_BEFORE_BLOCKED) page.blocked();
    else page.lost(refusal?.text);
    retry = setTimeout(reconnect, refusal ? REFUSED_RETRY_MS : wait * (1 + Math.random() / 2));
    wait = Math.min(wait * 2, SLOWEST_RETRY_MS);
  }

  /** Cuts short the wait for a new socket, or finds out soon whether the old one still works. */
  function hurry() {
    clearTimeout(waking);
    if (send({ type: "ping" })) waking = setTimeout(drop, WAKING_MS);
    else if (!socket && !refusal) reconnect();
  }

  /** Connects again at once, with the token as it now is. */
  function restart() {
    close();
    connect();
  }

  // A lost signal closes nothing, so ask whether the server is still there.
  setInterval(() => {
    if (socket && awaitsPong) return drop();
    send({ type: "ping" });
    awaitsPong = true;
  }, PING_MS);

  connect();
  return { send, hurry, restart };
}

/** Returns whether the server answers a plain request. */
export async function probe() {
  try {
    const options = { method: "HEAD", signal: AbortSignal.timeout(PROBE_MS) };
    return (await fetch("/", options)).ok;
  } catch {
    return false;
  }
}
