// What both hosts know of a game away from any table: its components, lessons, score pad and solo companion.
import { api, dataOf, to } from "./client";
import type { Host } from "./types";

const ofGame = (game: string) => ({ path: { game } });

export const fetchGames = () => dataOf(api.GET("/api/v1/games"));
export const fetchCatalog = (game: string, host?: Host) =>
  dataOf(api.GET("/api/v1/games/{game}/catalog", { params: ofGame(game), ...to(host) }));
export const fetchLessons = (game: string) => dataOf(api.GET("/api/v1/games/{game}/lessons", { params: ofGame(game) }));

export const fetchLessonScript = (game: string, lesson: string) =>
  dataOf(api.GET("/api/v1/games/{game}/lessons/{lesson}/script", { params: { path: { game, lesson } } }));

export const previewLessonMove = (game: string, lesson: string, step: string, move: string) =>
  dataOf(api.POST("/api/v1/games/{game}/lessons/{lesson}/preview", { params: { path: { game, lesson } }, body: { step, move } }));

export const scorePad = (game: string, sheets: string[]) =>
  dataOf(api.POST("/api/v1/games/{game}/pad", { params: ofGame(game), body: { sheets } }));

export const readJournal = (game: string, journal: string) =>
  dataOf(api.POST("/api/v1/games/{game}/companion", { params: ofGame(game), body: { journal } }));
