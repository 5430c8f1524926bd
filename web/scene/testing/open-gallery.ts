import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { build } from "vite";
import { defaultTwin } from "../../../shared/twin/look.ts";
import { launchBrowser } from "../../testing/browser.ts";

export function golfers(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    id: `golfer ${index}`,
    name: `Golfer ${index}`,
    twin: defaultTwin(`user ${index}`),
  }));
}

/** Builds gallery.tsx and opens it, with no server. */
export async function openGallery(
  viewport: { width: number; height: number },
  reducedMotion: "reduce" | null = null,
) {
  const outDir = mkdtempSync(join(tmpdir(), "sandbar-gallery-"));
  const [browser] = await Promise.all([
    launchBrowser(),
    build({
      configFile: false,
      logLevel: "error",
      publicDir: false,
      plugins: [react()],
      build: {
        outDir,
        minify: false,
        rolldownOptions: {
          input: join(import.meta.dirname, "gallery.tsx"),
          output: { entryFileNames: "gallery.js" },
        },
      },
    }),
  ]);
  const page = await browser.newPage({ viewport, reducedMotion });
  const problems: string[] = [];
  page.on("console", (message) => {
    if (message.type() === "error" || message.text().includes("GL_INVALID")) problems.push(message.text());
  });
  page.on("pageerror", (error) => problems.push(error.message));
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname === "/"
      ? route.fulfill({
          contentType: "text/html",
          body: '<body><script type="module" src="/gallery.js"></script>',
        })
      : route.fulfill({ path: join(outDir, pathname) });
  });
  await page.goto("http://localhost/");
  return {
    page,
    problems,
    show: (view) => page.evaluate((json) => window.show(JSON.parse(json)), JSON.stringify(view)),
    async close() {
      await browser.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
