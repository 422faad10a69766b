import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostOf } from "../../api/hosts";
import { playOn } from "../../api/records";
import { type Replay, SPECTATOR, type Table } from "../../api/types";
import { Choice } from "../../kit/ui/choice";
import { Dialog } from "../../kit/ui/dialog";
import { Icon, icons } from "../../kit/ui/icon";
import { ensureGuest } from "../../shell/guest";
import { t as app } from "../../shell/messages";
import { useNavigate } from "../../shell/navigation";
import { useAction } from "../../shell/notice";
import { ControlButton } from "../../table/control-button";
import { DownloadLink } from "../../table/download-link";
import { CopyField } from "../../table/invitation";
import { seatNames } from "../../table/names";
import { botKinds } from "../../table/seats";
import { t } from "./messages";

/** A replay's point of view, as its address gives it: a seat's number, or this. */
export const OPEN = "all";

export const pointOfView = ({ open, seat }: Replay): string => (open ? OPEN : String(seat));

interface ReplayToolsProps {
  table: Table;
  replay: Replay;
  seq: number;
  /** There is a decision to make at this step. */
  undecided: boolean;
}

export function ReplayTools({ table, replay, seq, undecided }: ReplayToolsProps): VNode {
  const [panel, setPanel] = useState<"link" | "play-on">();
  const navigate = useNavigate();
  const over = table.status === "over";
  const names = seatNames(table.seats);
  const path = (view: string) => `/t/${table.id}/replay?step=${seq}&seat=${view}`;
  const close = () => setPanel(undefined);
  return (
    <div class="replay-tools">
      <select
        aria-label={t("view")}
        value={pointOfView(replay)}
        onChange={({ currentTarget }) => navigate(path(currentTarget.value))}
      >
        {names.map(
          (name, seat) =>
            (over || table.my_seats.includes(seat)) && (
              <option key={seat} value={seat}>
                {name}
              </option>
            ),
        )}
        <option value={SPECTATOR}>{t("view.spectator")}</option>
        {over && <option value={OPEN}>{t("view.open")}</option>}
      </select>
      {hostOf(table.id) === "server" && <ControlButton icon={icons.link} label={t("link")} onClick={() => setPanel("link")} />}
      {over && (
        <a href={`/t/${table.id}/analysis?step=${seq}`} class="button" aria-label={app("analysis")}>
          <Icon path={gameIcon("magnifying-glass")} />
          <span>{app("analysis")}</span>
        </a>
      )}
      {over && (
        <ControlButton icon={icons.branch} label={t("play-on")} onClick={undecided ? () => setPanel("play-on") : undefined} />
      )}
      <a href={`/t/${table.id}`} class="button" aria-label={t("table")}>
        <Icon path={icons.table} />
        <span>{t("table")}</span>
      </a>
      {panel === "link" && (
        <Dialog title={t("link")} onClose={close}>
          {/* Until the end, nobody else could open a player's own view. */}
          <CopyField
            label={t("link")}
            text={new URL(path(over ? pointOfView(replay) : String(SPECTATOR)), table.invitation.url).href}
          />
          {over && <DownloadLink table={table} />}
        </Dialog>
      )}
      {panel === "play-on" && (
        <Dialog title={t("play-on")} onClose={close}>
          <PlayOn id={table.id} seq={seq} names={names} first={Math.max(replay.seat, 0)} />
        </Dialog>
      )}
    </div>
  );
}

function PlayOn({ id, seq, names, first }: { id: string; seq: number; names: string[]; first: number }): VNode {
  const [seat, setSeat] = useState(first);
  const [kind, setKind] = useState<(typeof botKinds)[number]>("bot:normal");
  const [busy, run] = useAction();
  const navigate = useNavigate();
  const start = async () => {
    await ensureGuest("", hostOf(id));
    const body = { seq, seat, bot: kind.slice("bot:".length) };
    navigate(`/t/${(await playOn(id, body)).id}`);
  };
  return (
    <>
      <p>{t("play-on.note")}</p>
      {names.length > 1 && (
        <>
          <Choice
            caption={{ title: t("play-on.seat") }}
            values={[...names.keys()]}
            value={seat}
            text={(n) => ({ title: names[n] ?? "" })}
            onChange={setSeat}
          />
          <Choice
            caption={{ title: t("play-on.bots") }}
            values={botKinds}
            value={kind}
            text={(k) => ({ title: app(`seat.${k}`) })}
            onChange={setKind}
          />
        </>
      )}
      <button type="button" class="button primary" disabled={busy} onClick={() => run(start)}>
        {app("new.start")}
      </button>
    </>
  );
}
