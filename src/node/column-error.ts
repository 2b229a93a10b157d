/** It is unclear which column of a list has its words. `advice` applies only where the option `column` does. */
export class ColumnError extends Error {
  constructor(
    readonly problem: string,
    advice: string,
  ) {
    super(`${problem} ${advice}`);
  }
}
