import { CsvError, parse, type Options } from "csv-parse/sync";
import { PlanError } from "../error.ts";
import { locate } from "./source.ts";

export interface Cell {
  text: string;
  /** With its quotes, if it has any. */
  start: number;
  end: number;
}

const PADDING = /[^\S\t\r\n]*/y;

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  };
}

/** The first rows, as far as they can be read. For telling whether a text is a table at all. */
export function firstRows(text: string, delimiter: string, count: number): string[][] {
  const rows: string[][] = [];
  const keep = (row: string[]): null => (rows.push(row), null);
  try {
    parse(text.slice(0, 200_000), { ...optionsFor(delimiter), to: count, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  return rows;
}

/** Every row, empty ones too. The library gives no offsets, so each value is found again in the text. */
export function parseCsv(text: string, delimiter: string): Cell[][] {
  let at = 0;
  const cellOf = (value: string): Cell => {
    PADDING.lastIndex = at;
    const start = at + (PADDING.exec(text)?.[0].length ?? 0);
    const written = text[start] === '"' ? quoted(value) : value;
    // Leniency is for a quote inside a plain cell. One that opens a cell may swallow whole rows.
    if (!text.startsWith(written, start)) throw badQuotes(locate(text, start));
    const end = start + written.length;
    at = end + (text.startsWith("\r\n", end) ? 2 : 1);
    return { text: value, start, end };
  };
  const rows: Cell[][] = [];
  const keep = (row: string[]): null => (rows.push(row.map(cellOf)), null);
  try {
    parse(text, { ...optionsFor(delimiter), on_record: keep });
  } catch (error) {
    throw error instanceof CsvError ? badQuotes(`or after ${locate(text, at)}`) : error;
  }
  return rows;
}

export function spellCell(value: string, delimiter: string, isQuoted: boolean): string {
  return isQuoted || value.includes(delimiter) || /["\r\n]/.test(value) ? quoted(value) : value;
}

function quoted(value: string): string {
  return `"${value.replaceAll('"', '""')}"`;
}

function badQuotes(place: string): PlanError {
  return new PlanError(
    `The plan is not valid CSV at ${place}: a quoted cell does not end with its quote.`,
    'Close the cell, and write each quote inside it twice ("").',
  );
}
