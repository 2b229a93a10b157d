import { EXTERNAL_DEPENDENCIES } from './programs.js';

/**
 * `describe` for tests with an external dependency. If it is missing they are skipped, or they fail if it is
 * `required` and CI=true.
 */
export function describeWithDependency(dependencyName, name, body) {
  const { path, required, help } = EXTERNAL_DEPENDENCIES[dependencyName];
  if (path) describe(name, body);
  else if (!required || process.env.CI !== 'true') describe.skip(name, body);
  else test(name, () => Promise.reject(new Error(`Cannot run ${help}.`)));
}
