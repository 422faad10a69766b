import type { VNode } from "preact";

declare global {
  /** The path of a game-icons silhouette. The build replaces each call, so the name must be a literal. */
  function gameIcon(name: string): string;
}

/** Draws a path from a 512-unit square in the text's colour. */
export function Icon({ path, class: className = "" }: { path: string; class?: string }): VNode {
  return (
    <svg class={`icon ${className}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export const icons = {
  close: "M136 96l120 120L376 96l40 40-120 120 120 120-40 40-120-120-120 120-40-40 120-120L96 136z",
  lock: "M256 32a112 112 0 0 0-112 112v72h-48v264h320V216h-48v-72A112 112 0 0 0 256 32zm56 184H200v-72a56 56 0 0 1 112 0z",
  final: "M208 40h96l-16 280h-64zm48 324a54 54 0 1 0 0 108 54 54 0 0 0 0-108z",
  undo: "M208 64v96h72a152 152 0 0 1 0 304H144v-72h136a80 80 0 0 0 0-160h-72v96L48 196z",
  skip: "M48 96l200 160L48 416zm216 0l200 160-200 160z",
  next: "M184 56l200 200-200 200-52-52 148-148-148-148z",
  previous: "M328 56L128 256l200 200 52-52-148-148 148-148z",
  log: "M64 96h384v56H64zm0 132h384v56H64zm0 132h256v56H64z",
  settings:
    "M48 112h416v48H48zm0 240h416v48H48zM176 64a72 72 0 0 1 0 144 72 72 0 0 1 0-144zm160 240a72 72 0 0 1 0 144 72 72 0 0 1 0-144z",
  help: "M256 40c-72 0-124 44-132 116h72c6-34 26-52 60-52s58 20 58 50c0 62-94 62-94 160v22h70v-16c0-66 98-74 98-168 0-66-56-112-132-112zm0 344a46 46 0 1 0 0 92 46 46 0 0 0 0-92z",
  check: "M440 100l48 48-288 288L32 268l48-48 120 120z",
  hint: "M256 24A152 152 0 0 0 168 300c14 12 20 28 20 52h136c0-24 6-40 20-52A152 152 0 0 0 256 24zm-68 356h136v44H188zm24 68h88v40h-88z",
  chat: "M112 64h288a72 72 0 0 1 72 72v160a72 72 0 0 1-72 72H248L128 472V368h-16a72 72 0 0 1-72-72V136a72 72 0 0 1 72-72z",
  table:
    "M184 72a84 84 0 1 0 0 168 84 84 0 0 0 0-168zM24 440c0-104 64-160 160-160s160 56 160 160zM368 120a64 64 0 1 0 0 128 64 64 0 0 0 0-128zm-18 168c28 36 42 88 42 152h104c0-100-52-156-146-152z",
  restart: "M56 96h64v320H56zm400 0v320L160 256z",
  play: "M128 64l312 192-312 192z",
  pause: "M112 72h104v368H112zm184 0h104v368H296z",
  link: "M144 136h80v56h-80a64 64 0 0 0 0 128h80v56h-80a120 120 0 0 1 0-240zm224 0a120 120 0 0 1 0 240h-80v-56h80a64 64 0 0 0 0-128h-80v-56zm-208 92h192v56H160z",
  branch: "M112 40h64v264l140-140-60-60h168v168l-62-62-186 186v76h-64z",
  crown: "M40 136l116 96 100-152 100 152 116-96-44 240H84zm44 272h344v48H84z",
};
