// The service worker shows notifications and keeps their subscription alive. It caches nothing and sees no request.
import { sendSubscription } from "./subscription";

declare const self: ServiceWorkerGlobalScope;

interface Notice {
  table: string;
  game: string;
  language: string;
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { table, game, language }: Notice = event.data?.json() ?? {};
  const body = language === "fr" ? "C’est à vous de jouer." : "It is your turn.";
  // Without renotify, a notification that replaces the same table’s earlier one arrives in silence.
  const options = { body, lang: language, tag: table, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(self.registration.showNotification(`${game} · Tablée`, options));
});

async function openTable(id: string): Promise<unknown> {
  const path = `/t/${encodeURIComponent(id)}`;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

self.addEventListener("pushsubscriptionchange", (event) => {
  // A worker cannot read the page’s preferences, so the page puts the language in the worker’s address.
  const language = new URL(self.location.href).searchParams.get("language") === "fr" ? "fr" : "en";
  event.waitUntil(sendSubscription(self.registration.pushManager, language));
});
