import { signal } from "@preact/signals";

/** Set while the browser offers to install the client. Others do it from their own menu. */
export const install = signal<() => void>();

addEventListener("beforeinstallprompt", (event) => {
  if (!("prompt" in event) || typeof event.prompt !== "function") return;
  const prompt = event.prompt.bind(event);
  install.value = () => {
    install.value = undefined;
    prompt();
  };
});
