/** Small maps, drawn in metres east and north of an origin on the equator. */
const DEGREES = [1 / 111_319.49, 1 / 110_574.27];

const at = (east, north) => [10 + east * DEGREES[0], north * DEGREES[1]];

export function point(tags, east, north) {
  return { tags, geometry: { type: "Point", coordinates: at(east, north) } };
}

export function line(tags, ...places) {
  return { tags, geometry: { type: "LineString", coordinates: places.map((place) => at(...place)) } };
}

export function ring(east, north, width, height = width) {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ];
  return corners.map(([right, up]) => at(east + (right * width) / 2, north + (up * height) / 2));
}

export function polygon(tags, ...rings) {
  return { tags, geometry: { type: "Polygon", coordinates: rings } };
}

export const box = (tags, ...size) => polygon(tags, ring(...size));

/** A line, a tee and a green. */
export function hole(tags, from, to) {
  return [
    line({ golf: "hole", ...tags }, from, to),
    box({ golf: "tee" }, ...from, 10),
    box({ golf: "green" }, ...to, 26),
  ];
}

/** Holes that run east one after another, 40 m apart. The nth is `300 + n` metres long. */
export function course(count, tagsOf = (number) => ({ ref: `${number}` }), north = 0) {
  return Array.from({ length: count }, (_, index) => {
    const east = index * 360;
    return hole(tagsOf(index + 1), [east, north], [east + 301 + index, north]);
  }).flat();
}

/** Features moved by degrees, with longitudes kept within ±180. */
export function moved(features, east, north) {
  const move = (nested) =>
    typeof nested[0] === "number"
      ? [((nested[0] + east + 540) % 360) - 180, nested[1] + north]
      : nested.map(move);
  return features.map(({ tags, geometry }) => ({
    tags,
    geometry: { ...geometry, coordinates: move(geometry.coordinates) },
  }));
}
