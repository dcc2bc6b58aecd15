// The engine reads PNG, JPEG and SVG. Any other picture that the browser can show becomes a PNG.

import { Refused } from "../../common/findings.ts";
import { t } from "../words.ts";

export const PICTURES = [".png", ".jpg", ".jpeg", ".svg"];
export const OTHER_PICTURES = ".webp .gif .bmp .avif .heic .heif .tif .tiff .jxl .jfif .ico".split(" ");
/** How WebP, GIF, AVIF and HEIC start. A browser often saves them under the ending of another format. */
const OTHER_START = /^(RIFF....WEBP|GIF8[79]a|....ftyp(avi[fs]|hei[cx]|mif1))/s;

export function hasEnding(name: string, endings: readonly string[]): boolean {
  return endings.some((ending) => name.toLowerCase().endsWith(ending));
}

export function isPicture(name: string): boolean {
  return hasEnding(name, PICTURES);
}

/** The file's name and contents, as the engine can read them. */
export async function readable(name: string, bytes: Uint8Array): Promise<[string, Uint8Array]> {
  if (!hasEnding(name, OTHER_PICTURES) && !OTHER_START.test(String.fromCharCode(...bytes.subarray(0, 12)))) {
    return [name, bytes];
  }
  try {
    const picture = await createImageBitmap(new Blob([bytes as BlobPart]));
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    const png = await (await canvas.convertToBlob()).arrayBuffer();
    return [isPicture(name) ? name : name.replace(/(\.[^.]*)?$/, ".png"), new Uint8Array(png)];
  } catch {
    throw new Refused({
      message: t("picture_unreadable", { name }),
      hint: t("picture_unreadable_hint"),
    });
  }
}
