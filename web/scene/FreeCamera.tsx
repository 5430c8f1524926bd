import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useMemo } from "react";
import { PerspectiveCamera, Vector3 } from "three";
import { MapControls } from "three/addons/controls/MapControls.js";
import type { Ground } from "../../shared/course/model.ts";
import { distance, type Point, RADIANS_PER_DEGREE } from "../../shared/geometry.ts";
import { useKeys } from "../ui/use-keys.ts";
import { BEFORE_THE_REST } from "./CameraRig.tsx";
import { fieldOfView } from "./camera-shots.ts";
import { drape, lerpPoint } from "./places.ts";
import { keepClear } from "./sight.ts";

/** Metres from the camera to the spot that it turns about. */
const RANGE = { least: 2, first: 30, most: 350 };
/** Metres past the tee or the pin to which that spot may be moved. */
const ROAM = 90;
const ZOOM_STEP = 0.85;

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
    made.keyPanSpeed = 30;
    made.keyRotateSpeed = 8;
    return made;
  }, [camera, ground, tee, pin]);
  useEffect(() => {
    controls.connect(canvas);
    controls.listenToKeyEvents(document.body);
    return () => controls.dispose();
  }, [controls, canvas]);
  useKeys({ Equal: () => controls.dollyIn(ZOOM_STEP), Minus: () => controls.dollyOut(ZOOM_STEP) });
  useFrame(({ size }) => {
    const rise = drape(ground, controls.target).y - controls.target.y;
    controls.target.y += rise;
    camera.position.y += rise;
    controls.update();
    camera.position.copy(keepClear(ground, camera.position));
    camera.lookAt(controls.target);
    if (camera instanceof PerspectiveCamera) {
      camera.fov = fieldOfView(size.width / Math.max(1, size.height));
      camera.updateProjectionMatrix();
    }
  }, BEFORE_THE_REST);
  return null;
}
