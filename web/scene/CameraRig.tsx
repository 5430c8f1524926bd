import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import { PerspectiveCamera } from "three";
import type { Ground } from "../../shared/course/model.ts";
import { type CameraState, moveCamera } from "./camera-motion.ts";
import { type CameraShot, fieldOfView } from "./camera-shots.ts";

/** The camera moves before anything that sizes itself by it. */
export const BEFORE_THE_REST = -1;

export function prefersCalm(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function CameraRig({ ground, read }: { ground: Ground; read: () => CameraShot }): null {
  const state = useRef<CameraState>(undefined);
  useFrame(({ camera, size, clock }, seconds) => {
    const aspect = size.width / Math.max(1, size.height);
    const viewing = { ground, aspect, calm: prefersCalm(), seconds: clock.elapsedTime };
    state.current = moveCamera(state.current, read(), viewing, seconds);
    const { position, target } = state.current.pose;
    camera.position.copy(position);
    camera.lookAt(target.x, target.y, target.z);
    if (camera instanceof PerspectiveCamera) {
      camera.fov = fieldOfView(aspect);
      camera.updateProjectionMatrix();
    }
  }, BEFORE_THE_REST);
  return null;
}
