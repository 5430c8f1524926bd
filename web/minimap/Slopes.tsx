import { memo, type ReactElement, useId, useMemo } from "react";
import type { Ground, Hole } from "../../shared/course/model.ts";
import { ringsPath } from "./paths.ts";
import { arrowsPath, contourPaths, greenRings } from "./relief.ts";

interface Props {
  hole: Hole;
  ground: Ground;
  /** Metres between arrows. */
  pitch: number;
}

/** The green's contours, lighter where it is higher, and arrows that point downhill. In the course's metres. */
export const Slopes = memo(function Slopes({ hole, ground, pitch }: Props): ReactElement {
  const clip = useId();
  const bands = useMemo(() => contourPaths(hole, ground), [hole, ground]);
  const green = ringsPath(greenRings(hole));
  return (
    <g clipPath={`url(#${clip})`}>
      <clipPath id={clip}>
        <path d={green} clipRule="evenodd" />
      </clipPath>
      <path className="minimap-low" d={green} />
      {bands.map((band, level) => (
        <path key={level} className="minimap-contour" d={band} />
      ))}
      <path className="minimap-slopes" d={arrowsPath(hole, ground, pitch)} />
    </g>
  );
});
