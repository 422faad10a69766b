// What a page may know of the two hosts. The rest is decided in client.ts.
export { hasOfflineCopy, hostOf, onEitherHost, onOneHost } from "./client";
export { hostAnswers } from "./server";
