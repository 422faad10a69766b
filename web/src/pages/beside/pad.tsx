import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { scorePad } from "../../api/games";
import { Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import type { Pad } from "../../kit/pad/tools";
import { Confirm } from "../../kit/ui/confirm";
import { Icon, icons } from "../../kit/ui/icon";
import { useLoaded } from "../../shell/loading";
import { MAX_NAME } from "../../shell/name-form";
import { showNotice } from "../../shell/notice";
import { useCardboardForm } from "../../table/club/cardboard-draft";
import { t as cardboard } from "../../table/club/messages";
import { t } from "./messages";
import { PadScores } from "./pad-scores";
import { blankPad, blankSide, FEWEST_SIDES, isBlank, type PadSide, savedPad } from "./pad-store";
import { toolErrorText } from "./tool-error";

/** The pad before each change, with the side that was chosen. */
type Past = [PadSide[], number][];

/** Each side's cards are tapped in, and the server scores them all at every change. */
export function PadPage({ game, pad }: { game: string; pad: Pad }): VNode {
  const store = savedPad(game, pad);
  const sides = store.value ?? blankPad(pad);
  const [history, setHistory] = useState<{ past: Past; ledTo?: PadSide[] }>({ past: [] });
  // Undoing would erase what another tab has entered since.
  const past = history.ledTo === sides ? history.past : [];
  const [wanted, setChosen] = useState(0);
  const chosen = Math.min(wanted, sides.length - 1);
  const [clearing, setClearing] = useState(false);
  const top = useRef<HTMLElement>(null);
  const keep = (next: PadSide[], side = chosen, nextPast = past) => {
    if (!store.set(next)) return showNotice(t("other-tab"));
    setChosen(side);
    setHistory({ past: nextPast, ledTo: next });
  };
  const edit = (next: PadSide[], side = chosen) => keep(next, side, [...past, [sides, chosen]]);
  const undo = () => {
    const [before, side] = past.at(-1) ?? [sides, chosen];
    // Names are no part of what is undone, unless a player came or went.
    const named = before.length === sides.length ? before.map((old, i) => ({ ...old, name: sides[i]?.name ?? "" })) : before;
    keep(named, side, past.slice(0, -1));
  };

  const hands = sides.map(({ hand }) => hand);
  const sheets = hands.map(pad.write);
  const { value: scored, error } = useLoaded(
    async () => ({
      hands,
      result: await scorePad(game, sheets),
    }),
    [JSON.stringify(sheets)],
  );
  const latest = scored?.hands.length === sides.length && !error ? scored : undefined;
  const isRefused = error instanceof Refusal;
  const { value: blank } = useLoaded(
    async () =>
      isRefused
        ? scorePad(
            game,
            blankPad(pad).map(({ hand }) => pad.write(hand)),
          )
        : undefined,
    [isRefused],
  );
  const unnamed = (side: number) => pad.nameOf?.(hands[side]) ?? t("pad.player", { n: side + 1 });
  const names = sides.map(({ name, hand }, side) => pad.nameOf?.(hand) ?? (name.trim() || unnamed(side)));
  const sideInError = error instanceof Refusal ? names[Number(error.problem.args?.side)] : undefined;
  const errorText = error !== undefined && toolErrorText(error, pad.errorText);
  const { name = "", hand = pad.fresh() } = sides[chosen] ?? {};
  const played = pad.nameOf?.(hand) !== undefined;
  const openForm = useCardboardForm();
  const save = (result: Schemas["Pad"]) =>
    openForm({
      game,
      players: sides.map((side, i) => ({
        name: pad.nameOf?.(side.hand) ?? side.name,
        score: String(result.sides[i]?.total ?? ""),
        place: result.finished ? result.places?.[i] : undefined,
      })),
    });

  return (
    <div class="pad">
      <section ref={top} class={`pad-entry game-surface ${pad.theme}`} aria-label={t("pad.entry")}>
        <div class="pad-head">
          <div class="pad-tabs">
            {names.map((shown, side) => (
              <button
                key={side}
                type="button"
                class={`side-${side}`}
                aria-pressed={side === chosen}
                onClick={() => setChosen(side)}
              >
                <bdi>{shown}</bdi> <b>{latest?.result.sides[side]?.total ?? "–"}</b>
              </button>
            ))}
            {sides.length < pad.mostSides && !hands.some((other) => pad.nameOf?.(other)) && (
              <button
                type="button"
                class="pad-add"
                aria-label={t("pad.add")}
                title={t("pad.add")}
                onClick={() => edit([...sides, blankSide(pad)], sides.length)}
              >
                +
              </button>
            )}
          </div>
          {errorText && (
            <p class="tool-error" role="alert">
              {sideInError ? t("pad.fault", { name: sideInError, cause: errorText }) : errorText}
            </p>
          )}
        </div>
        <div class="pad-name">
          <input
            type="text"
            aria-label={t("pad.name", { n: chosen + 1 })}
            placeholder={unnamed(chosen)}
            maxLength={MAX_NAME}
            disabled={played}
            value={played ? "" : name}
            onInput={(event) => keep(sides.with(chosen, { hand, name: event.currentTarget.value }))}
          />
          <button type="button" class="button" disabled={past.length === 0} onClick={undo}>
            <Icon path={icons.undo} /> {t("undo")}
          </button>
          {sides.length > FEWEST_SIDES && (
            <button
              type="button"
              class="button"
              aria-label={t("pad.remove", { name: names[chosen] ?? "" })}
              onClick={() => edit(sides.toSpliced(chosen, 1), Math.max(chosen - 1, 0))}
            >
              <Icon path={icons.close} />
            </button>
          )}
        </div>
        <pad.Editor
          key={`${chosen} ${sides.length}`}
          hand={hand}
          side={chosen}
          hands={hands}
          detail={latest?.result.sides[chosen]?.detail}
          blankDetail={blank?.sides[0]?.detail}
          change={(own, others) =>
            edit(sides.map((side, i) => ({ ...side, hand: Object.assign({}, side.hand, i === chosen ? own : others) })))
          }
        />
        {!isBlank(pad, hand) && (
          <button type="button" class="button pad-next" onClick={() => edit(sides.with(chosen, blankSide(pad, name)))}>
            {t("pad.clear.side", { name: names[chosen] ?? "" })}
          </button>
        )}
        {chosen + 1 < sides.length && (
          <button
            type="button"
            class="button pad-next"
            onClick={() => {
              setChosen(chosen + 1);
              top.current?.scrollIntoView();
            }}
          >
            {t("pad.next", { name: names[chosen + 1] ?? "" })} <Icon path={icons.next} />
          </button>
        )}
      </section>
      <section class="sheet paper pad-scores" aria-label={t("pad.scores")}>
        {latest ? <PadScores pad={pad} names={names} chosen={chosen} {...latest} /> : <p class="note">{errorText}</p>}
        {pad.boxNote && (
          <p class="note">
            {pad.boxNote()} <a href={`/box/${game}`}>{t("pad.box")}</a>
          </p>
        )}
        {latest && (
          <button type="button" class={latest.result.finished ? "button primary" : "button"} onClick={() => save(latest.result)}>
            {cardboard("save")}
          </button>
        )}
        <button type="button" class="button" onClick={() => setClearing(true)}>
          {t("pad.clear")}
        </button>
      </section>
      {clearing && (
        <Confirm
          title={t("pad.clear")}
          action={t("pad.clear.yes")}
          onClose={() => setClearing(false)}
          onConfirm={() =>
            edit(
              sides.map((side) => blankSide(pad, side.name)),
              0,
            )
          }
        >
          {t("pad.clear.note")}
        </Confirm>
      )}
    </div>
  );
}
