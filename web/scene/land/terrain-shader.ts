import { SKY_COLOURS } from "../daylight.ts";
import { rgb } from "../shading.ts";
import { EDGE_RANGE } from "./surface-maps.ts";

export const ROUGH_COLOURS = { lush: "#468a36", dry: "#7ea443", straw: "#c2b866" } as const;

export const TERRAIN_VERTEX = /* glsl */ `
  attribute vec3 traits;
  varying vec3 place;
  varying vec4 lie;
  void main() {
    place = position;
    lie = vec4(traits, hazeAt(position));
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }`;

const WATER = /* glsl */ `
  vec3 water(float offshore, float depth, vec4 broad, float footprint) {
    vec3 sight = normalize(place - cameraPosition);
    vec4 swell = texture2D(noise, place.xz * 0.021 + time * vec2(0.006, 0.004));
    #ifdef RICH
      vec4 chop = texture2D(noise, place.zx * 0.047 - time * vec2(0.011, 0.005));
    #else
      vec4 chop = swell.gbar;
    #endif
    float wave = (swell.g + chop.g) * 0.5 + (swell.b + chop.b) * 0.25 - 0.75;
    vec3 colour = mix(${rgb("#6fdcc8")}, ${rgb("#1fa9bd")}, smoothstep(0.0, 4.5, offshore));
    colour = mix(colour, ${rgb("#1272b4")}, smoothstep(0.6, 4.5, depth + broad.r - 0.5));
    float glance = pow(clamp(1.0 + sight.y + wave * 0.3, 0.0, 1.0), 7.0);
    colour = mix(colour, ${rgb(SKY_COLOURS.middle)}, glance * 0.42) + wave * 0.05;
    float sunward = max(dot(reflect(sight, vec3(0.0, 1.0, 0.0)), SUN), 0.0);
    colour += smoothstep(0.8, 0.9, (swell.a + chop.b) * 0.5 + sunward * 0.08) * 0.4;

    // Lines of foam roll in to the shore.
    float roll = sin(offshore * 2.4 + time * 1.1 + swell.r * 7.0);
    float foam = smoothstep(0.72, 0.95, roll) * (1.0 - smoothstep(0.5, 4.5, offshore)) * (0.3 + chop.b);
    foam += 1.0 - smoothstep(0.1, 0.35 + 0.15 * sin(time * 1.1 + swell.r * 7.0) + chop.b * 0.3, offshore);
    return mix(colour, vec3(0.97, 1.0, 1.0), min(foam, 1.0) * 0.8 / (1.0 + footprint * 0.15));
  }`;

