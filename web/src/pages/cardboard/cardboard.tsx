import "../../table/seats.css";
import "../../table/club/refusal-messages";
import "./cardboard.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isSite } from "../../api/address";
import type { SaveRequest } from "../../api/cardboard";
import { fetchClubs } from "../../api/clubs";
import { fetchGames } from "../../api/games";
import { Refusal } from "../../api/refusal";
import { findGame, games } from "../../games";
import { readText, writeText } from "../../kit/stored";
import { Choice } from "../../kit/ui/choice";
import { loadMe, me } from "../../shell/guest";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { failureText, useAction } from "../../shell/notice";
import { noteDeviceGame } from "../../shell/offline/device-games";
import { saveGame, unsentGames } from "../../shell/offline/unsent-games";
import { Page } from "../../shell/page";
import { type CardboardDraft, cardboardDraft, newDraft, today } from "../../table/club/cardboard-draft";
import { knownClubs, rememberClubs } from "../../table/club/known-clubs";
import { t as shared } from "../../table/club/messages";
import { scoreRequestOf } from "../../table/club/scores";
import { ClubFields, PlayerFields } from "./fields";
import { t } from "./messages";

/** The short form that saves a game played with the real box. It needs no connection. */
export function CardboardPage(): VNode {
  const [sent, setSent] = useState<SaveRequest>();
  useLoaded(async () => {
    await loadMe();
    if (!isSite) await rememberClubs(me.peek().known ? await fetchClubs() : []);
  }, []);
  const another = ({ game, date, club, players }: SaveRequest) => {
    cardboardDraft.update(() => newDraft({ game, date, club, players: players.map(({ name }) => ({ name, score: "" })) }));
    setSent(undefined);
  };
  return (
    <Page title={t("title")}>{sent ? <Receipt sent={sent} onAnother={() => another(sent)} /> : <Form onSent={setSent} />}</Page>
  );
}

/** What tells a game from the next, so that one pad is not saved twice by mistake. */
const LAST_SAVED = "last-saved-game";
const likenessOf = ({ game, date, players }: CardboardDraft): string =>
  JSON.stringify([game, date, players.map(({ name, score }) => [name, score])]);

function Form({ onSent }: { onSent(sent: SaveRequest): void }): VNode {
  const blank = useMemo(
    () => newDraft({ game: games[0]?.id ?? "", players: [me.value.name, ""].map((name) => ({ name, score: "" })) }),
    [me.value.name],
  );
  const draft = cardboardDraft.value ?? blank;
  const change = (part: Partial<CardboardDraft>) => cardboardDraft.update((newest = draft) => ({ ...newest, ...part }));
  const info = useLoaded(fetchGames, []).value?.find(({ id }) => id === draft.game);
  const club = knownClubs.value?.find(({ id }) => id === draft.club);
  const isRepeat = readText(LAST_SAVED) === likenessOf(draft);
  const [busy, run] = useAction();
  const save = async () => {
    const request = { ...draft, players: draft.players.map((player) => ({ name: player.name, ...scoreRequestOf(player) })) };
    await saveGame(request);
    if (isSite) noteDeviceGame();
    writeText(LAST_SAVED, likenessOf(draft));
    cardboardDraft.update(() => undefined);
    onSent(request);
  };
  return (
    <form
      class="sheet paper"
      onSubmit={(event) => {
        event.preventDefault();
        run(save);
      }}
    >
      <h1>{t("title")}</h1>
      <Choice
        caption={{ title: t("game") }}
        values={games.map(({ id }) => id)}
        value={draft.game}
        text={(id) => ({ title: findGame(id)?.name ?? "" })}
        onChange={(game) => change({ game, league: undefined })}
      />
      <label class="field">
        {t("date")}
        <input
          type="date"
          required
          min="2000-01-01"
          max={today()}
          value={draft.date}
          onInput={(event) => change({ date: event.currentTarget.value })}
        />
      </label>
      <PlayerFields
        players={draft.players}
        info={info}
        suggestions={club?.members ?? []}
        onChange={(players) => change({ players })}
      />
      <ClubFields draft={draft} onChange={change} />
      {isRepeat && <p class="warning">{t("repeat")}</p>}
      <button type="submit" class="button primary" disabled={busy}>
        {isRepeat ? t("repeat.save") : shared("save")}
      </button>
    </form>
  );
}

function Receipt({ sent, onAnother }: { sent: SaveRequest; onAnother(): void }): VNode {
  const unsent = unsentGames.value?.find(({ request }) => request.key === sent.key);
  const cause = unsent?.refusal && failureText(new Refusal(unsent.refusal));
  return (
    <section class="sheet paper">
      <h1>{t("title")}</h1>
      <p role="status" class={unsent ? "warning" : ""}>
        {cause ? shared("saved.refused", { cause }) : unsent ? shared("saved.unsent") : t("done")}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={onAnother}>
          {t("another")}
        </button>
        {sent.club && !unsent && (
          <a href={sent.league ? `/league/${sent.league}` : `/club/${sent.club}/results`} class="button">
            {t(sent.league ? "see.league" : "see.club")}
          </a>
        )}
        <a href="/history" class="button">
          {app("history")}
        </a>
      </div>
    </section>
  );
}
