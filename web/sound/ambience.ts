import { type Hole, SEA_LEVEL } from "../../shared/course/model.ts";
import { clamp, lerp } from "../../shared/numbers.ts";
import type { Voice } from "./synth.ts";

/** Trees on a hole at which the birds are at their busiest. */
const FULL_WOOD = 150;
/** Metres a second at which the wind is at its loudest. */
const GALE = 12;
const SECONDS_BETWEEN_WAVES = 6;
/** The chance of a call in each second. */
const CALLS = { gull: 0.09, bird: 0.45 };

interface Surroundings {
  sea: boolean;
  /** From 0, open ground, to 1, deep woodland. */
  woods: number;
  /** Metres a second. */
  wind: number;
}

type Random = () => number;

/** A pond always lies above the sea, so a water's level tells which it is. */
export function surroundingsOf({ areas, trees }: Pick<Hole, "areas" | "trees">, wind: number): Surroundings {
  return {
    sea: areas.some((area) => area.surface === "water" && area.level === SEA_LEVEL),
    woods: clamp(trees.filter(({ kind }) => kind !== "bush" && kind !== "palm").length / FULL_WOOD, 0, 1),
    wind,
  };
}

/** Gusts are much longer than a second, so they run together. */
function gust(speed: number, random: Random): Voice {
  const force = Math.min(1, speed / GALE);
  const from = lerp(220, 620, force) * lerp(0.8, 1.25, random());
  return {
    wave: "noise",
    from,
    to: from * 0.7,
    gain: 0.12 * force * lerp(0.6, 1, random()),
    attack: 2,
    length: 6,
  };
}

function wave(random: Random): Voice[] {
  const gain = lerp(0.06, 0.1, random());
  const delay = random();
  return [
    { wave: "noise", from: 260, to: 700, gain, attack: 2.2, length: 9, delay },
    { wave: "noise", from: 2_400, to: 900, gain: gain * 0.4, attack: 0.7, length: 9, delay: delay + 1.8 },
  ];
}

function gull(random: Random): Voice[] {
  const pitch = lerp(1_250, 1_600, random());
  return Array.from({ length: 2 + Math.floor(random() * 3) }, (_, cry) => ({
    wave: "triangle",
    from: pitch * (1 - cry * 0.03),
    to: pitch * 0.55,
    gain: 0.025,
    attack: 0.07,
    length: 0.5,
    delay: cry * 0.32,
  }));
}

function birdsong(random: Random): Voice[] {
  const pitch = lerp(2_400, 4_200, random());
  const slide = lerp(0.7, 1.4, random());
  const gap = lerp(0.09, 0.2, random());
  return Array.from({ length: 2 + Math.floor(random() * 5) }, (_, note) => {
    const from = pitch * lerp(0.92, 1.08, random());
    return {
      wave: "sine",
      from,
      to: from * slide,
      gain: 0.018,
      attack: 0.02,
      length: 0.12,
      delay: note * gap,
    };
  });
}

/** What begins to sound in one second. */
export function ambientVoices({ sea, woods, wind }: Surroundings, second: number, random: Random): Voice[] {
  return [
    ...(wind > 0 ? [gust(wind, random)] : []),
    ...(sea && second % SECONDS_BETWEEN_WAVES === 0 ? wave(random) : []),
    ...(sea && random() < CALLS.gull ? gull(random) : []),
    ...(random() < CALLS.bird * woods ? birdsong(random) : []),
  ];
}
