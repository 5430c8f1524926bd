import { Canvas, useFrame } from "@react-three/fiber";
import { type ReactElement, type ReactNode, useMemo, useSyncExternalStore } from "react";
import { HAZE_DISTANCE, HORIZON, SKY_COLOURS, SUN } from "./daylight.ts";
import { DETAILS, DetailContext } from "./detail.ts";
import { Owned } from "./Owned.tsx";
import type { Quality } from "./quality.ts";
import { FRAME } from "./shading.ts";
import { createSky } from "./sky.ts";

const CAMERA = { near: 0.25, far: HORIZON * 1.6 };

export function Sunlight(): ReactElement {
  return (
    <>
      <hemisphereLight args={[SKY_COLOURS.haze, "#9a9468", 1.5]} />
      <directionalLight color={SKY_COLOURS.sun} intensity={2.6} position={[SUN.x, SUN.y, SUN.z]} />
    </>
  );
}

/** The lights and fog give Three's own materials the same afternoon as the scene's shaders. */
function Daylight(): ReactElement {
  const sky = useMemo(createSky, []);
  useFrame(({ size }, seconds) => {
    FRAME.time.value += seconds;
    FRAME.screenHeight.value = size.height;
  });
  return (
    <>
      <Owned object={sky} />
      <fogExp2 attach="fog" args={[SKY_COLOURS.haze, 1 / HAZE_DISTANCE]} />
      <Sunlight />
    </>
  );
}

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

/** A canvas that fills its parent, under a summer sky. */
export function Stage({ quality, children }: { quality: Quality; children?: ReactNode }): ReactElement {
  const detail = DETAILS[quality];
  const pixelRatio = useSyncExternalStore(onResize, () =>
    Math.min(devicePixelRatio, 2, Math.sqrt(detail.mostPixels / (innerWidth * innerHeight))),
  );
  return (
    <Canvas
      // Antialiasing is fixed when a context is made.
      key={quality}
      flat
      dpr={pixelRatio}
      camera={CAMERA}
      gl={{ antialias: detail.rich, powerPreference: "high-performance" }}
      style={{ background: SKY_COLOURS.haze }}
    >
      <DetailContext value={detail}>
        <Daylight />
        {children}
      </DetailContext>
    </Canvas>
  );
}
