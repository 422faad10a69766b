// It must hear the key that opens a table, which comes before that page is fetched.
import "../kit/keyboard";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { language } from "../kit/i18n";
import { TipLayer } from "../kit/tip";
import { Home } from "./home";
import { lazyPage } from "./lazy";
import { Pending } from "./loading";
import { t } from "./messages";
import { Notice } from "./notice";
import { route } from "./router";

// Only the home page comes with the first screen.
const About = lazyPage(async () => (await import("./about")).About);
const Enter = lazyPage(async () => (await import("./enter")).Enter);
const History = lazyPage(async () => (await import("./history")).History);
const ImportPage = lazyPage(async () => (await import("./import")).ImportPage);
const NewTable = lazyPage(async () => (await import("./new-table")).NewTable);
const Profile = lazyPage(async () => (await import("./profile")).Profile);
const ReplayTable = lazyPage(async () => (await import("./replay")).ReplayTable);
const ReviewPage = lazyPage(async () => (await import("./review")).ReviewPage);
const TablePage = lazyPage(async () => (await import("./table-page")).TablePage);
const BoxPage = lazyPage(async () => (await import("./box")).BoxPage);
const Beside = lazyPage(async () => (await import("./beside")).Beside);
const Learn = lazyPage(async () => (await import("./lessons/lessons")).Learn);
const ToolPage = lazyPage(async () => (await import("./tool-page")).ToolPage);
const RulesPage = lazyPage(async () => (await import("./rules-page")).RulesPage);

function page({ pathname, searchParams, hash }: URL): VNode {
  const [, section = "", rawId = "", rest] = pathname.split("/");
  const id = rawId.match(/^[a-z0-9-]+/)?.[0]; // a pasted link may bring its sentence's punctuation
  if (section === "") return <Home />;
  if (section === "about") return <About />;
  if (section === "replay") return <ImportPage />;
  if (section === "beside" && id && rest) return <ToolPage key={pathname} game={id} id={rest} />;
  if (section === "beside") return <Beside />;
  if (section === "box") return <BoxPage id={id} query={searchParams} />;
  if (section === "rules" && id) return <RulesPage key={id} id={id} />;
  if (section === "me") return <Profile />;
  if (section === "history") return <History />;
  if (section === "link") return <Enter key={hash} given={hash.slice(1)} />;
  if (section === "learn") return <Learn game={id} lesson={rest?.match(/^[a-z0-9-]+/)?.[0]} query={searchParams} />;
  if (section === "new" && id) return <NewTable key={id} id={id} query={searchParams} />;
  if (section === "t" && id && rest === "replay")
    return <ReplayTable key={`${id}?${searchParams}`} id={id} query={searchParams} />;
  if (section === "t" && id && rest === "review") return <ReviewPage key={id} id={id} />;
  if (section === "t" && id) return <TablePage key={id} id={id} />;
  return <Pending message={t("error.no-page")} />;
}

export function App(): VNode {
  useEffect(() => {
    document.documentElement.lang = language.value;
  }, [language.value]);
  return (
    <>
      {page(route.value)}
      <TipLayer />
      <Notice />
    </>
  );
}
