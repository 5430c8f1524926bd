import { useFrame } from "@react-three/fiber";
import { type ReactElement, useMemo, useRef } from "react";
import { Vector3 } from "three";
import { clamp, lerp } from "../../shared/geometry.ts";
import type { Contact } from "../../shared/golf/ball/model.ts";
import { Owned } from "./Owned.tsx";
import { screenColour } from "./shading.ts";
import { Sprites } from "./sprites.ts";

const MOST_SPECKS = 400;
/** m/s; a ball slower than this disturbs nothing but water. */
const GENTLE = 3;

/** What a full-blooded contact throws up: speeds in m/s, the pull down in m/s², sizes in metres. */
interface Burst {
  colours: [string, string];
  count: number;
  rise: number;
  scatter: number;
  gravity: number;
  radius: number;
  seconds: number;
}

const TURF: Burst = {
  colours: ["#b5dc62", "#6b5230"],
  count: 14,
  rise: 3,
  scatter: 1.2,
  gravity: 9,
  radius: 0.03,
  seconds: 0.7,
};

const BURSTS: Partial<Record<Contact["with"], Burst>> = {
  tee: TURF,
  fairway: TURF,
  fringe: { ...TURF, count: 8 },
  green: { ...TURF, count: 5, rise: 1.5, radius: 0.015 },
  rough: { ...TURF, colours: ["#a9c858", "#3f7a2e"], count: 20 },
  path: { ...TURF, colours: ["#e6dcc6", "#b9ab90"], gravity: 3, rise: 1.2 },
  trunk: { ...TURF, colours: ["#8a6540", "#54391f"], rise: 1 },
  crown: { ...TURF, colours: ["#8cc04a", "#2f6e35"], rise: 0.8, gravity: 1.5, radius: 0.09, seconds: 1.8 },
  sand: {
    ...TURF,
    colours: ["#fffdf2", "#b8955a"],
    count: 70,
    rise: 4.5,
    scatter: 2,
    gravity: 5,
    radius: 0.07,
    seconds: 1.1,
  },
  water: {
    ...TURF,
    colours: ["#ffffff", "#bfeef5"],
    count: 140,
    rise: 8,
    scatter: 2.4,
    radius: 0.13,
    seconds: 1.6,
  },
};

interface Speck {
  burst: Burst;
  start: Contact;
  velocity: Vector3;
  colour: Vector3;
  age: number;
}

function specksFrom(contact: Contact): Speck[] {
  const burst = BURSTS[contact.with];
  if (!burst || (contact.speed < GENTLE && contact.with !== "water")) return [];
  const force = clamp(contact.speed / 22, 0.35, 1);
  const first = screenColour(burst.colours[0]);
  const second = screenColour(burst.colours[1]);
  return Array.from({ length: Math.ceil(burst.count * force) }, () => {
    const velocity = new Vector3().randomDirection().multiplyScalar(burst.scatter * force);
    velocity.y = burst.rise * force * lerp(0.3, 1, Math.random());
    return { burst, start: contact, velocity, colour: first.clone().lerp(second, Math.random()), age: 0 };
  });
}

/** Puffs of turf, sand, leaves and spray. `take` hands over each contact once, as it happens. */
export function Impacts({ take }: { take: () => Contact[] }): ReactElement {
  const sprites = useMemo(() => new Sprites(MOST_SPECKS, 1.6), []);
  const specks = useRef<Speck[]>([]);
  useFrame((_, seconds) => {
    for (const speck of specks.current) speck.age += seconds;
    specks.current = [...specks.current, ...take().flatMap(specksFrom)]
      .filter(({ age, burst }) => age < burst.seconds)
      .slice(-MOST_SPECKS);
    sprites.clear();
    for (const { burst, start, velocity, colour, age } of specks.current) {
      const place = new Vector3().copy(start).addScaledVector(velocity, age);
      place.y -= 0.5 * burst.gravity * age * age;
      sprites.add(place, burst.radius, colour, 1 - (age / burst.seconds) ** 2);
    }
  });
  return <Owned object={sprites.mesh} />;
}
