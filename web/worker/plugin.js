import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

const PUBLIC = new URL("../public/", import.meta.url);

/** Writes `sw.js` with the list of this build's files. A change to any of them makes it a new worker. */
export function serviceWorker() {
  return {
    name: "service-worker",
    enforce: "post",
    generateBundle(_, bundle) {
      const source = readFileSync(new URL("sw.js", import.meta.url), "utf8");
      const assets = Object.keys(bundle).flatMap((name) => (name.startsWith("assets/") ? [`/${name}`] : []));
      const chinese = assets.filter((path) => path.startsWith("/assets/chinese-"));
      const fixed = readdirSync(PUBLIC).sort();
      const files = ["/", ...fixed.map((name) => `/${name}`), ...assets.filter((path) => !chinese.includes(path))];
      const hash = createHash("sha256").update(`${source}${assets.sort()}${bundle["index.html"].source}`);
      for (const name of fixed) hash.update(readFileSync(new URL(name, PUBLIC)));
      const build = { version: hash.digest("hex").slice(0, 12), files, chinese };
      this.emitFile({ type: "asset", fileName: "sw.js", source: `const BUILD = ${JSON.stringify(build)};\n${source}` });
    },
  };
}
