import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FileError } from "../../../kit/box";
import { captionsOf, listOf } from "../../../kit/i18n/i18n";
import { Choice } from "../../../kit/ui/choice";
import { Icon } from "../../../kit/ui/icon";
import { terrainName, tokenName } from "../catalog";
import { signs } from "../pieces/emblems";
import { cellPoint, ROOM, squareAt, squareBox, turned } from "../pieces/geometry";
import { TokenArt } from "../pieces/token";
import type { Slot, Square } from "../types";
import { colourName, lineArea, onMap, PlotArt, roomOf, ScenarioMap, Stack, tokensWhere } from "./map";
import { t } from "./messages";
import { type Place, RoomPicker, TokenPicker } from "./pickers";
import { areaOf, armyOf, boardOf, lineOf, withPlot } from "./sheet";
import { sentence, type Tap, TapGrid } from "./taps";
import type { Inventory, Plot, Sheet } from "./types";

export interface StepProps {
  sheet: Sheet;
  inventory: Inventory;
  fileError?: FileError;
  onChange(sheet: Sheet, field?: string): void;
}

const lies = ["up", "down", "shuffled"] as const;

function slotName(slot: Slot, plot?: Plot): string {
  const values = { slot: slot.toUpperCase(), room: plot?.room ?? "", lie: plot ? t(`lie.${plot.lie}`).toLowerCase() : "" };
  return t(plot ? "slot" : "slot.empty", values);
}

