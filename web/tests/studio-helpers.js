import { press, saved, visit } from "./helpers.js";

export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const field = (page, path) => page.locator(`[id="field-${path}"]`);
export const remarks = (page, path) => field(page, `${path}-remarks`);
export const checked = (page) => page.locator(".status[data-state=checked]").waitFor();
export const firstPage = (page) => page.locator(".leaf img").first().getAttribute("src");
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function open(page, ...files) {
  await page.locator(".start input[type=file]:not([accept])").setInputFiles(files);
  await page.locator(".desk").waitFor();
}

export async function specText(page) {
  await tab(page, "TOML");
  return page.locator("#spec-text").inputValue();
}

/** Without a label, the book by its own button. */
export async function download(page, label) {
  const arrival = saved(page);
  await press(page, label ? "All downloads" : "Download PDF");
  if (label) await press(page, new RegExp(`^${label}`));
  return arrival;
}

export async function drop(page, target, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, data]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** The book of these files, once its preview is there. */
export async function studio(t, ...files) {
  const page = await visit(t, "");
  await open(page, ...files);
  await checked(page);
  return page;
}

export const leave = (page) => page.getByRole("link", { name: "all books" }).click();
export const puzzles = async (page) => JSON.parse((await download(page, "The manifest")).bytes).puzzles;
export const ids = async (page) => (await puzzles(page)).map(({ id }) => id);
