import type { Secrets } from "../../kit/game";
import type { View } from "./types";

export const secrets: Secrets<View> = {
  hide: (view, viewer) => ({
    ...view,
    slots: view.slots.map((slot) =>
      slot.face_up ? slot : { ...slot, room: undefined, turns: undefined, hidden: slot.hidden.map(({ seat }) => ({ seat })) },
    ),
    players: view.players.map((player) => ({
      ...player,
      reserve: [],
      pairs: [],
      dots: player.dots.map((dot) => ({ ...dot, token: undefined })),
    })),
    combat: view.combat.map((side) => (side.seat === viewer ? { ...side, card: undefined } : side)),
  }),
  exist: ({ slots }) => slots.some(({ face_up, room, hidden }) => !face_up && (room || hidden.some(({ token }) => token))),
  needCurtain: ({ turn, decision, action }) =>
    turn.number === 0 || decision === "fight" || (action?.verb === "look" && action.slot !== undefined),
  stayHidden: ({ decision }) => decision === "fight", // the cards turn over as soon as the second is chosen
};
