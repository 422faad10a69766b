// The two ways into a club: its invitation, and the link that gives a member their place back.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { acceptTransfer, joinClub } from "../../api/clubs";
import { ensureGuest, me } from "../../shell/guest";
import { t as app } from "../../shell/messages";
import { MAX_NAME } from "../../shell/name-form";
import { useNavigate } from "../../shell/navigation";
import { Page } from "../../shell/page";
import { t } from "./messages";
import { Form, TextField } from "./parts";

/** A guest who has a name keeps it outside the club. */
const nameIfNone = (name: string): Promise<void> => ensureGuest(me.peek().name ? "" : name);

export function Join({ code, name, onJoin }: { code: string; name: string; onJoin(): void }): VNode {
  const [myName, setMyName] = useState(me.value.name);
  const join = async () => {
    await ensureGuest();
    await nameIfNone((await joinClub(code, myName)).me.name);
    onJoin();
  };
  return (
    <Page title={name}>
      <section class="sheet paper club-join">
        <h1>{t("join.title", { name })}</h1>
        <p>{t("lead")}</p>
        <Form action={t("join")} onSubmit={join}>
          <TextField label={app("name.yours")} longest={MAX_NAME} value={myName} onInput={setMyName} />
        </Form>
        <a href="/link" class="note">
          {t("join.known")}
        </a>
      </section>
    </Page>
  );
}

/** It waits for a tap, so that a preview of the link does not use it up. The key is in the fragment, which no log holds. */
export function Transfer({ id }: { id: string }): VNode {
  const navigate = useNavigate();
  const transfer = async () => {
    await ensureGuest();
    await nameIfNone((await acceptTransfer(id, location.hash.match(/[a-z0-9]+/)?.[0] ?? "")).me.name);
    history.replaceState(null, "", `/club/${id}/members`);
    navigate(`/club/${id}`);
  };
  return (
    <Page title={t("transfer.title")}>
      <section class="sheet paper">
        <h1>{t("transfer.title")}</h1>
        <Form action={t("transfer")} onSubmit={transfer}>
          <p>{t("transfer.text")}</p>
        </Form>
      </section>
    </Page>
  );
}
