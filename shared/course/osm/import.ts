import { Refusal } from "../../refusal.ts";
import type { Layout } from "../layout.ts";

/** Longitude, then latitude, in degrees. */
export type Position = number[];

export type MapGeometry =
  | { type: "Point"; coordinates: Position }
  | { type: "MultiPoint" | "LineString"; coordinates: Position[] }
  | { type: "MultiLineString" | "Polygon"; coordinates: Position[][] }
  | { type: "MultiPolygon"; coordinates: Position[][][] };

export interface MapFeature {
  tags: Record<string, string>;
  geometry: MapGeometry;
}

export interface MappedCourse {
  key: string;
  name: string;
  holes: number;
}

export function listCourses(_features: MapFeature[]): MappedCourse[] {
  throw new Refusal("invalid", "The map has no golf holes.");
}

export function layOutCourse(_features: MapFeature[], _key: string): { layout: Layout; repairs: string[] } {
  throw new Refusal("invalid", "The map has no golf holes.");
}
