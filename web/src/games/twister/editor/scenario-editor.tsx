import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type BoxProps, type FileError, unused, withFile } from "../../../kit/box";
import { language } from "../../../kit/i18n/i18n";
import { Choice } from "../../../kit/ui/choice";
import { RemoveButton, SaveBar, useDraft, useFileCheck } from "../../../kit/ui/editor";
import { Stepper } from "../../../kit/ui/stepper";
import { Paints } from "../pieces/terrain";
import { ArmiesStep } from "./armies-step";
import { DungeonStep, type StepProps } from "./dungeon-step";
import { colourName, ScenarioMap } from "./map";
import { t } from "./messages";
import { blankSheet, boardOf, idFor, sheetText, withPlayers } from "./sheet";
import { sentence } from "./taps";
import type { Inventory, Sheet } from "./types";

function AboutStep({ sheet, inventory, onChange }: StepProps): VNode {
  const { about } = sheet;
  // What is typed here is what everyone reads; a file may give each language its own.
  const write = (field: "name" | "note", text: string) =>
    onChange({ ...sheet, about: { ...about, [field]: { en: text, fr: text } } }, field);
  return (
    <div class="workbench">
      <div class="fields">
        <label class="field">
          {t("name")}
          <input
            type="text"
            maxLength={inventory.longest_name}
            placeholder={t("untitled")}
            value={about.name[language.value]}
            onInput={(event) => write("name", event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {t("note")}
          <textarea
            rows={3}
            maxLength={inventory.longest_note}
            value={about.note[language.value]}
            onInput={(event) => write("note", event.currentTarget.value)}
          />
        </label>
        <div class="number-fields">
          <Choice
            caption={{ title: t("players") }}
            values={inventory.boards.map(({ players }) => players)}
            value={sheet.sides.length}
            text={(count) => ({ title: String(count) })}
            onChange={(players) => onChange(withPlayers(sheet, players, inventory))}
          />
          <Stepper
            label={t("target")}
            value={sheet.target}
            least={1}
            most={inventory.highest_target}
            onChange={(target) => onChange({ ...sheet, target }, "target")}
          />
        </div>
        <Choice
          caption={{ title: t("first") }}
          values={[-1, ...sheet.sides.keys()]}
          value={sheet.first}
          text={(seat) => ({ title: seat < 0 ? t("first.random") : colourName(seat) })}
          onChange={(first) => onChange({ ...sheet, first })}
        />
      </div>
      <div class="inlay tw-vault">
        <ScenarioMap sheet={sheet} inventory={inventory} />
      </div>
    </div>
  );
}

const steps = [
  ["about", AboutStep],
  ["armies", ArmiesStep],
  ["dungeon", DungeonStep],
] as const;

function stepOf({ code, args }: FileError): (typeof steps)[number][0] {
  if (args.slot || args.square || code === "no-hiding-place" || code === "line-alone") return "dungeon";
  return args.seat !== undefined && code !== "out-of-reach" ? "armies" : "about";
}

function copyOf(sheet: Sheet): Sheet {
  const name = t("copy.name", { name: sheet.about.name[language.value].slice(0, 50) });
  return { ...sheet, file: "", about: { ...sheet.about, id: "", house: false, name: { en: name, fr: name } } };
}

/** Edits one of the box’s scenarios, or a copy of any, or else a new one. */
export function ScenarioEditor(props: BoxProps<Inventory> & { id: string; copy: boolean }): VNode {
  const { id, copy, files, inventory, read, save, open, play } = props;
  const found = inventory.scenarios.find(({ about }) => about.id === id);
  const original = !found ? blankSheet(inventory) : copy || found.about.house ? copyOf(found) : found;
  const draft = useDraft(`twister.${copy ? "copy" : "scenario"}.${id}`, original);
  const [step, setStep] = useState(0);
  const sheet = draft.value;

  const title = sheet.about.name[language.value].trim() || t("untitled");
  const name = sheet.about.name[language.value].trim() ? sheet.about.name : { en: title, fr: title };
  const about = { ...sheet.about, name, id: sheet.about.id || idFor(title, inventory) };
  const file =
    sheet.file || `${unused(`scenario-${about.id}`, (stem) => files.some((other) => other.name === `${stem}.txt`))}.txt`;
  const changed = withFile(files, { name: file, text: sheetText({ ...sheet, about }, boardOf(inventory, sheet.sides.length)) });
  const { fileError } = useFileCheck(changed, read);
  const saveAndPlay = async () => {
    const saved = await save(changed);
    if (saved) play({ scenario: about.id });
    return saved;
  };
  const [, Step] = steps[step] ?? steps[0];
  return (
    <>
      <Paints />
      <h1>{title}</h1>
      <fieldset class="tw-tabs tw-steps" aria-label={t("steps")}>
        {steps.map(([each], i) => {
          const inError = fileError && stepOf(fileError) === each;
          return (
            <button
              key={each}
              type="button"
              aria-pressed={i === step}
              class={inError ? "tw-in-error" : undefined}
              onClick={() => setStep(i)}
            >
              {t(`step.${each}`)} {inError && <span class="sr-only">{t("step.in-error")}</span>}
            </button>
          );
        })}
      </fieldset>
      <Step sheet={sheet} inventory={inventory} fileError={fileError} onChange={draft.set} />
      {sheet.file && step === 0 && (
        <RemoveButton label={t("scenario.remove")} remove={() => save(files.filter((other) => other.name !== file))} />
      )}
      <SaveBar
        draft={draft}
        fileError={fileError && sentence(fileError.text)}
        save={() => save(changed)}
        close={open}
        also={{ label: t("scenario.play"), save: saveAndPlay }}
      />
    </>
  );
}
