import "./pad.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { signed } from "../../../kit/board/cards";
import { Spot } from "../../../kit/board/spot";
import { captionsOf } from "../../../kit/i18n/i18n";
import { CardGrid, CardPicker, PadSection, ScoreDetails } from "../../../kit/pad/controls";
import { t as kit } from "../../../kit/pad/messages";
import { areIn, type EditorProps, type Pad } from "../../../kit/pad/tools";
import { isRecord } from "../../../kit/stored";
import { Icon } from "../../../kit/ui/icon";
import { cardName, catalog, FIRST_CORNER, isMixed, legendName, nextCorner } from "../catalog";
import { t as board } from "../messages/board";
import { t } from "../messages/pad";
import { CardChip, CardFace, LegendCard } from "../pieces/card";
import { cardNotes, cellNotes, legendNotes } from "../pieces/card-text";
import { signs } from "../pieces/emblems";
import { Links } from "../pieces/links";
import type { Card, CellView, Legend, Link } from "../types";

type Detail = Schemas["DrakoPadDetail"];
type Tapped = Pick<CellView, "card" | "corner" | "covered">;

interface Hand {
  cells: Tapped[];
  legends: Legend[];
}

const THEME = "drako dk-parchment";
const SIDE = 4;

const isBlank = ({ card, covered }: Tapped) => !card && !covered;
const cellName = (index: number) => `${"ABCD"[index % SIDE]}${Math.floor(index / SIDE) + 1}`;

function Editor({ hand, hands, detail, change }: EditorProps<Hand, Detail>): VNode {
  const { cells } = hand;
  const [tapped, setTapped] = useState<number>();
  const firstBlank = cells.findIndex(isBlank);
  // In a full kingdom no cell is chosen, so that one tap too many replaces nothing.
  const chosen = tapped ?? firstBlank;
  const here = cells[chosen] ?? {};
  // A mixed terrain that has just been laid stays chosen until it has been turned, and the next card goes further on.
  const [fresh, setFresh] = useState(false);
  const set = (at: number, cell: Tapped) => change({ cells: cells.with(at, cell) });
  const index = fresh ? firstBlank : chosen;
  const lay = (card: Card) => {
    if (card === "spider") set(index, { ...cells[index], covered: true });
    else set(index, { card, corner: isMixed(card) ? FIRST_CORNER : undefined });
    setTapped(isMixed(card) ? index : undefined);
    setFresh(isMixed(card));
  };
  const turn = () => set(chosen, { ...here, corner: nextCorner(here.corner) });
  const others = hands.filter((other) => other !== hand);
  const laid = hands.flatMap((other) => other.cells.map(({ card }) => card));
  const links = detail?.kingdom.links ?? [];
  return (
    <>
      <PadSection title={t("kingdom")} note={t(index < 0 ? "kingdom.full" : "kingdom.note")}>
        <div class="dk-entry">
          <div class="dk-entry-kingdom">
            <span class="dk-kingdom">
              {cells.map((cell, i) => {
                const scored = detail?.kingdom.cells[i];
                const name = cell.card ? cardName(cell.card) : cell.covered ? cardName("spider") : board("cell.empty");
                return (
                  <Spot
                    key={i}
                    class="dk-cell"
                    label={board("cell", { cell: cellName(i), card: name })}
                    notes={scored && cell.card ? cellNotes(scored, links) : []}
                    selected={i === chosen}
                    onPick={() => {
                      if (i === chosen && cell.corner) turn();
                      if (i === chosen && firstBlank >= 0 && cell.corner) return;
                      setTapped(i);
                      setFresh(false);
                    }}
                  >
                    <CardFace {...cell} tamed={cell.card === "dragon" && scored?.tamed} />
                    {i === chosen && cell.corner && <Icon path={signs.turn} class="dk-turn" />}
                  </Spot>
                );
              })}
              <Links links={links} />
            </span>
          </div>
          <div>
            <CardGrid class="dk-palette" label={t("palette")}>
              {catalog.cards.map(({ id }) => (
                <Spot
                  key={id}
                  noHoverTip
                  label={cardName(id)}
                  notes={cardNotes(id)}
                  onPick={index < 0 || (isMixed(id) && laid.includes(id)) ? undefined : () => lay(id)}
                >
                  <CardFace card={id} />
                  {!isMixed(id) && <small>{cardName(id)}</small>}
                </Spot>
              ))}
            </CardGrid>
            <div class="buttons">
              {here.corner && (
                <button type="button" class="button" onClick={turn}>
                  <Icon path={signs.turn} /> {t("turn")}
                </button>
              )}
              {!isBlank(here) && (
                <button
                  type="button"
                  class="button"
                  onClick={() => {
                    set(chosen, here.covered ? { ...here, covered: false } : {});
                    setFresh(false);
                  }}
                >
                  {t(here.covered ? "uncover" : "empty")}
                </button>
              )}
            </div>
          </div>
        </div>
      </PadSection>
      <CardPicker
        title={t("legends")}
        theme={THEME}
        shape="dk-legend-picks"
        cards={catalog.legends.map(({ id, name, points }) => {
          const view = detail?.legends.find(({ legend }) => legend === id) ?? { legend: id, points, met_by: [] };
          return { id, name: legendName(id), names: [name.en, name.fr], notes: legendNotes(view), art: <LegendCard {...view} /> };
        })}
        held={hand.legends}
        taken={others.flatMap(({ legends }) => legends)}
        onChange={(legends) => change({ legends })}
      />
    </>
  );
}

