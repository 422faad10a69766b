import type { VNode } from "preact";
import { type BoxProps, unused } from "../../../kit/box";
import { captionsOf, language } from "../../../kit/i18n/i18n";
import { Choice } from "../../../kit/ui/choice";
import { RemoveButton, SaveBar, useDraft } from "../../../kit/ui/editor";
import { Stepper } from "../../../kit/ui/stepper";
import { catalog, nameOf } from "../catalog";
import { t } from "../messages/box";
import { t as cards } from "../messages/card";
import { outcastText } from "../pieces/card-text";
import { CardArt } from "../pieces/pieces";
import type { CardFace, OutcastFace } from "../types";
import { fileOf, fitted, formOf, type Inventory } from "./outcast-file";

const word = (key: string) => captionsOf(t)(key).title;

function blank({ outcasts }: Inventory): OutcastFace {
  const id = unused("outcast", (taken) => outcasts.some(({ card }) => card.id === taken));
  const name = { en: t("added"), fr: t("added") };
  return { card: { id, name, cost: 8, races: 2, points: 5, keys: 0, timing: "none" }, power: "none", price: 0, n: 1, arg: "" };
}

interface MenuProps<T> {
  label: string;
  values: T[];
  value: T;
  text(value: T): string;
  onChange(value: T): void;
}

/** One of several values. With only one, there is nothing to ask. */
function Menu<T extends string>({ label, values, value, text, onChange }: MenuProps<T>): VNode | null {
  return values.length < 2 ? null : (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] ?? value)}>
        {values.map((candidate) => (
          <option key={candidate} value={candidate}>
            {text(candidate)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The form for one card, which is drawn as it is filled in. The part is the card’s place from 1, or the place after the last. */
export function OutcastForm({ part, inventory, save, open }: BoxProps<Inventory> & { part: string }): VNode {
  const { outcasts, bounds } = inventory;
  const at = outcasts[Number(part) - 1] ? Number(part) - 1 : outcasts.length;
  const draft = useDraft(`abyss.${at}`, outcasts[at] ?? blank(inventory));
  const face = draft.value;
  const { card } = face;
  const form = formOf(inventory, face);
  const set = (changed: Partial<OutcastFace>, field?: string) => draft.set(fitted({ ...face, ...changed }, inventory), field);
  const setCard = (changed: Partial<CardFace>, field?: string) => set({ card: { ...card, ...changed } }, field);

  // A card has one name until it is given a second, so that ours does not linger in the other language.
  const [here, other] = language.value === "en" ? (["en", "fr"] as const) : (["fr", "en"] as const);
  const isOurs = catalog.outcasts.some((ours) => ours.card.name[other] === card.name[other]);
  const oneName = isOurs || card.name.en === card.name.fr;
  const nameField = (label: string, code: "en" | "fr", rename: (name: string) => Partial<CardFace["name"]>) => (
    <label class="field">
      {label}
      <input
        type="text"
        lang={code}
        maxLength={inventory.longest_name}
        value={card.name[code]}
        onInput={({ currentTarget }) => setCard({ name: { ...card.name, ...rename(currentTarget.value) } }, code)}
      />
    </label>
  );
  const numberField = (field: "cost" | "races" | "points" | "keys", least: number) => (
    <Stepper
      label={t(field)}
      value={card[field]}
      least={least}
      most={bounds[field]}
      onChange={(n) => setCard({ [field]: n }, field)}
    />
  );
  const lordName = (id: string) => catalog.lords.filter((lord) => lord.id === id).map(nameOf)[0];
  const files = [fileOf(outcasts.toSpliced(at, 1, face), inventory)];
  return (
    <>
      <h1>{t("title", { n: at + 1, of: Math.max(outcasts.length, at + 1) })}</h1>
      <div class="ab-form">
        <div class="ab-live inlay ab-water">
          <div class="ab-proof">
            <CardArt face={card} text={outcastText(face)} />
          </div>
          <div>
            <p>
              {cards("card.cost", {
                cost: card.cost,
                races: card.races,
                race: card.required ? cards(`race.${card.required}`) : "none",
              })}
            </p>
            <p>{cards("outcast.worth", { points: card.points, keys: card.keys })}.</p>
          </div>
        </div>
        <div class="fields">
          {nameField(t("name"), here, (name) => (oneName ? { en: name, fr: name } : { [here]: name }))}
          <div class="number-fields">
            {numberField("cost", 0)}
            {numberField("races", 1)}
            {numberField("points", 0)}
            {numberField("keys", 0)}
          </div>
          <Choice
            caption={{ title: t("required") }}
            values={["none", ...inventory.races] as const}
            value={card.required ?? "none"}
            text={(race) => ({ title: race === "none" ? t("required.none") : cards(`race.${race}`) })}
            onChange={(race) => setCard({ required: race === "none" ? undefined : race })}
          />
          <Menu
            label={t("power")}
            values={inventory.powers.map(({ power }) => power)}
            value={face.power}
            text={(power) => t(`power.${power}`)}
            onChange={(power) => set({ power })}
          />
          <Menu
            label={t("timing")}
            values={form?.timings ?? []}
            value={card.timing}
            text={(timing) => word(`timing.${timing}`)}
            onChange={(timing) => setCard({ timing })}
          />
          <Menu
            label={t(face.power === "lord-power" ? "arg.lord" : face.power === "bonus" ? "arg.bonus" : "arg")}
            values={form?.args ?? []}
            value={face.arg}
            text={(arg) => lordName(arg) ?? word(`arg.${arg}`)}
            onChange={(arg) => set({ arg })}
          />
          {form?.counted && (
            <div class="number-fields">
              <Stepper label={t("n")} value={face.n} least={1} most={bounds.n} onChange={(n) => set({ n }, "n")} />
              {form.shows && (
                <Stepper
                  label={t("shown")}
                  value={Number(face.arg)}
                  least={face.n}
                  most={bounds.n}
                  onChange={(n) => set({ arg: String(n) }, "arg")}
                />
              )}
              {card.timing === "turn" && (
                <Stepper label={t("price")} value={face.price} most={bounds.n} onChange={(price) => set({ price }, "price")} />
              )}
            </div>
          )}
          <p class="note">{t("power.note")}</p>
          {nameField(t("name.other"), other, (name) => ({ [other]: name }))}
          {at < outcasts.length && outcasts.length > 1 && (
            <RemoveButton label={t("remove")} remove={() => save([fileOf(outcasts.toSpliced(at, 1), inventory)])} />
          )}
        </div>
      </div>
      <SaveBar
        draft={draft}
        fileError={card.name[here].trim() === "" && t("name.empty")}
        save={() => save(files)}
        close={open}
        also={at + 1 < outcasts.length ? { label: t("next"), save: () => save(files, String(at + 2)) } : undefined}
      />
    </>
  );
}
