import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createClub, fetchClubs } from "../../api/clubs";
import { ensureGuest, loadMe, me } from "../../shell/guest";
import { Pending, useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { MAX_NAME } from "../../shell/name-form";
import { useNavigate } from "../../shell/navigation";
import { Page } from "../../shell/page";
import { MAX_TITLE } from "../../table/setup/table-name-field";
import { t } from "./messages";
import { Form, TextField } from "./parts";

/** The player's clubs, and the form that starts one. */
export function Clubs(): VNode {
  const { value: clubs, error } = useLoaded(() => loadMe().then(() => (me.peek().known ? fetchClubs() : [])), []);
  const [name, setName] = useState("");
  const [myName, setMyName] = useState("");
  const navigate = useNavigate();
  if (!clubs) return <Pending error={error} />;
  const create = async () => {
    await ensureGuest(myName);
    navigate(`/club/${(await createClub(name)).id}/members`);
  };
  return (
    <Page title={app("clubs")}>
      <section class="sheet paper">
        <h1>{app("clubs")}</h1>
        {clubs.length === 0 && <p>{t("lead")}</p>}
        <ul class="club-links">
          {clubs.map((club) => (
            <li key={club.id}>
              <a href={`/club/${club.id}`}>
                <b>{club.name}</b>
                <span class="note">
                  {t("members.count", { n: club.members })} {club.me.organiser && `· ${t("organiser")}`}
                </span>
              </a>
            </li>
          ))}
        </ul>
        <p class="note">{t("clubs.join")}</p>
        <h2>{t("create")}</h2>
        <Form action={t("create")} onSubmit={create}>
          <TextField label={t("club.name")} longest={MAX_TITLE} value={name} onInput={setName} />
          {!me.value.name && <TextField label={app("name.yours")} longest={MAX_NAME} value={myName} onInput={setMyName} />}
        </Form>
      </section>
    </Page>
  );
}
