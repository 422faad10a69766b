import type { VNode } from "preact";
import type { MyBox, SavedEntry, TableRequest } from "../../api/types";
import { Dialog } from "../../kit/ui/dialog";
import { PRESET, savedOfKind, saveEntry } from "../../table/saved/entries";
import { SaveAs } from "../../table/saved/save-as";
import { t } from "./messages";

export const presetsIn = (box: MyBox, game: string): SavedEntry[] => savedOfKind(box, game, PRESET);

interface SavePresetProps {
  request: TableRequest;
  presets: SavedEntry[];
  onSaved(box: MyBox): void;
  onClose(): void;
}

export function SavePreset({ request, presets, onSaved, onClose }: SavePresetProps): VNode {
  const { game, seats, options, clock, hints, public: listed } = request;
  const save = async (name: string) => {
    onSaved(await saveEntry({ game, kind: PRESET, name, table: { seats, options, clock, hints, public: listed } }));
    onClose();
  };
  return (
    <Dialog title={t("preset.save")} onClose={onClose}>
      <SaveAs others={presets} onSave={save} />
      <p class="note">{t("preset.note")}</p>
    </Dialog>
  );
}
