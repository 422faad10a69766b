import "../seats.css";
import "./refusal-messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchMe } from "../../api/account";
import { deleteCardboard, fetchCardboard } from "../../api/cardboard";
import { onEitherHost } from "../../api/hosts";
import { Refusal } from "../../api/refusal";
import type { Host, Schemas } from "../../api/types";
import { findGame } from "../../games";
import { useConfirm } from "../../kit/ui/use-confirm";
import { useLoaded } from "../../shell/loading";
import { failureText, useAction } from "../../shell/notice";
import { shouldListDevice } from "../../shell/offline/device-games";
import { dropUnsent, type UnsentGame, unsentGames } from "../../shell/offline/unsent-games";
import { useCardboardForm } from "./cardboard-draft";
import { t } from "./messages";
import { dayText, Placings } from "./scores";

interface Listed {
  games: (Schemas["SavedGame"] & { host: Host })[];
  hasOlder: boolean;
}

async function loadFrom(host: Host, pages: number): Promise<Listed> {
  const listed: Listed = { games: [], hasOlder: (await fetchMe(host)).known };
  for (let page = 0; page < pages && listed.hasOlder; page++) {
    const { games, total } = await fetchCardboard(host, listed.games.length);
    listed.games.push(...games.map((game) => ({ ...game, host })));
    listed.hasOlder = listed.games.length < total;
  }
  return listed;
}

async function loadAll(pages: number): Promise<Listed[]> {
  const onServer = await onEitherHost(async (host) => (host === "server" ? [await loadFrom(host, pages)] : []));
  return (await shouldListDevice()) ? [...onServer, await loadFrom("device", pages)] : onServer;
}

/** The player's games on cardboard: those that wait to be sent, then the latest. */
export function SavedGames(): VNode {
  const [pages, setPages] = useState(1);
  const [deletions, setDeletions] = useState(0);
  const unsent = unsentGames.value ?? [];
  const { value: lists = [] } = useLoaded(() => loadAll(pages), [pages, deletions, unsent.length]);
  const games = lists.flatMap((list) => list.games).sort((a, b) => Date.parse(b.played) - Date.parse(a.played));
  const [, run] = useAction();
  const [question, ask] = useConfirm();
  const deleteButton = (onConfirm: () => void) => (
    <button
      type="button"
      class="button"
      onClick={() => ask({ title: t("saved.delete.title"), text: t("saved.delete.text"), action: t("saved.delete"), onConfirm })}
    >
      {t("saved.delete")}
    </button>
  );
  const remove = (host: Host, key: string) => run(() => deleteCardboard(host, key).then(() => setDeletions(deletions + 1)));
  return (
    <section class="sheet paper saved-games" aria-label={t("saved")}>
      <h2>{t("saved")}</h2>
      {unsent.length + games.length > 0 && (
        <ul class="result-cards">
          {unsent.map((game) => (
            <Unsent key={game.request.key} {...game} deleteButton={deleteButton(() => dropUnsent(game.request.key))} />
          ))}
          {games.map(({ game, date, players, club, key, host }, i) => (
            <li key={i}>
              <p class="note">
                <b>{findGame(game)?.name}</b> ·{" "}
                {[dayText(date), club?.disputed && t("disputed"), club?.void && t("void")].filter(Boolean).join(" · ")}
              </p>
              <Placings players={players} />
              <div class="buttons">
                {club ? (
                  <a href={`/club/${club.id}/results`} class="button">
                    {club.name}
                  </a>
                ) : (
                  key && deleteButton(() => remove(host, key))
                )}
              </div>
            </li>
          ))}
        </ul>
      )}
      <div class="buttons">
        {lists.some(({ hasOlder }) => hasOlder) && (
          <button type="button" class="button" onClick={() => setPages(pages + 1)}>
            {t("saved.more")}
          </button>
        )}
        <a href="/cardboard" class="button">
          {t("enter")}
        </a>
      </div>
      {question}
    </section>
  );
}

function Unsent({ request, refusal, deleteButton }: UnsentGame & { deleteButton: VNode }): VNode {
  const openForm = useCardboardForm();
  const edit = () =>
    openForm({ ...request, players: request.players.map((player) => ({ ...player, score: String(player.score) })) });
  return (
    <li>
      <p class="note">
        <b>{findGame(request.game)?.name}</b> · {dayText(request.date)}
      </p>
      <Placings players={request.players.map(({ name, score }) => ({ name, score }))} />
      <p class="warning" role="status">
        {refusal ? t("saved.refused", { cause: failureText(new Refusal(refusal)) }) : t("saved.unsent")}
      </p>
      <div class="buttons">
        {refusal && (
          <button type="button" class="button primary" onClick={edit}>
            {t("saved.edit")}
          </button>
        )}
        {deleteButton}
      </div>
    </li>
  );
}
