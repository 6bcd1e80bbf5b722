// @ts-check
// The connection to a table, which comes back by itself.

const PING_MS = 8000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const REFUSED_RETRY_MS = 8000;

/**
 * Opens a socket, and another whenever it is lost. `hurry` cuts short the wait between them.
 * @param {{open(): WebSocket, token(): string | undefined, receive(message: ServerMessage): void,
 *   connected(): void, lost(refusal?: string): void}} page
 */
export function keepConnected(page) {
  /** @type {WebSocket | null} */ let socket = null;
  /** @type {ClosedMessage | null} */ let refusal = null;
  let [retry, wait, awaitsPong] = [0, FIRST_RETRY_MS, false];

  function send(/** @type {object} */ message) {
    if (!socket || socket.readyState !== socket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function connect() {
    clearTimeout(retry);
    [socket, refusal, awaitsPong] = [page.open(), null, false];
    let isFirst = true;
    socket.onopen = () => send({ type: "hello", token: page.token() });
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage} */ const message = JSON.parse(data);
      if (message.type === "closed") refusal = message;
      else if (isFirst) page.connected();
      awaitsPong = isFirst = false;
      wait = FIRST_RETRY_MS;
      page.receive(message);
    };
  }

  function drop() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = null;
    if (refusal?.status === 404) return;
    page.lost(refusal?.text);
    retry = setTimeout(connect, refusal ? REFUSED_RETRY_MS : wait * (1 + Math.random() / 2));
    wait = Math.min(wait * 2, SLOWEST_RETRY_MS);
  }

  // A lost signal closes nothing, so ask whether the server is still there.
  setInterval(() => {
    if (socket && awaitsPong) return drop();
    send({ type: "ping" });
    awaitsPong = true;
  }, PING_MS);

  connect();
  return { send, hurry: () => socket || refusal || connect() };
}
