// Cells by name, counted from 1: r3c5.

export function cellName(row, column) {
  return `r${row}c${column}`;
}

export function parseCell(name) {
  const [, row, column] = /^r(-?\d+)c(-?\d+)$/.exec(name);
  return { row: Number(row), column: Number(column) };
}
