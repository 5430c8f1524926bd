import type { Voice } from "./synth.ts";

const CLAPS = 70;
const APPLAUSE_SECONDS = 1.8;

function chime(notes: number[], gap: number): Voice[] {
  return notes.map((from, index) => ({
    wave: "triangle",
    from,
    gain: 0.22,
    length: 0.5,
    delay: index * gap,
  }));
}

function clap(): Voice {
  const share = Math.random() ** 1.5;
  const from = 900 + Math.random() * 1_900;
  return {
    wave: "noise",
    from,
    gain: 0.5 * (1.1 - share),
    length: 0.07,
    delay: 0.3 + share * APPLAUSE_SECONDS,
  };
}

export const SOUNDS = {
  strike: [
    { wave: "noise", from: 4_200, to: 1_800, gain: 1.3, length: 0.07 },
    { wave: "triangle", from: 1_900, to: 900, gain: 0.45, length: 0.07 },
    { wave: "sine", from: 220, to: 80, gain: 0.5, length: 0.1 },
    { wave: "noise", from: 1_600, to: 400, gain: 0.16, attack: 0.04, length: 0.6 },
  ],
  putt: [
    { wave: "sine", from: 1_050, to: 700, gain: 0.45, length: 0.06 },
    { wave: "noise", from: 2_400, gain: 0.35, length: 0.025 },
  ],
  landing: [
    { wave: "sine", from: 170, to: 70, gain: 0.6, length: 0.13 },
    { wave: "noise", from: 600, to: 300, gain: 0.3, length: 0.08 },
  ],
  sand: [{ wave: "noise", from: 1_800, to: 700, gain: 0.5, attack: 0.01, length: 0.35 }],
  leaves: [{ wave: "noise", from: 5_000, to: 2_500, gain: 0.35, attack: 0.03, length: 0.5 }],
  knock: [
    { wave: "triangle", from: 760, to: 520, gain: 0.6, length: 0.08 },
    { wave: "noise", from: 1_500, gain: 0.4, length: 0.03 },
  ],
  splash: [
    { wave: "sine", from: 180, to: 620, gain: 0.4, length: 0.16 },
    { wave: "noise", from: 2_600, to: 500, gain: 0.7, attack: 0.03, length: 0.9 },
  ],
  cup: [0, 0.11, 0.19, 0.25, 0.29].map((delay, bounce) => ({
    wave: "triangle",
    from: 620 + bounce * 70,
    to: 430,
    gain: 0.55 / (1 + bounce * 0.6),
    length: 0.11,
    delay,
  })),
  turn: chime([659, 880], 0.12),
  perfect: chime([1_047, 1_319, 1_568], 0.06),
  tick: [{ wave: "sine", from: 880, gain: 0.2, length: 0.06 }],
  count: [{ wave: "triangle", from: 523, gain: 0.4, length: 0.25 }],
  go: [
    { wave: "triangle", from: 1_047, gain: 0.4, length: 0.7 },
    { wave: "triangle", from: 784, gain: 0.25, length: 0.7 },
  ],
  boom: [
    { wave: "sine", from: 190, to: 45, gain: 0.9, length: 0.35 },
    { wave: "noise", from: 500, to: 3_200, gain: 0.6, attack: 0.03, length: 0.25 },
  ],
  bump: [
    { wave: "sine", from: 340, to: 130, gain: 0.7, length: 0.14 },
    { wave: "noise", from: 900, gain: 0.3, length: 0.04 },
  ],
  launch: [
    { wave: "noise", from: 2_200, to: 300, gain: 1.1, length: 0.16 },
    { wave: "sine", from: 150, to: 50, gain: 0.9, length: 0.25 },
    { wave: "sine", from: 500, to: 1_500, gain: 0.25, attack: 0.05, length: 0.45, delay: 0.04 },
  ],
  warning: chime([740, 554, 740, 554], 0.17),
  win: chime([523, 659, 784, 1_047, 784, 1_047, 1_319], 0.11),
  applause: Array.from({ length: CLAPS }, clap),
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;
