/** Milliseconds for which a spectator's frames are gathered before they are sent together. */
export const GALLERY_MS = 100;
