// Clients and a server over a transport of the test's own, in virtual time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, Content, Server, init } from "../src/index.js";
import { DRILL, WALKERS, WASM, refusal, unitOf } from "./desk.js";

await init(WASM);
const content = Content.fromText(WALKERS);

/** A client's peer number is its index. */
function play(server, clients, frames) {
  for (let frame = 0; frame < frames; frame++) {
    server.advance(1 / 60);
    for (const { peer, delivery, bytes } of server.transmit()) if (delivery !== "close") clients[peer]?.receive(bytes);
    clients.forEach((client, peer) => {
      client?.advance(1 / 60);
      for (const { delivery, bytes } of client?.transmit() ?? []) if (delivery !== "close") server.receive(peer, bytes);
    });
  }
}

test("rollback, lockstep and thin clients see each other walk to the wall, and end on the server's checksum", () => {
  const short = Content.fromText(`rules.time_limit = 4${WALKERS}`);
  const server = new Server(short, { seed: 0xfeedfacecafebeefn });
  const clients = [{ player: 0 }, { player: 1, thin: true }, { spectator: true, prediction: 0 }].map(
    (options) => new Client(short, options),
  );
  assert.equal(clients[0].state().link, "connecting");
  for (const client of clients.slice(0, 2)) client.controls().stick(-1, 0);
  play(server, clients, 330);

  const { checksum } = server.takeNotices().find(({ event }) => event === "ended");
  for (const client of clients) {
    assert.deepEqual(
      client.units().map(({ x }) => x),
      [0.5, 0.5],
    );
    assert.deepEqual([client.state().link, client.describeMatch().desyncs], ["ended", 0]);
    assert.equal(client.takeNotices().at(-1).checksum, checksum);
  }
  assert.deepEqual([clients[0].checksum(), clients[0].describeMatch().confirmed_checksum], [checksum, checksum]);
  assert.deepEqual([clients[0].state().seed, clients[1].state().player], [0xfeedfacecafebeefn, 1]);
});

test("a predicted event is confirmed under its id", () => {
  const drill = Content.fromText(DRILL);
  const [server, client] = [new Server(drill, { seats: 1 }), new Client(drill, { input_delay: 0 })];
  const [predicted, confirmed] = [[], []];
  for (let frame = 0; frame < 170; frame++) {
    play(server, [client], 1);
    predicted.push(
      ...client
        .events()
        .filter((it) => it.is_predicted)
        .map(({ id }) => id),
    );
    confirmed.push(...client.events("confirmed").map(({ id }) => id));
  }
  assert.ok(predicted.length > 0);
  assert.deepEqual(confirmed, predicted);
});

test("a client gets its seat back on a new line, and gives it up by leaving", () => {
  const [server, stayer, rover] = [new Server(content), new Client(content), new Client(content)];
  play(server, [stayer, rover], 30);
  server.disconnect(1);
  rover.lineBroke();
  assert.equal(rover.state().link, "lost");
  rover.reconnect();
  play(server, [stayer, undefined, rover], 30);
  assert.deepEqual([rover.state().link, rover.state().player], ["playing", 1]);
  rover.leave();
  play(server, [stayer, undefined, rover], 30);
  const departures = stayer.takeNotices().filter(({ event }) => event === "left");
  assert.deepEqual(
    departures.map(({ how }) => how),
    ["lost", "quit"],
  );
});

test("a custom command runs on the server and the client, if the server allows it", () => {
  const commands = { bleed: { run: (context, { own }) => context.dealDamage(own, 30) } };
  const custom = Content.fromText(WALKERS, { commands });
  for (const [allow, health] of [
    [["bleed"], 70],
    [[], 100],
  ]) {
    const [server, client] = [new Server(custom, { start_with: 1, allow }), new Client(custom)];
    play(server, [client], 30);
    client.command({ do: "custom", custom: "bleed", id: 0 });
    play(server, [client], 60);
    assert.deepEqual([unitOf(client, 0).health, client.describeMatch().desyncs], [health, 0]);
  }
});

test("the server gives any command, and a client sees the offer of its own seat", () => {
  const school = Content.fromText(`
    talents.grit = {}
    abilities.learn = { auto = true, cooldown = 99, target = "self", do = [{ offer = ["grit"], count = 1 }] }
    units = { idler = {}, pupil = { abilities = ["learn"] } }
    teams.left.units = [{ unit = "idler", at = [2, 2], player = 0 }]
    teams.right.units = [{ unit = "idler", at = [30, 30], player = 1 }]`);
  const [server, client] = [new Server(school, { start_with: 1 }), new Client(school, { player: 1 })];
  play(server, [client], 30);
  server.command({ do: "spawn", team: "right", unit: "pupil", at: [20, 20], player: 1 });
  play(server, [client], 60);
  assert.deepEqual([client.offer(), client.offer(0)], [["grit"], []]);
});

test("a client with other content is refused", () => {
  assert.throws(
    () => play(new Server(content), [new Client(Content.fromText(DRILL))], 9),
    refusal("network", /content/),
  );
});
