import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { language } from "../../../kit/i18n/i18n";
import { Icon } from "../../../kit/ui/icon";
import { catalog, kindFace, kindName } from "../catalog";
import { signs } from "../pieces/emblems";
import { kindNotes } from "../pieces/explain";
import { KindArt, TokenBack } from "../pieces/token";
import type { Kind } from "../types";
import type { StepProps } from "./dungeon-step";
import { colourName } from "./map";
import { t } from "./messages";
import { withSide } from "./sheet";
import type { Side } from "./types";

const groups = [
  { id: "characters", character: true },
  { id: "objects", character: false },
] as const;

/** Each seat’s characters, objects and handicap. */
export function ArmiesStep({ sheet, inventory, fileError, onChange }: StepProps): VNode | null {
  const [chosen, setSeat] = useState(0);
  const seat = Math.min(chosen, sheet.sides.length - 1);
  const side = sheet.sides[seat];
  if (!side) return null;
  const { army } = side;
  const set = (changed: Partial<Side>) => onChange(withSide(sheet, seat, { ...side, ...changed }));
  const without = (kind: Kind) => set({ army: army.toSpliced(army.lastIndexOf(kind), 1) });
  const starts = [
    ...catalog.armies.map(({ name, kinds }) => ({ name: name[language.value], kinds })),
    ...sheet.sides.flatMap((other, i) =>
      i === seat ? [] : { name: t("army.same", { colour: colourName(i) }), kinds: other.army },
    ),
    { name: t("army.clear"), kinds: [] },
  ];
  return (
    <>
      <fieldset class="tw-tabs" aria-label={t("army.of")}>
        {sheet.sides.map((_, i) => (
          <button
            key={i}
            type="button"
            aria-pressed={i === seat}
            class={fileError?.args.seat === i ? "tw-in-error" : undefined}
            onClick={() => setSeat(i)}
          >
            <TokenBack seat={i} /> {colourName(i)}
          </button>
        ))}
      </fieldset>
      <select
        aria-label={t("army.from")}
        value=""
        onChange={({ currentTarget }) => set({ army: starts[currentTarget.selectedIndex - 1]?.kinds ?? army })}
      >
        <option value="" disabled>
          {t("army.from")}…
        </option>
        {starts.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {groups.map(({ id, character }) => {
        const enlisted = army.filter((kind) => kindFace(kind).character === character).length;
        const kinds = catalog.kinds.filter((face) => face.character === character).map((face) => face.id);
        return (
          <fieldset key={id}>
            <legend>{t(`army.${id}`, { n: enlisted, of: catalog[id] })}</legend>
            <div class="tw-troop tw-levy">
              {kinds
                .toSorted((a, b) => kindName(a).localeCompare(kindName(b), language.value))
                .map((kind) => {
                  const copies = army.filter((other) => other === kind).length;
                  // A tap adds one while it may, and then takes them all back.
                  const mayAdd = enlisted < catalog[id] && (copies === 0 || kindFace(kind).may_repeat);
                  const toggle = () => set({ army: mayAdd ? [...army, kind] : army.filter((other) => other !== kind) });
                  return (
                    <div key={kind}>
                      <button
                        type="button"
                        title={kindNotes(kind).join(" ")}
                        aria-pressed={copies > 0}
                        disabled={!mayAdd && copies === 0}
                        onClick={toggle}
                      >
                        <KindArt kind={kind} seat={seat} />
                        <span>{kindName(kind)}</span>
                      </button>
                      {copies > 0 && kindFace(kind).may_repeat && (
                        <button
                          type="button"
                          class="tw-fewer"
                          aria-label={t("army.fewer", { what: kindName(kind), n: copies })}
                          onClick={() => without(kind)}
                        >
                          ×{copies} −
                        </button>
                      )}
                    </div>
                  );
                })}
            </div>
          </fieldset>
        );
      })}
      <fieldset>
        <legend>{t("handicap")}</legend>
        <p class="note">{t("handicap.note", { colour: colourName(seat) })}</p>
        <Hand all={inventory.hand} given={side.handicap} onChange={(handicap) => set({ handicap })} />
      </fieldset>
    </>
  );
}

type Handicap = Side["handicap"];

function Hand({ all, given, onChange }: { all: Handicap; given: Handicap; onChange(handicap: Handicap): void }): VNode {
  const card = (
    sort: "action" | "combat" | "jump",
    n: number,
    face: ComponentChildren,
    gone: boolean,
    changed: Partial<Handicap>,
  ) => (
    <button
      type="button"
      class={`tw-stakes-${sort}`}
      aria-label={t(`without.${sort}`, { n })}
      aria-pressed={gone}
      onClick={() => onChange({ ...given, ...changed })}
    >
      {face}
    </button>
  );
  const count = (cards: number[], value: number) => cards.filter((other) => other === value).length;
  return (
    <div class="tw-stakes">
      {all.combat.map((value, i) => {
        const gone = count(all.combat.slice(0, i), value) < count(given.combat, value);
        const combat = gone ? given.combat.toSpliced(given.combat.indexOf(value), 1) : [...given.combat, value].toSorted();
        return card("combat", value, `+${value}`, gone, { combat });
      })}
      {all.action.map((value) => {
        // Action cards go from the highest down.
        const gone = given.action.includes(value);
        return card("action", value, value, gone, { action: all.action.filter((other) => other >= value + Number(gone)) });
      })}
      {Array.from({ length: all.jumps }, (_, i) =>
        card("jump", i + 1, <Icon path={signs.jump} />, i < given.jumps, { jumps: i < given.jumps ? i : i + 1 }),
      )}
    </div>
  );
}
