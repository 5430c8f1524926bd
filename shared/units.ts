/** In metres. */
export const YARD = 0.9144;
export const FOOT = 0.3048;
/** In metres a second. */
export const MPH = 0.44704;
/** In bytes. */
export const MEGABYTE = 1024 * 1024;
export const DAY_MS = 24 * 60 * 60 * 1000;
