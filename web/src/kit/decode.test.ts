import { expect, test } from "vitest";
import { decode } from "./decode";

test("a file reads the same however it was saved", () => {
  const text = "Épée;dragée";
  const wide = (content) => Buffer.from(content, "utf16le");
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text, "latin1"),
    wide(text),
    wide(`\ufeff${text}`),
    wide(text).swap16(),
    wide(`\ufeff${text}`).swap16(),
  ]) {
    expect(decode(bytes)).toBe(text);
  }
});
