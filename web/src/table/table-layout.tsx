import "./table-layout.css";
import "./sidebar.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { hostOf } from "../api/hosts";
import { type LogEntry, SPECTATOR, type Table } from "../api/types";
import { AdviceContext, type Advised } from "../kit/board/advice";
import { focusFirstChoice, keepFocusOn, moveFocus } from "../kit/board/keyboard";
import { animationSpeed, animationSpeeds } from "../kit/board/motion";
import { hideTip } from "../kit/board/tip";
import type { BoardProps } from "../kit/game";
import { language, languages } from "../kit/i18n/i18n";
import { t as kit } from "../kit/i18n/messages";
import { Choice } from "../kit/ui/choice";
import { Dialog } from "../kit/ui/dialog";
import { Icon, icons } from "../kit/ui/icon";
import type { LoadedGame } from "../shell/load-game";
import { t as app } from "../shell/messages";
import { Bar } from "../shell/page";
import { TurnPreferences } from "../shell/preferences/preferences";
import { Invitation } from "./invitation";
import { LessonLink } from "./lessons/lesson-link";
import { eventsFrom, isRewound, lastMoveOf } from "./log/entries";
import { Log, type LogNavigation } from "./log/log";
import { Rules, RuleTools } from "./rules/rules";
import { t } from "./screen-messages";
import { Curtain } from "./secrets/curtain";
import { type Showing, useViewer, type Viewer } from "./secrets/viewer";

interface TableLayoutProps {
  game: LoadedGame;
  board: Omit<BoardProps, "events" | "recent" | "rewound" | "shared" | "hidden" | "peek"> &
    Partial<Pick<BoardProps, "rewound" | "shared">>;
  log: LogEntry[];
  /** Makes the log’s lines lead to their steps. */
  navigation?: LogNavigation;
  /** When it changes, the board starts afresh, with no move half made. */
  attempt?: number;
  /** Says that this is not the viewer's own game, or no ordinary one. */
  badge?: string;
  /** The table being played or watched; absent in a replay. */
  table?: Table;
  /** The table whose steps are being replayed, if it is stored. */
  replayOf?: Table;
  /** Whose secrets are shown, on a page that is neither a table nor its replay. */
  showing?: Showing;
  /** The coach's moves, to be shown on the board. */
  advice?: Advised[];
  /** More buttons for the bar. */
  tools?: ComponentChildren;
  /** What stays in sight beside the board: above the log on a wide screen, under the board on a narrow one. */
  sidebar?: ComponentChildren;
  children?: ComponentChildren;
}

const NO_ADVICE: Advised[] = [];

/** The screen of a game in progress or replayed. Every board is drawn through here, so that no page can bypass the curtain. */
export function TableLayout(props: TableLayoutProps): VNode {
  const { game, board, replayOf } = props;
  const { secrets } = game.module;
  const table = props.table ?? replayOf;
  const showing = props.showing ?? (table && { table, seat: board.seat, replayed: table === replayOf });
  const viewer = useViewer(showing, secrets);
  const view = useMemo(() => (viewer.hidden ? secrets?.hide(board.view, board.seat) : board.view), [board.view, viewer.hidden]);
  useEffect(() => hideTip(), [view]); // what it points at may have moved, or be hidden
  if (showing && viewer.liftCurtain) {
    return (
      <Curtain
        key={showing.seat}
        name={board.names[showing.seat] ?? ""}
        exit={showing.replayed ? `/t/${showing.table.id}` : undefined}
        onLift={viewer.liftCurtain}
      />
    );
  }
  return <Screen {...props} board={{ ...board, view }} viewer={viewer} />;
}

