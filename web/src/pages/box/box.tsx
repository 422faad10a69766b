import "./box.css";
import "../../kit/ui/editor.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MyBox, OwnFile } from "../../api/types";
import { games } from "../../games";
import { Confirm } from "../../kit/ui/confirm";
import { Icon, icons } from "../../kit/ui/icon";
import { saveFile } from "../../kit/ui/save-file";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useAction } from "../../shell/notice";
import { exportBoxFile, importBoxFile, loadBox } from "../../shell/offline/box";
import { boxedFor, readChosenFiles } from "../../shell/own-files";
import { Page } from "../../shell/page";
import { Conflicts } from "./conflicts";
import { fileErrorOf, withPlace } from "./file-error";
import { GameBox } from "./game-box";
import { t } from "./messages";
import { SavedThings } from "./saved-things";

/** What a person has entered from the games that they own: all of it, or one game’s. */
export function BoxPage({ game: id, query }: { game?: string; query: URLSearchParams }): VNode {
  return id ? <GameBox key={id} id={id} query={query} /> : <WholeBox />;
}

function WholeBox(): VNode {
  const [imported, setImported] = useState<MyBox>();
  const { value: loaded, error } = useLoaded(loadBox, []);
  const box = imported ?? loaded;
  if (!box) return <Pending error={error} />;
  return (
    <Page title={app("box")}>
      <div class="welcome">
        <h1>{app("box")}</h1>
        <p>{t("lead")}</p>
      </div>
      <Conflicts box={box} onSettled={setImported} />
      <div class="box-games">
        {games.map(({ id, name, Cover, ownContent }) => {
          const { whose } = boxedFor(box, id);
          return (
            ownContent && (
              <a key={id} href={`/box/${id}`} class="game-card box-game paper">
                <Cover />
                <div>
                  <h2>{name}</h2>
                  <p class="note">{ownContent.boxText().note}</p>
                  <b class={whose === "none" ? undefined : "box-filled"}>
                    {whose !== "none" && <Icon path={icons.check} />} {t(`holds.${whose}`)} <Icon path={icons.next} />
                  </b>
                </div>
              </a>
            )
          );
        })}
      </div>
      <SavedThings box={box} onChange={setImported} />
      <Transfer box={box} onImport={setImported} />
    </Page>
  );
}

function Transfer({ box, onImport }: { box: MyBox; onImport(box: MyBox): void }): VNode {
  const [chosen, setChosen] = useState<OwnFile>();
  const [outcome, setOutcome] = useState<{ done?: string; fileError?: string }>({});
  const [, run] = useAction();
  const send = (file: OwnFile) =>
    run(async () => {
      try {
        onImport(await importBoxFile(file));
        setOutcome({ done: t("imported", { file: file.name }) });
      } catch (error) {
        const fileError = await fileErrorOf(error, file.name);
        if (!fileError) throw error;
        setOutcome({ fileError: withPlace(fileError) });
      }
    });
  const choose = async (input: HTMLInputElement) => {
    const [file] = await readChosenFiles(input);
    input.value = ""; // so that the same file can be chosen again, once mended
    if (file) (box.files.length > 0 ? setChosen : send)(file);
  };
  return (
    <section class="sheet paper box-editor box-transfer">
      <h2>{t("whole")}</h2>
      <p class="note">{t("whole.note")}</p>
      <div class="buttons">
        {box.files.length > 0 && (
          <button type="button" class="button" onClick={() => run(async () => saveFile("tablee-box.txt", await exportBoxFile()))}>
            {t("export")}
          </button>
        )}
        <label class="button">
          {t("import")}
          <input type="file" class="sr-only" onChange={(event) => choose(event.currentTarget)} />
        </label>
      </div>
      <div>
        <p role="status">{outcome.done}</p>
        <p class="error-text" role="alert">
          {outcome.fileError}
        </p>
      </div>
      {chosen && (
        <Confirm title={t("import")} action={t("import")} onConfirm={() => send(chosen)} onClose={() => setChosen(undefined)}>
          {t("import.warning", { file: chosen.name })}
        </Confirm>
      )}
    </section>
  );
}
