// The line to a table, which comes back by itself.

import { notice } from "./dialogs.js";
import { inMyLanguage, say } from "./words.js";

const PING_MS = 8000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const REFUSED_RETRY_MS = 8000;

/** Calls `hear` with each message, and returns the function that sends one. */
export function openLine(code, token, hear) {
  let socket, retry, awaited, refusal;
  let wait = FIRST_RETRY_MS;

  function send(message) {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  }

  function connect() {
    clearTimeout(retry);
    const path = inMyLanguage(`/tables/${code}/socket`);
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    awaited = refusal = false;
    let isFirst = true;
    socket.onopen = () => send({ type: "hello", token: token() });
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "closed") refusal = message;
      else if (isFirst) notice();
      awaited = isFirst = false;
      wait = FIRST_RETRY_MS;
      hear(message);
    };
  }

  function drop() {
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    if (refusal.status === 404) return;
    notice(refusal.text ?? say("offline"), { stays: true });
    retry = setTimeout(connect, refusal ? REFUSED_RETRY_MS : wait * (1 + Math.random() / 2));
    wait = Math.min(wait * 2, SLOWEST_RETRY_MS);
  }

  // A lost signal closes nothing, so ask whether the server is still there.
  setInterval(() => {
    if (socket && awaited) return drop();
    send({ type: "ping" });
    awaited = true;
  }, PING_MS);

  const hurry = () => socket || refusal || connect();
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);
  connect();
  return send;
}
