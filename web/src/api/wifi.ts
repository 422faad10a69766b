// The switch that opens a server to its home network. It has a port of its own, which only the server's machine can reach.
import { dataOf, postToServerAt, serverApi } from "./server";
import type { Schemas } from "./types";

export type WiFiStatus = Schemas["WiFiStatus"];

export const fetchWiFi = () => dataOf(serverApi.GET("/api/v1/wifi"));
export const pressWiFiSwitch = (address: string, open: boolean) =>
  postToServerAt<WiFiStatus>(`${address}/${open ? "open" : "close"}`);
