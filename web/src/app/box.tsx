import "./box.css";
import "../kit/editor.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { games } from "../games";
import type { OwnFile } from "../kit/box";
import { Confirm } from "../kit/confirm";
import { Icon, icons } from "../kit/icon";
import { answer, api } from "./api";
import { boxFault, withPlace } from "./box-fault";
import { t } from "./box-messages";
import { BoxShelf } from "./box-shelf";
import { introduce } from "./guest";
import { Pending, useLoaded } from "./loading";
import { t as app } from "./messages";
import { boxedFor, loadBox, type MyBox } from "./my-box";
import { useAction } from "./notice";
import { readFile } from "./own-files";
import { Page } from "./page";
import { Link } from "./router";

/** What a person has entered from the games that they own: all of it, or one game’s. */
export function BoxPage({ id, query }: { id?: string; query: URLSearchParams }): VNode {
  return id ? <BoxShelf key={id} id={id} query={query} /> : <WholeBox />;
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
      <div class="box-games">
        {games.map(({ id, name, Cover, ownContent }) => {
          const { whose } = boxedFor(box, id);
          return (
            ownContent && (
              <Link key={id} to={`/box/${id}`} class="game-card box-game paper">
                <Cover />
                <div>
                  <h2>{name}</h2>
                  <p class="note">{ownContent.boxText().note}</p>
                  <b class={whose === "none" ? undefined : "box-filled"}>
                    {whose !== "none" && <Icon path={icons.check} />} {t(`holds.${whose}`)} <Icon path={icons.next} />
                  </b>
                </div>
              </Link>
            )
          );
        })}
      </div>
      <Transfer box={box} onImport={setImported} />
    </Page>
  );
}

function Transfer({ box, onImport }: { box: MyBox; onImport(box: MyBox): void }): VNode {
  const [chosen, setChosen] = useState<OwnFile>();
  const [outcome, setOutcome] = useState<{ done?: string; fault?: string }>({});
  const [, run] = useAction();
  const send = (file: OwnFile) =>
    run(async () => {
      try {
        await introduce();
        onImport(await answer(api.POST("/api/v1/box/file", { body: file })));
        setOutcome({ done: t("imported", { file: file.name }) });
      } catch (error) {
        const fault = boxFault(error, file.name);
        if (!fault) throw error;
        setOutcome({ fault: withPlace(fault) });
      }
    });
  const choose = async (input: HTMLInputElement) => {
    const [file] = await Promise.all([...(input.files ?? [])].map(readFile));
    input.value = ""; // so that the same file can be chosen again, once mended
    if (file) (box.files.length > 0 ? setChosen : send)(file);
  };
  return (
    <section class="sheet paper workshop box-transfer">
      <h2>{t("whole")}</h2>
      <p class="note">{t("whole.note")}</p>
      <div class="buttons">
        {box.files.length > 0 && (
          <a class="button" href="/api/v1/box/file" download>
            {t("export")}
          </a>
        )}
        <label class="button">
          {t("import")}
          <input type="file" class="sr-only" onChange={(event) => choose(event.currentTarget)} />
        </label>
      </div>
      <div>
        <p role="status">{outcome.done}</p>
        <p class="fault" role="alert">
          {outcome.fault}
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
