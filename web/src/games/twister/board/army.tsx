import "./setup.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { byId } from "../../../kit/board/cards";
import { Answer, Prompt } from "../../../kit/board/prompt";
import { Spot } from "../../../kit/board/spot";
import { language } from "../../../kit/i18n/i18n";
import { isIdList, useMoveDraft } from "../../../kit/move-draft";
import { catalog, kindFace, kindName, kindOf } from "../catalog";
import { t } from "../messages/board";
import { t as card } from "../messages/card";
import { kindNotes } from "../pieces/explain";
import { KindArt } from "../pieces/token";
import type { Kind } from "../types";
import { useBoard } from "./context";

const groups = [
  { id: "characters", character: true },
  { id: "objects", character: false },
] as const;

/** Builds a free army, which is sent whole once it is complete. */
export function ArmyBuilder(): VNode {
  const board = useBoard();
  const { view, seat, moves, play, openLineups } = board;
  const sent = view.players[seat]?.reserve.map(kindOf) ?? [];
  const [drafted = [], setPicks] = useMoveDraft("army", isIdList<Kind>);
  const picks = sent.length + drafted.length > catalog.characters + catalog.objects ? [] : drafted;
  const among = (kinds: Kind[], character: boolean) => kinds.filter((kind) => kindFace(kind).character === character);
  const lacking = (group: (typeof groups)[number]) => catalog[group.id] - among([...sent, ...picks], group.character).length;
  const [first] = moves;
  const move = groups.flatMap(({ character }) => among(picks, character).map((kind) => `recruit ${kind}`)).join("; ");
  const offer = first && groups.every((group) => lacking(group) === 0) ? { ...first, move } : undefined;
  // A phone shows one group at a time, and the powers of the latest pick alone.
  const [shown, show] = useState<(typeof groups)[number]>(groups[0]);
  const latest = among(picks, shown.character).at(-1);
  const count = (group: (typeof groups)[number]) => ({ n: catalog[group.id] - lacking(group), of: catalog[group.id] });
  const remove = (kind: Kind) => setPicks(picks.toSpliced(picks.indexOf(kind), 1));
  const openSaved = () =>
    openLineups?.({
      kind: "army",
      current: offer && groups.flatMap(({ character }) => among([...sent, ...picks], character)),
      fits: () => sent.length === 0,
      use: (pieces) => setPicks(pieces.map((piece) => byId(catalog.kinds, piece).id)),
    });
  return (
    <>
      <Prompt board={board} sentence={t("ask.army")} yours>
        {openLineups && (
          <button type="button" class="button" onClick={openSaved}>
            {t("lineups.army")}
          </button>
        )}
        <Answer offer={offer} label={t("confirm")} play={play} />
      </Prompt>
      <div class="tw-setup tw-army">
        <div class="buttons">
          <span>{t("army.from")}</span>
          {catalog.armies.map(({ id, name, kinds }) => (
            <button key={id} type="button" class="button" disabled={sent.length > 0} onClick={() => setPicks(kinds)}>
              {name[language.value]}
            </button>
          ))}
          <button type="button" class="button" disabled={picks.length === 0} onClick={() => setPicks([])}>
            {t("army.clear")}
          </button>
        </div>
        <div class="tw-groups">
          {groups.map((group) => (
            <button key={group.id} type="button" class="button" aria-pressed={group === shown} onClick={() => show(group)}>
              {t(`army.${group.id}.short`, count(group))}
            </button>
          ))}
        </div>
        <p class="tw-latest">{latest ? t("army.latest", { what: kindName(latest), powers: card(latest) }) : t("army.explain")}</p>
        {groups.map((group) => (
          <section key={group.id} class="panel" data-shown={group === shown ? "" : undefined}>
            <h2>{t(`army.${group.id}`, count(group))}</h2>
            <div class="tw-roster">
              {among(
                catalog.kinds.map(({ id }) => id).toSorted((a, b) => kindName(a).localeCompare(kindName(b), language.value)),
                group.character,
              ).map((kind) => {
                const copies = [...sent, ...picks].filter((other) => other === kind).length;
                const mayAdd = lacking(group) > 0 && (copies === 0 || kindFace(kind).may_repeat);
                // A tap adds one while it may, and then takes them back.
                const onPick = mayAdd ? () => setPicks([...picks, kind]) : picks.includes(kind) ? () => remove(kind) : undefined;
                return (
                  <div key={kind}>
                    <Spot
                      class="tw-recruit"
                      move={`recruit ${kind}`}
                      label={kindName(kind)}
                      notes={kindNotes(kind)}
                      selected={copies > 0}
                      onPick={onPick}
                    >
                      <KindArt kind={kind} seat={seat} />
                      <span>
                        <b>{kindName(kind)}</b>
                        <small>{card(kind)}</small>
                      </span>
                    </Spot>
                    {kindFace(kind).may_repeat && picks.includes(kind) && (
                      <button
                        type="button"
                        class="button"
                        aria-label={t("army.fewer", { what: kindName(kind), n: copies })}
                        onClick={() => remove(kind)}
                      >
                        ×{copies} −
                      </button>
                    )}
                  </div>
                );
              })}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
