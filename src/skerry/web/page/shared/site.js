// Null under `skerry serve`. The build of the static site puts its description of itself here.

export const SITE = null;
