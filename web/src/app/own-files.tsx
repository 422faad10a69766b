import type { VNode } from "preact";
import type { OwnFile } from "../kit/box";
import { decode } from "../kit/decode";
import type { OwnContent } from "../kit/game";
import { Icon, icons } from "../kit/icon";
import { Refusal } from "./api";
import { t } from "./messages";

/** Enough of a file, even of a whole box, for the server to see that it is too large, in any encoding. */
const MOST_READ = 548 << 10;

export async function readFile(file: File): Promise<OwnFile> {
  return { name: file.name, text: decode(new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer())) };
}

/** Puts a fault’s figures into words, without its place. */
export function causeOf(args: Record<string, unknown>, content: OwnContent): string | undefined {
  const cause = content.fault(String(args.fault), args);
  return cause && args.suggestion ? t("content.suggestion", { cause, word: String(args.suggestion) }) : cause;
}

/** Says what the server found wrong in a file, and where, if that is why it refused. */
export function faultOf(error: unknown, content: OwnContent): string | undefined {
  if (!(error instanceof Refusal)) return undefined;
  const { code, args, detail, status } = error.problem;
  if (status === 413) return t("error.content-too-large");
  if (code !== "bad-content") return undefined;
  const fault = causeOf(args ?? {}, content);
  return fault ? t("content.fault", { file: String(args?.file), line: Number(args?.line), fault }) : detail;
}

interface OwnFilesProps {
  content: OwnContent;
  files: OwnFile[];
  fault?: string;
  onChange(files: OwnFile[]): void;
}

/** The part of the new-table form that takes an owner's rooms or cards. */
export function OwnFiles({ content, files, fault, onChange }: OwnFilesProps): VNode {
  const caption = content.text();
  const add = async (input: HTMLInputElement) => {
    const added = await Promise.all([...(input.files ?? [])].map(readFile));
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
            {t("content.sample")}
          </a>
        )}
      </div>
      <p class="note">{caption.note}</p>
      <p class="fault" role="alert">
        {fault}
      </p>
    </fieldset>
  );
}
