import type { ComponentChildren, VNode } from "preact";
import { captionsOf } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { isCharacter } from "../catalog";
import { t as entry } from "../messages/entry";
import { around, type Box, squareBox } from "../pieces/geometry";
import { RoomArt } from "../pieces/room";
import { TokenArt } from "../pieces/token";
import type { RoomView, Token } from "../types";
import { areaOf, boardOf, lineOf } from "./sheet";
import type { BoardPlan, Inventory, Placed, Plot, Sheet } from "./types";

export const colourName = (seat: number): string => captionsOf(entry)(`colour.${seat}`).title;

export const roomOf = ({ rooms }: Inventory, plot?: Plot): RoomView | undefined =>
  rooms.find(({ room }) => room.id === plot?.room)?.room;

export const tokensWhere = ({ placed }: Sheet, wanted: (placed: Placed) => boolean): Token[] =>
  placed
    .filter(wanted)
    .map(({ token }) => token)
    .toSorted((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)));

export const lineArea = (sheet: Sheet, board: BoardPlan, seat: number): Box => around(lineOf(sheet, board, seat).map(squareBox));

/** Places an element over a box of the map, on which a square is 1em. */
export const onMap = ({ x, y, width, height }: Box) => ({
  left: `${x}em`,
  top: `${y}em`,
  width: `${width}em`,
  height: `${height}em`,
});

/** What stands on one square. */
export const Stack = ({ tokens }: { tokens: Token[] }): VNode => (
  <span class="tw-stack">
    {tokens.map((token, i) => (
      <TokenArt key={i} token={token} />
    ))}
  </span>
);

/** A slot’s room as it will lie, with what is hidden on it. One that starts face down shows through, dimmed. */
export function PlotArt({ sheet, plot, inventory }: { sheet: Sheet; plot: Plot; inventory: Inventory }): VNode {
  const room = roomOf(inventory, plot);
  return (
    <span class={`tw-plot ${plot.lie === "up" ? "" : "tw-face-down"}`}>
      {room && <RoomArt room={room} turns={plot.lie === "shuffled" ? 0 : plot.turns} />}
      {plot.lie === "shuffled" && <Icon path={gameIcon("perspective-dice-six-faces-random")} class="tw-lot" />}
      <span class="tw-under">
        {tokensWhere(sheet, ({ slot }) => slot === plot.slot).map((token, i) => (
          <TokenArt key={i} token={token} />
        ))}
      </span>
    </span>
  );
}

export interface ScenarioProps {
  sheet: Sheet;
  inventory: Inventory;
  children?: ComponentChildren;
}

/** A scenario’s whole dungeon, as wide as it is given. Its children lie over it, placed by `onMap`, and have empty slots shown too. */
export function ScenarioMap({ sheet, inventory, children }: ScenarioProps): VNode {
  const board = boardOf(inventory, sheet.sides.length);
  const lines = board.lines.map((_, seat) => lineArea(sheet, board, seat));
  const frame = around([...lines, ...(children ? board.slots : sheet.rooms).map(({ slot }) => areaOf(board, slot))]);
  const squares = [...new Set(sheet.placed.flatMap(({ square }) => square ?? []))];
  return (
    <div class="tw-map" style={{ "--across": frame.width, "--down": frame.height }}>
      <div style={{ left: `${-frame.x}em`, top: `${-frame.y}em` }}>
        {lines.map((line, seat) => (
          <span key={`line ${seat}`} class={`tw-map-line tw-seat-${seat}`} style={onMap(line)} />
        ))}
        {sheet.rooms.map((plot) => (
          <span key={plot.slot} style={onMap(areaOf(board, plot.slot))}>
            <PlotArt sheet={sheet} plot={plot} inventory={inventory} />
          </span>
        ))}
        {squares.map((square) => (
          <span key={square} style={onMap(squareBox(square))}>
            <Stack tokens={tokensWhere(sheet, (placed) => placed.square === square)} />
          </span>
        ))}
        {children}
      </div>
    </div>
  );
}
