// Runs the quickstart from the pure wheel under Pyodide: node pyodide.mjs WHEEL QUICKSTART
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [wheel, quickstart] = process.argv.slice(2);
const lines = [];
const pyodide = await loadPyodide({ stdout: (line) => lines.push(line) });
pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel");
pyodide.runPython(readFileSync(quickstart, "utf8"));
console.log(lines.join("\n"));
