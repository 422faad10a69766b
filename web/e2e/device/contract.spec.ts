// The server and the worker are sent the same requests, with the same seeds, and must give the same answers.
import { expect, test } from "../fixtures";
import { openHosts } from "./hosts";

/** Runs in the page. It tries each kind of route on one host, for every game, and returns all that it was told. */
async function converse(name) {
  const { ask, watch } = hosts[name];
  const told = [];
  const send = async (method, path, body) => {
    const answer = await ask(method, path, body);
    told.push({ request: `${method} ${path} ${body?.move ?? ""}`, ...answer });
    return answer.body;
  };
  let seed = 1;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };

  /** Plays so many moves against a bot, with previews, undos and mistakes, then abandons the game unless it is over. */
  async function play(request, moves) {
    const path = `/tables/${(await send("POST", "/tables", request)).id}`;
    const updates = await watch(`${path}/live?since=0`);
    // Requests are sent only while no bot is to act, since a race with one would end differently from run to run.
    const settled = async (seq) => {
      await until(() => updates.at(-1)?.seq >= seq && updates.at(-1).to_act.every((seat) => seat === 0));
      return send("GET", path);
    };
    let table = await settled(1);
    await send("POST", `${path}/moves`, { seq: table.seq, move: "nonsense" });
    await send("POST", `${path}/moves`, { seq: table.seq + 1, move: table.moves[0].move });
    await send("GET", `${path}/record`);
    await send("PUT", `${path}/orders`, { orders: {} });
    for (let i = 0; i < moves && table.status !== "over"; i++) {
      const move = { seq: table.seq, move: pick([...table.moves, ...table.plans]).move };
      if (i % 4 === 0) await send("POST", `${path}/preview`, move);
      table = await settled((await send("POST", `${path}/moves`, move)).seq);
      if (i % 4 === 1) table = await settled((await send("POST", `${path}/undo`, { seq: table.seq })).seq ?? table.seq);
    }
    await send("POST", `${path}/chat`, { text: "Bien joué" });
    await send("POST", `${path}/propose`, { seq: table.seq, topic: "abandon" });
    await until(() => updates.at(-1).status === "over");
    told.push({ request: "the socket", status: 101, body: updates });
    for (const part of ["log", "replay?open=true", "company", "review"]) await send("GET", `${path}/${part}`);
    await send("POST", "/imports", await send("GET", `${path}/record`));
    return path;
  }

  for (const path of ["/me", "/tables", "/tables/none", "/nowhere", "/box"]) await send("GET", path);
  await send("POST", "/guests", { name: "Ana" });
  await send("POST", "/tables", { game: 7 });
  const games = await send("GET", "/games");
  for (const { id } of games) {
    await send("GET", `/games/${id}/catalog`);
    const [lesson] = await send("GET", `/games/${id}/lessons`);
    await send("GET", `/games/${id}/lessons/${lesson.id}/script`);
    await play({ game: id, seats: ["me", "bot:normal:20"] }, 16);
  }
  const solo = await play({ game: games.find((game) => game.min_players === 1).id, seats: ["me"] }, 1000);
  await send("POST", `${solo}/play-on`, { seq: 3, seat: 0 });
  await send("POST", `${solo}/rematch`);
  for (const path of ["/tables", "/me/history", "/me/results"]) await send("GET", path);
  return JSON.stringify(told);
}

/** Leaves out what must differ between two hosts: the tables' ids, the token, the time of day and the invitations. */
function comparable(text) {
  const ids = [];
  const numbered = text.replace(/\b(device-)?[a-z2-7]{26}\b/g, (id) => `table-${ids.indexOf(id) + 1 || ids.push(id)}`);
  const timeless = numbered.replace(/"\d{4}-\d\d-\d\dT[^"]+"/g, '"a time"');
  return JSON.parse(timeless, (key, value) => (key === "token" || key === "invitation" ? key : value));
}

test("the worker answers as the server does, for every game", async ({ visitor }) => {
  const page = await visitor();
  await openHosts(page);
  const [server, device] = await Promise.all(["server", "device"].map((name) => page.evaluate(converse, name).then(comparable)));
  for (const [i, answer] of server.entries()) expect(device[i], `answer ${i}`).toEqual(answer);
  expect(device.length).toBe(server.length);
  expect(new Set(server.map(({ status }) => status))).toEqual(new Set([101, 200, 201, 401, 404, 409, 422]));
  expect(server.at(-1).body[0].played).toBe(1);
});
