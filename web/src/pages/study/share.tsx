import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isSite, ROOT } from "../../api/address";
import { encodeStudy, studyFile, studyQrUrl } from "../../api/studies";
import type { Study } from "../../api/types";
import { Choice } from "../../kit/ui/choice";
import { Confirm } from "../../kit/ui/confirm";
import { Dialog } from "../../kit/ui/dialog";
import { saveFile } from "../../kit/ui/save-file";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { showNotice, useAction } from "../../shell/notice";
import { CopyField, SharedLink } from "../../table/invitation";
import type { Analysis } from "./analysis";
import { fixedView, queryOf } from "./cursor";
import { studyFailureText } from "./failure";
import { t } from "./messages";
import { typed } from "./note";

export const MAX_TITLE = 80;

/** In the address of a study that has just been saved, so that its page opens where its link is. */
export const JUST_SAVED = "saved";

interface ShareDialogProps {
  analysis: Analysis;
  /** The title that is proposed. */
  untitled: string;
  onClose(): void;
}

export function ShareDialog({ analysis, untitled, onClose }: ShareDialogProps): VNode {
  const { draft, step } = analysis;
  const { study } = draft.tree;
  const stored = draft.stored.value;
  const [busy, run] = useAction();
  const [discarding, setDiscarding] = useState(false);
  const navigate = useNavigate();
  const query = queryOf(analysis.cursor.value);
  const save = async () => {
    if (!study.title?.trim()) draft.edit({ kind: "title", text: untitled });
    const id = await draft.save().catch((error: unknown) => showNotice(studyFailureText(error)));
    if (id && id !== stored?.id) navigate(`/s/${id}?${query}&${JUST_SAVED}`);
  };
  const download = (name: string, file: Blob) => saveFile(`${study.game}-${name}.json`, file);
  if (discarding) {
    return (
      <Confirm title={t("discard")} action={t("discard")} onConfirm={() => draft.discard()} onClose={onClose}>
        {t("discard.warning")}
      </Confirm>
    );
  }
  const unsaved = draft.changed || !stored;
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <form
        class="copy-field"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <label class="field">
          {t("title")}
          <input
            type="text"
            maxLength={MAX_TITLE}
            placeholder={untitled}
            value={study.title ?? ""}
            onInput={({ currentTarget }) => draft.edit({ kind: "title", text: typed(currentTarget.value) })}
          />
        </label>
        <button type="submit" class="button primary" disabled={busy || (stored?.mine && !draft.changed)}>
          {t(stored && !stored.mine ? "save.copy" : "save")}
        </button>
      </form>
      <p class="note" role="status">
        {t(unsaved ? "unsaved" : stored.mine ? "saved" : "not-mine")}
      </p>
      {fixedView(draft.tree) !== undefined && <p class="warning">{t("share.secrets")}</p>}
      {isSite || draft.source.host === "device" ? (
        <CodeLink analysis={analysis} />
      ) : unsaved ? (
        <p>{t("share.save-first")}</p>
      ) : (
        <SharedLink
          {...stored.invitation}
          url={`${stored.invitation.url}?${query}`}
          label={t("link")}
          qr={studyQrUrl(stored.id, query)}
        />
      )}
      <div class="buttons study-files">
        <button type="button" class="button" onClick={() => download("study", studyFile(study))}>
          {t("download")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => download("position", new Blob([JSON.stringify(draft.positionOf(step), null, 1)]))}
        >
          {t("download.position")}
        </button>
        {draft.changed && (
          <button type="button" class="button" onClick={() => setDiscarding(true)}>
            {t("discard")}
          </button>
        )}
        <a href="/studies" class="button">
          {app("studies")}
        </a>
      </div>
    </Dialog>
  );
}

const EXTENTS = ["whole", "position"] as const;

/** Typing a title makes the link again only once the typing rests. */
const ENCODE_DELAY = 300;

/** With no server to keep the study, the link itself holds it. It lies in the fragment, which no host is sent. */
function CodeLink({ analysis: { draft, cursor, step } }: { analysis: Analysis }): VNode {
  const [extent, setExtent] = useState<(typeof EXTENTS)[number]>("whole");
  const { tree } = draft;
  const { value, error } = useLoaded(async () => {
    await new Promise((resume) => setTimeout(resume, ENCODE_DELAY));
    if (draft.tree !== tree) return undefined;
    const study: Study = extent === "whole" ? tree.study : { ...tree.study, steps: [{ ...step, parent: undefined }] };
    const { code, step: id } = await encodeStudy(study, step.id, draft.source.host);
    const query = queryOf({ ...cursor.peek(), step: id });
    return {
      tree,
      extent,
      url: location.origin + (isSite ? `${ROOT}#/shared?${query}&code=${code}` : `/shared?${query}#${code}`),
    };
  }, [tree, extent]);
  const url = value?.tree === tree && value.extent === extent ? value.url : undefined;
  return (
    <>
      <Choice
        caption={{ title: t("link.extent"), note: t("link.note") }}
        values={EXTENTS}
        value={extent}
        text={(choice) => ({ title: t(`link.${choice}`) })}
        onChange={setExtent}
      />
      {url ? <CopyField label={t("link")} text={url} /> : <p role="status">{error ? studyFailureText(error) : app("loading")}</p>}
    </>
  );
}
