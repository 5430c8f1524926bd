import { useThree } from "@react-three/fiber";
import { type ReactElement, useEffect } from "react";
import { InstancedMesh, Mesh, type Object3D, ShaderMaterial, Texture, type WebGLRenderer } from "three";

/** The last material of each shader is kept, or its program would be compiled again at every hole. */
const spares = new WeakMap<WebGLRenderer, Map<string, ShaderMaterial>>();

function retire(material: ShaderMaterial, renderer: WebGLRenderer): void {
  const kept = spares.get(renderer) ?? new Map<string, ShaderMaterial>();
  const shader = material.vertexShader + material.fragmentShader;
  // One that was never drawn holds no program.
  if (!renderer.properties.has(material) || kept.get(shader) === material) return;
  kept.get(shader)?.dispose();
  spares.set(renderer, kept.set(shader, material));
}

function release(part: Object3D, renderer: WebGLRenderer): void {
  if (!(part instanceof Mesh)) return;
  if (part instanceof InstancedMesh) part.dispose();
  part.geometry.dispose();
  if (!(part.material instanceof ShaderMaterial)) {
    part.material.dispose();
    return;
  }
  retire(part.material, renderer);
  for (const { value } of Object.values(part.material.uniforms)) {
    if (value instanceof Texture && !value.renderTarget) value.dispose();
  }
}

/** Shows an object, and frees its geometry and textures on the GPU when it is replaced or taken away. */
export function Owned({ object }: { object: Object3D }): ReactElement {
  const renderer = useThree(({ gl }) => gl);
  useEffect(() => () => object.traverse((part) => release(part, renderer)), [object, renderer]);
  return <primitive object={object} />;
}
