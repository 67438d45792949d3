/** A mistake in what the user typed, at a column counted from 0. */
export class CalcError extends Error {
  constructor(message, column) {
    super(message);
    this.column = column;
  }
}
