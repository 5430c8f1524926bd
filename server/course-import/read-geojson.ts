import { z } from "zod";
import type { MapFeature } from "../../shared/course/osm/import.ts";
import { looseTags, mapGeometry, type Tags, wayGeometry } from "./geometry.ts";
import { unusable } from "./refusals.ts";

const feature = z.object({
  properties: z.record(z.string(), z.unknown()).nullish(),
  geometry: z.union([mapGeometry, z.object({ geometries: z.array(mapGeometry) })]).nullish(),
});

/** GDAL, and so QGIS, packs the tags that have no column of their own as "key"=>"value" pairs. */
const PACKED_TAG = /"((?:[^"\\]|\\.)*)"=>"((?:[^"\\]|\\.)*)"/g;

function tagsOf(properties: Record<string, unknown>): Tags {
  const { other_tags: packed = "", ...flat } = looseTags.parse(properties);
  const unpacked = [...packed.matchAll(PACKED_TAG)].map(([, key = "", value = ""]): [string, string] => [
    key,
    value.replace(/\\(.)/g, "$1"),
  ]);
  return { ...flat, ...Object.fromEntries(unpacked), ...looseTags.safeParse(properties.tags).data };
}

export function readGeoJson(features: unknown[]): MapFeature[] {
  return features.flatMap((given, index) => {
    const { data } = feature.safeParse(given);
    if (!data)
      throw unusable(`Feature ${index + 1} is not valid GeoJSON: check its geometry and properties.`);
    if (!data.geometry) return [];
    const tags = tagsOf(data.properties ?? {});
    return ("geometries" in data.geometry ? data.geometry.geometries : [data.geometry]).map((geometry) => ({
      tags,
      geometry: geometry.type === "LineString" ? wayGeometry(tags, geometry.coordinates) : geometry,
    }));
  });
}
