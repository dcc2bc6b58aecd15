// The engine's WebAssembly. It needs no words, so it is on its way before they are.

import moduleUrl from "../../../generated/studio_bg.wasm?url";

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(moduleUrl);
  // Some hosts do not know the type.
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

export const compiling = compile();
// It is told once the page has words.
compiling.catch(() => {});
