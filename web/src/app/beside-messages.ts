import { dictionary } from "../kit/i18n";

export const t = dictionary({
  lead: [
    "For the evenings when you play on cardboard: Tablée counts, remembers and explains.",
    "Pour les soirs où vous jouez sur la vraie table : Tablée compte, retient et explique.",
  ],
});
