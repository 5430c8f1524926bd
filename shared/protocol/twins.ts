import { z } from "zod";
import { LOOK_CHOICES } from "../twin/look.ts";
import { word } from "./text.ts";

/** The body of PATCH /api/me/twin. Whatever is left out keeps its value. */
export const twinChange = z
  .object({
    hand: word(LOOK_CHOICES.hand),
    build: word(LOOK_CHOICES.build),
    skin: word(LOOK_CHOICES.skin),
    hair: word(LOOK_CHOICES.hair),
    hairColour: word(LOOK_CHOICES.hairColour),
    hat: word(LOOK_CHOICES.hat),
    top: word(LOOK_CHOICES.top),
    bottoms: word(LOOK_CHOICES.bottoms),
    /** The id of one of the user's own models, or empty for the built-in twin. */
    model: z.string().max(100),
  })
  .partial();
