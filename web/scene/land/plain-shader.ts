import { GROUND_COMMON, OUTLINES, PAINT } from "./terrain-shader.ts";

const VARYINGS = /* glsl */ `
  varying vec3 place;
  varying vec3 rough;
  // Sunshine, metres beyond the bounds, depth of water, haze.
  varying vec4 lie;`;

/** For the low setting, where each pixel is dear: whatever can be is worked out at the vertices. */
export const PLAIN_VERTEX = /* glsl */ `${GROUND_COMMON}${VARYINGS}
  attribute vec3 traits;
  void main() {
    place = position;
    vec2 spot = position.xz;
    rough = roughColour(parched(broadNoise(spot), vec4(0.5), length(traits.xy)), 0.8);
    float beyond = length(spot - clamp(spot, bounds.xy, bounds.zw));
    rough = withFarWoods(rough, spot, beyond, vec4(0.5));
    lie = vec4(sunshineOn(traits.xy), beyond, traits.z, hazeAt(position));
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }`;

export const PLAIN_FRAGMENT = /* glsl */ `${GROUND_COMMON}${OUTLINES}${VARYINGS}
  uniform vec2 line;
  void main() {
    vec2 spot = place.xz;
    vec2 at = onMaps(spot);
    vec4 hazard = texture2D(hazards, at);
    vec4 turf = insideTurf(texture2D(mown, at), lie.y);
    vec4 bare = vec4(insideBare(hazard, lie.y, lie.z), turf.x + 1.8);
    vec4 onTurf = inside(turf);
    vec4 onBare = inside(bare);
    vec4 fine = fineNoise(spot + step(0.0, bare.z) * time * 0.3);
    float grain = fine.g * 0.3 + fine.a * 0.7 - 0.5;
    vec2 bands = abs(fract(vec2(dot(spot, vec2(line.y, -line.x) + line * 0.45)) / vec2(11.0, 4.0)) - 0.5);
    vec2 stripes = clamp((bands - 0.25) * 14.0, -1.0, 1.0) * max(0.0, 1.0 - lie.w * 7.0);

    vec3 colour = mix(rough, ${PAINT.firstCut}, onBare.w * 0.8) * (1.0 + grain * 0.18);
    colour = mix(colour, ${PAINT.fairway} * (1.0 + stripes.x * 0.06 + grain * 0.06), onTurf.x);
    colour = mix(colour, ${PAINT.fringe}, onTurf.y);
    colour = mix(colour, mix(${PAINT.green}, ${PAINT.tee}, onTurf.w) * (1.0 + stripes.y * 0.025), max(onTurf.z, onTurf.w));
    colour = mix(colour, ${PAINT.path}, onBare.x);
    float sunshine = lie.x * (0.12 + 0.88 * roughlyPastLand(place));
    vec3 sand = ${PAINT.sand} * (0.64 + 0.3 * sunshine + 0.14 * min(bare.y * 3.0, 1.0) + grain * 0.07);
    colour = mix(colour * daylight(sunshine), sand, onBare.y);
    vec3 water = mix(${PAINT.shallows}, ${PAINT.water}, bare.z * 0.2);
    water = mix(water, ${PAINT.deeps}, clamp(lie.z * 0.2 - 0.15, 0.0, 0.75)) + 0.05 + (fine.r - 0.5) * 0.09;
    water = mix(mix(${PAINT.pond}, SKY, 0.3) + (fine.r - 0.5) * 0.06, water, coast);
    colour = mix(colour, water + coast * max(0.0, 0.5 - bare.z * 0.7), onBare.z);
    gl_FragColor = vec4(mix(colour, HAZE, lie.w), 1.0);
  }`;
