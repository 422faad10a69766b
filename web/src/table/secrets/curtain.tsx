import "./curtain.css";
import type { VNode } from "preact";
import { useJustAppeared } from "../../kit/ui/double-tap";
import { t } from "../screen-messages";

interface CurtainProps {
  name: string;
  /** Where someone who is not that player may go instead. */
  exit?: string;
  onLift: () => void;
}

const focus = (button: HTMLElement | null) => button?.focus();

export function Curtain({ name, exit, onLift }: CurtainProps): VNode {
  const early = useJustAppeared();
  return (
    <main class="curtain">
      <h1>{t("curtain", { name })}</h1>
      <p>{t("curtain.note")}</p>
      <button type="button" class="button primary" data-slow-tap data-early={early ? "" : undefined} ref={focus} onClick={onLift}>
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
