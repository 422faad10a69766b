import type { VNode } from "preact";
import type { Table } from "../api/types";
import type { Caption, GameEntry } from "../kit/game";
import { listOf } from "../kit/i18n";
import { t as app } from "./messages";
import { paceText } from "./pace";
import { t } from "./table-messages";

/** What was agreed for a table, in plain words. */
export function Terms({ table, game }: { table: Table; game: GameEntry }): VNode {
  const options = Object.entries(table.options).flatMap(([id, value]): Caption | [] => {
    if (value === "off" || game.settled?.(table.options).includes(id)) return [];
    if (value === "on") return game.optionText(id);
    const { title, note } = game.valueText(id, value, { view: table.view, caption: table.captions?.[id] });
    return { title: app("wait.option", { option: game.optionText(id).title, value: title || value }), note };
  });
  const own = table.own_files && {
    title: app(`box.${table.box ?? "files"}`),
    note: app("box.terms", { files: listOf(table.own_files) }),
  };
  const facts = [
    paceText(table.clock),
    app(table.hints ? "hints.on" : "hints.off"),
    table.public && t("public.on"),
    table.prepared && app("prepared"),
  ];
  return (
    <ul class="terms" aria-label={t("wait.terms")}>
      {[...(own ? [own] : []), ...options, ...facts.flatMap((title) => (title ? { title, note: undefined } : []))].map(
        ({ title, note }) => (
          <li key={title}>
            <b>{title}</b> {note && <span class="note">{note}</span>}
          </li>
        ),
      )}
    </ul>
  );
}
