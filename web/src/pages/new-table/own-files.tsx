import type { VNode } from "preact";
import { Refusal } from "../../api/refusal";
import type { OwnFile } from "../../api/types";
import type { OwnContent } from "../../kit/game";
import { Icon, icons } from "../../kit/ui/icon";
import { t as app } from "../../shell/messages";
import { causeOf, readChosenFiles } from "../../shell/own-files";
import { t } from "./messages";

/** Says what the server found wrong in a file, and where, if that is why it refused. */
export function fileErrorText(error: unknown, content: OwnContent): string | undefined {
  if (!(error instanceof Refusal)) return undefined;
  const { code, args, detail, status } = error.problem;
  if (status === 413) return app("error.content-too-large");
  if (code !== "bad-content") return undefined;
  const fileError = causeOf(args ?? {}, content);
  return fileError ? app("content.fault", { file: String(args?.file), line: Number(args?.line), cause: fileError }) : detail;
}

interface OwnFilesProps {
  content: OwnContent;
  files: OwnFile[];
  fileError?: string;
  onChange(files: OwnFile[]): void;
}

/** The part of the new-table form that takes an owner's rooms or cards. */
export function OwnFiles({ content, files, fileError, onChange }: OwnFilesProps): VNode {
  const caption = content.text();
  const add = async (input: HTMLInputElement) => {
    const added = await readChosenFiles(input);
    input.value = ""; // so that the same file can be chosen again, once mended
    onChange([...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added]);
  };
  return (
    <fieldset class="own-files">
      <legend>{caption.title}</legend>
      <div class="buttons">
        {files.map((file) => (
          <button
            key={file.name}
            type="button"
            class="button"
            aria-label={t("content.remove", { file: file.name })}
            onClick={() => onChange(files.filter((other) => other !== file))}
          >
            {file.name} <Icon path={icons.close} />
          </button>
        ))}
        <label class="button">
          {t("content.add")}
          <input type="file" class="sr-only" multiple onChange={(event) => add(event.currentTarget)} />
        </label>
        {content.sample && (
          <a class="button" href={content.sample} download>
            {app("content.sample")}
          </a>
        )}
      </div>
      <p class="note">{caption.note}</p>
      <p class="error-text" role="alert">
        {fileError}
      </p>
    </fieldset>
  );
}
