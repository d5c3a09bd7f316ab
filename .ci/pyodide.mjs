// Runs programs from pure wheels under Pyodide: node pyodide.mjs *.whl *.py
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const lines = [];
const pyodide = await loadPyodide({ stdout: (line) => lines.push(line) });
for (const path of process.argv.slice(2)) {
  if (path.endsWith(".whl")) pyodide.unpackArchive(new Uint8Array(readFileSync(path)), "wheel");
  else pyodide.runPython(readFileSync(path, "utf8"));
}
console.log(lines.join("\n"));
