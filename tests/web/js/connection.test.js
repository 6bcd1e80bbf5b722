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
  const connection = keepConnected({
    open: () => sockets[sockets.push(new Socket()) - 1],
    token: () => "mine",
    receive: ({ type }) => told.push(type),
    connected: () => told.push("connected"),
    lost: (refusal) => told.push(refusal ?? "lost"),
  });
  return { sockets, told, pass, ...connection };
}

test("nothing is sent until the socket is open, and then the token goes first", (t) => {
  const { sockets, send } = start(t);
  assert.equal(send({ type: "early" }), false);
  sockets[0].accept();
  assert.equal(send({ type: "rematch" }), true);
  assert.deepEqual(sockets[0].sent, [{ type: "hello", token: "mine" }, { type: "rematch" }]);
});

test("the wait doubles up to three seconds, and starts again once the server answers", (t) => {
  const { sockets, told, pass } = start(t);
  const reconnectsAfter = (ms) => {
    const count = sockets.length;
    sockets.at(-1).onclose();
    pass(ms - 1);
    assert.equal(sockets.length, count);
    pass(1);
    assert.equal(sockets.length, count + 1);
  };
  for (const ms of [250, 500, 1000, 2000, 3000, 3000]) reconnectsAfter(ms);
  sockets.at(-1).says({ type: "table" });
  reconnectsAfter(250);
  assert.deepEqual(told.slice(-4), ["lost", "connected", "table", "lost"]);
});

test("a socket that leaves a ping unanswered is given up", (t) => {
  const { sockets, told, pass } = start(t);
  sockets[0].accept();
  pass(8000);
  assert.deepEqual(sockets[0].sent.at(-1), { type: "ping" });
  sockets[0].says({ type: "pong" });
  pass(15_999);
  assert.equal(sockets[0].readyState, 1);
  pass(251);
  assert.deepEqual([sockets[0].readyState, sockets.length, told.at(-1)], [3, 2, "lost"]);
});

test("hurrying opens one socket at once", (t) => {
  const { sockets, hurry, pass } = start(t);
  sockets[0].onclose();
  hurry();
  hurry();
  assert.equal(sockets.length, 2);
  pass(1000);
  assert.equal(sockets.length, 2);
});

test("a refusal is shown and waited out, and a table that is gone is not tried again", (t) => {
  const { sockets, told, hurry, pass } = start(t);
  sockets[0].says({ type: "closed", text: "Full.", status: 503 });
  sockets[0].onclose();
  hurry();
  pass(7999);
  assert.deepEqual([sockets.length, told], [1, ["closed", "Full."]]);
  pass(1);
  sockets[1].says({ type: "closed", text: "Gone.", status: 404 });
  sockets[1].onclose();
  pass(60_000);
  assert.equal(sockets.length, 2);
});
