// The service worker serves the offline copy, shows notifications and keeps their subscription alive. It is the same for every version
// of the copy, so a new worker may take over at once.
import { answer } from "./files";
import { type Notice, pathOf, sentenceOf, tagOf } from "./notices";
import { sendSubscription } from "./subscription";

declare const self: ServiceWorkerGlobalScope;

// A worker cannot read the page or its preferences, so the page puts what it needs in the worker’s address.
const settings = new URL(self.location.href).searchParams;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const response = answer(event.request, new URL(self.registration.scope).pathname, settings.has("site"));
  if (response) event.respondWith(response);
});

self.addEventListener("push", (event) => {
  const notice: Notice = event.data?.json() ?? {};
  // Without renotify, a notification that replaces the same table’s earlier one arrives in silence.
  const options = { body: sentenceOf(notice), lang: notice.language, tag: tagOf(notice), renotify: true, icon: "/icon-192.png" };
  event.waitUntil(self.registration.showNotification(`${notice.game} · Tablée`, options));
});

async function openPage(path: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(pathOf(event.notification.tag)));
});

self.addEventListener("pushsubscriptionchange", (event) => {
  const language = settings.get("language") === "fr" ? "fr" : "en";
  event.waitUntil(sendSubscription(self.registration.pushManager, language));
});
