// boardgame.io as it comes, in memory, with a game that does next to nothing to a state of 2 KB.
process.env.NODE_ENV = "production";
const { Server } = require("boardgame.io/server");

const CELLS = 1000;

const trivial = {
  name: "trivial",
  setup: () => ({ cells: Array(CELLS).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark: ({ G, playerID }, cell) => {
      G.cells[cell % CELLS] = Number(playerID) + 1;
    },
  },
};

const server = Server({ games: [trivial], origins: [] });
server.router.get("/metrics", (ctx) => {
  const { user, system } = process.cpuUsage();
  ctx.body = `process_cpu_seconds_total ${(user + system) / 1e6}\n`;
});
// The port is handed to Node's listen as it is, so it can name the host too.
server.run({ port: { host: "127.0.0.1", port: 0 } }).then(({ appServer }) => {
  console.log(`http://127.0.0.1:${appServer.address().port}`);
});
