import { without } from "../../../kit/board/cards";
import { startEventFrame } from "../../../kit/board/event-frame";
import { LONG_PAUSE, SHORT_PAUSE } from "../../../kit/board/motion";
import type { EventFrame } from "../../../kit/game";
import { allyFace, catalog } from "../catalog";
import type { Ally, GameEvent, View } from "../types";
import { animateHoldings } from "./animate-holdings";
import { anchors } from "./context";

/**
 * Moves the pieces that an event names. Scores and costs are the server's to work out, and come with the step's own view.
 * Only the viewer's own secrets are ever put on the board: on a shared device, the step may be told to the next player.
 */
export function animate(before: View, event: GameEvent, target: View): EventFrame<View> {
  const { view, frame } = startEventFrame(before);
  const seat = "seat" in event ? event.seat : view.turn;
  const player = view.players[seat];
  const hand = anchors.hand(seat);
  const latest = anchors.space(view.track.length);
  const hold = (side: number, change: number, allies: Ally[] = []) => {
    const holder = view.players[side];
    if (!holder) return;
    holder.hand_size += change;
    if (side === view.seat) holder.hand = change > 0 ? [...holder.hand, ...allies] : without(holder.hand, allies);
  };
  const leave = (zone: string, allies: Ally[]): string => {
    if (zone === "hand") hold(seat, -allies.length, allies);
    if (zone === "track") view.track.pop();
    if (zone === "laid") view.laid = without(view.laid, allies);
    if (zone === "discard") view.discard -= allies.length;
    if (zone === "federated" && player) player.federated = without(player.federated, allies);
    return { track: latest, laid: anchors.laid, discard: anchors.discard }[zone] ?? hand;
  };
  const pile = (race: string, change: number) => {
    for (const stack of view.council) if (stack.race === race) stack.count += change;
    return anchors.stack(race);
  };

  switch (event.type) {
    case "turn-began":
      Object.assign(view, { turn: seat, price: 1 });
      return frame(0);
    case "game-ended":
      return { view: target, pause: LONG_PAUSE };
    case "reshuffled":
      Object.assign(view, { deck: event.count, discard: 0 });
      return frame(SHORT_PAUSE, { from: anchors.discard, to: anchors.deck });
    case "card-revealed":
      view.deck--;
      view.track.push(event.ally);
      return frame(SHORT_PAUSE, { from: anchors.deck, to: anchors.space(event.space), flip: true });
    case "turned-up":
      view.deck--;
      view.laid.unshift(event.ally);
      return frame(SHORT_PAUSE, { from: anchors.deck, to: anchors.laid, flip: true });
    case "ally-bought":
    case "ally-taken":
      hold(seat, 1, [event.ally]);
      if (event.type === "ally-bought") view.price++;
      return frame(SHORT_PAUSE, { from: leave("from" in event ? event.from : "track", [event.ally]), to: hand });
    case "threat-moved":
      view.threat = event.threat;
      return frame(SHORT_PAUSE);
    case "kraken-sent": {
      const from = anchors.space(view.track.indexOf(event.ally) + 1);
      view.track = without(view.track, [event.ally]);
      return frame(0, { from, to: pile(event.race, 1) });
    }
    case "track-cleared": {
      const flights = view.track.splice(0).map((ally, i) => {
        const { race } = allyFace(ally);
        if (!race) view.discard++;
        return { from: anchors.space(i + 1), to: race ? pile(race, 1) : anchors.discard };
      });
      return frame(0, ...flights);
    }
    case "stack-taken":
      hold(seat, event.count, event.allies);
      return frame(SHORT_PAUSE, { from: pile(event.race, -event.count), to: hand });
    case "stack-discarded":
      view.discard += event.count;
      return frame(SHORT_PAUSE, { from: pile(event.race, -event.count), to: anchors.discard });
    case "allies-paid":
      view.laid.push(...event.allies);
      return frame(SHORT_PAUSE, { from: leave("hand", event.allies), to: anchors.laid, flip: true });
    case "federated":
      player?.federated.push(event.ally);
      return frame(0, { from: leave(event.from, [event.ally]), to: anchors.goods(seat, "federated") });
    case "allies-discarded":
      view.discard += event.allies.length;
      return frame(0, { from: leave(event.from, event.allies), to: anchors.discard });
    case "allies-stolen":
      hold(event.victim, -event.count, event.allies);
      hold(seat, event.count, event.allies);
      return frame(LONG_PAUSE, { from: anchors.hand(event.victim), to: hand });
    case "attacked":
      view.discard++;
      return frame(2 * LONG_PAUSE, { from: leave("hand", [event.ally]), to: anchors.card(event.leviathan) });
    case "leviathan-added":
      if (!view.border) return frame(0);
      view.border.spaces[catalog.spaces.indexOf(event.space)] = { leviathan: event.leviathan };
      return frame(event.attacker ? 2 * LONG_PAUSE : LONG_PAUSE, {
        from: "leviathan-deck",
        to: anchors.card(event.leviathan),
        flip: true,
      });
    case "leviathan-hurt":
      for (const lair of view.border?.spaces.filter(({ leviathan }) => leviathan === event.leviathan) ?? []) {
        Object.assign(
          lair,
          event.killed ? { leviathan: undefined, beaten: undefined } : { beaten: (lair.beaten ?? 0) + event.steps },
        );
      }
      return event.killed
        ? frame(LONG_PAUSE, { from: anchors.card(event.leviathan), to: anchors.goods(seat, "tokens") })
        : frame(LONG_PAUSE);
    default:
      return { view, ...animateHoldings(view, event, target) };
  }
}