/** The whole dungeon, and beside it one room or starting line, large enough to tap its squares. */
export function DungeonStep({ sheet, inventory, fileError, onChange }: StepProps): VNode {
  const board = boardOf(inventory, sheet.sides.length);
  const [chosen, setChosen] = useState<Slot | number>();
  const [place, setPlace] = useState<Place>();
  const [choosingRoom, setChoosingRoom] = useState(false);
  // Under a large dungeon, a phone has no space for the part that was chosen.
  const closeUp = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen !== undefined) closeUp.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  const seat = typeof chosen === "number" ? chosen : undefined;
  const slot = seat === undefined ? (board.slots.find((plan) => plan.slot === chosen) ?? board.slots[0])?.slot : undefined;
  const plotIn = (wanted?: Slot) => sheet.rooms.find((plot) => plot.slot === wanted);
  const plot = plotIn(slot);
  const setPlot = (changed?: Plot) => slot && onChange(withPlot(sheet, board, slot, changed));
  const layAll = (lie: Plot["lie"]) =>
    onChange(sheet.rooms.reduce((laid, each) => withPlot(laid, board, each.slot, { ...each, lie }), sheet));

  const squareTap = (square: Square, ground: string, look = ""): Tap => {
    const tokens = tokensWhere(sheet, (placed) => placed.square === square);
    return {
      key: square,
      label: t("at", { square, what: listOf([ground, ...tokens.map(tokenName)]) }),
      class: `${look} ${fileError?.args.square === square ? "tw-in-error" : ""}`,
      content: <Stack tokens={tokens} />,
      onTap: () => setPlace({ square }),
    };
  };
  const roomSquares = ({ slot, turns }: Plot) =>
    Array.from({ length: ROOM * ROOM }, (_, cell) => {
      const [corner, at] = [areaOf(board, slot), cellPoint(cell)];
      const drawn = turned(at, (4 - turns) % 4);
      const terrain = roomOf(inventory, plot)?.squares[drawn.y * ROOM + drawn.x] ?? "floor";
      return squareTap(squareAt({ x: corner.x + at.x, y: corner.y + at.y }), terrainName(terrain));
    });
  const lineSquares = (owner: number) =>
    lineOf(sheet, board, owner).map((square) =>
      board.dots[owner]?.includes(square) ? squareTap(square, t("at.dot"), "tw-dotted") : squareTap(square, terrainName("line")),
    );
  const areas: Tap[] = [
    ...board.slots.map((plan) => ({
      key: plan.slot,
      label: slotName(plan.slot, plotIn(plan.slot)),
      class: `${plotIn(plan.slot) ? "" : "tw-vacant"} ${fileError?.args.slot === plan.slot ? "tw-in-error" : ""}`,
      style: onMap(areaOf(board, plan.slot)),
      pressed: plan.slot === slot,
      content: <b>{plan.slot.toUpperCase()}</b>,
      onTap: () => setChosen(plan.slot),
    })),
    ...board.lines.map((_, owner) => ({
      key: owner,
      label: t("line", { colour: colourName(owner) }),
      class: `tw-thin ${fileError?.code === "line-alone" && fileError.args.seat === owner ? "tw-in-error" : ""}`,
      style: onMap(lineArea(sheet, board, owner)),
      pressed: owner === seat,
      onTap: () => setChosen(owner),
    })),
  ];
  const title = slot ? slotName(slot, plot) : t("line", { colour: colourName(seat ?? 0) });
  const left = sheet.sides.flatMap((_, owner) => armyOf(sheet, owner)).filter(({ placed }) => !placed);

  return (
    <div class="tw-dungeon-step">
      <div class="inlay tw-vault tw-overview">
        <ScenarioMap sheet={sheet} inventory={inventory}>
          {typeof fileError?.args.square === "string" && (
            <span class="tw-in-error" style={onMap(squareBox(fileError.args.square))} />
          )}
          <TapGrid class="tw-areas" label={t("map")} taps={areas} />
        </ScenarioMap>
      </div>
      <p class="note">{t("map.note")}</p>
      <div class="fields tw-detail">
        <h2 class="sr-only">{title}</h2>
        <div ref={closeUp} class="inlay tw-vault tw-close-up">
          {seat !== undefined && (
            <TapGrid class={`tw-squares tw-line-squares tw-seat-${seat}`} label={title} taps={lineSquares(seat)} />
          )}
          {plot && <PlotArt sheet={sheet} plot={plot} inventory={inventory} />}
          {plot?.lie === "up" && <TapGrid class="tw-squares" label={title} taps={roomSquares(plot)} />}
          {plot && plot.lie !== "up" && (
            <button type="button" class="button" onClick={() => setPlace({ slot })}>
              {t("hide")}
            </button>
          )}
          {!plot && <p>{title}</p>}
        </div>
        {slot && (
          <div class="buttons">
            <button type="button" class="button" onClick={() => setChoosingRoom(true)}>
              {t("room.choose")}
            </button>
            {plot && plot.lie !== "shuffled" && (
              <button type="button" class="button" onClick={() => setPlot({ ...plot, turns: (plot.turns + 1) % 4 })}>
                <Icon path={signs.clockwise} /> {t("room.turn")}
              </button>
            )}
          </div>
        )}
        {plot ? (
          <Choice
            caption={{ title: t("lie") }}
            values={lies}
            value={plot.lie}
            text={(lie) => captionsOf(t)(`lie.${lie}`)}
            onChange={(lie) => setPlot({ ...plot, lie })}
          />
        ) : (
          seat !== undefined && <p class="note">{t("lie.up.note")}</p>
        )}
      </div>
      <div class="fields tw-rest">
        <div class="buttons">
          <button type="button" class="button" onClick={() => layAll("up")}>
            {t("all.up")}
          </button>
          <button type="button" class="button" onClick={() => layAll("shuffled")}>
            {t("all.shuffled")}
          </button>
        </div>
        <h2>{t("left")}</h2>
        {left.length > 0 && (
          <div class="tw-left" role="img" aria-label={listOf(left.map(({ token }) => tokenName(token)))}>
            {left.map(({ token }, i) => (
              <TokenArt key={i} token={token} />
            ))}
          </div>
        )}
        <p class="note">{t(left.length > 0 ? "left.note" : "left.none")}</p>
      </div>
      {choosingRoom && slot && (
        <RoomPicker
          sheet={sheet}
          slot={slot}
          inventory={inventory}
          onPick={(room) => setPlot(room ? { slot, turns: 0, lie: "up", ...plot, room } : undefined)}
          onClose={() => setChoosingRoom(false)}
        />
      )}
      {place && (
        <TokenPicker
          sheet={sheet}
          place={place}
          fileError={
            fileError && (place.slot ?? place.square) === (fileError.args.slot ?? fileError.args.square)
              ? sentence(fileError.text)
              : undefined
          }
          onChange={onChange}
          onClose={() => setPlace(undefined)}
        />
      )}
    </div>
  );
}
