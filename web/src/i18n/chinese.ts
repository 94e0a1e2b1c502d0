const files = import.meta.glob<Record<string, string>>("../**/zh.json", { eager: true, import: "default" });

/** Every folder's translations, in one chunk that only Chinese users load. */
export const chinese = new Map(Object.values(files).flatMap((file) => Object.entries(file)));
