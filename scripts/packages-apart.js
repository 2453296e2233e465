import { resolve } from 'node:path';

/**
 * An esbuild plug-in that gives each package, but those named, a CommonJS file of its own. That file
 * is read only when the code that imports it first runs. esbuild splits only ES modules, and those
 * start far more slowly.
 */
export const packagesApart = (kept) => ({
  name: 'packages-apart',

  setup(build) {
    const { outdir, absWorkingDir = process.cwd(), ...shared } = build.initialOptions;
    const fileOf = (name) => `packages/${name.replace('@', '').replaceAll('/', '-')}.cjs`;
    const found = new Set();

    build.onResolve({ filter: /^[@a-z][^:]*$/ }, ({ path, kind, importer }) => {
      const isKept = kept.some((name) => path === name || path.startsWith(`${name}/`));
      if (isKept || kind === 'entry-point' || importer.includes('node_modules')) return undefined;

      found.add(path);
      return { path: `./${fileOf(path)}`, external: true, sideEffects: false };
    });

    const buildPackage = (name) =>
      build.esbuild.build({
        ...shared,
        entryPoints: undefined,
        plugins: [],
        banner: {},
        stdin: { contents: `export * from '${name}';`, resolveDir: absWorkingDir },
        outfile: resolve(absWorkingDir, outdir, fileOf(name)),
      });
    build.onEnd(async () => void (await Promise.all([...found].map(buildPackage))));
  },
});
