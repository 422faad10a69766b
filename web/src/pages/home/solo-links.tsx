import type { VNode } from "preact";
import { standingIn } from "../../api/network";
import type { Summary } from "../../api/types";
import { Icon, icons } from "../../kit/ui/icon";
import { useLoaded } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { t } from "./messages";

/** The ways to the campaign and to the daily deal. Their figures, and the code for them, come only for someone who has played. */
export function SoloLinks({ tables }: { tables: Summary[] }): VNode {
  const played = tables.length > 0 || standingIn.value;
  const { value: { campaign, daily } = {} } = useLoaded(
    async (signal) => (played ? (await import("./solo-progress")).loadProgress(tables, signal) : undefined),
    [tables.map(({ id, status }) => id + status).join(), standingIn.value, new Date().getUTCDate()],
  );
  return (
    <div class="home-solo">
      <a href={daily ? `/daily/${daily.game}` : "/daily"} class="button preset">
        <Icon path={gameIcon("calendar")} />
        <span>
          {app("daily")}{" "}
          <small>{daily ? t(daily.done ? "daily.done" : "daily.open", { n: daily.streak }) : t("daily.new")}</small>
        </span>
      </a>
      <a href={campaign ? `/campaign/${campaign.game.id}` : "/campaign"} class="button preset">
        <Icon path={icons.crown} />
        <span>
          {app("campaign")}{" "}
          <small>
            {campaign ? t("campaign.progress", { game: campaign.game.name, ...campaign.progress }) : t("campaign.new")}
          </small>
        </span>
      </a>
    </div>
  );
}
