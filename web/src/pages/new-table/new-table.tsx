import "../../table/seats.css";
import "./new-table.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isSite } from "../../api/address";
import { fetchInventory } from "../../api/box";
import { fetchGames } from "../../api/games";
import { hasOfflineCopy } from "../../api/hosts";
import { standingIn } from "../../api/network";
import type { GameInfo, MyBox } from "../../api/types";
import { findGame } from "../../games";
import type { GameEntry } from "../../kit/game";
import { captionsOf } from "../../kit/i18n/i18n";
import { isRecord, recall, remember } from "../../kit/stored";
import { Choice, Switch } from "../../kit/ui/choice";
import { loadMe, me } from "../../shell/guest";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { MAX_NAME } from "../../shell/name-form";
import { useAction } from "../../shell/notice";
import { loadBox } from "../../shell/offline/box";
import { useOpenTable } from "../../shell/open-table";
import { boxedFor } from "../../shell/own-files";
import { Page } from "../../shell/page";
import { ClockChoice } from "../../table/setup/clock-choice";
import { LengthNote } from "../../table/setup/length-note";
import { t as setup } from "../../table/setup/messages";
import { OptionField, PresetField, presetOf } from "../../table/setup/option-fields";
import { TableNameField } from "../../table/setup/table-name-field";
import {
  applicable,
  type Draft,
  type DraftSeat,
  draftKey,
  draftOf,
  hasOtherPeople,
  lastDraft,
  opponentKinds,
  opponentsOf,
  playerCounts,
  requestOf,
  seatedWith,
  seatKinds,
  withoutInvitations,
} from "./draft";
import { t } from "./messages";
import { presetsIn, SavePreset } from "./saved-presets";

const caption = captionsOf(t);

/** The form for a table. The query may choose a "preset" or options, and under "against" who the opponents are. */
export function NewTable({ game: id, query }: { game: string; query: URLSearchParams }): VNode {
  const { value, error } = useLoaded(async () => {
    const [infos, box, hasCopy] = await Promise.all([fetchGames(), loadBox(), hasOfflineCopy(), loadMe()]);
    return { infos, box, hasCopy };
  }, []);
  const game = findGame(id);
  const info = value?.infos.find((candidate) => candidate.id === id);
  if (!game) return <Pending message={app("error.no-page")} />;
  return value && info ? (
    <Form game={game} info={info} box={value.box} hasCopy={value.hasCopy} query={query} />
  ) : (
    <Pending error={error} />
  );
}

const unnamed = (seat: number) => app("player", { n: seat + 1 });

const hasServer = (): boolean => !isSite && !standingIn.value;

function firstDraft(game: GameEntry, info: GameInfo, box: MyBox, query: URLSearchParams): Draft {
  const preset = presetsIn(box, game.id).find(({ name }) => name === query.get("preset"))?.table;
  if (preset) return draftOf(info, preset);
  const last = lastDraft(info, recall(draftKey(info), isRecord) ?? { options: game.firstChoices });
  const draft = lastDraft(info, { ...last, options: { ...last.options, ...Object.fromEntries(query) } });
  const opponents = opponentKinds.find((kind) => kind === query.get("against"));
  return opponents ? { ...draft, players: 2, seats: seatedWith(draft, opponents) } : draft;
}

interface FormProps {
  game: GameEntry;
  info: GameInfo;
  box: MyBox;
  /** The device is ready for offline play. */
  hasCopy: boolean;
  query: URLSearchParams;
}

