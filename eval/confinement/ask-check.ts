// Runs inside a cell, as the command of `--check`. The check itself runs outside, where the model cannot read it.
import { connect } from "node:net";
import { json } from "node:stream/consumers";

const { passed, hint } = (await json(connect(process.argv[2] ?? ""))) as { passed: boolean; hint: string };
console.log(hint);
process.exitCode = passed ? 0 : 1;
