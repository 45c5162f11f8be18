// Small line drawings for buttons.

import { svg } from "../shared/dom.js";

const PATHS = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "m16 5 4.5 4.5L16 14m4-4.5H9.5a5 5 0 0 0 0 10H14",
  erase: "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zm2.5 4.5 5 5m0-5-5 5",
  several: "M4 4h8v8h8v8H4zm13 0v5m-2.5-2.5h5",
  pen: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  pause: "M9 6v12m6-12v12",
  play: "M8 5.5v13l10-6.5z",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.3-5.4L4.5 9m0-4.5V9H9",
  help: "M9.4 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.4 1-1.4 2m0 3v.01M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19",
  close: "m7 7 10 10m0-10L7 17",
  top: "M5 5h14",
  right: "M19 5v14",
  bottom: "M5 19h14",
  left: "M5 5v14",
  round: "M5 5h14v14H5z",
};

export function icon(name, { ghost = false } = {}) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", class: "line-icon", "aria-hidden": "true" },
    ghost && svg("path", { d: PATHS.round, class: "ghost" }),
    svg("path", { d: PATHS[name] }),
  );
}
