import "./prompt.css";
import type { ComponentChildren, VNode } from "preact";

interface PromptProps {
  sentence: string;
  /** The decision is the viewer's. */
  yours: boolean;
  /** Says whose it is, on a shared device. */
  who?: ComponentChildren;
  /** A standing fact that bears on the decision, such as the last round. */
  notice?: string;
  /** Takes the sentence’s place while events are being shown. Screen readers have it from the log. */
  telling?: ComponentChildren;
  children: ComponentChildren;
}

/** The one sentence that says who is deciding what, and the buttons that go with it. */
export function Prompt({ sentence, yours, who, notice, telling, children }: PromptProps): VNode {
  return (
    <div class="prompt" data-yours={yours && !telling ? "" : undefined}>
      <p role="status">
        {notice && <span class="prompt-notice">{notice}</span>}{" "}
        {telling ? (
          <span aria-hidden="true">{telling}</span>
        ) : (
          <>
            {who} <span class="prompt-sentence">{sentence}</span>
          </>
        )}
      </p>
      <div class="prompt-actions">{children}</div>
    </div>
  );
}
