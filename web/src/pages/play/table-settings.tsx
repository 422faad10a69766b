import type { VNode } from "preact";
import type { Table } from "../../api/types";
import type { Caption, GameEntry } from "../../kit/game";
import { listOf } from "../../kit/i18n/i18n";
import { t as tableText } from "../../table/messages";
import { optionCaptions } from "../../table/options";
import { timeControlText } from "../../table/time-control";
import { t } from "./messages";

/** What was agreed for a table, in plain words. */
export function TableSettings({ table, game }: { table: Table; game: GameEntry }): VNode {
  const options = optionCaptions(game, table.options, (id) => ({ view: table.view, caption: table.captions?.[id] }));
  const own = table.own_files && {
    title: t(`box.${table.box ?? "files"}`),
    note: t("box.used", { files: listOf(table.own_files) }),
  };
  const deal = table.known_deal && { title: t("deal.is", { code: table.deal ?? "" }), note: t("deal.note") };
  const { rated, strict, sealed } = table.club ?? {};
  const terms = [
    rated && { title: tableText("rated"), note: t("club.rated") },
    strict && table.clock && { title: t("club.strict") },
    sealed && { title: t("club.sealed") },
  ].flatMap((term): Caption | [] => term || []);
  const facts = [
    timeControlText(table.clock),
    t(table.hints ? "hints.on" : "hints.off"),
    table.public && t("public.on"),
    table.prepared && t("prepared"),
  ];
  return (
    <ul class="table-settings" aria-label={t("wait.settings")}>
      {[
        ...(deal ? [deal] : []),
        ...(own ? [own] : []),
        ...terms,
        ...options,
        ...facts.flatMap((title) => (title ? { title, note: undefined } : [])),
      ].map(({ title, note }) => (
        <li key={title}>
          <b>{title}</b> {note && <span class="note">{note}</span>}
        </li>
      ))}
    </ul>
  );
}
