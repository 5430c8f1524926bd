export type Quality = "low" | "medium" | "high";

const SOFTWARE_RENDERER = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** The name of what draws WebGL 2 here, or undefined when nothing does. */
function rendererName(): string | undefined {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return undefined;
  const unmasked = context.getExtension("WEBGL_debug_renderer_info");
  const name = String(context.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  // A page may hold only a few contexts, and the oldest is lost when it asks for one too many.
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}

export function hasWebGL(): boolean {
  return rendererName() !== undefined;
}

export function detectQuality(): Quality {
  const name = rendererName();
  if (name === undefined || SOFTWARE_RENDERER.test(name)) return "low";
  return matchMedia("(pointer: coarse)").matches ? "medium" : "high";
}
