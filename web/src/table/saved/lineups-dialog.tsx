import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MyBox } from "../../api/types";
import type { GameModule, LineupRequest } from "../../kit/game";
import { Dialog } from "../../kit/ui/dialog";
import type { LoadedGame } from "../../shell/load-game";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { failureText } from "../../shell/notice";
import { loadBox } from "../../shell/offline/box";
import { savedOfKind, saveEntry } from "./entries";
import { t } from "./messages";
import { SaveAs } from "./save-as";

export const piecesText = ({ lineups }: GameModule, pieces: string[]): string =>
  pieces.map((piece) => lineups?.pieceName(piece)).join(", ");

/** Puts a saved line-up on the board, or saves the one that is there. */
export function LineupsDialog({ game, request, onClose }: { game: LoadedGame; request: LineupRequest; onClose(): void }): VNode {
  const { kind, current, fits, use } = request;
  const { value: loaded, error } = useLoaded(loadBox, []);
  const [saved, setSaved] = useState<{ box: MyBox; name: string }>();
  const box = saved?.box ?? loaded;
  const entries = box ? savedOfKind(box, game.entry.id, kind) : [];
  const save = async (name: string) =>
    setSaved({ name, box: await saveEntry({ game: game.entry.id, kind, name, pieces: current }) });
  const choose = (pieces: string[]) => {
    use(pieces);
    onClose();
  };
  return (
    <Dialog title={game.module.lineups?.kindTitle(kind) ?? ""} onClose={onClose}>
      {entries.map(({ name, pieces = [] }) => (
        <button key={name} type="button" class="button saved-entry" disabled={!fits(pieces)} onClick={() => choose(pieces)}>
          <bdi>{name}</bdi>
          <small>{piecesText(game.module, pieces)}</small>
          {!fits(pieces) && <small>{t("lineup.unfit")}</small>}
        </button>
      ))}
      {!box && <p role="status">{error === undefined ? app("loading") : failureText(error)}</p>}
      {box && current && !saved && <SaveAs label={t("lineup.save")} others={entries} onSave={save} />}
      {box && !current && <p class="note">{t("lineup.incomplete")}</p>}
      {saved && <p role="status">{t("lineup.saved", { name: saved.name })}</p>}
    </Dialog>
  );
}
