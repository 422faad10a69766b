import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { findGame } from "../games";
import type { BoxModule, OwnFile, Reading, ShelfProps } from "../kit/box";
import { RemoveButton } from "../kit/editor";
import type { GameEntry, OwnContent } from "../kit/game";
import { Icon, icons } from "../kit/icon";
import { answer, api, Refusal } from "./api";
import { boxFault, withPlace } from "./box-fault";
import { t } from "./box-messages";
import { TextEditor } from "./box-text";
import { introduce } from "./guest";
import { Pending, useLoaded } from "./loading";
import { t as app } from "./messages";
import { boxedFor, inventoryOf, loadBox, type MyBox } from "./my-box";
import { announce, report } from "./notice";
import { Page } from "./page";
import { Link, navigate } from "./router";

async function readFor(game: string, files: OwnFile[]): Promise<Reading<unknown>> {
  try {
    return { inventory: await inventoryOf(game, files) };
  } catch (error) {
    const fault = boxFault(error, files.at(-1)?.name ?? "");
    if (!fault) throw error;
    return { fault };
  }
}

/** A box, and what it makes of one game’s components. */
interface Stock extends Reading<unknown> {
  box: MyBox;
}

const stockOf = async (game: string, box: MyBox): Promise<Stock> => ({
  box,
  ...(await readFor(game, boxedFor(box, game).files)),
});

/** One game’s part of the box, or the editor that the query names. */
export function BoxShelf({ id, query }: { id: string; query: URLSearchParams }): VNode {
  const game = findGame(id);
  const content = game?.ownContent;
  const { value, error } = useLoaded(async () => {
    if (!content) return undefined;
    const [module, catalog, stock] = await Promise.all([
      content.loadBox(),
      answer(api.GET("/api/v1/games/{game}/catalog", { params: { path: { game: id } } })),
      loadBox().then((box) => stockOf(id, box)),
    ]);
    module.learn(catalog);
    return { module, stock };
  }, []);
  if (!game || !content) return <Pending message={app("error.no-page")} />;
  return value ? <Workshop game={game} content={content} query={query} {...value} /> : <Pending error={error} />;
}

interface WorkshopProps {
  game: GameEntry;
  content: OwnContent;
  module: BoxModule;
  stock: Stock;
  query: URLSearchParams;
}

function Workshop({ game, content, module, stock: first, query }: WorkshopProps): VNode {
  const [{ box, inventory, fault }, setStock] = useState(first);
  const [saves, setSaves] = useState(0);
  const { files, whose } = boxedFor(box, game.id);
  const go = (wanted: Record<string, string>) => navigate(`/box/${game.id}?${new URLSearchParams(wanted)}`.replace(/\?$/, ""));
  const open = (part?: string) => go(part ? { edit: part } : {});
  const save = async (changed: OwnFile[], next?: string) => {
    try {
      await introduce();
      const items = [
        ...box.files.filter((item) => item.game !== game.id),
        ...changed.map((file) => ({ ...file, game: game.id })),
      ];
      setStock(await stockOf(game.id, await answer(api.PUT("/api/v1/box", { body: { revision: box.revision, files: items } }))));
      setSaves(saves + 1);
      go(next ? { edit: next } : { saved: "" });
      return true;
    } catch (error) {
      const refused = boxFault(error, changed.at(-1)?.name ?? "");
      if (refused) announce(withPlace(refused));
      else report(error);
      // The draft stays, to be saved again over the box as it now is.
      if (error instanceof Refusal && error.problem.code === "box-changed") {
        await loadBox().then(async (latest) => setStock(await stockOf(game.id, latest)), report);
      }
      return false;
    }
  };
  const props: ShelfProps<unknown> = {
    files,
    inventory,
    read: (draft) => readFor(game.id, draft),
    save,
    open,
    paste: () => go({ text: "" }),
    play: (options) => navigate(`/new/${game.id}?${new URLSearchParams(options)}`),
  };
  const [part, text] = [query.get("edit"), query.get("text")];
  const { title } = content.boxText();
  return (
    <Page title={`${title} · ${app("box")}`}>
      <div class="sheet paper workshop">
        {text !== null ? (
          <TextEditor key={text} name={text} game={game.id} content={content} module={module} {...props} />
        ) : part && inventory && module.Editor ? (
          <module.Editor key={`${part} ${saves}`} part={part} {...props} />
        ) : (
          <>
            <Link to="/box" class="box-back">
              <Icon path={icons.previous} /> {app("box")}
            </Link>
            <h1>{title}</h1>
            <p role="status" class="box-status">
              {query.has("saved") ? t("saved") : whose === "shared" && t("shared.note")}
            </p>
            {fault ? <p class="fault">{withPlace(fault)}</p> : <module.Shelf key={saves} {...props} />}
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
  const download = () => {
    // The mark makes spreadsheets read the accents rightly.
    const href = URL.createObjectURL(new Blob(["\ufeff", file.text], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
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
