// The service worker serves the offline copy, shows notifications and keeps their subscription alive. It is the same for every version
// of the copy, so a new worker may take over at once.
import { answer } from "./files";
import { sendSubscription } from "./subscription";

declare const self: ServiceWorkerGlobalScope;

interface Notice {
  table: string;
  game: string;
  language: string;
}

// A worker cannot read the page or its preferences, so the page puts what it needs in the worker’s address.
const settings = new URL(self.location.href).searchParams;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const response = answer(event.request, new URL(self.registration.scope).pathname, settings.has("site"));
  if (response) event.respondWith(response);
});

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
  const language = settings.get("language") === "fr" ? "fr" : "en";
  event.waitUntil(sendSubscription(self.registration.pushManager, language));
});
