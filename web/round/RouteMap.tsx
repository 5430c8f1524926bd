import type { ReactElement } from "react";
import type { HoleInfo } from "../../shared/course/model.ts";
import styles from "./RouteMap.module.css";

/** The course as an island, with the holes to be played lit up. Widths are shares of the map's span. */
export function RouteMap({ holes, chosen }: { holes: HoleInfo[]; chosen: number[] }): ReactElement {
  const points = holes.flatMap(({ route }) => route);
  const left = Math.min(...points.map(({ x }) => x));
  const top = Math.min(...points.map(({ z }) => z));
  const width = Math.max(...points.map(({ x }) => x)) - left;
  const height = Math.max(...points.map(({ z }) => z)) - top;
  const unit = Math.max(width, height) / 100;
  const margin = 14 * unit;
  const line = ({ route }: HoleInfo): string => `M${route.map(({ x, z }) => `${x} ${z}`).join(" ")}`;
  const land = holes.map(line).join("");
  return (
    <svg
      className={styles.map}
      viewBox={`${left - margin} ${top - margin} ${width + 2 * margin} ${height + 2 * margin}`}
      aria-hidden
    >
      <path d={land} className={styles.shore} strokeWidth={24 * unit} />
      <path d={land} className={styles.rough} strokeWidth={17 * unit} />
      {holes.map((hole) => {
        const green = hole.route.at(-1);
        return (
          <g key={hole.number} className={styles.hole} data-chosen={chosen.includes(hole.number)}>
            <path d={line(hole)} strokeWidth={4 * unit} />
            <circle cx={green?.x} cy={green?.z} r={2.2 * unit} strokeWidth={1.6 * unit} />
          </g>
        );
      })}
    </svg>
  );
}
