import "./seats.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { findGame } from "../games";
import { Choice, Switch } from "../kit/choice";
import type { GameEntry } from "../kit/game";
import { recall, remember } from "../kit/stored";
import { answer, api } from "./api";
import { ClockChoice } from "./clock-choice";
import {
  applicable,
  type Draft,
  type DraftSeat,
  draftKey,
  hasCompany,
  isObject,
  lastDraft,
  playerCounts,
  requestOf,
  seatKinds,
} from "./draft";
import { loadMe, me, openTable } from "./guest";
import { Pending, useLoaded } from "./loading";
import { t } from "./messages";
import { MAX_NAME } from "./name-form";
import { useAction } from "./notice";
import { faultOf, type OwnFile, OwnFiles } from "./own-files";
import { Page } from "./page";
import { t as words } from "./table-messages";

export function NewTable({ id }: { id: string }): VNode {
  const { value: infos, error } = useLoaded(() => loadMe().then(() => answer(api.GET("/api/v1/games"))), []);
  const game = findGame(id);
  const info = infos?.find((candidate) => candidate.id === id);
  if (!game) return <Pending message={t("error.no-page")} />;
  return info ? <Form game={game} info={info} /> : <Pending error={error} />;
}

const unnamed = (seat: number) => t("player", { n: seat + 1 });

function Form({ game, info }: { game: GameEntry; info: GameInfo }): VNode {
  const [draft, setDraft] = useState(() => lastDraft(info, recall(draftKey(info), isObject) ?? { options: game.firstChoices }));
  const [files, setFiles] = useState<OwnFile[]>([]);
  const [fault, setFault] = useState<string>();
  const [myName, setMyName] = useState(me.value.name);
  const [busy, run] = useAction();
  const change = (part: Partial<Draft>) => {
    setDraft({ ...draft, ...part });
    remember(draftKey(info), { ...draft, ...part });
  };
  const setOption = (id: string, value: string) => change({ options: { ...draft.options, [id]: value } });
  const seats = draft.seats.slice(0, draft.players);
  const title = t("new.title", { game: game.name });
  const asked = requestOf(info, draft, unnamed);
  const ownContent = game.ownContent?.applies(asked.options ?? {}) ? game.ownContent : undefined;
  const content = ownContent && files.length > 0 ? files : undefined;
  const options = applicable(info, draft).map(({ id, values: listed, default: usual }) => {
    const values = game.valuesOf?.(id, listed, { ...asked, content }) ?? listed;
    return {
      id,
      values,
      value: [draft.options[id], usual].find((value) => value && values.includes(value)) ?? values[0] ?? usual,
    };
  });
  const submit = async () => {
    try {
      await openTable({ ...asked, content, options: Object.fromEntries(options.map(({ id, value }) => [id, value])) }, myName);
    } catch (error) {
      const explained = ownContent && faultOf(error, ownContent);
      if (!explained) throw error;
      setFault(explained);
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
          text={(count) => ({ title: count === 1 ? t("tables.solo") : String(count) })}
          onChange={(players) => change({ players })}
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
              text={(value) => game.valueText(id, value)}
              onChange={(value) => setOption(id, value)}
            />
          ),
        )}
        <ClockChoice clock={draft.clock} onChange={(clock) => change({ clock })} />
        <Switch
          caption={{ title: words("public"), note: words("public.note") }}
          on={draft.public}
          onChange={(on) => change({ public: on })}
        />
        {hasCompany(draft) && (
          <Switch
            caption={{ title: t("new.hints"), note: t("new.hints.note") }}
            on={draft.hints}
            onChange={(hints) => change({ hints })}
          />
        )}
        {ownContent && (
          <OwnFiles
            content={ownContent}
            files={files}
            fault={fault}
            onChange={(changed) => {
              setFiles(changed);
              setFault(undefined);
            }}
          />
        )}
        <button type="submit" class="button primary" disabled={busy}>
          {t(seats.some((seat) => seat.kind === "open") ? "new.create" : "new.start")}
        </button>
      </form>
    </Page>
  );
}

function SeatRow({ index, seat, onChange }: { index: number; seat: DraftSeat; onChange: (seat: DraftSeat) => void }): VNode {
  return (
    <li>
      {index === 0 ? (
        <span>{t("seat.you")}</span>
      ) : (
        <select
          aria-label={t("seat.who", { n: index + 1 })}
          value={seat.kind}
          onChange={({ currentTarget }) => onChange({ ...seat, kind: seatKinds[currentTarget.selectedIndex] ?? seat.kind })}
        >
          {seatKinds.map((kind) => (
            <option key={kind} value={kind}>
              {t(`seat.${kind}`)}
            </option>
          ))}
        </select>
      )}
      {seat.kind === "me" && (
        <input
          type="text"
          aria-label={index === 0 ? t("name.yours") : t("seat.name", { n: index + 1 })}
          placeholder={index === 0 ? t("name.yours") : unnamed(index)}
          maxLength={MAX_NAME}
          value={seat.name}
          onInput={(event) => onChange({ ...seat, name: event.currentTarget.value })}
        />
      )}
    </li>
  );
}
