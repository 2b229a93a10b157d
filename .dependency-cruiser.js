// ESLint holds the order of the folders. This finds circles among files, those of types too.
export default {
  forbidden: [{ name: 'no-circular', severity: 'error', from: {}, to: { circular: true } }],
  options: { includeOnly: '^src', tsPreCompilationDeps: true },
};
