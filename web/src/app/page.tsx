import "./page.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { language } from "../kit/i18n";
import { t } from "./messages";
import { t as profile } from "./profile-messages";
import { Link } from "./router";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Tablée` : "Tablée";
  }, [title]);
}

export function Bar({ children }: { children?: ComponentChildren }): VNode {
  const other = language.value === "en" ? "fr" : "en";
  return (
    <header class="bar">
      <Link to="/" class="brand">
        <img src="/icon.svg" alt="" width={30} height={30} />
        <span>Tablée</span>
      </Link>
      {children}
      <button
        type="button"
        class="tool language"
        lang={other}
        aria-label={other === "fr" ? "FR, français" : "EN, English"}
        onClick={() => (language.value = other)}
      >
        {other.toUpperCase()}
      </button>
    </header>
  );
}

/** The quiet frame of every page but a game's own. */
export function Page({
  title,
  tools,
  children,
}: {
  title?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  useTitle(title);
  return (
    <div class="page">
      <Bar>{tools}</Bar>
      <main>{children}</main>
      <footer>
        <p>{t("unofficial")}</p>
        <Link to="/learn">{t("learn.all")}</Link>
        <Link to="/about">{t("about")}</Link>
        <Link to="/me">{profile("profile")}</Link>
        <Link to="/replay">{t("replay.open")}</Link>
      </footer>
    </div>
  );
}
