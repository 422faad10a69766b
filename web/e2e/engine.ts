import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { binary, Server } from "./server";

export async function fetchCatalog(game) {
  const server = await new Server().start();
  const catalog = await (await fetch(`${server.url}/api/v1/games/${game}/catalog`)).json();
  await server.remove();
  return catalog;
}

/** The values of one of the API's enumerations, or the types of one of its unions of events. */
export function valuesOf(name) {
  const { schemas } = JSON.parse(execFileSync(binary, ["openapi"], { maxBuffer: 1 << 24 })).components;
  return schemas[name].enum ?? schemas[name].oneOf.flatMap(({ properties: { type } }) => type.enum ?? type.const);
}

/** The real engine, through its line protocol. */
export function openEngine() {
  const engine = spawn(binary, ["engine"]);
  const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  const ask = async (request) => {
    engine.stdin.write(`${JSON.stringify(request)}\n`);
    return JSON.parse((await replies.next()).value);
  };
  return { ask, close: () => engine.stdin.end() };
}

/**
 * Plays random games on the real engine, and yields each step with seat 0's view before and after it. A favoured move,
 * which chance alone would seldom pick, is played at every other decision that allows it.
 */
export async function* randomSteps(setups, favoured) {
  const { ask, close } = openEngine();
  try {
    for (const [seed, setup] of setups.entries()) {
      let status = await ask({ op: "new", ...setup, seed });
      let { view: before } = await ask({ op: "view", seat: 0 });
      for (let n = 0; !status.over; n++) {
        const [seat] = status.to_act;
        const { moves } = await ask({ op: "legal", seat });
        const { move: any } = await ask({ op: "bot", seat, bot: "random", seed: 1000 * seed + n });
        const move = (seed + n) % 2 === 0 && moves.includes(favoured) ? favoured : any;
        status = await ask({ op: "apply", seat, move });
        const { view: after } = await ask({ op: "view", seat: 0 });
        yield { before, events: status.events, after, name: `seed ${seed}, ${move}` };
        before = after;
      }
    }
  } finally {
    close();
  }
}
