import type { VNode } from "preact";
import { t } from "../../shell/messages";

export function Curtain({ name, onLift }: { name: string; onLift: () => void }): VNode {
  return (
    <main class="curtain">
      <h1>{t("curtain", { name })}</h1>
      <p>{t("curtain.note")}</p>
      <button type="button" class="button primary" ref={(button) => button?.focus()} onClick={onLift}>
        {t("curtain.lift", { name })}
      </button>
    </main>
  );
}
