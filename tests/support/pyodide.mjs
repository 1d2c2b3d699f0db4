// Run a Python script under Pyodide: node pyodide.mjs PYODIDE_FOLDER SCRIPT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.runPython(readFileSync(script, "utf8"));