export const TERRAIN_FRAGMENT = /* glsl */ `
  uniform sampler2D mown, hazards, noise;
  uniform vec4 bounds;
  uniform vec2 line;
  varying vec3 place;
  // Sunshine, steepness, depth of water, haze.
  varying vec4 lie;
  ${WATER}

  // How much of this pixel lies inside each of four outlines.
  vec4 inside(vec4 metres) {
    return clamp(0.5 + metres / (fwidth(metres) + 0.03), 0.0, 1.0);
  }

  // Bands of −1 and 1 that melt away where they would be too thin to draw.
  vec3 stripes(vec3 bands) {
    vec3 blur = fwidth(bands) * 2.0 + 0.06;
    return clamp((abs(fract(bands * 0.5) * 4.0 - 2.0) - 1.0) / blur, -1.0, 1.0) * clamp(2.0 - blur, 0.0, 1.0);
  }

  void main() {
    vec2 at = (place.xz - bounds.xy) / (bounds.zw - bounds.xy);
    float beyond = length(place.xz - clamp(place.xz, bounds.xy, bounds.zw));
    vec4 broad = texture2D(noise, place.xz * 0.0031);
    vec4 fine = texture2D(noise, mat2(0.8, 0.6, -0.6, 0.8) * place.xz * 0.083);
    vec4 second = texture2D(hazards, at);
    // Metres inside fairway, fringe, green and tee; then inside path, sand and water.
    vec4 turf = (texture2D(mown, at) - 0.5) * ${2 * EDGE_RANGE}.0 - beyond * beyond * 0.02;
    vec4 bare = (second - 0.5) * ${2 * EDGE_RANGE}.0;
    float open = smoothstep(0.0, 30.0, beyond);
    bare.xyz = mix(bare.xyz, clamp(vec3(-5.0, (lie.z + 1.5) * 6.0, lie.z * 6.0), -5.0, 5.0), open);
    bare.y += (fine.g - 0.5) * 0.14;
    bare.w = turf.x + 1.8;
    vec4 onTurf = inside(turf);
    vec4 onBare = inside(bare);
    float along = dot(place.xz, line);
    float across = dot(place.xz, vec2(line.y, -line.x));
    vec3 bands = stripes(vec3((across + along * 0.45) / 5.5, (across + along) / 2.4, (across - along) / 2.4));
    float footprint = length(fwidth(place.xz));

    float grain = (fine.b + fine.a) * 0.5 - 0.5;
    #ifdef RICH
      vec4 blades = texture2D(noise, place.xz * 0.61);
      grain = grain * 0.6 + (blades.a - 0.5) * 0.7 + (blades.b - 0.5) * 0.4;
    #endif

    // Rough is lush beside the mown grass, and runs to dry fescue on the dunes.
    float wild = smoothstep(-2.0, -5.0, max(max(turf.x, turf.y), turf.w));
    float parched = broad.r * 0.4 + broad.g * 0.35 + broad.b * 0.17 + fine.r * 0.08 + min(lie.y, 0.3) * 0.6;
    vec3 colour = mix(${rgb(ROUGH_COLOURS.lush)}, ${rgb(ROUGH_COLOURS.dry)}, smoothstep(0.35, 0.7, parched) * (0.3 + 0.7 * wild));
    colour = mix(colour, ${rgb(ROUGH_COLOURS.straw)}, smoothstep(0.62, 0.86, parched + grain * 0.2) * wild * 0.75);
    colour *= 1.0 + grain * 0.3 + (fine.g - 0.5) * 0.07 + (broad.a - 0.5) * 0.08;

    float sheen = 1.0 + (broad.g - 0.5) * 0.07 + (fine.r - 0.5) * 0.025;
    colour = mix(colour, ${rgb("#559e3c")} * (sheen + grain * 0.2), onBare.w * 0.8);
    colour = mix(colour, ${rgb("#76bd47")} * (sheen + bands.x * 0.05 + grain * 0.12), onTurf.x);
    colour = mix(colour, ${rgb("#62b046")} * (sheen + grain * 0.14), onTurf.y);
    colour = mix(colour, ${rgb("#8bd05a")} * (sheen + (bands.y + bands.z) * 0.017 + grain * 0.05), onTurf.z);
    colour = mix(colour, ${rgb("#7ec650")} * (sheen + bands.y * 0.035 + grain * 0.1), onTurf.w);
    colour = mix(colour, ${rgb("#cdbf9f")} * (0.88 + 0.12 * smoothstep(0.0, 0.4, bare.x) + grain * 0.2), onBare.x);

    // A dark lip of turf overhangs the sand, which is raked in rings and wet at the water's edge.
    colour *= 1.0 - 0.22 * smoothstep(-0.5, 0.0, bare.y);
    float raked = sin(bare.y * 34.0 + fine.g * 5.0) * clamp(1.0 - footprint * 9.0, 0.0, 1.0) * step(bare.y, 4.5);
    vec3 sand = ${rgb("#f6e3b4")} * (1.0 + grain * 0.09 + raked * 0.014 + (broad.b - 0.5) * 0.04);
    sand = mix(${rgb("#a88a58")}, sand, 0.25 + 0.75 * smoothstep(0.02, 0.3, bare.y));
    colour = mix(colour, sand, onBare.y);
    colour *= 1.0 - vec3(0.17, 0.2, 0.22) * smoothstep(-2.2, -0.3, bare.z);

    float shadow = smoothstep(0.15, 0.8, second.w + (fine.g - 0.5) * 0.5 * second.w) * step(beyond, 0.0);
    colour *= daylight(lie.x * (1.0 - 0.82 * shadow));
    if (bare.z > -${EDGE_RANGE - 0.1}) {
      colour = mix(colour, water(bare.z, lie.z, broad, footprint) * (1.0 - 0.2 * shadow), onBare.z);
    }
    gl_FragColor = vec4(mix(colour, HAZE, lie.w), 1.0);
  }`;
