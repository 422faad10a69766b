import type { BoardProps } from "../../kit/game";
import { type Aiming, sceneContext, withVerb } from "../../kit/scene";
import { FIRST_CORNER, isMixed } from "./catalog";
import type { Card, Cell, Corner, Detail, GameEvent, Laid, Offer, View } from "./types";

export type Props = BoardProps<View, GameEvent, Detail>;

/** A half-made move. */
export interface Half {
  /** The top of the discard has been picked up, or the card drawn put down. */
  mode?: "take" | "explore";
  corner?: Corner;
}

export interface Scene extends Props, Aiming<Detail> {
  half: Half;
  setHalf(half?: Half): void;
  /** The viewer's starting square, until it is confirmed. */
  draft?: Laid[];
  /** Its card that is about to be swapped or turned. */
  chosen?: number;
  setDraft(draft: Laid[], chosen?: number): void;
}

export const [SceneContext, useScene] = sceneContext<Scene>();

export const cornerOf = ({ half }: Scene): Corner => half.corner ?? FIRST_CORNER;

/** What a tap on a cell does at this point. */
export function cellVerb(scene: Scene): Detail["verb"] | undefined {
  const { view, half } = scene;
  if (view.decision === "spider") return "cover";
  if (view.decision === "turn") return half.mode;
  if (view.decision !== "drawn") return undefined;
  return half.mode ?? (withVerb(scene, "place").length > 0 ? "place" : "explore");
}

/** The card that a tap on a cell would lay there. */
export function heldCard(scene: Scene): Card | undefined {
  const verb = cellVerb(scene);
  if (verb === "take") return scene.view.discard[0];
  return verb === "place" ? scene.view.hand : undefined;
}

export function offerAt(scene: Scene, cell: Cell): Offer | undefined {
  const verb = cellVerb(scene);
  const corner = isMixed(heldCard(scene)) ? cornerOf(scene) : undefined;
  return scene.moves.find(({ detail }) => detail.verb === verb && detail.cell === cell && detail.corner === corner);
}

/** The arrangement or the orientation as the viewer has it, ready to be confirmed. */
export function drafted(scene: Scene): Offer | undefined {
  const { draft } = scene;
  if (!draft) return withVerb(scene, "orient").find(({ detail }) => detail.corner === cornerOf(scene));
  return scene.moves.find(({ detail }) =>
    detail.cards?.every(({ card, corner }, i) => card === draft[i]?.card && corner === draft[i]?.corner),
  );
}
