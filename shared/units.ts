/** In metres. */
export const YARD = 0.9144;
export const FOOT = 0.3048;
/** In metres a second. */
export const MPH = 0.44704;
