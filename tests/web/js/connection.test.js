import assert from "node:assert/strict";
import { test } from "node:test";
import { keepConnected } from "../../../plugins/web/src/boardgame_web/page/connection.js";
import { fakeClock } from "./clock.js";

class Socket {
  OPEN = 1;
  readyState = 0;
  sent = [];
  send = (text) => this.sent.push(JSON.parse(text));
  close = () => (this.readyState = 3);
  says = (message) => this.onmessage({ data: JSON.stringify(message) });
  accept() {
    this.readyState = this.OPEN;
    this.onopen();
  }
}

function start(t) {
  const [sockets, told, pass] = [[], [], fakeClock(t)];
  t.mock.method(Math, "random", () => 0);
  const server = { isThere: true };
  const connection = keepConnected({
    probe: async () => server.isThere,
    blocked: () => told.push("blocked"),
    open: () => sockets[sockets.push(new Socket()) - 1],
    token: () => "mine",
    receive: ({ type }) => told.push(type),
    connected: () => told.push("connected"),
    lost: (refusal) => told.push(refusal ?? "lost"),
  });
  const passed = async (ms) => {
    pass(ms);
    await new Promise(setImmediate); // for the probe's answer
  };
  return { sockets, told, server, pass: passed, ...connection };
}

test("nothing is sent until the socket is open, and then the token goes first", (t) => {
  const { sockets, send } = start(t);
  assert.equal(send({ type: "early" }), false);
  sockets[0].accept();
  assert.equal(send({ type: "rematch" }), true);
  assert.deepEqual(sockets[0].sent, [{ type: "hello", token: "mine" }, { type: "rematch" }]);
});

test("the wait doubles up to three seconds, and starts again once the server answers", async (t) => {
  const { sockets, told, pass } = start(t);
  const reconnectsAfter = async (ms) => {
    const count = sockets.length;
    sockets.at(-1).onclose();
    await pass(ms - 1);
    assert.equal(sockets.length, count);
    await pass(1);
    assert.equal(sockets.length, count + 1);
  };
  for (const ms of [250, 500, 1000, 2000, 3000, 3000]) await reconnectsAfter(ms);
  sockets.at(-1).says({ type: "table" });
  await reconnectsAfter(250);
  assert.deepEqual(told.slice(-4), ["blocked", "connected", "table", "lost"]);
});

test("a socket that leaves a ping unanswered is given up", async (t) => {
  const { sockets, told, pass } = start(t);
  sockets[0].accept();
  await pass(8000);
  assert.deepEqual(sockets[0].sent.at(-1), { type: "ping" });
  sockets[0].says({ type: "pong" });
  await pass(15_999);
  assert.equal(sockets[0].readyState, 1);
  await pass(251);
  assert.deepEqual([sockets[0].readyState, sockets.length, told.at(-1)], [3, 2, "lost"]);
});

test("hurrying opens one socket at once", async (t) => {
  const { sockets, hurry, pass } = start(t);
  sockets[0].onclose();
  hurry();
  hurry();
  await pass(0);
  assert.equal(sockets.length, 2);
  await pass(1000);
  assert.equal(sockets.length, 2);
});

test("a refusal is shown and waited out, and a table that is gone is not tried again", async (t) => {
  const { sockets, told, hurry, pass } = start(t);
  sockets[0].says({ type: "closed", text: "Full.", status: 503 });
  sockets[0].onclose();
  hurry();
  await pass(7999);
  assert.deepEqual([sockets.length, told], [1, ["closed", "Full."]]);
  await pass(1);
  sockets[1].says({ type: "closed", text: "Gone.", status: 404 });
  sockets[1].onclose();
  await pass(60_000);
  assert.equal(sockets.length, 2);
});

test("no socket is tried while the server does not answer a plain request", async (t) => {
  const { sockets, told, server, pass } = start(t);
  server.isThere = false;
  sockets[0].onclose();
  for (let n = 0; n < 20; n++) await pass(3000);
  assert.deepEqual([sockets.length, new Set(told)], [1, new Set(["lost"])]);
  server.isThere = true;
  await pass(3000);
  assert.equal(sockets.length, 2);
});

test("a page that wakes gives up a dead socket within two seconds", async (t) => {
  const { sockets, hurry, pass } = start(t);
  sockets[0].accept();
  hurry();
  await pass(1750);
  assert.equal(sockets.length, 2);
});
