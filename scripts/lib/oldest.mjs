/** The oldest browsers supported, under the names that esbuild and MDN's compatibility data share. */
export const OLDEST = { chrome: "111", firefox: "115", safari: "16.4" };

export const ESBUILD_TARGET = Object.entries(OLDEST).map(([browser, version]) => browser + version);
