import * as studio from "../generated/studio.js";
import { read } from "../scripts/shipped.ts";

globalThis.shippedFile = read;
studio.initSync({ module: read("web/generated/studio_bg.wasm") });
studio.speak("en");

export { studio };
