import "./page.css";
import "./cards.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ROOT } from "../api/address";
import { language } from "../kit/i18n/i18n";

import { t } from "./messages";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Tablée` : "Tablée";
  }, [title]);
}

export function Bar({ children }: { children?: ComponentChildren }): VNode {
  const other = language.value === "en" ? "fr" : "en";
  return (
    <header class="bar">
      <a href="/" class="brand">
        <img src={`${ROOT}icon.svg`} alt="" width={30} height={30} />
        <span>Tablée</span>
      </a>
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

/** The bar and footer of every page that shows no board. */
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
        <a href="/learn">{t("learn.all")}</a>
        <a href="/about">{t("about")}</a>
        <a href="/me">{t("profile")}</a>
        <a href="/offline">{t("offline")}</a>
        <a href="/replay">{t("replay.open")}</a>
      </footer>
    </div>
  );
}
