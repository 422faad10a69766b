/** Every browser of an iPhone is Safari underneath, and has its rules. */
export const isSafari = (): boolean => navigator.vendor.startsWith("Apple");
