import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { OwnFile } from "../../api/types";
import { type BoxModule, type BoxProps, unused, withFile } from "../../kit/box";
import type { OwnContent } from "../../kit/game";
import { SaveBar, useDraft, useFileCheck } from "../../kit/ui/editor";
import { readChosenFiles } from "../../shell/own-files";
import { withPlace } from "./file-error";
import { t } from "./messages";

interface TextEditorProps extends BoxProps<unknown> {
  /** The file to edit; a new one if the box has none of that name. */
  name: string;
  game: string;
  content: OwnContent;
  module: BoxModule;
}

/** Lines beyond this many get no number: such a text is refused for its size. */
const MOST_NUMBERED = 4000;

const fitName = (name: string): string =>
  name
    .normalize()
    .replace(/[^\p{L}\p{N} ._()-]+/gu, "-")
    .slice(-60)
    .replace(/^[ .)-]+/, "") || "text.txt";

/** A file of the box as text, checked as it is typed, with any error marked on its line. */
export function TextEditor({ name, game, content, module, files, inventory, read, save, open }: TextEditorProps): VNode {
  const existing = files.find((file) => file.name === name);
  const fresh = (): OwnFile => ({
    name: `${unused("text", (stem) => files.some((file) => file.name === `${stem}.txt`))}.txt`,
    text: "",
  });
  const draft = useDraft(`${game}.text.${name}`, existing ?? (inventory ? module.sole?.(inventory) : undefined) ?? fresh());
  const file = draft.value;
  const empty = file.text.trim() === "";
  const changed = module.sole && !existing ? [file] : withFile(files, file);
  const check = useFileCheck(empty ? undefined : changed, read);
  const { fileError } = check;
  const line = fileError?.file === file.name ? fileError.line : 0;
  const column = Number(fileError?.args.column);
  const lines = file.text.split("\n");
  const marked = useRef<HTMLDivElement>(null);

  const choose = async (input: HTMLInputElement) => {
    const [chosen] = await readChosenFiles(input);
    input.value = "";
    if (chosen) draft.set({ name: existing?.name ?? fitName(chosen.name), text: chosen.text.replace(/\r*\n|\r/g, "\n") });
  };
  const errorMessage = fileError && (
    <>
      {line > 0 ? t("fault.line", { line, cause: fileError.text }) : withPlace(fileError)}{" "}
      {line > 0 && (
        <button type="button" class="button" onClick={() => marked.current?.scrollIntoView({ block: "center", inline: "start" })}>
          {t("fault.show")}
        </button>
      )}
    </>
  );
  return (
    <>
      <h1>{existing?.name ?? t("paste")}</h1>
      <p class="note">{content.formatText()}</p>
      <div class="buttons">
        <label class="button">
          {t("paste.choose")}
          <input type="file" class="sr-only" onChange={(event) => choose(event.currentTarget)} />
        </label>
        {content.sample && (
          <a class="button" href={content.sample} download>
            {t("content.sample")}
          </a>
        )}
      </div>
      <div class="typed">
        {/* The lines lie under the text, to give it its size, its numbers and its marks. */}
        <div>
          <div class="typed-lines" aria-hidden="true">
            {lines.slice(0, MOST_NUMBERED).map((text, i) =>
              i + 1 === line ? (
                <div key={i} ref={marked} class="typed-error">
                  {column > 0
                    ? [
                        text.slice(0, column - 1).padEnd(column - 1),
                        <mark key="at">{text[column - 1] ?? " "}</mark>,
                        text.slice(column),
                      ]
                    : text}
                </div>
              ) : (
                <div key={i}>{text}</div>
              ),
            )}
          </div>
          <textarea
            aria-label={t("paste.text")}
            aria-invalid={line > 0}
            placeholder={t("paste.here")}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            autocorrect="off"
            value={file.text}
            onInput={(event) => draft.set({ ...file, text: event.currentTarget.value }, "text")}
          />
        </div>
      </div>
      {check.inventory !== undefined && <module.Preview inventory={check.inventory} file={file.name} />}
      <SaveBar draft={draft} fileError={errorMessage} empty={empty} save={() => save(changed)} close={open} />
    </>
  );
}
