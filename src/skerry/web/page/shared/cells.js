// Cells by name, counted from 1: r3c5.

export function cellName(row, column) {
  return `r${row}c${column}`;
}

export function parseCell(name) {
  const [, row, column] = /^r(-?\d+)c(-?\d+)$/.exec(name);
  return { row: Number(row), column: Number(column) };
}

export function moved(cell, [down, across]) {
  const { row, column } = parseCell(cell);
  return cellName(row + down, column + across);
}

/** The step between two cells, named from the earlier one: r1c1-r1c2. */
export function edgeName(one, other) {
  const [first, second] = [one, other].map(parseCell);
  return (first.row - second.row || first.column - second.column) < 0 ? `${one}-${other}` : `${other}-${one}`;
}

/** The cells that a cell or an edge touches. */
export const cellsAt = (place) => place.split("-");
