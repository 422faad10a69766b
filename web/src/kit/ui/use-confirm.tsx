import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "./confirm";

export interface Question {
  title: string;
  /** What will follow. */
  text: string;
  action: string;
  onConfirm: () => void;
}

/** For a page that has several things to ask before doing. It gives the dialog to draw, and the function that opens it. */
export function useConfirm(): [dialog: VNode | undefined, ask: (question: Question) => void] {
  const [question, ask] = useState<Question>();
  const dialog = question && (
    <Confirm {...question} onClose={() => ask(undefined)}>
      {question.text}
    </Confirm>
  );
  return [dialog, ask];
}
