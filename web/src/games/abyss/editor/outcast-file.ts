import type { OwnFile, Schemas } from "../../../api/types";
import type { OutcastFace } from "../types";

export type Inventory = Schemas["AbyssInventory"];
type PowerForm = Inventory["powers"][number];

export const formOf = ({ powers }: Inventory, face: OutcastFace): PowerForm | undefined =>
  powers.find(({ power }) => power === face.power);

/** The card, with every field made to go with its power. */
export function fitted(face: OutcastFace, inventory: Inventory): OutcastFace {
  const { timings = [], args = [], shows } = formOf(inventory, face) ?? {};
  const timing = timings.find((allowed) => allowed === face.card.timing) ?? timings[0] ?? face.card.timing;
  const arg = shows ? String(Math.max(Number(face.arg) || 0, face.n)) : (args.find((word) => word === face.arg) ?? args[0] ?? "");
  return { ...face, card: { ...face.card, timing }, arg, price: timing === "turn" ? face.price : 0 };
}

const columns = "id name_en name_fr cost races required_race points key_tokens timing price power n arg".split(" ");

function cell(value: string | number | undefined): string {
  const text =
    String(value ?? "")
      .replace(/\s+/g, " ")
      .trim() || "-";
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Writes cards as the spreadsheet that the server reads. */
export function fileOf(faces: OutcastFace[], inventory: Inventory): OwnFile {
  const rows = faces.map((given) => {
    const { card, power, price, n, arg } = fitted(given, inventory);
    const amount = formOf(inventory, given)?.counted ? n : undefined;
    const { id, name, cost, races, required, points, keys, timing } = card;
    return [id, name.en, name.fr, cost, races, required, points, keys, timing, price || undefined, power, amount, arg].map(cell);
  });
  return { name: "outcasts.tsv", text: [columns, ...rows].map((row) => `${row.join("\t")}\n`).join("") };
}
