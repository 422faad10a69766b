// The service worker shows notifications, and does nothing else: it caches nothing and sees no request.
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
  event.waitUntil(
    self.registration.showNotification(`${game} · Tablée`, { body, lang: language, tag: table, icon: "/icon-192.png" }),
  );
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

export type {};
