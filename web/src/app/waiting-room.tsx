import "./seats.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Table } from "../api/types";
import type { GameEntry } from "../kit/game";
import { t } from "./messages";
import { NameForm } from "./name-form";
import { seatNames } from "./names";
import { Page } from "./page";

interface WaitingRoomProps {
  table: Table;
  game: GameEntry;
  onJoin: (name: string) => Promise<unknown>;
}

export function WaitingRoom({ table, game, onJoin }: WaitingRoomProps): VNode {
  const seated = table.my_seats.length > 0;
  const names = seatNames(table.seats);
  const options = Object.entries(table.options).flatMap(([id, value]) => {
    if (value === "off") return [];
    const { title } = game.optionText(id);
    return value === "on" ? title : t("wait.option", { option: title, value: game.valueText(id, value).title });
  });
  return (
    <Page title={game.name}>
      <section class="sheet paper">
        <h1>{t(seated ? "wait.title" : "wait.invited", { game: game.name })}</h1>
        <p role="status">{t("wait.lead", { n: table.seats.filter((seat) => seat.kind === "open").length })}</p>
        <ol class="seats">
          {table.seats.map((occupant, seat) => (
            <li key={seat} class={`seat-${occupant.kind}`}>
              <bdi>{occupant.kind === "open" ? t("wait.open") : names[seat]}</bdi>
            </li>
          ))}
        </ol>
        <p class="note">{[...options, t(table.hints ? "hints.on" : "hints.off")].join(" · ")}</p>
        {seated ? <Invitation {...table.invitation} /> : <NameForm action={t("wait.join")} onSubmit={onJoin} />}
      </section>
    </Page>
  );
}

/** The table's link, and what to do if it cannot travel. */
export function Invitation({ url, reach }: Table["invitation"]): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      setCopied(document.execCommand("copy")); // plain HTTP on a home network has no clipboard API
    }
  };
  const commands = { lan: <code>tablee serve --lan</code>, url: <code>tablee serve --public-url https://…</code> };
  return (
    <>
      <div class="invitation">
        <label class="field">
          {t("invite.link")}
          <input ref={field} type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button type="button" class="button primary" aria-live="polite" onClick={copy}>
          {t(copied ? "invite.copied" : "invite.copy")}
        </button>
      </div>
      {reach === "machine" && (
        <div class="warning">
          <b>{t("invite.machine")}</b>
          <p>{t.rich("invite.machine.advice", commands)}</p>
        </div>
      )}
      {reach === "network" && <p class="note">{t("invite.network")}</p>}
    </>
  );
}
