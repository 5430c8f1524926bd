import { seededRandom } from "../random.ts";

/** What can be chosen of a built-in twin. */
export const LOOK_CHOICES = {
  hand: ["right", "left"],
  build: ["average", "slim", "broad"],
  skin: ["tan", "fair", "olive", "brown", "deep"],
  hair: ["short", "long", "ponytail", "curly", "bald"],
  hairColour: ["brown", "black", "blond", "red", "grey"],
  hat: ["cap", "visor", "bucket", "none"],
  top: ["coral", "sea", "sun", "mint", "navy", "white", "plum"],
  bottoms: ["trousers", "shorts", "skirt"],
} as const;

export type Look = { [Part in keyof typeof LOOK_CHOICES]: (typeof LOOK_CHOICES)[Part][number] };

/** A golfer's figure. `model` is the id of an uploaded one, or empty; the built-in look stands in until it loads. */
export interface Twin extends Look {
  model: string;
}

/** The twin of someone who has chosen nothing: always the same for one user, and varied between users. */
export function defaultTwin(userId: string): Twin {
  const random = seededRandom(
    [...userId].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) | 0, 0),
  );
  const any = <Choice>(choices: readonly [Choice, ...Choice[]]): Choice =>
    choices[Math.floor(random() * choices.length)] ?? choices[0];
  const { build, skin, hair, hairColour, hat, top, bottoms } = LOOK_CHOICES;
  return {
    model: "",
    hand: "right",
    build: any(build),
    skin: any(skin),
    hair: any(hair),
    hairColour: any(hairColour),
    hat: any(hat),
    top: any(top),
    bottoms: any(bottoms),
  };
}
