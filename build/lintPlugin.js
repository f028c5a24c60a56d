/** The one inexact operation that oxlint's own rules cannot ban, since it is an operator and not a name. */
const noPowerOperator = {
  /** @param {{ report(problem: { node: object, message: string }): void }} context */
  create: (context) => ({
    /** @param {object} node */
    '[operator="**"], [operator="**="]': (node) =>
      context.report({ node, message: 'Engines round ** differently: multiply instead.' }),
  }),
};

const BUILT_IN = /(^|\/)(builtIn\.ts$|content\/(data\/|shapes\/|icons\.json$))/;

/** A rule of its own, since a folder's `no-restricted-imports` replaces the general one. */
const noBuiltInPack = {
  /** @param {{ report(problem: { node: object, message: string }): void }} context */
  create: (context) => ({
    /** @param {{ source?: { value?: unknown } | null }} node */
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': (node) => {
      if (BUILT_IN.test(String(node.source?.value)))
        context.report({ node, message: 'Only an entry point imports the built-in pack: take a ruleset.' });
    },
  }),
};

const MATCH_STATE = /\.\.\/(store\/(match|matchFeeds|frames|room)\.ts$|replay\/|sources\/)/;

const noMatchInScene = {
  /** @param {{ report(problem: { node: object, message: string }): void }} context */
  create: (context) => ({
    /** @param {{ source: { value?: unknown }, importKind?: string }} node */
    ImportDeclaration: (node) => {
      if (node.importKind !== 'type' && MATCH_STATE.test(String(node.source.value)))
        context.report({ node, message: 'The scene is handed what it shows: read it from the SceneSource.' });
    },
  }),
};

const STORE_FACTORY = '/^(create|createStore)$/';

/** With this, the types hold that only a store's own module writes to it. */
const noWritableStoreExport = {
  /** @param {{ report(problem: { node: object, message: string }): void }} context */
  create: (context) => {
    /** @param {object} node */
    const report = (node) =>
      context.report({ node, message: 'Export `readOnly(store)`, and a function for each change.' });
    const exported = 'ExportNamedDeclaration > VariableDeclaration > VariableDeclarator';
    return {
      [`${exported}[init.callee.name=${STORE_FACTORY}]`]: report,
      [`${exported}[init.callee.callee.name=${STORE_FACTORY}]`]: report,
      [`${exported}[init.name="store"]`]: report,
    };
  },
};

export default {
  meta: { name: 'plateau' },
  rules: {
    'no-power-operator': noPowerOperator,
    'no-built-in-pack': noBuiltInPack,
    'no-match-in-scene': noMatchInScene,
    'no-writable-store-export': noWritableStoreExport,
  },
};
