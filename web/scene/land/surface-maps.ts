import type { Area, Bounds, Hole, Surface } from "../../../shared/course/model.ts";
import {
  boundsOf,
  distanceToEdge,
  type Edge,
  edgesOf,
  insideTest,
  ringBounds,
} from "../../../shared/course/rings.ts";

/** Metres to each side of an outline over which the distance to it is kept. */
export const EDGE_RANGE = 5;
const FINEST_TEXEL = 0.4;
/** The longest side that every WebGL 2 device can take. */
const MOST_TEXELS = 2048;

/** The shader paints these over the rough in this order. Each is a channel of the two maps. */
export const LAYERS: readonly Surface[] = ["fairway", "fringe", "green", "tee", "path", "sand", "water"];

/**
 * Two RGBA images over a hole's bounds. They hold distances to outlines rather than colours, so an
 * edge stays a sharp curve however close the camera comes: 255 is deep inside, 0 is far outside.
 */
export interface SurfaceMaps {
  width: number;
  height: number;
  images: [Uint8Array, Uint8Array];
}

class Painter {
  readonly maps: SurfaceMaps;
  private readonly bounds: Bounds;
  private readonly gaps: Float32Array;

  constructor(bounds: Bounds) {
    const texels = (metres: number): number => Math.min(MOST_TEXELS, Math.ceil(metres / FINEST_TEXEL));
    const width = texels(bounds.maxX - bounds.minX);
    const height = texels(bounds.maxZ - bounds.minZ);
    const image = (): Uint8Array => new Uint8Array(width * height * 4);
    this.bounds = bounds;
    this.maps = { width, height, images: [image(), image()] };
    this.gaps = new Float32Array(width * height).fill(EDGE_RANGE);
  }

  private eachTexel(patch: Bounds, visit: (texel: number, x: number, z: number) => void): void {
    const { minX, minZ, maxX, maxZ } = this.bounds;
    const { width, height } = this.maps;
    const across = (maxX - minX) / width;
    const down = (maxZ - minZ) / height;
    const firstColumn = Math.max(0, Math.floor((patch.minX - minX) / across));
    const endColumn = Math.min(width, (patch.maxX - minX) / across);
    const endRow = Math.min(height, (patch.maxZ - minZ) / down);
    for (let row = Math.max(0, Math.floor((patch.minZ - minZ) / down)); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        visit(row * width + column, minX + (column + 0.5) * across, minZ + (row + 0.5) * down);
      }
    }
  }

  private blend(texel: number, channel: number, value: number, pick: typeof Math.max): void {
    const image = this.maps.images[channel < 4 ? 0 : 1];
    const index = texel * 4 + (channel % 4);
    image[index] = pick(image[index] ?? 0, value);
  }

  /** Where an area was cut off at the bounds, it has no real edge. */
  private isCut({ from, to }: Edge): boolean {
    const { minX, minZ, maxX, maxZ } = this.bounds;
    const both = (one: number, other: number, limit: number): boolean =>
      Math.abs(one - limit) < 0.02 && Math.abs(other - limit) < 0.02;
    return (
      [minX, maxX].some((limit) => both(from.x, to.x, limit)) ||
      [minZ, maxZ].some((limit) => both(from.z, to.z, limit))
    );
  }

  paintArea({ surface, rings }: Area): void {
    const { gaps } = this;
    for (const edge of edgesOf(rings)) {
      if (this.isCut(edge)) continue;
      this.eachTexel(boundsOf([edge.from, edge.to], EDGE_RANGE), (texel, x, z) => {
        gaps[texel] = Math.min(gaps[texel] ?? 0, distanceToEdge(edge, x, z));
      });
    }
    const contains = insideTest(rings);
    const layer = LAYERS.indexOf(surface);
    this.eachTexel(ringBounds(rings, EDGE_RANGE), (texel, x, z) => {
      const inward = ((gaps[texel] ?? 0) / EDGE_RANGE) * (contains(x, z) ? 1 : -1);
      if (inward === -1) return;
      gaps[texel] = EDGE_RANGE;
      const value = Math.round(127.5 + 127.5 * inward);
      if (layer >= 0) this.blend(texel, layer, value, Math.max);
      for (let above = layer + 1; above < LAYERS.length; above++)
        this.blend(texel, above, 255 - value, Math.min);
    });
  }
}

export function paintSurfaces(hole: Pick<Hole, "bounds" | "areas">): SurfaceMaps {
  const painter = new Painter(hole.bounds);
  for (const area of hole.areas) painter.paintArea(area);
  return painter.maps;
}
