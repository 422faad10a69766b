import "./curtain.css";
import type { VNode } from "preact";
import { t } from "../../shell/messages";

interface CurtainProps {
  name: string;
  /** Where someone who is not that player may go instead. */
  exit?: string;
  onLift: () => void;
}

export function Curtain({ name, exit, onLift }: CurtainProps): VNode {
  return (
    <main class="curtain">
      <h1>{t("curtain", { name })}</h1>
      <p>{t("curtain.note")}</p>
      <button type="button" class="button primary" ref={(button) => button?.focus()} onClick={onLift}>
        {t("curtain.lift", { name })}
      </button>
      {exit && (
        <a href={exit} class="button">
          {t("curtain.exit")}
        </a>
      )}
    </main>
  );
}
