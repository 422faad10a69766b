import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchInventory } from "../../api/box";
import { fetchCatalog } from "../../api/games";
import { Refusal } from "../../api/refusal";
import type { MyBox, OwnFile } from "../../api/types";
import { findGame } from "../../games";
import type { BoxModule, BoxProps, CheckResult } from "../../kit/box";
import type { GameEntry, OwnContent } from "../../kit/game";
import { RemoveButton } from "../../kit/ui/editor";
import { Icon, icons } from "../../kit/ui/icon";
import { saveFile } from "../../kit/ui/save-file";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { showFailure, showNotice } from "../../shell/notice";
import { loadBox, saveFiles } from "../../shell/offline/box";
import { boxedFor } from "../../shell/own-files";
import { Page } from "../../shell/page";
import { Conflicts } from "./conflicts";
import { fileErrorOf, withPlace } from "./file-error";
import { t } from "./messages";
import { TextEditor } from "./text-editor";

async function checkFiles(game: string, files: OwnFile[]): Promise<CheckResult<unknown>> {
  try {
    return { inventory: await fetchInventory(game, files) };
  } catch (error) {
    const fileError = await fileErrorOf(error, files.at(-1)?.name ?? "");
    if (!fileError) throw error;
    return { fileError };
  }
}

/** A box, and what it makes of one game’s components. */
interface CheckedBox extends CheckResult<unknown> {
  box: MyBox;
}

const checkBox = async (game: string, box: MyBox): Promise<CheckedBox> => ({
  box,
  ...(await checkFiles(game, boxedFor(box, game).files)),
});

/** One game’s part of the box, or the editor that the query names. */
export function GameBox({ id, query }: { id: string; query: URLSearchParams }): VNode {
  const game = findGame(id);
  const content = game?.ownContent;
  const { value, error } = useLoaded(async () => {
    if (!content) return undefined;
    const [module, catalog, checked] = await Promise.all([
      content.loadBox(),
      fetchCatalog(id),
      loadBox().then((box) => checkBox(id, box)),
    ]);
    module.setCatalog(catalog);
    return { module, checked };
  }, []);
  if (!game || !content) return <Pending message={app("error.no-page")} />;
  return value ? <LoadedGameBox game={game} content={content} query={query} {...value} /> : <Pending error={error} />;
}

interface LoadedGameBoxProps {
  game: GameEntry;
  content: OwnContent;
  module: BoxModule;
  checked: CheckedBox;
  query: URLSearchParams;
}

function LoadedGameBox({ game, content, module, checked: first, query }: LoadedGameBoxProps): VNode {
  const [{ box, inventory, fileError }, setChecked] = useState(first);
  const [saves, setSaves] = useState(0);
  const { files, whose } = boxedFor(box, game.id);
  const navigate = useNavigate();
  const go = (wanted: Record<string, string>) => navigate(`/box/${game.id}?${new URLSearchParams(wanted)}`.replace(/\?$/, ""));
  const open = (part?: string) => go(part ? { edit: part } : {});
  const save = async (changed: OwnFile[], next?: string) => {
    try {
      const items = [
        ...box.files.filter((item) => item.game !== game.id),
        ...changed.map((file) => ({ ...file, game: game.id })),
      ];
      setChecked(await checkBox(game.id, await saveFiles(box, items)));
      setSaves(saves + 1);
      go(next ? { edit: next } : { saved: "" });
      return true;
    } catch (error) {
      const refused = await fileErrorOf(error, changed.at(-1)?.name ?? "");
      if (refused) showNotice(withPlace(refused));
      else showFailure(error);
      // The draft stays, to be saved again over the box as it now is.
      if (error instanceof Refusal && error.problem.code === "box-changed") {
        await loadBox().then(async (latest) => setChecked(await checkBox(game.id, latest)), showFailure);
      }
      return false;
    }
  };
  const props: BoxProps<unknown> = {
    files,
    inventory,
    read: (draft) => checkFiles(game.id, draft),
    save,
    open,
    paste: () => go({ text: "" }),
    play: (options) => navigate(`/new/${game.id}?${new URLSearchParams(options)}`),
  };
  const [part, text] = [query.get("edit"), query.get("text")];
  const { title } = content.boxText();
  return (
    <Page title={`${title} · ${app("box")}`}>
      <div class="sheet paper box-editor">
        {text !== null ? (
          <TextEditor key={text} name={text} game={game.id} content={content} module={module} {...props} />
        ) : part && inventory && module.Editor ? (
          <module.Editor key={`${part} ${saves}`} part={part} {...props} />
        ) : (
          <>
            <a href="/box" class="box-back">
              <Icon path={icons.previous} /> {app("box")}
            </a>
            <h1>{title}</h1>
            <p role="status" class="box-status">
              {query.has("saved") ? t("saved") : whose === "shared" && t("shared.note")}
            </p>
            <Conflicts box={box} onSettled={async (settled) => setChecked(await checkBox(game.id, settled))} />
            {fileError ? <p class="error-text">{withPlace(fileError)}</p> : <module.Overview key={saves} {...props} />}
            <section>
              <h2>{t("files")}</h2>
              {files.map((file) => (
                <FileRow
                  key={file.name}
                  file={file}
                  edit={() => go({ text: file.name })}
                  remove={whose === "own" || files.length > 1 ? () => save(files.filter((other) => other !== file)) : undefined}
                />
              ))}
              <div class="buttons">
                <button type="button" class="button" onClick={props.paste}>
                  {t("paste")}
                </button>
              </div>
            </section>
          </>
        )}
      </div>
    </Page>
  );
}

function FileRow({ file, edit, remove }: { file: OwnFile; edit(): void; remove?: () => unknown }): VNode {
  const named = { file: file.name };
  // The byte order mark makes spreadsheets read the file as UTF-8.
  const download = () => saveFile(file.name, new Blob(["\ufeff", file.text], { type: "text/plain" }));
  return (
    <div class="box-file">
      <button type="button" class="button" aria-label={t("file.edit", named)} onClick={edit}>
        <Icon path={gameIcon("quill-ink")} /> <span>{file.name}</span>
      </button>
      <button
        type="button"
        class="button"
        aria-label={t("file.download", named)}
        title={t("file.download", named)}
        onClick={download}
      >
        <Icon path="M220 48h72v208h100L256 400 120 256h100zM72 424h368v56H72z" />
      </button>
      {remove && <RemoveButton terse label={t("file.remove", named)} remove={remove} />}
    </div>
  );
}
