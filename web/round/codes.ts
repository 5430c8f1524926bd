export function roundPath(code: string): string {
  return `/r/${encodeURIComponent(code)}`;
}

/** In two halves, which are easier to read out. The server ignores the dash. */
export function formatCode(code: string): string {
  const half = Math.ceil(code.length / 2);
  return `${code.slice(0, half)}-${code.slice(half)}`.toUpperCase();
}

/** The code in what someone typed or pasted: a code, a link, or a message that holds a link. */
export function findCode(typed: string): string | undefined {
  const text = typed.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const code = (/\/r\/([\w-]+)/i.exec(text)?.[1] ?? text).replace(/[\s\p{Pd}]/gu, "");
  return /^\w+$/.test(code) ? code : undefined;
}
