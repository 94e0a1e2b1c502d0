import { describe, expect, test } from "vitest";
import { scan } from "./scan";

const sources = import.meta.glob<string>(["/src/*/**/*.{ts,tsx}", "!**/*.{test,d}.ts", "!/src/i18n/*"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const files = import.meta.glob<Record<string, string>>("/src/**/zh.json", { eager: true, import: "default" });

const folderOf = (path: string) => path.split("/")[2] as string;
const inFolder = <T>(all: Record<string, T>, folder: string) =>
  Object.entries(all).filter(([path]) => folderOf(path) === folder);
const entriesOf = (folder: string) => inFolder(files, folder).flatMap(([, file]) => Object.entries(file));
const slots = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

const folders = [...new Set(Object.keys(sources).map(folderOf))];
const scans = new Map(folders.map((name) => [name, inFolder(sources, name).map((file) => scan(...file))]));
const keysOf = (folder: string) => scans.get(folder)?.flatMap(({ keys }) => keys) ?? [];

describe.each(folders)("folder %s", (folder) => {
  const own = entriesOf(folder);

  test("shows no words that bypass t()", () => {
    expect(scans.get(folder)?.flatMap(({ bare }) => bare)).toEqual([]);
  });

  test("has each text in its zh.json, or in that of ui", () => {
    const known = new Map([...entriesOf("ui"), ...own]);
    expect([...new Set(keysOf(folder))].filter((key) => !known.get(key))).toEqual([]);
  });

  test("keeps no translation that is unused, or that loses a value", () => {
    const used = new Set(folder === "ui" ? folders.flatMap(keysOf) : keysOf(folder));
    expect(own.filter(([key, text]) => !used.has(key) || slots(key) !== slots(text))).toEqual([]);
  });

  test("translates no text differently from another folder", () => {
    const others = Object.entries(files).filter(([path]) => folderOf(path) !== folder);
    const clashes = own.flatMap(([key, text]) =>
      others.flatMap(([path, file]) => (file[key] && file[key] !== text ? [`${key}: ${file[key]} in ${path}`] : [])),
    );
    expect(clashes).toEqual([]);
  });
});

test("the scan finds texts and words that bypass t()", () => {
  const source = `<p class="muted" title="Tip">Hello {ok ? "Yes" : t("No")} {tn(n, "a day", "days")} 5 kg {t(name)}</p>`;
  expect(scan("a.tsx", source)).toEqual({ keys: ["No", "days"], bare: ["Tip", "Hello", "Yes", "t(name)"] });
});
