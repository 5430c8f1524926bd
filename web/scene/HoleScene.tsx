import { type ReactElement, use, useEffect, useEffectEvent, useMemo } from "react";
import { Group } from "three";
import type { Ground, Hole } from "../../shared/course/model.ts";
import type { Point } from "../../shared/geometry.ts";
import { createBoats } from "./boats.ts";
import { createCup } from "./cup.ts";
import { DetailContext } from "./detail.ts";
import { Flag } from "./Flag.tsx";
import type { Landscape } from "./land/landscape.ts";
import { createGroundUniforms, createTerrain, type GroundUniforms } from "./land/terrain.ts";
import { useLandscape } from "./land/use-landscape.ts";
import { createStakes, createTeeMarkers } from "./markers.ts";
import { Owned } from "./Owned.tsx";
import { Grass } from "./plants/Grass.tsx";
import { createWoods } from "./plants/woods.ts";

interface HoleSceneProps {
  hole: Hole;
  ground: Ground;
  pin: Point;
  tee: Point;
  wind: Point;
  flagOut: boolean;
  /** Called when a hole has been built. Until then there is only sky. */
  onReady?: () => void;
}

function createScenery(
  hole: Hole,
  ground: Ground,
  landscape: Landscape,
  rich: boolean,
): { group: Group; uniforms: GroundUniforms } {
  const uniforms = createGroundUniforms(hole, landscape.surfaces, rich);
  const group = new Group().add(
    createTerrain(landscape.terrain, uniforms, rich),
    createWoods(landscape.fineTrees, true),
    createWoods(landscape.plainTrees, false),
    createBoats(landscape.boats),
    createStakes(hole, ground),
  );
  return { group, uniforms };
}

export function HoleScene({
  hole,
  ground,
  pin,
  tee,
  wind,
  flagOut,
  onReady,
}: HoleSceneProps): ReactElement | null {
  const detail = use(DetailContext);
  const landscape = useLandscape(hole, detail);
  const scenery = useMemo(
    () => landscape && createScenery(hole, ground, landscape, detail.rich),
    [hole, ground, landscape, detail],
  );
  const cup = useMemo(() => createCup(ground, { x: pin.x, z: pin.z }), [ground, pin.x, pin.z]);
  const markers = useMemo(
    () => createTeeMarkers(hole, ground, { x: tee.x, z: tee.z }),
    [hole, ground, tee.x, tee.z],
  );
  const announce = useEffectEvent(() => onReady?.());
  useEffect(() => {
    if (scenery) announce();
  }, [scenery]);

  if (!scenery) return null;
  return (
    <>
      <Owned object={scenery.group} />
      {detail.grassReach > 0 && (
        <Grass ground={ground} bounds={hole.bounds} uniforms={scenery.uniforms} reach={detail.grassReach} />
      )}
      <Owned object={cup} />
      <Owned object={markers} />
      {!flagOut && <Flag ground={ground} pin={pin} wind={wind} />}
    </>
  );
}
