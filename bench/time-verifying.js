// Reads lists of replay files from standard input, and prints the milliseconds that the built library takes for each
// list, round by round. Plain JavaScript in a process of its own, since tsx would rewrite the library and slow it down.
import { json } from "node:stream/consumers";

const ROUNDS = 21;
const BUILT = "../dist/node/library.js";

/** @type {typeof import("../src/library/index.ts")} */
const { verifyReplay } = await import(BUILT);

/**
 * @param {readonly string[]} files
 * @returns {number}
 */
function time(files) {
  const began = performance.now();
  if (!files.every((file) => verifyReplay(JSON.parse(file)).ok)) throw new Error("A run did not verify.");
  return performance.now() - began;
}

const lists = /** @type {string[][]} */ (await json(process.stdin));
console.log(JSON.stringify(lists.map((files) => Array.from({ length: ROUNDS }, () => time(files)))));
