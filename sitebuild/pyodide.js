// Runs a Python program in Pyodide. The arguments are a folder, which the program finds at /files, and its code.

import { loadPyodide } from "pyodide";

const [folder, code] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/files", folder);
pyodide.runPython(code);
