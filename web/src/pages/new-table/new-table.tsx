import "../../table/seats.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchBox, fetchInventory } from "../../api/box";
import { fetchGames } from "../../api/games";
import type { GameInfo, MyBox, OwnFile } from "../../api/types";
import { findGame } from "../../games";
import type { GameEntry } from "../../kit/game";
import { isRecord, recall, remember } from "../../kit/stored";
import { Choice, Switch } from "../../kit/ui/choice";
import { loadMe, me, useOpenTable } from "../../shell/guest";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { MAX_NAME } from "../../shell/name-form";
import { useAction } from "../../shell/notice";
import { boxedFor } from "../../shell/own-files";
import { Page } from "../../shell/page";
import { ClockChoice } from "./clock-choice";
import {
  applicable,
  type Draft,
  type DraftSeat,
  draftKey,
  hasOtherPeople,
  lastDraft,
  playerCounts,
  requestOf,
  seatKinds,
} from "./draft";
import { t } from "./messages";
import { fileErrorText, OwnFiles } from "./own-files";

/** The form for a table. The query may choose options. */
export function NewTable({ game: id, query }: { game: string; query: URLSearchParams }): VNode {
  const { value, error } = useLoaded(async () => {
    const [infos, box] = await Promise.all([fetchGames(), fetchBox(), loadMe()]);
    return { infos, box };
  }, []);
  const game = findGame(id);
  const info = value?.infos.find((candidate) => candidate.id === id);
  if (!game) return <Pending message={app("error.no-page")} />;
  return value && info ? <Form game={game} info={info} box={value.box} query={query} /> : <Pending error={error} />;
}

const unnamed = (seat: number) => app("player", { n: seat + 1 });

function firstDraft(game: GameEntry, info: GameInfo, query: URLSearchParams): Draft {
  const last = lastDraft(info, recall(draftKey(info), isRecord) ?? { options: game.firstChoices });
  return lastDraft(info, { ...last, options: { ...last.options, ...Object.fromEntries(query) } });
}

