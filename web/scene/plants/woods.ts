import { DoubleSide, FrontSide, Group, InstancedMesh, Matrix4, type ShaderMaterial, Vector3 } from "three";
import { TREE_KINDS, type TreeKind } from "../../../shared/course/model.ts";
import type { PlantedTree } from "../land/landscape.ts";
import { sunlitMaterial } from "../shading.ts";
import { modelTree } from "./tree-models.ts";

function treeMaterial(kind: TreeKind, fine: boolean): ShaderMaterial {
  const broadleaf = kind !== "pine" && kind !== "palm";
  return sunlitMaterial({
    side: broadleaf ? FrontSide : DoubleSide,
    defines: { SPRAYS: fine && broadleaf },
    vertexShader: /* glsl */ `
      attribute vec3 paint, spray;
      varying vec3 shown, leaves;
      void main() {
        vec3 root = instanceMatrix[3].xyz;
        float height = length(instanceMatrix[1].xyz);
        float chance = fract(sin(dot(root.xz, vec2(0.129, 0.782))) * 437.5);
        vec3 place = (instanceMatrix * vec4(position, 1.0)).xyz;
        place.xz += sin(time * 1.3 + chance * 6.0 + position.x * 9.0) * 0.006 * height * position.y * position.y;
        float sunshine = dot(normalize(mat3(instanceMatrix) * normal), SUN) * 0.5 + 0.38;
        vec3 tint = vec3(0.8 + chance * 0.5, 0.9 + chance * 0.22, 1.04 - chance * 0.14);
        shown = mix(paint * tint * daylight(sunshine), HAZE, hazeAt(place));
        vec4 seen = viewMatrix * vec4(place, 1.0);
        seen.xyz += vec3(spray.xy, 0.5) * spray.z * height;
        leaves = vec3(spray.xy, dot(position, vec3(91.0, 57.0, 73.0)) * sign(spray.z));
        gl_Position = projectionMatrix * seen;
      }`,
    fragmentShader: /* glsl */ `
      varying vec3 shown, leaves;
      void main() {
        vec3 colour = shown;
        #ifdef SPRAYS
          // A spray is cut into pointed leaves, which thin out towards its rim.
          float outward = length(leaves.xy);
          if (outward > 0.0) {
            float turn = atan(leaves.y, leaves.x) * 1.4324 + leaves.z;
            if (outward > 1.0 - 0.5 * pow(abs(fract(turn) * 2.0 - 1.0), 1.4)) discard;
            colour *= 0.95 + leaves.y * 0.07 + outward * 0.08;
          }
        #endif
        gl_FragColor = vec4(colour, 1.0);
      }`,
  });
}

/** One draw call for each kind of tree. */
export function createWoods(trees: PlantedTree[], fine: boolean): Group {
  const woods = new Group();
  for (const kind of TREE_KINDS) {
    const ofKind = trees.filter((tree) => tree.kind === kind);
    if (ofKind.length === 0) continue;
    const mesh = new InstancedMesh(modelTree(kind, fine), treeMaterial(kind, fine), ofKind.length);
    ofKind.forEach(({ x, y, z, height }, index) => {
      const size = new Vector3().setScalar(height);
      mesh.setMatrixAt(
        index,
        new Matrix4()
          .makeRotationY(x * 7 + z * 3)
          .scale(size)
          .setPosition(x, y, z),
      );
    });
    mesh.frustumCulled = false;
    woods.add(mesh);
  }
  return woods;
}
