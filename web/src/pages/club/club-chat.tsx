import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Club, deleteClubMessage, fetchClubChat, PAGE, sayInClub } from "../../api/clubs";
import type { Schemas } from "../../api/types";
import { language } from "../../kit/i18n/i18n";
import { saved } from "../../kit/saved";
import { Icon, icons } from "../../kit/ui/icon";
import { useConfirm } from "../../kit/ui/use-confirm";
import { useAction } from "../../shell/notice";
import { nameOf } from "../../table/club/scores";
import { t } from "./messages";
import { Button, useFresh } from "./parts";

const MAX_MESSAGE = 500;

const whenText = (at: string): string =>
  new Date(at).toLocaleString(language.value, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** A club's messages, the latest first. */
export function ClubChat({ club }: { club: Club }): VNode {
  const [before, setBefore] = useState<number>();
  const { value: messages, refresh } = useFresh(() => fetchClubChat(club.id, before), [before]);
  const draft = saved(`chat.${club.id}`, (value): value is string => typeof value === "string");
  const [busy, run] = useAction();
  const [question, ask] = useConfirm();
  const send = async () => {
    const text = draft.value ?? "";
    await sayInClub(club.id, text);
    draft.update((newest) => (newest === text ? undefined : newest));
    setBefore(undefined);
    refresh();
  };
  const deleteButton = ({ id, author, text = "" }: Schemas["ClubMessage"]) => {
    const title = t("chat.delete.of", { name: nameOf(author) });
    const onConfirm = () => run(() => deleteClubMessage(club.id, id).then(refresh));
    return (
      <button
        type="button"
        class="tool"
        aria-label={title}
        onClick={() => ask({ title, text, action: t("chat.delete"), onConfirm })}
      >
        <Icon path={icons.close} />
      </button>
    );
  };
  return (
    <section class="sheet paper club-sheet club-chat" aria-label={t("chat")}>
      <h2>{t("chat")}</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(send);
        }}
      >
        <input
          type="text"
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          required
          maxLength={MAX_MESSAGE}
          enterkeyhint="send"
          value={draft.value ?? ""}
          onInput={({ currentTarget: { value } }) => draft.update(() => value || undefined)}
        />
        <button type="submit" class="button" disabled={busy}>
          {t("chat.send")}
        </button>
      </form>
      {messages?.length === 0 && !before && <p class="note">{t("chat.none")}</p>}
      <ol>
        {messages?.map((message) => {
          const { id, author, about, event, text, at } = message;
          return (
            <li key={id}>
              <div>
                <p class="note">
                  {!event && <bdi>{nameOf(author)}</bdi>} <time dateTime={at}>{whenText(at)}</time>
                </p>
                {event ? <i>{t(`event.${event}`, { author: nameOf(author), about: nameOf(about ?? {}) })}</i> : <bdi>{text}</bdi>}
              </div>
              {!event && (club.me.organiser || author.member === club.me.id) && deleteButton(message)}
            </li>
          );
        })}
      </ol>
      <div class="buttons">
        {messages?.length === PAGE && <Button onClick={() => setBefore(messages.at(-1)?.id)}>{t("chat.older")}</Button>}
        {before && <Button onClick={() => setBefore(undefined)}>{t("chat.latest")}</Button>}
      </div>
      {question}
    </section>
  );
}