function Form({ game, info, box, query }: { game: GameEntry; info: GameInfo; box: MyBox; query: URLSearchParams }): VNode {
  const [chosen, setDraft] = useState(() => firstDraft(game, info, query));
  const [files, setFiles] = useState<OwnFile[]>([]);
  const [boxWanted, setBoxWanted] = useState(true);
  const [fileError, setFileError] = useState<string>();
  const [myName, setMyName] = useState(me.value.name);
  const openTable = useOpenTable();
  const [busy, run] = useAction();

  // Files chosen here replace the box. Either may add values to the options.
  const boxed = boxedFor(box, game.id);
  const drawnOn = files.length > 0 ? files : boxWanted ? boxed.files : [];
  const numbered = drawnOn.map(({ text }, i) => ({ name: String(i), text })); // a box is stricter about names than a table
  const mayAdd = drawnOn.length > 0 && info.options.some(({ open }) => open);
  const { value: listing } = useLoaded(
    async () => ({
      files,
      boxWanted,
      inventory: mayAdd ? await fetchInventory(game.id, numbered).catch(() => undefined) : undefined,
    }),
    [files, boxWanted],
  );
  const sources = { inventory: listing?.inventory };
  const listed = !mayAdd || (listing?.files === files && listing.boxWanted === boxWanted);
  const playersFor = ([id, value]: [string, string]) => game.playersFor?.(id, value, sources);
  const draft = { ...chosen, players: Object.entries(chosen.options).map(playersFor).find(Boolean) ?? chosen.players };

  const change = (part: Partial<Draft>) => {
    setDraft({ ...draft, ...part });
    remember(draftKey(info), { ...draft, ...part });
  };
  const setOption = (id: string, value: string) => change({ options: { ...draft.options, [id]: value } });
  const setPlayers = (players: number) =>
    change({
      players,
      options: Object.fromEntries(Object.entries(draft.options).filter((option) => (playersFor(option) ?? players) === players)),
    });
  const seats = draft.seats.slice(0, draft.players);
  const title = t("new.title", { game: game.name });
  const asked = requestOf(info, draft, unnamed);
  const ownContent = game.ownContent?.applies(asked.options ?? {}) ? game.ownContent : undefined;
  const content = ownContent && files.length > 0 ? files : undefined;
  const options = applicable(info, draft).flatMap(({ id, values: usualValues, default: usual }) => {
    const values = game.valuesOf?.(id, usualValues, { ...asked, content: drawnOn }, sources) ?? usualValues;
    const value = [draft.options[id], usual].find((value) => value && values.includes(value)) ?? values[0];
    return value === undefined ? [] : { id, values, value };
  });
  // A file that brings a whole set-up, and so its number of players, was chosen to be played.
  useEffect(() => {
    for (const { id, values } of files.length > 0 ? options : []) {
      const usual = info.options.find((option) => option.id === id)?.values;
      const brought = values.find((value) => !usual?.includes(value) && playersFor([id, value]));
      if (brought) setOption(id, brought);
    }
  }, [listing]);
  const submit = async () => {
    try {
      const settled = Object.fromEntries(options.map(({ id, value }) => [id, value]));
      await openTable({ ...asked, content, box: boxWanted ? undefined : false, options: settled }, myName);
    } catch (error) {
      const explained = ownContent && fileErrorText(error, ownContent);
      if (!explained) throw error;
      setFileError(explained);
    }
  };

  return (
    <Page title={title}>
      <form
        class="sheet paper"
        onSubmit={(event) => {
          event.preventDefault();
          run(submit);
        }}
      >
        <h1>{title}</h1>
        <Choice
          caption={{ title: t("new.players") }}
          values={playerCounts(info)}
          value={draft.players}
          text={(count) => ({ title: count === 1 ? app("tables.solo") : String(count) })}
          onChange={setPlayers}
        />
        <fieldset>
          <legend>{t("new.seats")}</legend>
          <ol class="seats">
            {seats.map((seat, i) =>
              i === 0 ? (
                <SeatRow key={i} index={i} seat={{ ...seat, name: myName }} onChange={({ name }) => setMyName(name)} />
              ) : (
                <SeatRow key={i} index={i} seat={seat} onChange={(changed) => change({ seats: draft.seats.with(i, changed) })} />
              ),
            )}
          </ol>
        </fieldset>
        {options.map(({ id, values, value }) =>
          values.toSorted().join() === "off,on" ? (
            <Switch
              key={id}
              caption={game.optionText(id)}
              on={value === "on"}
              onChange={(on) => setOption(id, on ? "on" : "off")}
            />
          ) : (
            <Choice
              key={id}
              caption={game.optionText(id)}
              values={values}
              value={value}
              text={(value) => game.valueText(id, value, sources)}
              onChange={(value) => setOption(id, value)}
            />
          ),
        )}
        <ClockChoice clock={draft.clock} onChange={(clock) => change({ clock })} />
        <Switch
          caption={{ title: t("public"), note: t("public.note") }}
          on={draft.public}
          onChange={(on) => change({ public: on })}
        />
        {hasOtherPeople(draft) && (
          <Switch
            caption={{ title: t("new.hints"), note: t("new.hints.note") }}
            on={draft.hints}
            onChange={(hints) => change({ hints })}
          />
        )}
        {ownContent && boxed.whose !== "none" && files.length === 0 && (
          <Switch
            caption={{ title: app(`box.use.${boxed.whose}`), note: app("box.use.note") }}
            on={boxWanted}
            onChange={setBoxWanted}
          />
        )}
        {ownContent && (
          <a href={`/box/${game.id}`} class="button">
            {app(boxed.whose === "none" ? "box.open" : "box.edit")}
          </a>
        )}
        {ownContent && (
          <OwnFiles
            content={ownContent}
            files={files}
            fileError={fileError}
            onChange={(changed) => {
              setFiles(changed);
              setFileError(undefined);
            }}
          />
        )}
        <button type="submit" class="button primary" disabled={busy || !listed}>
          {app(seats.some((seat) => seat.kind === "open") ? "new.create" : "new.start")}
        </button>
      </form>
    </Page>
  );
}

function SeatRow({ index, seat, onChange }: { index: number; seat: DraftSeat; onChange: (seat: DraftSeat) => void }): VNode {
  return (
    <li>
      {index === 0 ? (
        <span>{app("seat.you")}</span>
      ) : (
        <select
          aria-label={app("seat.who", { n: index + 1 })}
          value={seat.kind}
          onChange={({ currentTarget }) => onChange({ ...seat, kind: seatKinds[currentTarget.selectedIndex] ?? seat.kind })}
        >
          {seatKinds.map((kind) => (
            <option key={kind} value={kind}>
              {app(`seat.${kind}`)}
            </option>
          ))}
        </select>
      )}
      {seat.kind === "me" && (
        <input
          type="text"
          aria-label={index === 0 ? app("name.yours") : app("seat.name", { n: index + 1 })}
          placeholder={index === 0 ? app("name.yours") : unnamed(index)}
          maxLength={MAX_NAME}
          value={seat.name}
          onInput={(event) => onChange({ ...seat, name: event.currentTarget.value })}
        />
      )}
    </li>
  );
}
