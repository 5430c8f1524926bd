import { create } from "zustand";

/** Who is speaking in voice, by user id. It is empty unless this user has joined voice. */
export const useSpeaking = create<Record<string, boolean>>(() => ({}));
