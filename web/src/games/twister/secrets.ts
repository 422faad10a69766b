import type { View } from "./types";

/** Whether the decision itself is made in secret, so that a shared device needs its curtain. */
export function isSecret({ turn, decision, action }: View): boolean {
  return turn.number === 0 || decision === "fight" || (action?.verb === "look" && action.slot !== undefined);
}

export function hasSecrets({ slots }: View): boolean {
  return slots.some(({ face_up, room, hidden }) => !face_up && (room || hidden.some(({ token }) => token)));
}

/** The view as everyone round a shared device may see it. */
export function masked(view: View): View {
  const slots = view.slots.map((slot) =>
    slot.face_up ? slot : { ...slot, room: undefined, turns: undefined, hidden: slot.hidden.map(({ seat }) => ({ seat })) },
  );
  return { ...view, slots };
}
