import fs from "node:fs";
import * as desk from "./index.js";

/** Each command gives the lines to print. */
const commands = {
  search: async (store, text) =>
    (await desk.searchBooks(store, { text })).map((book) => book.title),
  overdue: (store, today) => desk.overdueReport(store, today),
  async lend(store, bookId, memberId, today) {
    const loan = await desk.lendBook(store, Number(bookId), Number(memberId), today);
    return [`Loan ${loan.id} is due on ${loan.dueOn}`];
  },
  async return(store, loanId, today) {
    const { fine } = await desk.returnBook(store, Number(loanId), today);
    return [`The fine is ${fine} cents`];
  },
  async expire(store, day) {
    await desk.expireHolds(store, day);
    return [];
  },
};

const [file, name, ...args] = process.argv.slice(2).filter((arg) => arg !== "--trace");
if (!Object.hasOwn(commands, name)) {
  console.error(`Usage: cli.js FILE ${Object.keys(commands).join("|")} ARGUMENTS [--trace]`);
  process.exit(2);
}

const saved = desk.createStore(JSON.parse(fs.readFileSync(file, "utf8")));
const store = process.argv.includes("--trace") ? desk.traced(saved, console.error) : saved;
try {
  for (const line of await commands[name](store, ...args)) console.log(line);
  fs.writeFileSync(file, `${JSON.stringify(store.dump(), null, 2)}\n`);
} catch (error) {
  if (!(error instanceof desk.Refusal)) throw error;
  console.error(`Refused: ${error.message}`);
  process.exitCode = 1;
}
