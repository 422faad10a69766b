// A short whole game of each title, from its deal to its end, against a bot.
const seats = ["me", "bot:easy"];

/** By game, the request for its table, and the selectors of what a player in a hurry picks first. */
export const shortGames = {
  conspiracy: {
    request: { game: "conspiracy", seats },
    wishes: ['[data-move="no-swap"]', '[data-move^="take"]', '[data-move="draw 3"]'],
  },
  drako: {
    request: { game: "drako", seats, options: { spiders: "on", mixed: "on", legends: "on" } },
    wishes: ['[data-move="draw"]', '[data-move^="place"]:has(.spot-final)'],
  },
  twister: {
    request: { game: "twister", seats, options: { scenario: "duel" } },
    wishes: [".tw-target", ".tw-card"],
  },
  abyss: {
    request: { game: "abyss", seats, options: { "de-profundis": "on" } },
    // A player who has spent every pearl is offered no ally.
    wishes: ['[data-move$="done"]', '[data-move^="recruit"]', '[data-move="buy"]', '[data-move^="council"]', ".button"],
  },
};