function write({ cells, legends }: Hand): string {
  const words = cells.map(
    ({ card, corner, covered }) => [covered && "spider", card?.replace("-", "/"), corner].filter(Boolean).join(":") || "x",
  );
  const rows = Array.from({ length: SIDE }, (_, row) => words.slice(row * SIDE, (row + 1) * SIDE).join(" "));
  return [...rows, `legends: ${legends.join(", ")}`].join("\n");
}

const tribes: Record<string, Card> = { elves: "elf", dwarves: "dwarf", humans: "human", goblins: "goblin" };

function explain(part: string, _: Hand, { kingdom, tamed, dragon_worth: worth }: Detail): ComponentChildren {
  const source = ({ path }: Link) => kingdom.cells.find(({ cell }) => cell === path[0])?.card;
  if (part === "legends")
    return <ScoreDetails items={kingdom.legends.map(({ legend, points }) => [legendName(legend), signed(points)])} />;
  if (part === "dragons") {
    const dragons = kingdom.cells.filter(({ card }) => card === "dragon").length;
    return dragons === 0 ? kit("none") : t("why.dragons", { tamed, wild: dragons - tamed, worth });
  }
  const counted = kingdom.links.filter((link) =>
    part === "wars" ? link.kind === "war" : link.kind === "harmony" && source(link) === tribes[part],
  );
  const alike = (a: Link) => counted.filter((b) => source(a) === source(b) && a.seen === b.seen);
  return (
    <ScoreDetails
      items={counted
        .filter((link) => alike(link)[0] === link)
        .map((link) => [
          <>
            <CardChip card={source(link) ?? link.seen} />
            {link.kind === "war" && <Icon path={signs.war} />}
            <CardChip card={link.seen} /> {alike(link).length} ×
          </>,
          signed(link.points),
        ])}
    />
  );
}

const isTapped = (cell: unknown) =>
  isRecord(cell) &&
  areIn(catalog.cards, cell.card ? [cell.card] : []) &&
  areIn(catalog.corners, cell.corner ? [cell.corner] : []);

export const pad: Pad<Hand, Detail> = {
  theme: THEME,
  mostSides: 4,
  fresh: () => ({ cells: Array.from({ length: SIDE * SIDE }, () => ({})), legends: [] }),
  isHand: (value): value is Hand =>
    isRecord(value) &&
    Array.isArray(value.cells) &&
    value.cells.length === SIDE * SIDE &&
    value.cells.every(isTapped) &&
    areIn(catalog.legends, value.legends),
  write,
  Editor,
  partTitle: (part) => captionsOf(board)(`part.${part}`).title,
  explain,
  tie: (shared) => board(shared ? "tie.shared" : "tie.parts"),
  missing: () => t("missing"),
  boxNote: () => t("box"),
  errorText: (code) => captionsOf(t)(`fault.${code}`).title || undefined,
};