/** The bar, the board and the log. */
function Screen(props: TableLayoutProps & { viewer: Viewer }): VNode {
  const { game, board, viewer, log, attempt, badge, table, advice = NO_ADVICE, tools, sidebar, children } = props;
  const [panel, setPanel] = useState<"help" | "settings" | "log">();
  const main = useRef<HTMLElement>(null);
  const choices = board.moves.map((offer) => offer.move).join();
  useEffect(() => {
    if (main.current && choices) focusFirstChoice(main.current);
  }, [choices]);
  useEffect(() => (main.current ? keepFocusOn(main.current) : undefined), []);

  // On a phone, the best move may lie below the fold. A camera finds it by itself.
  useEffect(() => {
    const best = [...(main.current?.querySelectorAll(`.spot > [data-rank="${advice[0]?.rank}"]`) ?? [])].at(-1);
    if (!best?.closest("[data-camera]")) best?.scrollIntoView({ block: "nearest" });
  }, [advice[0]?.text]);

  const { Board, Settings } = game.module;
  const seated = table ?? props.replayOf;
  const own = seated ? seated.my_seats.includes(board.seat) : board.you !== undefined;
  const you = own && seated?.my_seats.length === 1 ? (seated.seats[board.seat]?.name ? "named" : "unnamed") : board.you;
  const close = () => setPanel(undefined);
  const closeLog = () => {
    close();
    document.querySelector<HTMLElement>(".tool-log")?.focus(); // the log stays open for as long as it holds the focus
  };
  const tool = (name: NonNullable<typeof panel>, label: string) => (
    <button
      type="button"
      class={`tool tool-${name}`}
      aria-label={label}
      title={label}
      aria-expanded={panel === name}
      onClick={() => setPanel(panel === name ? undefined : name)}
    >
      <Icon path={icons[name]} />
    </button>
  );
  return (
    <div class="table-layout" data-speed={animationSpeed.value}>
      <Bar>
        <h1>
          {game.entry.name} {badge && <small>{badge}</small>}
        </h1>
        {tools}
        {tool("log", kit("log"))}
        {tool("help", t("help"))}
        {tool("settings", t("settings"))}
      </Bar>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys explore the board from here */}
      <main ref={main} tabIndex={0} aria-label={t("board")} onKeyDown={(event) => moveFocus(event.currentTarget, event)}>
        <AdviceContext.Provider value={advice}>
          <Board
            key={attempt}
            {...board}
            shared={board.shared ?? (table?.my_seats.length ?? 0) > 1}
            you={you}
            hidden={viewer.hidden}
            peek={viewer.peek}
            events={eventsFrom(log, 0)}
            recent={eventsFrom(log, lastMoveOf(log, board.seat))}
            rewound={board.rewound ?? isRewound(log)}
          />
        </AdviceContext.Provider>
      </main>
      <section class="sidebar" aria-label={t("sidebar")}>
        {sidebar}
      </section>
      <Log
        log={log}
        navigation={props.navigation}
        tableId={seated?.id}
        game={game.module}
        names={board.names}
        seat={own ? board.seat : SPECTATOR}
        open={panel === "log"}
        onClose={closeLog}
      />
      {panel === "help" && (
        <Dialog title={app("rules.all")} class="paper reference-dialog" onClose={close}>
          {table && <LessonLink game={game.entry} table={table.id} />}
          <RuleTools game={game.entry} />
          <Rules game={game.module} view={board.view}>
            <h3>{t("help.controls")}</h3>
            <p>{t.rich("help.controls.text", { mark: <Icon path={icons.final} class="final-mark" /> })}</p>
            <p class="keyboard-help">{t("help.controls.keys")}</p>
          </Rules>
          <p class="note">
            {app("unofficial")} {game.entry.credit()}
          </p>
        </Dialog>
      )}
      {panel === "settings" && (
        <Dialog title={t("settings")} onClose={close}>
          <Choice
            caption={{ title: t("speed") }}
            values={animationSpeeds}
            value={animationSpeed.value}
            text={(value) => ({ title: t(`speed.${value}`) })}
            onChange={(value) => (animationSpeed.value = value)}
          />
          <Choice
            caption={{ title: t("language") }}
            values={languages}
            value={language.value}
            text={(value) => ({ title: value === "en" ? "English" : "Français" })}
            onChange={(value) => (language.value = value)}
          />
          {table && table.my_seats.length > 0 && <TurnPreferences />}
          {Settings && <Settings />}
          {table && hostOf(table.id) === "server" && (
            <>
              <h3>{t("invite.watch")}</h3>
              <Invitation table={table} />
            </>
          )}
        </Dialog>
      )}
      {children}
    </div>
  );
}
