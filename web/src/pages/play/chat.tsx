import "./chat.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { PlayerName } from "../../kit/board/player";
import { language } from "../../kit/i18n/i18n";
import { saved } from "../../kit/saved";
import { isRecord, recall, remember } from "../../kit/stored";
import { Icon, icons } from "../../kit/ui/icon";
import { useScrollAnchor } from "../../kit/ui/scroll";
import { useAction } from "../../shell/notice";
import { seatNames } from "../../table/names";
import type { LiveTable } from "./live-table";
import { t } from "./messages";

const MAX_MESSAGE = 500;

/** The key stays with its text, so that sending it again after a lost answer or a reload posts it once. */
interface Draft {
  text: string;
  key: string;
}

const isDraft = (value: unknown): value is Draft =>
  isRecord(value) && typeof value.text === "string" && typeof value.key === "string";

// crypto.randomUUID is missing on a home network's plain HTTP.
const draftOf = (text: string): Draft | undefined =>
  text ? { text, key: crypto.getRandomValues(new Uint32Array(3)).join("-") } : undefined;

export function Chat({ live, onClose }: { live: LiveTable; onClose?: () => void }): VNode {
  const table = live.latest.value;
  const { messages, earlier } = live.presence.value;
  const draft = saved(`chat.${table.id}`, isDraft);
  const text = draft.value?.text ?? "";
  const [busy, run] = useAction();
  const list = useRef<HTMLOListElement>(null);
  const [loading, load] = useAction();
  useScrollAnchor(list, messages[0]?.id);
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [messages.at(-1)?.id]);
  const circle = table.status !== "playing" ? "everyone" : table.my_seats.length > 0 ? "players" : "spectators";
  const send = (event: Event) => {
    event.preventDefault();
    const sent = draft.value;
    if (!sent?.text.trim()) return;
    run(async () => {
      await live.sendChat(sent);
      // Whatever was typed while it was on its way stays.
      draft.update((typed) => (typed?.text.startsWith(sent.text) ? draftOf(typed.text.slice(sent.text.length)) : typed));
    });
  };
  const names = seatNames(table.seats);
  return (
    <section class="chat" aria-label={t("chat")}>
      <h2>{t("chat")}</h2>
      {onClose && (
        <button type="button" class="tool" aria-label={t("chat.close")} onClick={onClose}>
          <Icon path={icons.close} />
        </button>
      )}
      <p class="chat-note">{t(`chat.${circle}`)}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol ref={list} aria-live="polite" aria-label={t("chat")} tabIndex={0}>
        {earlier && (
          <li>
            <button type="button" class="button" aria-busy={loading} onClick={() => load(() => live.loadEarlierChat())}>
              {t("chat.earlier")}
            </button>
          </li>
        )}
        {messages.map((message) => (
          <li key={message.id} title={new Date(message.at).toLocaleString(language.value)}>
            <Speaker message={message} names={names} /> <bdi>{message.text}</bdi>
          </li>
        ))}
      </ol>
      <form onSubmit={send}>
        <input
          type="text"
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          maxLength={MAX_MESSAGE}
          autocomplete="off"
          enterkeyhint="send"
          value={text}
          onInput={(event) => draft.set(draftOf(event.currentTarget.value))}
        />
        <button type="submit" class="button" aria-label={t("chat.send")} aria-busy={busy}>
          <Icon path={icons.next} />
        </button>
      </form>
    </section>
  );
}

/** A spectator is marked as one, whatever name they chose. Seats may change hands until the deal. */
function Speaker({ message: { seat, name, circle }, names }: { message: Schemas["Message"]; names: string[] }): VNode {
  if (seat >= 0) return <PlayerName side={seat} name={(circle === "everyone" && name) || names[seat] || ""} />;
  return (
    <span class="chat-spectator">
      <bdi>{name || t("chat.spectator")}</bdi> {name && <small>({t("chat.watching")})</small>}
    </span>
  );
}

const isNumber = (value: unknown): value is number => typeof value === "number";

/** The id of the last message read. A browser may instead hold, under another key, how many of the others’ messages were read. */
function lastRead(table: string, heard: Schemas["Message"][], earlier = false): number {
  const count = recall(`read.${table}`, isNumber) ?? 0;
  return recall(`last-read.${table}`, isNumber) ?? (earlier ? count : (heard.slice(0, count).at(-1)?.id ?? 0));
}

/** Opens the chat, and counts what was said since this browser last had it open. */
export function ChatButton({ live, open, onClick }: { live: LiveTable; open: boolean; onClick: () => void }): VNode {
  const { id } = live.latest.value;
  const { messages, earlier } = live.presence.value;
  const heard = messages.filter(({ mine }) => !mine);
  const latest = heard.at(-1)?.id ?? 0;
  const [readHere, setReadHere] = useState(0); // for a browser that stores nothing
  useEffect(() => {
    if (!open || latest === 0) return;
    setReadHere(latest);
    remember(`last-read.${id}`, latest);
  }, [open, latest]);
  const read = Math.max(readHere, lastRead(id, heard, earlier));
  const unread = open ? 0 : heard.filter((message) => message.id > read).length;
  return (
    <button
      type="button"
      class="tool chat-tool"
      aria-label={t("chat.open", { n: unread })}
      title={t("chat")}
      aria-expanded={open}
      onClick={onClick}
    >
      <Icon path={icons.chat} />
      {unread > 0 && <b>{unread}</b>}
    </button>
  );
}