function Form({ game, info, box, hasCopy, query }: FormProps): VNode {
  const [wished, setDraft] = useState(() => firstDraft(game, info, box, query));
  const [presets, setPresets] = useState(() => presetsIn(box, game.id));
  const [saving, setSaving] = useState(false);
  const chosen = hasServer() ? wished : withoutInvitations(wished);
  const [deviceWanted, setDeviceWanted] = useState(false);
  const [boxWanted, setBoxWanted] = useState(true);
  const [myName, setMyName] = useState(me.value.name);
  const [tableName, setTableName] = useState("");
  const openTable = useOpenTable();
  const [busy, run] = useAction();

  // The box may add values to the options.
  const boxed = boxedFor(box, game.id);
  const files = boxWanted ? boxed.files : [];
  const mayAdd = boxed.files.length > 0 && info.options.some(({ open }) => open);
  const { value: listing } = useLoaded(
    async () => ({ inventory: mayAdd ? await fetchInventory(game.id, boxed.files).catch(() => undefined) : undefined }),
    [],
  );
  const sources = { inventory: boxWanted ? listing?.inventory : undefined };
  const playersFor = ([id, value]: [string, string]) => game.playersFor?.(id, value, sources);
  const draft = { ...chosen, players: Object.entries(chosen.options).map(playersFor).find(Boolean) ?? chosen.players };

  const change = (part: Partial<Draft>) => {
    setDraft({ ...draft, ...part });
    remember(draftKey(info), { ...draft, ...part });
  };
  const setOptions = (changed: Record<string, string>) => change({ options: { ...draft.options, ...changed } });
  const setPlayers = (players: number) =>
    change({
      players,
      options: Object.fromEntries(Object.entries(draft.options).filter((option) => (playersFor(option) ?? players) === players)),
    });
  const seats = draft.seats.slice(0, draft.players);
  const solo = draft.players === 1;
  const inviting = seats.some((seat) => seat.kind === "open");
  const mayChooseHost = hasCopy && hasServer() && !inviting;
  const host = mayChooseHost && deviceWanted ? "device" : undefined;
  const title = t("new.title", { game: game.name });
  const asked = requestOf(info, draft, unnamed);
  const takesBox = game.ownContent?.applies(asked.options ?? {}) ?? false;
  const options = applicable(info, draft).flatMap(({ id, values: usualValues, default: usual }) => {
    const values = game.valuesOf?.(id, usualValues, { ...asked, content: files }, sources) ?? usualValues;
    const value = [draft.options[id], usual].find((value) => value && values.includes(value)) ?? values[0];
    return value === undefined ? [] : { id, values, value, usual };
  });
  const settled = Object.fromEntries(options.map(({ id, value }) => [id, value]));
  const advanced = options.filter(({ id }) => game.advancedOptions?.includes(id));
  const fields = (shown: typeof options) =>
    shown.map((option) => <OptionField key={option.id} game={game} {...option} sources={sources} onChange={setOptions} />);
  const clock = <ClockChoice clock={draft.clock} onChange={(clock) => change({ clock })} />;

  // What was changed under Advanced last time still applies, so it is not left out of sight.
  const preset = presetOf(game, settled)?.options;
  const [presetsChosen, setPresetsChosen] = useState(0);
  const unfolded = useMemo(
    () =>
      advanced.some(({ id, value, usual }) => value !== (preset?.[id] ?? usual)) ||
      Boolean(asked.public || asked.hints || (asked.clock && !inviting)),
    [presetsChosen],
  );

  const request = { ...asked, options: settled };
  const presetDrafts = new Map(presets.map(({ name, table }) => [name, table && draftOf(info, table)]));
  const isShown = (other?: Draft) => other && JSON.stringify(requestOf(info, other, unnamed)) === JSON.stringify(request);
  const choosePreset = (name: string) => {
    change(presetDrafts.get(name) ?? {});
    setPresetsChosen(presetsChosen + 1);
  };

  return (
    <Page title={title}>
      <form
        class="sheet paper new-table"
        onSubmit={(event) => {
          event.preventDefault();
          run(() =>
            openTable(
              { ...request, name: (inviting && tableName) || undefined, box: boxWanted ? undefined : false },
              myName,
              host,
            ),
          );
        }}
      >
        <h1>{title}</h1>
        {presets.length > 0 && (
          <Choice
            caption={{ title: t("presets") }}
            values={[...presetDrafts.keys()]}
            value={presets.find(({ name }) => isShown(presetDrafts.get(name)))?.name}
            text={(name) => ({ title: name })}
            onChange={choosePreset}
          />
        )}
        <Choice
          caption={{ title: t("new.players") }}
          values={playerCounts(info)}
          value={draft.players}
          text={(count) => ({ title: count === 1 ? app("tables.solo") : String(count) })}
          onChange={setPlayers}
        />
        {!solo && (
          <Choice
            caption={caption("new.against")}
            values={opponentKinds.filter((kind) => hasServer() || kind !== "friends")}
            value={opponentsOf(draft)}
            text={(kind) => caption(`new.against.${kind}`)}
            onChange={(kind) => change({ seats: seatedWith(draft, kind) })}
          />
        )}
        <ol class="seats" aria-label={t("new.seats")}>
          {seats.map((seat, i) =>
            i === 0 ? (
              <SeatRow key={i} index={i} seat={{ ...seat, name: myName }} onChange={({ name }) => setMyName(name)} />
            ) : (
              <SeatRow key={i} index={i} seat={seat} onChange={(changed) => change({ seats: draft.seats.with(i, changed) })} />
            ),
          )}
        </ol>
        {fields(options.filter((option) => !advanced.includes(option)))}
        <PresetField game={game} options={settled} onChange={setOptions} />
        {inviting && clock}
        {inviting && draft.clock.kind !== "live" && <LengthNote game={game} players={draft.players} />}
        {inviting && <TableNameField name={tableName} onInput={setTableName} />}
        {takesBox && boxed.whose !== "none" && (
          <Switch
            caption={{ title: setup(`box.use.${boxed.whose}`), note: setup("box.use.note") }}
            on={boxWanted}
            onChange={setBoxWanted}
          />
        )}
        {mayChooseHost && <Switch caption={caption("new.device")} on={deviceWanted} onChange={setDeviceWanted} />}
        {!solo && (
          <details open={unfolded}>
            <summary>{t("new.advanced")}</summary>
            <div>
              {fields(advanced)}
              {!inviting && clock}
              {hasServer() && !host && (
                <Switch caption={caption("public")} on={draft.public} onChange={(on) => change({ public: on })} />
              )}
              {hasOtherPeople(draft) && (
                <Switch caption={caption("new.hints")} on={draft.hints} onChange={(hints) => change({ hints })} />
              )}
              {takesBox && (
                <a href={`/box/${game.id}`} class="button">
                  {boxed.whose === "none" ? t("new.box") : t("box.edit")}
                </a>
              )}
            </div>
          </details>
        )}
        <button type="button" class="button" onClick={() => setSaving(true)}>
          {t("preset.save")}
        </button>
        <div class="new-table-start">
          <button type="submit" class="button primary" disabled={busy || (mayAdd && !listing)}>
            {app(inviting ? "new.create" : "new.start")}
          </button>
        </div>
      </form>
      {saving && (
        <SavePreset
          request={request}
          presets={presets}
          onSaved={(saved) => setPresets(presetsIn(saved, game.id))}
          onClose={() => setSaving(false)}
        />
      )}
    </Page>
  );
}

function SeatRow({ index, seat, onChange }: { index: number; seat: DraftSeat; onChange: (seat: DraftSeat) => void }): VNode {
  const kinds = seatKinds.filter((kind) => hasServer() || kind !== "open");
  return (
    <li>
      {index === 0 ? (
        <span>{t("seat.you")}</span>
      ) : (
        <select
          aria-label={t("seat.who", { n: index + 1 })}
          value={seat.kind}
          onChange={({ currentTarget }) => onChange({ ...seat, kind: kinds[currentTarget.selectedIndex] ?? seat.kind })}
        >
          {kinds.map((kind) => (
            <option key={kind} value={kind}>
              {app(`seat.${kind}`)}
            </option>
          ))}
        </select>
      )}
      {seat.kind === "me" && (
        <input
          type="text"
          aria-label={index === 0 ? app("name.yours") : t("seat.name", { n: index + 1 })}
          placeholder={index === 0 ? app("name.yours") : unnamed(index)}
          maxLength={MAX_NAME}
          value={seat.name}
          onInput={(event) => onChange({ ...seat, name: event.currentTarget.value })}
        />
      )}
    </li>
  );
}
