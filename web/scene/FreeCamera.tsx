import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useMemo } from "react";
import { Vector3 } from "three";
import { MapControls } from "three/addons/controls/MapControls.js";
import type { Ground } from "../../shared/course/model.ts";
import { distance, type Point, RADIANS_PER_DEGREE } from "../../shared/geometry.ts";
import { useKeys } from "../ui/use-keys.ts";
import { BEFORE_THE_REST, fitLens } from "./CameraRig.tsx";
import { drape, lerpPoint } from "./places.ts";
import { keepClear } from "./sight.ts";

/** Metres from the camera to the spot that it turns about. */
const RANGE = { least: 2, first: 30, most: 350 };
/** Metres past the tee or the pin to which that spot may be moved. */
const ROAM = 90;
const ZOOM_STEP = 0.85;
/** An arrow moves or turns the camera as a drag of this many pixels does. */
const ARROW_PIXELS = { move: 30, turn: 8 };

/** A camera that the viewer moves over the hole, from wherever the last one stood. */
export function FreeCamera({ ground, tee, pin }: { ground: Ground; tee: Point; pin: Point }): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  const controls = useMemo(() => {
    const ahead = camera.getWorldDirection(new Vector3()).multiplyScalar(RANGE.first).add(camera.position);
    const made = new MapControls(camera);
    made.target.copy(drape(ground, ahead));
    made.cursor.copy(lerpPoint(drape(ground, tee), drape(ground, pin), 0.5));
    made.maxTargetRadius = distance(tee, pin) / 2 + ROAM;
    made.minDistance = RANGE.least;
    made.maxDistance = RANGE.most;
    made.maxPolarAngle = 86 * RADIANS_PER_DEGREE;
    return made;
  }, [camera, ground, tee, pin]);
  useEffect(() => {
    controls.connect(canvas);
    return () => controls.dispose();
  }, [controls, canvas]);
  // The controls' own keys would take the arrows from dialogs and text fields too.
  function nudge(left: number, up: number, { shiftKey }: KeyboardEvent): void {
    if (!shiftKey) {
      controls.pan(left * ARROW_PIXELS.move, up * ARROW_PIXELS.move);
      return;
    }
    const angle = (2 * Math.PI * ARROW_PIXELS.turn) / canvas.clientHeight;
    controls.rotateLeft(left * angle);
    controls.rotateUp(up * angle);
  }
  useKeys({
    ArrowLeft: (event) => nudge(1, 0, event),
    ArrowRight: (event) => nudge(-1, 0, event),
    ArrowUp: (event) => nudge(0, 1, event),
    ArrowDown: (event) => nudge(0, -1, event),
    Equal: () => controls.dollyIn(ZOOM_STEP),
    Minus: () => controls.dollyOut(ZOOM_STEP),
  });
  useFrame(({ size }) => {
    const rise = drape(ground, controls.target).y - controls.target.y;
    controls.target.y += rise;
    camera.position.y += rise;
    controls.update();
    camera.position.copy(keepClear(ground, camera.position));
    camera.lookAt(controls.target);
    fitLens(camera, size);
  }, BEFORE_THE_REST);
  return null;
}
