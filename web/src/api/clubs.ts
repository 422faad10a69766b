// Clubs and their leagues, which only a server has.
import { api, dataOf, fileUrl } from "./client";
import type { Schemas } from "./types";

export type Club = Schemas["Club"];
export type League = Schemas["LeagueOverview"];
export type ClubResult = Schemas["ClubResult"];
export type Correction = Schemas["PairingRequest"];

const at = (id: string) => ({ path: { id } });
const from = (id: string, item: number) => ({ path: { id }, query: { from: item } });
const atMember = (id: string, member: number) => ({ path: { id, member } });
const atResult = (id: string, result: number) => ({ path: { id, result } });

/** As many as a list gives at once. */
export const PAGE = 20;
export const PAIRINGS_IN_PAGE = 10;
const MOST_MEMBERS = 500;

export const fetchClubs = () => dataOf(api.GET("/api/v1/clubs"));
export const createClub = (name: string) => dataOf(api.POST("/api/v1/clubs", { body: { name } }));
export const fetchClub = (id: string) => dataOf(api.GET("/api/v1/clubs/{id}", { params: at(id) }));
export const renameClub = (id: string, name: string) => dataOf(api.PUT("/api/v1/clubs/{id}", { params: at(id), body: { name } }));
export const fetchClubName = (id: string) => dataOf(api.GET("/api/v1/clubs/{id}/invitation", { params: at(id) }));
export const renewInvitation = (id: string) => dataOf(api.POST("/api/v1/clubs/{id}/invitation", { params: at(id) }));
export const clubQrUrl = (id: string) => fileUrl(`/clubs/${id}/qr`);
export const joinClub = (id: string, name: string) =>
  dataOf(api.POST("/api/v1/clubs/{id}/join", { params: at(id), body: { name } }));
export const acceptTransfer = (id: string, key: string) =>
  dataOf(api.POST("/api/v1/clubs/{id}/transfer", { params: at(id), body: { key } }));
export const inviteMembers = (id: string, body: Schemas["ClubTableRequest"]) =>
  dataOf(api.POST("/api/v1/clubs/{id}/tables", { params: at(id), body }));

export const fetchMembers = (id: string, item: number) =>
  dataOf(api.GET("/api/v1/clubs/{id}/members", { params: from(id, item) }));
export const searchMembers = (id: string, name: string, size: number) =>
  dataOf(api.GET("/api/v1/clubs/{id}/members", { params: { path: { id }, query: { name, size } } }));
export const fetchAllMembers = async (id: string) => (await searchMembers(id, "", MOST_MEMBERS)).members;
export const fetchMember = (id: string, member: number) =>
  dataOf(api.GET("/api/v1/clubs/{id}/members/{member}", { params: atMember(id, member) }));
export const editMember = (id: string, member: number, body: Schemas["MemberRequest"]) =>
  dataOf(api.PUT("/api/v1/clubs/{id}/members/{member}", { params: atMember(id, member), body }));
export const removeMember = (id: string, member: number) =>
  dataOf(api.DELETE("/api/v1/clubs/{id}/members/{member}", { params: atMember(id, member) }));
export const offerTransfer = (id: string, member: number) =>
  dataOf(api.POST("/api/v1/clubs/{id}/members/{member}/transfer", { params: atMember(id, member) }));
export const cancelTransfer = (id: string, member: number) =>
  dataOf(api.DELETE("/api/v1/clubs/{id}/members/{member}/transfer", { params: atMember(id, member) }));

export const fetchClubChat = (id: string, before?: number) =>
  dataOf(api.GET("/api/v1/clubs/{id}/chat", { params: { path: { id }, query: { before } } }));
export const sayInClub = (id: string, text: string) =>
  dataOf(api.POST("/api/v1/clubs/{id}/chat", { params: at(id), body: { text } }));
export const deleteClubMessage = (id: string, message: number) =>
  dataOf(api.DELETE("/api/v1/clubs/{id}/chat/{message}", { params: { path: { id, message } } }));

export const fetchClubResults = (id: string, item: number, member?: number) =>
  dataOf(api.GET("/api/v1/clubs/{id}/results", { params: { path: { id }, query: { from: item, member } } }));
export const fetchRatings = (id: string, game: string, item: number) =>
  dataOf(api.GET("/api/v1/clubs/{id}/ratings/{game}", { params: { path: { id, game }, query: { from: item } } }));
export const correctResult = (id: string, result: number, body: Correction) =>
  dataOf(api.PUT("/api/v1/clubs/{id}/results/{result}", { params: atResult(id, result), body }));
export const dispute = (id: string, result: number, reason: string) =>
  dataOf(api.PUT("/api/v1/clubs/{id}/results/{result}/dispute", { params: atResult(id, result), body: { reason } }));
export const dropDispute = (id: string, result: number) =>
  dataOf(api.DELETE("/api/v1/clubs/{id}/results/{result}/dispute", { params: atResult(id, result) }));

export const fetchLeagues = (id: string, item: number) =>
  dataOf(api.GET("/api/v1/clubs/{id}/leagues", { params: from(id, item) }));
export const createLeague = (id: string, body: Schemas["LeagueRequest"]) =>
  dataOf(api.POST("/api/v1/clubs/{id}/leagues", { params: at(id), body }));
export const fetchLeague = (id: string) => dataOf(api.GET("/api/v1/leagues/{id}/overview", { params: at(id) }));
export const fetchAllStandings = async (id: string) =>
  (await dataOf(api.GET("/api/v1/leagues/{id}", { params: at(id) }))).standings;
export const fetchStandings = (id: string, item: number) =>
  dataOf(api.GET("/api/v1/leagues/{id}/standings", { params: from(id, item) }));
export const fetchRound = (id: string, round: number, item: number) =>
  dataOf(api.GET("/api/v1/leagues/{id}/rounds/{round}", { params: { path: { id, round }, query: { from: item } } }));
export const fetchLatePairings = (id: string, item: number) =>
  dataOf(api.GET("/api/v1/leagues/{id}/late", { params: from(id, item) }));
export const enterLeague = (id: string) => dataOf(api.POST("/api/v1/leagues/{id}/join", { params: at(id) }));
export const startLeague = (id: string) => dataOf(api.POST("/api/v1/leagues/{id}/start", { params: at(id) }));
export const endLeague = (id: string) => dataOf(api.POST("/api/v1/leagues/{id}/end", { params: at(id) }));
export const withdrawFromLeague = (id: string, member?: number) =>
  dataOf(api.POST("/api/v1/leagues/{id}/withdraw", { params: { path: { id }, query: { member } } }));
export const correctPairing = (id: string, pairing: number, body: Correction) =>
  dataOf(api.PUT("/api/v1/leagues/{id}/pairings/{pairing}", { params: { path: { id, pairing } }, body }));
export const leagueCsvUrl = (id: string, part: "standings" | "results", language: "en" | "fr") =>
  fileUrl(`/leagues/${id}/${part}.csv?language=${language}`);
