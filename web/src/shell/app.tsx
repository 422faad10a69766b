// Loaded first, because it must notice the key press that opens a table before that page's code has been fetched.
import "../kit/board/keyboard";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Route, Router } from "preact-iso/router";
import { isSite } from "../api/address";
import { TipLayer } from "../kit/board/tip";
import { language } from "../kit/i18n/i18n";
import { Home } from "../pages/home/home";
import { lazyPage, NotFound } from "./lazy";
import { Location } from "./location";
import { Notice, SlowNetwork } from "./notice";

/** Only the home page comes with the first screen. Each of these is fetched when it is first opened. */
const routes = {
  "/about": lazyPage(async () => (await import("../pages/about/about")).About),
  "/me": lazyPage(async () => (await import("../pages/account/profile")).Profile),
  "/history": lazyPage(async () => (await import("../pages/history/history")).History),
  "/campaign/:game?": lazyPage(async () => (await import("../pages/campaign/campaign")).Campaign),
  "/daily/:game?": lazyPage(async () => (await import("../pages/daily/daily")).DailyPage),
  "/deal/:game": lazyPage(async () => (await import("../pages/deal/deal")).DealPage),
  "/link": isSite ? NotFound : lazyPage(async () => (await import("../pages/account/sign-in")).SignIn),
  "/offline": lazyPage(async () => (await import("../pages/offline/offline")).OfflinePage),
  "/new/:game": lazyPage(async () => (await import("../pages/new-table/new-table")).NewTable),
  "/t/:id/replay": lazyPage(async () => (await import("../pages/replay/replay")).ReplayPage),
  "/t/:id/review": lazyPage(async () => (await import("../pages/review/review")).ReviewPage),
  "/t/:id/practice": lazyPage(async () => (await import("../pages/drill/practice")).PracticePage),
  "/t/:id/analysis": lazyPage(async () => (await import("../pages/study/pages")).TableAnalysisPage),
  "/s/:id": lazyPage(async () => (await import("../pages/study/pages")).StudyPage),
  "/shared": lazyPage(async () => (await import("../pages/study/pages")).SharedStudyPage),
  "/studies": lazyPage(async () => (await import("../pages/study/studies")).StudiesPage),
  "/drill": lazyPage(async () => (await import("../pages/drill/drill")).DrillPage),
  "/t/:id": lazyPage(async () => (await import("../pages/play/table-page")).TablePage),
  "/replay": lazyPage(async () => (await import("../pages/replay/import")).ImportPage),
  "/rules/:game": lazyPage(async () => (await import("../pages/rules/rules-page")).RulesPage),
  "/learn/:game?/:lesson?": lazyPage(async () => (await import("../pages/lessons/lessons")).Learn),
  "/box/:game?": lazyPage(async () => (await import("../pages/box/box")).BoxPage),
  "/cardboard": lazyPage(async () => (await import("../pages/cardboard/cardboard")).CardboardPage),
  "/clubs": isSite ? NotFound : lazyPage(async () => (await import("../pages/club/clubs")).Clubs),
  "/club/:id/:part?/:member?": isSite ? NotFound : lazyPage(async () => (await import("../pages/club/club-page")).ClubPage),
  "/league/:id": isSite ? NotFound : lazyPage(async () => (await import("../pages/club/league/league-page")).LeaguePage),
  "/beside/:game/:tool": lazyPage(async () => (await import("../pages/beside/tool-page")).ToolPage),
  "/beside": lazyPage(async () => (await import("../pages/beside/beside")).Beside),
};

export function App(): VNode {
  useEffect(() => {
    document.documentElement.lang = language.value;
    // Notifications are in the language sent with the subscription. If this fails, the next visit tries again.
    if (window.Notification?.permission === "granted")
      import("./preferences/push").then((push) => push.renewSubscription()).catch(() => {});
  }, [language.value]);
  return (
    <Location>
      <Router>
        <Route path="/" component={Home} />
        {Object.entries(routes).map(([path, page]) => (
          <Route key={path} path={`${path}/:ignored*`} component={page} />
        ))}
        <Route default component={NotFound} />
      </Router>
      <TipLayer />
      <SlowNetwork />
      <Notice />
    </Location>
  );
}
