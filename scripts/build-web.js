// Builds the game, with the licences of the packages and fonts that are in it.
import { createViteLicensePlugin } from "rollup-license-plugin";
import { build } from "vite";

/** Style sheets import these, so they are in no chunk for the plugin to find. */
const FONTS = ["node_modules/@fontsource-variable/fredoka", "node_modules/@fontsource-variable/nunito"];

await build({
  configFile: "web/vite.config.ts",
  logLevel: "warn",
  plugins: [createViteLicensePlugin({ outputFilename: "licences.json", includePackages: () => FONTS })],
});
