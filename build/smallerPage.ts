/** Vite plugins that leave out of the built page what it has no use for. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import svgpath from 'svgpath';
import * as THREE from 'three';
import type { Plugin } from 'vite';

/** The classes of three.js that the source draws as elements: `<mesh>` is `Mesh`. */
function threeElementsIn(source: string): string[] {
  return [...source.matchAll(/<([a-z])(\w*)/g)]
    .map(([, initial = '', rest]) => initial.toUpperCase() + rest)
    .filter((name) => Object.hasOwn(THREE, name));
}

/** React Three Fiber's `Canvas` registers all of three.js as elements, so none of it could be left out. */
export function usedThreeElementsOnly(root: string): Plugin {
  const REGISTERS_ALL = 'extend(THREE)';
  return {
    name: 'used-three-elements-only',
    apply: 'build',
    transform: {
      filter: { id: /react-three-fiber\.esm\.js$/ },
      handler(code) {
        if (!code.includes(REGISTERS_ALL)) this.error(`React Three Fiber no longer calls ${REGISTERS_ALL}`);
        const used = readdirSync(root, { recursive: true, encoding: 'utf8' })
          .filter((file) => file.endsWith('.tsx'))
          .flatMap((file) => threeElementsIn(readFileSync(join(root, file), 'utf8')));
        const entries = [...new Set(used)].toSorted().map((name) => `${name}: THREE.${name}`);
        return code.replace(REGISTERS_ALL, `extend({ ${entries.join(', ')} })`);
      },
    },
  };
}

/** To whole units, of an icon's 512. Arcs become curves first, since rounding can move an arc's centre far. */
function roundedOutline(outline: string): string {
  return svgpath(outline).unarc().abs().round(0).rel().toString();
}

/** The icons come with a precision that is lost at their size, and digits do not compress. */
export const roundedIcons: Plugin = {
  name: 'rounded-icons',
  apply: 'build',
  // By now only the icons that are used are left.
  renderChunk: (code) =>
    code.replaceAll(/(?<="tag": "path",\s+"attr": \{ "d": ")[^"]+/g, (outline) => roundedOutline(outline)),
};

/** A module goes into one chunk whole, so the icons that are fetched later come from a copy of theirs. */
export const splitNamedIcons: Plugin = {
  name: 'split-named-icons',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^react-icons\/gi$/ },
    async handler(source, importer) {
      if (!importer?.endsWith('namedIcons.ts')) return null;
      const resolved = await this.resolve(source, importer);
      return resolved && { ...resolved, id: `${resolved.id}?named` };
    },
  },
};

/** A minifier leaves strings alone, so the shaders would keep their comments and indents. */
export const bareShaders: Plugin = {
  name: 'bare-shaders',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/renderer\/.*\.ts$/, code: '/* glsl */' },
    handler: (code) =>
      code.replaceAll(/\/\* glsl \*\/ `[^`]*`/g, (shader) =>
        shader.replaceAll(/ *\/\/ .*(?=\n)/g, '').replaceAll(/\n\s+/g, '\n'),
      ),
  },
};
