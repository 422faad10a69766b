// Dealing a game again, and each game's daily deal.
import { api, dataOf, to } from "./client";
import type { Host } from "./types";

const onDay = (game: string, date?: string) => ({ path: { game }, query: { date } });

/** Gives the code in its usual spelling, or refuses it. */
export const checkDeal = (game: string, code: string) =>
  dataOf(api.GET("/api/v1/games/{game}/deal", { params: { path: { game }, query: { code } } }));
export const redeal = (id: string) => dataOf(api.POST("/api/v1/tables/{id}/redeal", { params: { path: { id } } }));

/** With no date, it is today's. */
export const fetchDaily = (game: string, date?: string) =>
  dataOf(api.GET("/api/v1/games/{game}/daily", { params: onDay(game, date) }));
export const fetchAttempts = (game: string, host: Host) =>
  dataOf(api.GET("/api/v1/daily/{game}/attempts", { params: { path: { game } }, ...to(host) }));
export const fetchRanking = (game: string, date: string) =>
  dataOf(api.GET("/api/v1/daily/{game}/ranking", { params: onDay(game, date) }));
export const openExpertTable = (game: string, date: string, host: Host) =>
  dataOf(api.POST("/api/v1/daily/{game}/expert", { params: onDay(game, date), ...to(host) }));
