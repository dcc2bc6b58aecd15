// The names in a zip that does not say how they are written. The zip library reads each byte as a character.

/** The upper half of code page 850, in which Windows packs names in western Europe. Browsers do not know it. */
const WESTERN =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";
const ELSEWHERE = ["ibm866", "shift_jis", "gbk", "big5", "euc-kr"];

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** As Finder writes it, in UTF-8; or else in the code page by which `specs`, the text of the zip's specs, names it. */
export function trueName(read: string, specs: string): string {
  const codes = [...read].map((character) => character.codePointAt(0) ?? 0);
  if (codes.some((code) => code > 0xff)) {
    return read;
  }
  const bytes = Uint8Array.from(codes);
  const western = codes.map((code) => WESTERN[code - 0x80] ?? String.fromCharCode(code)).join("");
  const isNamed = (name = ""): boolean =>
    name.split("/").some((part) => /\P{ASCII}/u.test(part) && specs.includes(part));
  const named = [read, western, ...ELSEWHERE.map((encoding) => decoded(bytes, encoding))].find(isNamed);
  // No name has these control characters, which are letters in the code page.
  return decoded(bytes, "utf-8") ?? named ?? (/[\u0080-\u009f]/.test(read) ? western : read);
}
