import type { VNode } from "preact";
import { standingIn } from "../../api/network";
import type { Host, MyBox } from "../../api/types";
import { findGame } from "../../games";
import { saveFile } from "../../kit/ui/save-file";
import { useAction } from "../../shell/notice";
import { settleEdit, unsentEdits } from "../../shell/offline/box";
import { type BoxEdit, type Files, filesOf } from "../../shell/offline/box-edits";
import { SAVED } from "../../table/saved/entries";
import { t } from "./messages";

interface ConflictsProps {
  box: MyBox;
  onSettled(box: MyBox): unknown;
}

/** Asks about each game that was edited offline and on the server too. Both versions are kept until the player answers. */
export function Conflicts({ box, onSettled }: ConflictsProps): VNode | null {
  const [busy, run] = useAction();
  if (standingIn.value) return unsentEdits().length > 0 ? <p class="box-unsent">{t("unsent")}</p> : null;
  const choice = (edit: BoxEdit, host: Host, files: Files) => (
    <div class="buttons">
      <button
        type="button"
        class="button"
        disabled={busy}
        onClick={() => run(async () => onSettled(await settleEdit(edit, box, host)))}
      >
        {t(`conflict.${host}`)}
      </button>
      {files.map(({ name, text }) => (
        <button
          key={name}
          type="button"
          class="button box-conflict-file"
          onClick={() => saveFile(name, new Blob(["\ufeff", text]))}
        >
          {t("file.download", { file: name })}
        </button>
      ))}
    </div>
  );
  return (
    <>
      {unsentEdits().map((edit) => (
        <section key={edit.game} class="box-conflict paper">
          <p role="alert">
            {edit.game === SAVED ? t("conflict.saved") : t("conflict", { game: findGame(edit.game)?.name ?? edit.game })}
          </p>
          {choice(edit, "device", edit.files)}
          {choice(edit, "server", filesOf(box.files, edit.game))}
        </section>
      ))}
    </>
  );
}
