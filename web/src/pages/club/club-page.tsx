import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Club, cancelTransfer, fetchClub, fetchClubName } from "../../api/clubs";
import { isRefusal } from "../../api/refusal";
import { loadMe, me } from "../../shell/guest";
import { Pending } from "../../shell/loading";
import { useAction } from "../../shell/notice";
import { Page } from "../../shell/page";
import { rememberClub } from "../../table/club/known-clubs";
import { Front } from "./front";
import { Invite } from "./invite";
import { Join, Transfer } from "./joining";
import { Ladder } from "./ladder";
import { NewLeague } from "./league/new-league";
import { Member } from "./member";
import { Members } from "./members";
import { t } from "./messages";
import { Button, type ClubProps, useFresh } from "./parts";
import { Results } from "./results";

/** A club, or only its name for someone who is not a member. */
async function visit(code: string): Promise<Club | string> {
  if (!me.peek().known) await loadMe();
  try {
    if (me.peek().known) return await fetchClub(code);
  } catch (error) {
    if (!isRefusal(error, "not-member") && !isRefusal(error, "no-identity")) throw error;
  }
  return (await fetchClubName(code)).name;
}

/** Kept, so that going from one of a club's pages to another shows no blank frame. */
let lastVisited: Club | undefined;

interface ClubPageProps {
  /** The club's id, or its invitation. */
  id: string;
  part?: string;
  member?: string;
}

export const ClubPage = (props: ClubPageProps): VNode =>
  props.part === "transfer" ? <Transfer id={props.id} /> : <Visit {...props} />;

function Visit({ id, part = "front", member }: ClubPageProps): VNode {
  const { value = lastVisited?.id === id ? lastVisited : undefined, error, refresh } = useFresh(() => visit(id), [id]);
  lastVisited = typeof value === "string" ? undefined : value;
  if (value === undefined || isRefusal(error, "no-club")) return <Pending error={error} />;
  if (typeof value === "string") return <Join code={id} name={value} onJoin={refresh} />;
  return <Inside club={value} onChange={refresh} part={part} member={Number(member) || undefined} />;
}

const tabs = ["front", "ratings", "results", "members"] as const;

function Inside({ part, member, ...props }: ClubProps & { part: string; member?: number }): VNode {
  const { club, onChange } = props;
  const [, run] = useAction();
  useEffect(() => {
    if (part === "front") rememberClub(club).catch(() => {}); // the form for a cardboard game asks again
  }, [club.id, club.members]);
  const pages: Record<string, VNode> = {
    ratings: <Ladder {...props} />,
    results: (
      <section class="sheet paper club-sheet">
        <Results {...props} />
      </section>
    ),
    members: member ? <Member {...props} id={member} /> : <Members {...props} />,
    invite: <Invite {...props} first={member} />,
    "new-league": <NewLeague {...props} />,
  };
  return (
    <Page title={club.name}>
      <header class="club-head">
        <h1>{club.name}</h1>
        <nav aria-label={t("parts")}>
          {tabs.map((tab) => (
            <a
              key={tab}
              href={`/club/${club.id}${tab === "front" ? "" : `/${tab}`}`}
              aria-current={tab === part ? "page" : undefined}
            >
              {t(`part.${tab}`)}
            </a>
          ))}
        </nav>
      </header>
      {club.me.transferable && (
        <section class="sheet paper club-sheet">
          <p role="alert">{t("transfer.mine")}</p>
          <Button primary onClick={() => run(() => cancelTransfer(club.id, club.me.id).then(onChange))}>
            {t("transfer.cancel")}
          </Button>
        </section>
      )}
      {Object.hasOwn(pages, part) ? pages[part] : <Front {...props} />}
    </Page>
  );
}
