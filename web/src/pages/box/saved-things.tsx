import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MyBox, SavedEntry } from "../../api/types";
import { games } from "../../games";
import type { GameEntry } from "../../kit/game";
import { Dialog } from "../../kit/ui/dialog";
import { RemoveButton } from "../../kit/ui/editor";
import { Icon } from "../../kit/ui/icon";
import { loadGame } from "../../shell/load-game";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useAction } from "../../shell/notice";
import { botName } from "../../table/names";
import { optionsText } from "../../table/options";
import { PRESET, removeEntry, savedIn, savedOfKind, saveEntry } from "../../table/saved/entries";
import { piecesText } from "../../table/saved/lineups-dialog";
import { SaveAs } from "../../table/saved/save-as";
import { timeControlText } from "../../table/time-control";
import { t } from "./messages";

interface SavedThingsProps {
  box: MyBox;
  onChange(box: MyBox): void;
}

/** The box's presets and line-ups, by game and by kind. */
export function SavedThings({ box, onChange }: SavedThingsProps): VNode {
  const entries = savedIn(box);
  return (
    <section class="sheet paper box-editor box-saved">
      <h2>{t("saved.title")}</h2>
      <p class="note">{t("saved.how")}</p>
      {games.flatMap((game) =>
        [...new Set(entries.filter((entry) => entry.game === game.id).map(({ kind }) => kind))]
          .sort()
          .map((kind) => <Group key={`${game.id} ${kind}`} game={game} kind={kind} box={box} onChange={onChange} />),
      )}
    </section>
  );
}

function seatText(seat: string): string {
  if (seat.startsWith("bot:")) return botName(seat.slice("bot:".length));
  return seat === "open" ? app("seat.open") : seat.slice("me:".length) || t("saved.you");
}

function presetText(game: GameEntry, { seats, options = {}, clock }: NonNullable<SavedEntry["table"]>): string {
  const players = seats.length === 1 ? app("tables.solo") : seats.map(seatText).join(", ");
  return [players, optionsText(game, options), clock && timeControlText(clock)].filter(Boolean).join(" · ");
}

function Group({ game, kind, box, onChange }: SavedThingsProps & { game: GameEntry; kind: string }): VNode {
  const { value: loaded } = useLoaded(async () => (kind === PRESET ? undefined : loadGame(game.id)), []);
  const [renaming, setRenaming] = useState<SavedEntry>();
  const [, run] = useAction();
  const entries = savedOfKind(box, game.id, kind);
  const title = kind === PRESET ? t("saved.presets") : loaded?.module.lineups?.kindTitle(kind);
  const rename = async (entry: SavedEntry, name: string) => {
    onChange(await saveEntry({ ...entry, name }, entry));
    setRenaming(undefined);
  };
  return (
    <section>
      <h3>{[game.name, title].filter(Boolean).join(" · ")}</h3>
      {entries.map((entry) => {
        const { name, table, pieces = [] } = entry;
        const label = t("saved.rename", { name });
        return (
          <div key={name} class="saved-row">
            {table ? (
              <a href={`/new/${game.id}?${new URLSearchParams({ preset: name })}`} class="button saved-entry">
                <bdi>{name}</bdi> <small>{presetText(game, table)}</small>
              </a>
            ) : (
              <div class="button saved-entry">
                <bdi>{name}</bdi> <small>{loaded && piecesText(loaded.module, pieces)}</small>
              </div>
            )}
            <button type="button" class="button" aria-label={label} title={label} onClick={() => setRenaming(entry)}>
              <Icon path={gameIcon("quill-ink")} />
            </button>
            <RemoveButton
              terse
              label={t("file.remove", { file: name })}
              remove={() => run(async () => onChange(await removeEntry(entry)))}
            />
          </div>
        );
      })}
      {renaming && (
        <Dialog title={t("saved.rename", { name: renaming.name })} onClose={() => setRenaming(undefined)}>
          <SaveAs
            initial={renaming.name}
            others={entries.filter(({ name }) => name !== renaming.name)}
            onSave={(name) => rename(renaming, name)}
          />
        </Dialog>
      )}
    </section>
  );
}
