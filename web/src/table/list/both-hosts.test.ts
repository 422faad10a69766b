import { expect, test, vi } from "vitest";
import { fetchMe } from "../../api/account";
import { fromBothHosts } from "./both-hosts";

vi.mock("../../api/account", () => ({ fetchMe: vi.fn(async () => ({ known: true })) }));
vi.mock("../../api/address", () => ({ isSite: true }));
vi.mock("../../api/hosts", () => ({ onEitherHost: (action) => action("device") }));
vi.mock("../../shell/offline/device-games", () => ({ shouldListDevice: async () => true }));

test("a page that is left while the device starts asks it for nothing more", async () => {
  const [load, page] = [vi.fn(async (host) => [host]), new AbortController()];
  expect(await fromBothHosts(load, undefined, page.signal)).toEqual(["device"]);
  fetchMe.mockImplementation(async () => {
    page.abort(new Error("left"));
    return { known: true };
  });
  await expect(fromBothHosts(load, undefined, page.signal)).rejects.toThrow("left");
  expect(load).toHaveBeenCalledOnce();
});
