/** A mistake in what the user typed, at a column counted from 0. */
export class CalcError extends Error {
  declare readonly column: number;

  constructor(message: string, column: number) {
    super(message);
    this.column = column;
  }
}
