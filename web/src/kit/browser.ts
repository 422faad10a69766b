/** Every browser of an iPhone is Safari underneath, and has its rules. Chrome itself names WebKit too, but on an iPhone it is CriOS. */
export const isSafari = (): boolean => navigator.userAgent.includes("AppleWebKit/") && !navigator.userAgent.includes("Chrome/");
