import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { SetupError } from "../setup-error.ts";
import { type Environment, SETTING_NAMES } from "./config.ts";

/** The settings in a .env file, if there is one. Names may be in any case. */
export function readEnvFile(file: string): Environment {
  if (!existsSync(file)) return {};
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) throw new SetupError(`${file} is not UTF-8 text. Save it again as UTF-8.`);
  const entries = Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]);
  const settings: Environment = Object.fromEntries(entries);

  // dotenv passes over a line that it cannot read, which would leave a setting at its default unnoticed.
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const words = line.replace(/#.*/, "").toUpperCase().split(/\W+/);
    const name = words.find((word) => SETTING_NAMES.includes(word));
    if (name && Object.keys(parse(line)).length === 0) {
      throw new SetupError(`${file}, line ${index + 1}: write this as ${name}=value.`);
    }
  }
  const garbled = SETTING_NAMES.find((name) => settings[name]?.includes("\uFFFD"));
  if (garbled) throw new SetupError(`${garbled} in ${file} is not UTF-8 text. Save the file again as UTF-8.`);
  return settings;
}
