// All that the device holds, as one file. No server has these routes.
import { api, asBytes, dataOf, to } from "./client";

/** `client` is whatever the page wants back when the file is imported. */
export const exportDevice = (client: unknown) =>
  dataOf(api.POST("/api/v1/device/export", { body: { client }, parseAs: "blob", ...to("device") }));

export const importDevice = (file: Blob) => dataOf(api.POST("/api/v1/device/import", { ...asBytes(file), ...to("device") }));
