import "./study.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchMe } from "../../api/account";
import { isSite } from "../../api/address";
import { hostOf, onEitherHost } from "../../api/hosts";
import { standingIn } from "../../api/network";
import { deleteStudy, fetchStudies } from "../../api/studies";
import type { Host, Schemas } from "../../api/types";
import { findGame } from "../../games";
import { language } from "../../kit/i18n/i18n";
import { writeText } from "../../kit/stored";
import { Confirm } from "../../kit/ui/confirm";
import { Icon, icons } from "../../kit/ui/icon";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { useAction } from "../../shell/notice";
import { shouldListDevice } from "../../shell/offline/device-games";
import { Page } from "../../shell/page";
import { allDrills, isDue } from "../../table/coach/drills";
import { keepStudy } from "./draft";
import { studyFailureText } from "./failure";
import { t } from "./messages";
import { draftKeyOf } from "./source";

type Listed = Schemas["StudySummary"];

const studiesOn = async (host: Host): Promise<Listed[]> => ((await fetchMe(host)).known ? fetchStudies(host) : []);

/** Those of both hosts, the latest first. */
async function loadStudies(): Promise<Listed[]> {
  const onServer = isSite ? [] : await onEitherHost(async (host) => (host === "server" ? studiesOn(host) : []));
  const onDevice = (await shouldListDevice()) ? await studiesOn("device") : [];
  return [...onServer, ...onDevice].sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated));
}

const dayOf = (time: string | number): string => new Date(time).toLocaleDateString(language.value, { dateStyle: "long" });

export function StudiesPage(): VNode {
  const [loads, setLoads] = useState(0);
  const { value: studies, error } = useLoaded(loadStudies, [loads]);
  const [deleting, setDeleting] = useState<Listed>();
  const [, run] = useAction();
  if (!studies) return <Pending error={error} />;
  const remove = async ({ id }: Listed) => {
    await deleteStudy(id);
    writeText(draftKeyOf(id), null);
    setLoads(loads + 1);
  };
  return (
    <Page title={app("studies")}>
      <section class="sheet paper">
        <h1>{app("studies")}</h1>
        <Drills />
        <h2>{t("list")}</h2>
        {standingIn.value && <p class="warning">{t("list.partial")}</p>}
        {studies.length > 0 && (
          <ul class="study-list">
            {studies.map((study) => (
              <Row key={study.id} study={study} onDelete={() => setDeleting(study)} />
            ))}
          </ul>
        )}
        <p class="note">{t("list.note")}</p>
        <OpenFile />
      </section>
      {deleting && (
        <Confirm
          title={t("delete")}
          action={t("delete")}
          onConfirm={() => run(() => remove(deleting))}
          onClose={() => setDeleting(undefined)}
        >
          {t("delete.warning", { title: deleting.title || t("untitled") })}
        </Confirm>
      )}
    </Page>
  );
}

function Row({ study: { id, game, title, steps, updated }, onDelete }: { study: Listed; onDelete(): void }): VNode {
  const onDevice = !isSite && hostOf(id) === "device" && app("tables.device");
  const about = [findGame(game)?.name, t("branch.length", { n: steps - 1 }), dayOf(updated), onDevice];
  const label = t("delete.named", { title: title || t("untitled") });
  return (
    <li>
      <a href={`/s/${id}`}>
        <b>{title || t("untitled")}</b>
        <span class="note">{about.filter(Boolean).join(" · ")}</span>
      </a>
      <button type="button" class="tool" aria-label={label} title={label} onClick={onDelete}>
        <Icon path={icons.close} />
      </button>
    </li>
  );
}

function Drills(): VNode {
  const drills = allDrills();
  const due = drills.filter(isDue).length;
  const [next] = drills;
  return (
    <>
      <h2>{t("drills")}</h2>
      {due === 0 && <p class="note">{next ? t("drills.later", { n: drills.length, day: dayOf(next.due) }) : t("drills.none")}</p>}
      {next && (
        <a href="/drill" class={due > 0 ? "button primary" : "button"}>
          {due > 0 ? app("drill.due", { n: due }) : t("drills.early")}
        </a>
      )}
    </>
  );
}

function OpenFile(): VNode {
  const [busy, run] = useAction();
  const [error, setError] = useState<unknown>();
  const navigate = useNavigate();
  const open = (file: File) => {
    setError(undefined);
    run(() => keepStudy(file).then((id) => navigate(`/s/${id}`), setError));
  };
  return (
    <>
      <div class="buttons">
        <a href="/history" class="button">
          {t("list.games")}
        </a>
        <label class="button" aria-busy={busy}>
          {t("open")}
          <input
            type="file"
            class="sr-only"
            accept=".json,.gz,application/json,application/gzip"
            disabled={busy}
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) open(input.files[0]);
              input.value = ""; // or choosing the same file again would be no change
            }}
          />
        </label>
      </div>
      {error !== undefined && (
        <p class="warning" role="alert">
          {studyFailureText(error)}
        </p>
      )}
    </>
  );
}
