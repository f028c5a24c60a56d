/** The one inexact operation that oxlint's own rules cannot ban, since it is an operator and not a name. */
const noPowerOperator = {
  /** @param {{ report(problem: { node: object, message: string }): void }} context */
  create: (context) => ({
    /** @param {object} node */
    '[operator="**"], [operator="**="]': (node) =>
      context.report({ node, message: 'Engines round ** differently: multiply instead.' }),
  }),
};

export default { meta: { name: 'plateau' }, rules: { 'no-power-operator': noPowerOperator } };
