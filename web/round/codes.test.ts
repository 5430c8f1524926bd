import { expect, test } from "vitest";
import { findCode, formatCode, roundPath } from "./codes.ts";

test.each([
  "ABCD2345",
  formatCode("ABCD2345"),
  " ABCD – 2345\r\n",
  "\uFEFFABCD\u200B2345",
  "ＡＢＣＤ２３４５",
  `http://192.168.1.20:2567${roundPath("ABCD2345")}`,
  "Join me at https://golf.example/r/ABCD2345/?from=chat, quick!",
])("the code is found in %j", (typed) => {
  expect(findCode(typed)).toBe("ABCD2345");
});

test.each(["", " - ", "https://golf.example/", "../me"])("there is no code in %j", (typed) => {
  expect(findCode(typed)).toBeUndefined();
});
