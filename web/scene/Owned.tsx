import { type ReactElement, useEffect } from "react";
import { InstancedMesh, Mesh, type Object3D, ShaderMaterial, Texture } from "three";

function release(part: Object3D): void {
  if (!(part instanceof Mesh)) return;
  if (part instanceof InstancedMesh) part.dispose();
  part.geometry.dispose();
  part.material.dispose();
  if (!(part.material instanceof ShaderMaterial)) return;
  for (const { value } of Object.values(part.material.uniforms)) {
    if (value instanceof Texture) value.dispose();
  }
}

/** Shows an object, and frees all that it holds on the GPU when it is replaced or taken away. */
export function Owned({ object }: { object: Object3D }): ReactElement {
  useEffect(() => () => object.traverse(release), [object]);
  return <primitive object={object} />;
}
