import { useFrame } from "@react-three/fiber";
import { type ReactElement, useMemo } from "react";
import { Group, Mesh, PlaneGeometry, SphereGeometry, Vector3 } from "three";
import { smoothstep } from "../../shared/course/curves.ts";
import type { Ground } from "../../shared/course/model.ts";
import { distance, lerp } from "../../shared/geometry.ts";
import { BALL_RADIUS } from "../../shared/golf/ball/model.ts";
import type { BallFrame } from "./ball-frame.ts";
import { SUN } from "./daylight.ts";
import { Owned } from "./Owned.tsx";
import { drape } from "./places.ts";
import { DRAW_ORDER, metresPerPixel, rgb, screenColour, sunlitMaterial } from "./shading.ts";

/** The least radius on screen, in CSS pixels. It is small far away, and on a green so that the ball fits the cup. */
const LEAST_PIXELS = { usual: 5, small: 3.5 };
/** Metres by which the ball is drawn nearer than it is, so that neither turf nor long grass hides it. */
const NEARER = { rough: 1.6, mown: 0.3 };
const UP = new Vector3(0, 1, 0);

interface BallModel {
  group: Group;
  ball: Mesh;
  shadow: Mesh;
  nearer: { value: number };
}

function createBall(colour: string): BallModel {
  const nearer = { value: 0 };
  const ball = new Mesh(
    new SphereGeometry(1, 20, 14),
    sunlitMaterial({
      uniforms: { colour: { value: screenColour(colour) }, nearer },
      vertexShader: /* glsl */ `
        uniform float nearer;
        varying vec3 outward;
        varying float facing;
        void main() {
          vec3 seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
          outward = normal;
          facing = dot(mat3(viewMatrix) * normal, -normalize(seen));
          gl_Position = nearer > 0.0 ? projectNearer(seen, nearer) : projectionMatrix * vec4(seen, 1.0);
        }`,
      fragmentShader: /* glsl */ `
        uniform vec3 colour;
        varying vec3 outward;
        varying float facing;
        void main() {
          vec3 white = mix(${rgb("#c9d8e8")}, vec3(1.0), smoothstep(-0.7, 0.3, dot(outward, SUN)));
          gl_FragColor = vec4(mix(colour * white, white, smoothstep(0.4, 0.65, facing)), 1.0);
        }`,
    }),
  );
  ball.renderOrder = DRAW_ORDER.inCup;
  const shadow = new Mesh(
    new PlaneGeometry(2, 2).rotateX(-Math.PI / 2),
    sunlitMaterial({
      transparent: true,
      depthWrite: false,
      uniforms: { nearer },
      vertexShader: /* glsl */ `
        uniform float nearer;
        varying vec2 corner;
        void main() {
          corner = position.xz;
          vec3 seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
          gl_Position = projectNearer(seen, nearer > 0.0 ? nearer * 0.5 : -0.004 * length(seen));
        }`,
      fragmentShader: /* glsl */ `
        varying vec2 corner;
        void main() {
          gl_FragColor = vec4(${rgb("#0c2a26")}, 0.5 * (1.0 - smoothstep(0.35, 1.0, length(corner))));
        }`,
    }),
  );
  return { group: new Group().add(ball, shadow), ball, shadow, nearer };
}

interface BallProps {
  ground: Ground;
  read: () => BallFrame | undefined;
  colour: string;
}

/** A white ball rimmed with its golfer's colour. It grows with distance, so that it is never lost. */
export function Ball({ ground, read, colour }: BallProps): ReactElement {
  const { group, ball, shadow, nearer } = useMemo(() => createBall(colour), [colour]);
  useFrame(({ camera }) => {
    const frame = read();
    group.visible = frame !== undefined;
    if (!frame) return;
    const { x, y, z } = frame;
    const below = drape(ground, frame);
    const sunk = y < below.y;
    const surface = ground.surfaceAt(x, z);
    const onGreen = surface === "green" && y - below.y < 1;
    const far = smoothstep(60, 160, distance(camera.position, frame));
    const pixels = lerp(LEAST_PIXELS.usual, LEAST_PIXELS.small, onGreen ? 1 : far);
    const radius = sunk ? BALL_RADIUS : Math.max(BALL_RADIUS, pixels * metresPerPixel(camera, frame));
    ball.position.set(x, y + radius - BALL_RADIUS, z);
    ball.scale.setScalar(radius);
    nearer.value = sunk || onGreen ? 0 : NEARER[surface === "rough" ? "rough" : "mown"];

    // The shadow stays under the ball, where it shows the line of the shot.
    const slope = ground.slopeAt(x, z);
    const spread = Math.max(BALL_RADIUS, pixels * metresPerPixel(camera, below));
    shadow.visible = !sunk;
    shadow.quaternion.setFromUnitVectors(UP, shadow.position.set(-slope.x, 1, -slope.z).normalize());
    shadow.position.set(x - SUN.x * spread, below.y + 0.004, z - SUN.z * spread);
    shadow.scale.setScalar(spread * 1.7);
  });
  return <Owned object={group} />;
}
